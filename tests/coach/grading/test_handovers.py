"""How a submission takes a maze: worked out by the grader, or stated by the teacher."""

import textwrap
from pathlib import Path

import pytest

from game.coach.grading.suite import suite
from game.search.recursive import explore
from game.search.rewriting import source_of
from tests.coach.grading.classroom import (
    CORRECT,
    FEW_MAZES,
    FIND_START,
    JAVA,
    JAVA_WITH_MAIN,
    NO_WEST,
    graded,
    needs_java,
    records,
    verdicts,
    write,
)
from tests.coach.grading.tricky import TRICKY
from tests.in_process import call

READERS = {
    "argument": "open(sys.argv[1]).read().split()",
    "no last newline": "(r[0] + r[1:] for r in open(sys.argv[1]).read().split('\\n'))",
    "stdin": "sys.stdin.read().split()",
    "blank line": "iter(input, '')",
    "size first": "[input() for _ in range(int(input().split()[0]))]",
    "prompt": "open(input('File? ')).read().split()",
    "fixed file": "open('mazes/big.txt').read().split()",
}
RETURNS_NOTHING = """
import sys
maze = [list(line) for line in sys.stdin.read().split()]
def walk(row, col):
    if 0 <= row < len(maze) and 0 <= col < len(maze[0]) and maze[row][col] != "#":
        if maze[row][col] == "F":
            print("Hooray")
        maze[row][col] = "#"
        for down, right in (-1, 0), (1, 0), (0, 1), (0, -1):
            walk(row + down, col + right)
walk(*next((r, line.index("S")) for r, line in enumerate(maze) if "S" in line))
"""
OWN_MAZE = """
def solve(grid, row, col):
    if not (0 <= row < 3 and 0 <= col < 3) or grid[row][col] in (1, 2):
        return False
    if (row, col) == (2, 2):
        return True
    grid[row][col] = 2
    return any(solve(grid, row + r, col + c) for r, c in ((0, 1), (1, 0), (0, -1), (-1, 0)))
print(solve([[0, 0, 0], [0, 1, 1], [0, 0, 0]], 0, 0))
"""


def program(reader, solver=CORRECT):
    """Its recursion uses a global, so that only its main can hand it a maze."""
    source = f"import sys\n{solver}\nmaze = [list(line) for line in {reader}]{FIND_START}"
    source = source.replace("solve(maze: list[list[str]], ", "walk(")
    return source.replace("solve(maze, ", "walk(")


def test_each_way_to_read_a_maze_is_found():
    files = {f"{name}.py": program(reader) for name, reader in READERS.items()}
    files |= {f"wrong {name}.py": program(reader, NO_WEST) for name, reader in READERS.items()}
    found = graded(files)
    assert verdicts(found) == {n: "wrong-answer" if "wrong" in n else "pass" for n in found}
    assert [record["mazes"] for record in found.values()] == [len(FEW_MAZES)] * len(files)


def test_a_whole_program_is_judged_by_where_it_went_and_what_it_said():
    found = graded(
        {
            "quiet.py": RETURNS_NOTHING,
            "quiet, no west.py": RETURNS_NOTHING.replace(", (0, -1)", ""),
            "boasts.py": program(READERS["stdin"]).replace("No path", "Solved!"),
        }
    )
    assert verdicts(found) == {
        "quiet": "pass",
        "quiet, no west": "wrong-answer",
        "boasts": "wrong-answer",
    }


def test_a_program_that_takes_the_first_step_itself_may_need_no_recursion():
    search = program(READERS["stdin"]).rpartition("print(")[0]
    first_step = """
col = maze[row].index("S")
maze[row][col] = "o"
near = [(row + r, col + c) for r, c in ((0, 1), (1, 0), (0, -1), (-1, 0))]
inside = [(r, c) for r, c in near if 0 <= r < len(maze) and 0 <= c < len(maze[0])]
print(any(walk(r, c) for r, c in inside if maze[r][c] != "#"))
"""
    assert verdicts(graded({"ada.py": search + first_step})) == {"ada": "pass"}


