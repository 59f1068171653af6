"""Right solvers pass and wrong ones fail, whatever their style."""

import re
from pathlib import Path

from game import MazeSolver
from game.coach.grading.grades import Grade
from game.coach.grading.marking import grade_program
from game.coach.grading.submissions.submission import Submission
from game.coach.grading.suite import has_ring, spelled_out, suite, suite_maze
from game.jobs import run_to_end
from tests.coach import solvers
from tests.coach.grading.classroom import CORRECT, NO_WEST, graded, verdicts, write
from tests.coach.grading.tricky import TRICKY
from tests.support import room


def advice(record):
    """Some Pythons cannot recurse through any() as far as the deep maze goes."""
    return [code for code in record["advice"] if code != "too-deep"]


def mazes_tried(record):
    return record["mazes"] + ("too-deep" in record["advice"])


def test_solvers_that_are_easy_to_misjudge():
    found = graded({f"{name}.py": source for name, source in TRICKY.items()})
    assert {name: verdict for name, verdict in verdicts(found).items() if verdict != "pass"} == {
        "copied_grid": "off-edge",
        "endless_demo": "off-edge never-marks wrong-answer",
        "first_branch_only": "ignored-return dead-ends-marked",
        "gives_up_deep": "wrong-answer",
        "inverted_seen": "wrong-answer",
        "retreats": "wrong-answer",
        "yields": "no-recursion",
    }
    assert {name: advice(record) for name, record in found.items() if advice(record)} == {
        "carries_on": ["searches-on"],
        "shared_default": ["shared-default"],
        "unmarks": ["unmarks"],
    }
    assert found["inverted_seen"]["findings"][0]["line"] == 4
    assert "`yield` has made solve() a generator" in found["yields"]["findings"][0]["message"]
    # The failure on a maze of hundreds of cells has been cut down.
    assert found["gives_up_deep"]["findings"][0]["maze"].count(".") < 40


def test_no_correct_style_is_accused():
    found = graded({f"{name}.py": source for name, source in solvers.CORRECT.items()})
    assert verdicts(found) == dict.fromkeys(solvers.CORRECT, "pass")
    assert set(map(mazes_tried, found.values())) == {len(suite())}


def test_correct_solvers_in_unusual_surroundings():
    in_a_thread = CORRECT.replace("solve", "walk") + (
        "from concurrent.futures import ThreadPoolExecutor\n"
        "def solve(maze, row, col):\n"
        "    return ThreadPoolExecutor().submit(walk, maze, row, col).result()"
    )
    found = graded(
        {
            "package/main.py": "from mazes.search import solve",
            "package/mazes/__init__.py": "",
            "package/mazes/search.py": CORRECT,
            "thread.py": in_a_thread,
            "demo/src/maze.py": "rows = open('demo.txt').read().split()\n" + CORRECT,
            "demo/src/demo.txt": "S.\n#F",
            "demo/README.md": "",
            "own game/main.py": "from game import WALL\n" + CORRECT.replace('"#"', "WALL"),
            "own game/game.py": "WALL = '#'",
            "bytes.py": "import sys\nsys.stdout.buffer.write(b'\\xff')\n" + CORRECT,
            "menu.py": CORRECT + "while input('Again? ') != 'no':\n    pass",
            "upper.PY": CORRECT,
            "notepad.py.txt": CORRECT,
            "dunder/__main__.py": CORRECT,
            "powershell.py": CORRECT.replace("\n", "\r\n").encode("utf-16"),
            "imports.py": "import random\nfrom helpers import solve",
            "helpers.py": CORRECT,
        }
    )
    assert list(verdicts(found).values()) == ["pass"] * 11, [r["reason"] for r in found.values()]
    assert {record["mazes_passed"] for record in found.values()} == {len(suite())}


def test_nothing_stands_in_for_a_solve_that_is_wrong():
    inner = CORRECT.replace("solve", "walk")
    found = graded(
        {
            "yes.py": inner + "def solve(*given):\n    walk(*given)\n    return True",
            "silent.py": inner + "def solve(maze, row, col):\n    walk(maze, row, col)",
            "demo.py": NO_WEST + "print(solve([list('S.#'), list('#.F')], 0, 0))",
            "stub.py": "def solve(maze, row, col):\n    return True",
            "two/maze.py": NO_WEST,
            "two/old_copy.py": CORRECT,
            "exits.py": "def solve(maze, row, col):\n    raise SystemExit",
        }
    )
    assert {(record["graded"], record["passed"]) for record in found.values()} == {(True, False)}


def test_one_that_unmarks_is_judged_on_the_mazes_that_it_finishes():
    write({"room.txt": f"{room(9)}".replace("F", ".") + f"\n{'#' * 9}\nF{'.' * 8}"})
    [record] = graded({"ada.py": TRICKY["unmarks"]}, "--mazes", "room.txt").values()
    assert (record["passed"], advice(record), mazes_tried(record)) == (
        True,
        ["unmarks"],
        len(suite()),
    )
    assert record["note"] == f"judged on the {record['mazes']} mazes that it finished"


def test_a_solver_that_goes_round_in_rooms_keeps_the_marks_that_it_earned():
    only_back = """
def solve(maze, row, col, last=None):
    if not (0 <= row < len(maze) and 0 <= col < len(maze[0])) or maze[row][col] == "#":
        return False
    near = {(row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)} - {last}
    for at in sorted(near):
        if maze[row][col] == "F" or solve(maze, *at, (row, col)):
            return True
"""
    grade = run_to_end(grade_program(write({"ada.py": only_back}) / "ada.py"))
    assert (grade.faults, grade.notes) == (["never-marks"], [])
    assert len(grade.failing) + grade.mazes_passed == len(suite())
    assert grade.score > 50


def test_a_score_is_rounded_down_so_that_only_a_pass_gets_full_marks():
    ada = Submission.of_program(Path("ada.py"))
    scores = [Grade(ada, mazes=300, mazes_passed=right).score for right in (0, 200, 299, 300)]
    assert scores == [0, 66, 99, 100]


def test_everyone_who_cannot_be_graded_is_told_why():
    reasons = {
        "ada.py": ("def solve(maze:\n", "line 1: syntax error"),
        "ben.py": ("", "ben.py is empty"),
        "cy.pdf": ("%PDF", "no Python or Java source, only cy.pdf"),
        "di.zip": ("PK", "damaged"),
        "ed.py": ("import not_installed\n" + CORRECT, "it imports not_installed"),
        "flo.py": ("print('to do')", "no function in it calls itself"),
    }
    found = graded({name: source for name, (source, _) in reasons.items()})
    for name, (_, reason) in reasons.items():
        record = found[Path(name).stem]
        assert (record["graded"], record["score"]) == (False, None)
        assert reason in record["reason"]


def test_the_suite():
    cases = suite()
    steps = [MazeSolver(case.maze).solve().steps for case in cases]
    assert steps.count(None) > 10
    assert max(filter(None, steps)) > 1000
    assert all(has_ring(case.maze) for case in suite(walled=True))
    for case in *cases, *suite(7, walled=True), *(spelled_out(case.maze) for case in cases):
        assert re.fullmatch(r"[\w:+-]+", case.name)
        assert suite_maze(case.name) == case.maze
