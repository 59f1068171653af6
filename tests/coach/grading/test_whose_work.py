"""A mark is never for the wrong file, and nobody is shown another's code."""

from pathlib import Path

from tests.coach.grading.classroom import (
    CORRECT,
    JAVA,
    NO_WEST,
    grade,
    graded,
    needs_java,
    records,
    verdicts,
    write,
)

SEVERAL = {
    "ada/maze.py": NO_WEST,
    "ada/example_from_class.py": CORRECT,
    "ben/maze.py": NO_WEST,
    "ben/maze (1).py": CORRECT,
    "cy/maze.py": "def solve(maze:",
    "cy/example_from_class.py": CORRECT,
    "sectionA/di.py": CORRECT,
    "sectionA/ed.py": CORRECT,
    "eve/maze.py": NO_WEST,
    "eve/next_lab.py": "import maze as old\n" + CORRECT,
    "flo/maze.py": CORRECT,
    "flo/hello.py": "print('hello')",
    "flo/test_maze.py": "import not_installed, maze",
}


def test_several_programs_ask_for_review_until_the_teacher_names_one():
    found = graded(SEVERAL)
    assert verdicts(found) == dict.fromkeys(found, "review") | {"flo": "pass"}
    assert "maze (1).py, maze.py" in found["ben"]["reason"]
    assert (found["flo"]["file"], "hello.py" in found["flo"]["note"]) == ("maze.py", True)
    assert verdicts(records("class", "--main", "maze.py")) == {
        "ada": "wrong-answer",
        "ben": "wrong-answer",
        "cy": "not graded",
        "sectionA": "review",
        "eve": "wrong-answer",
        "flo": "pass",
    }


def test_a_starter_file_is_lent_to_all_and_earns_nobody_a_mark():
    write({"example.py": CORRECT, "tiles.py": "WALL = '#'"}, "given")
    files = {
        "ada.py": "from tiles import WALL\n" + CORRECT.replace('"#"', "WALL"),
        "ben/maze.py": NO_WEST,
        "ben/example.py": CORRECT.replace("\n", "\r\n"),
        "cy.py": "from example import solve",
    }
    found = graded(files, "--starter", "given")
    assert verdicts(found) == {"ada": "pass", "ben": "wrong-answer", "cy": "review"}


def test_feedback_never_holds_a_file_that_lay_beside_a_students_own():
    write({"key.py": "# the secret\n" + NO_WEST, "ada.py": "from key import solve"}, "class")
    for number, name in enumerate(["class", "class/ada.py"]):
        grade(name, "--feedback", f"pages{number}")
        page = Path(f"pages{number}", "ada.html").read_text(encoding="utf-8")
        assert "key.py" in page
        assert not any(text in page for text in ("secret", "def solve"))


@needs_java
def test_nothing_displaces_a_java_project():
    files = {"ada/Maze.java": JAVA, "ada/a.py": "print(1)", "ben/Maze.java": JAVA}
    found = graded(files | {"ben/Maze (1).java": JAVA + "// later"})
    assert verdicts(found) == {"ada": "pass", "ben": "review"}
    assert found["ada"]["file"] == "Maze.java"


def test_a_loop_beside_the_recursion_of_the_same_project_is_no_cause_for_doubt():
    shared = "from tiles import WALL\n"
    queue = """
def solve(maze, row, col):
    waiting, seen = [(row, col)], set()
    while waiting:
        r, c = waiting.pop(0)
        if 0 <= r < len(maze) and 0 <= c < len(maze[0]) and maze[r][c] != "#":
            if maze[r][c] == "F":
                return True
            if (r, c) not in seen:
                seen.add((r, c))
                waiting += [(r - 1, c), (r + 1, c), (r, c + 1), (r, c - 1)]
    return False
"""
    files = {"ada/tiles.py": "WALL = '#'", "ada/maze.py": shared + NO_WEST}
    files |= {"ada/queue_too.py": shared + queue, "ben/example.py": CORRECT, "ben/maze.py": queue}
    assert verdicts(graded(files)) == {"ada": "wrong-answer", "ben": "review"}