def test_a_function_of_another_name_is_found_and_the_row_says_so():
    found = graded(
        {
            "ada.py": CORRECT.replace("solve", "find_path"),
            "ben.py": NO_WEST.replace("solve", "find_path"),
            "cy.py": CORRECT.replace("solve", "find_path").replace('= "o"', '= "x"'),
            "di.py": TRICKY["shared_default"]
            .replace("solve", "dfs")
            .replace("=set()", "")
            .replace("1, c)", "1, c, seen)")
            .replace("1)", "1, seen)"),
        }
    )
    assert verdicts(found) == {"ada": "pass", "ben": "wrong-answer", "cy": "pass", "di": "pass"}
    assert found["ada"]["note"] == "called as find_path(maze, row, col)"


def test_a_program_that_searches_another_grid_fails_those_mazes():
    source = program(READERS["stdin"]).replace(
        "\nrow = next", "\nmaze = maze if len(maze) > 3 else [list('S.'), list('#F')]\nrow = next"
    )
    assert verdicts(graded({"ada.py": source})) == {"ada": "other-maze"}


@needs_java
def test_a_java_program_that_reads_a_file():
    files = {"ada/src/Main.java": JAVA_WITH_MAIN.encode("utf-16")}
    [record] = graded(files, whole_suite=True).values()
    assert (record["passed"], record["mazes_passed"]) == (True, len(suite()))


@needs_java
def test_java_that_is_wrong():
    found = graded(
        {
            "ben/Maze.java": JAVA.replace("row < 0 || ", ""),
            "di/Maze.java": JAVA.replace("return true;", "return true"),
        }
    )
    assert verdicts(found) == {"ben": "off-edge", "di": "not graded"}
    assert "Maze.java, line 8: it does not compile" in found["di"]["reason"]


@needs_java
def test_one_java_file_brings_its_other_packages():
    search = "package search;" + JAVA.replace("static boolean", "public static boolean")
    main = """package app; public class Main {
        static boolean solve(char[][] maze, int row, int col) {
            return search.Maze.solve(maze, row, col); } }"""
    write({"src/app/Main.java": main, "src/search/Maze.java": search})
    assert verdicts(records("src/app/Main.java")) == {"Main": "pass"}


NO_BOUNDS = CORRECT.replace("not (0 <= row < len(maze) and 0 <= col < len(maze[0]))", "False")
NUMBERS = CORRECT.replace('"#"', "1").replace('"F"', "3").replace('in "xo"', 'in ("x", "o")')
ASKS_TWICE = program("input('Name? ') and open(input('File? ')).read().split()")


@pytest.mark.parametrize(
    ("options", "right", "wrong", "verdict"),
    [
        (["--call", "go(maze, row, col)"], CORRECT.replace("solve", "go"), CORRECT, "not graded"),
        (["--input", "Ada", "--input", "{maze}"], ASKS_TWICE, CORRECT, "review"),
        (["--symbols", "1023"], NUMBERS, NUMBERS.replace(", (0, -1)", ""), "wrong-answer"),
        (["--walled"], NO_BOUNDS, NO_WEST, "wrong-answer"),
        (["--path-mark", "*"], CORRECT.replace('"x', '"*'), CORRECT, "path-not-shown"),
        (["--strict"], CORRECT, TRICKY["carries_on"], ""),
    ],
    ids=lambda value: value[0] if isinstance(value, list) else "",
)
def test_a_stated_assignment(options, right, wrong, verdict):
    found = graded({"right.py": right, "wrong.py": wrong}, *options)
    assert verdicts(found) == {"right": "pass", "wrong": verdict}
    assert found["right"]["mazes_passed"] == len(FEW_MAZES)


def test_a_printed_path_may_begin_on_the_line_of_a_prompt():
    in_other_marks = CORRECT.replace('"x', '"v')
    prints = """\nprint("\\n".join(map("".join, maze)).replace("v", "+").replace("o", "."))"""
    source = program(READERS["prompt"], in_other_marks).replace("print(", "said = (") + prints
    assert verdicts(graded({"ada.py": source}, "--path-mark", "+")) == {"ada": "pass"}


def test_the_code_on_screen_can_be_copied_into_the_template():
    body = source_of(explore).partition("\n")[2].replace("explore(", "solve(")
    assert call("template", "-o", "mine.py").returncode == 0
    above, heading, _ = Path("mine.py").read_text().partition("def solve(maze, row, col):\n")
    Path("mine.py").write_text(above + heading + body)
    [record] = records("mine.py", "--strict", whole_suite=True).values()
    assert (record["passed"], record["mazes_passed"]) == (True, len(suite()))


FILLING = """
    seen = set()
    def go(r, c):
        if not (0 <= r < len(maze) and 0 <= c < len(maze[0])) or maze[r][c] == WALL:
            return False
        if (r, c) in seen:
            return False
        seen.add((r, c))
        return maze[r][c] == FINISH or any(go(r + dr, c + dc) for dr, dc in DIRECTIONS)
    return go(*next((r, line.index(START)) for r, line in enumerate(maze) if START in line))
"""


@pytest.mark.parametrize(
    "options",
    [
        ["--call", "find_path(maze, start, finish)", "--symbols", "* AB", "--walled"],
        ["--call", "Solver(maze).run()"],
        ["--input", "yes", "--input", "{maze}", "--symbols", "1023"],
    ],
    ids=" ".join,
)
def test_the_template_matches_the_assignment(options):
    starter = call("template", *options).stdout
    is_method = "class " in starter
    filling = textwrap.indent("\n    maze = self.maze" + FILLING, "    ") if is_method else FILLING
    done = starter.replace("\n" + "    " * (1 + is_method) + "return False\n", filling)
    found = graded({"starter.py": starter, "done.py": done}, *options)
    assert (found["done"]["passed"], found["starter"]["passed"]) == (True, False)


def test_the_template_replaces_no_file_unasked():
    write({"mine.py": "my work"})
    assert call("template", "-o", "mine.py").returncode == 2
    assert Path("mine.py").read_text() == "my work"


def test_a_program_with_only_its_own_mazes_is_tested_in_its_own_grid():
    in_a_file = OWN_MAZE.replace(
        "[[0, 0, 0], [0, 1, 1], [0, 0, 0]]", "[list(map(int, r.split())) for r in open('m.txt')]"
    )
    found = graded(
        {
            "ada.py": OWN_MAZE,
            "ben.py": OWN_MAZE.replace("return any", "any"),
            "cy/maze.py": in_a_file,
            "cy/m.txt": "0 0 0\n0 1 1\n0 0 0\n",
            "di.py": OWN_MAZE.replace("print(", "open(__import__('sys').argv[-1])\nprint("),
        }
    )
    assert verdicts(found) == {"ada": "pass", "ben": "ignored-return", "cy": "pass", "di": "pass"}
    assert {record["note"] for record in found.values()} == {
        "tested with other walls in its own grid"
    }


def test_a_program_for_other_symbols_is_not_failed_until_they_are_stated():
    theirs = program(READERS["argument"]).replace('"#"', '"W"').replace('"F"', '"E"')
    assert "--symbols" in graded({"ada.py": theirs})["ada"]["reason"]
    assert verdicts(records("class", "--symbols", "W.SE")) == {"ada": "pass"}


def test_a_solve_that_is_made_for_its_own_maze_is_not_failed_on_ours():
    own = "####### #S....# ###.### #...#.# #.###.# #....F# #######"
    source = CORRECT.replace('maze[row][col] == "F"', "(row, col) == END")
    source += f"END = 5, 5\nprint(solve([list(line) for line in {own!r}.split()], 1, 1))"
    assert verdicts(graded({"ada.py": source})) == {"ada": "pass"}
