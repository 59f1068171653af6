"""Right solvers pass and wrong ones fail, whatever their style."""

import re
from pathlib import Path

import pytest

from game import MazeSolver
from game.coach.grading.suite import has_ring, suite, suite_maze
from tests.coach import own_mazes, solvers
from tests.coach.grading.classroom import CORRECT, FEW_MAZES, FIND_START, NO_WEST, graded, verdicts
from tests.coach.grading.tricky import TRICKY


def advice(record):
    """Some Pythons cannot recurse through any() as far as the deep maze goes."""
    return [code for code in record["advice"] if code != "too-deep"]


def test_solvers_that_are_easy_to_misjudge():
    found = graded({f"{name}.py": source for name, source in TRICKY.items()}, whole_suite=True)
    assert {name: verdict for name, verdict in verdicts(found).items() if verdict != "pass"} == {
        "copied_grid": "off-edge",
        "endless_demo": "never-marks off-edge wrong-answer",
        "first_branch_only": "ignored-return dead-ends-marked",
        "gives_up_deep": "wrong-answer",
        "inverted_seen": "wrong-answer",
        "retreats": "wrong-answer",
        "yields": "no-recursion wrong-answer",
    }
    assert {name: advice(record) for name, record in found.items() if advice(record)} == {
        "carries_on": ["searches-on"],
        "retreats": ["unmarks"],
        "shared_default": ["shared-default"],
        "unmarks": ["unmarks"],
    }
    assert found["inverted_seen"]["findings"][0]["line"] == 4
    assert "`yield` has made solve() a generator" in found["yields"]["findings"][0]["message"]


@pytest.mark.parametrize("style", solvers.CORRECT)
def test_no_correct_style_is_accused(style):
    assert verdicts(graded({"ada.py": solvers.CORRECT[style]}, whole_suite=True)) == {"ada": "pass"}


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
            "imports/maze.py": "import random\nfrom helpers import solve",
            "imports/helpers.py": CORRECT,
        }
    )
    assert list(verdicts(found).values()) == ["pass"] * 11, [r["reason"] for r in found.values()]
    assert {record["mazes_passed"] for record in found.values()} == {len(FEW_MAZES)}


def test_nothing_stands_in_for_a_solve_that_is_wrong():
    inner = CORRECT.replace("solve", "walk")
    found = graded(
        {
            "yes.py": inner + "def solve(*given):\n    walk(*given)\n    return True",
            "silent.py": inner + "def solve(maze, row, col):\n    walk(maze, row, col)",
            "demo.py": NO_WEST + "print(solve([list('S.#'), list('#.F')], 0, 0))",
            "stub.py": "def solve(maze, row, col):\n    return True",
            "exits.py": "def solve(maze, row, col):\n    raise SystemExit",
        }
    )
    assert {(record["graded"], record["passed"]) for record in found.values()} == {(True, False)}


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
    for case in *cases, *suite(7, walled=True):
        assert re.fullmatch(r"[\w:+-]+", case.name)
        assert suite_maze(case.name) == case.maze
    assert str(suite_maze("suite:Sow-woF")) == "S.#\n#.F"
    assert not has_ring(suite_maze("suite:deep"))  # a name keeps its maze


@pytest.mark.parametrize(("solver", "verdict"), [(CORRECT, "pass"), (NO_WEST, "wrong-answer")])
@pytest.mark.parametrize("is_first", [True, False])
def test_a_namesake_of_the_search_is_not_judged_in_its_place(solver, verdict, is_first):
    census = """
class Census:
    def solve(self, maze, n):
        width = len(maze[0])
        if n == len(maze) * width:
            return 0
        return (maze[n // width][n % width] == "#") + self.solve(maze, n + 1)
"""
    reading = "import sys\nmaze = [list(row) for row in open(sys.argv[1]).read().split()]\n"
    parts = ["Census().solve(maze, max(len(maze) * len(maze[0]) - 20, 0))\n", FIND_START]
    source = solver + census + reading + "".join(parts if is_first else parts[::-1])
    assert verdicts(graded({"ada.py": source.replace("solve", "walk")})) == {"ada": verdict}


def test_a_search_that_stops_to_ask_on_large_mazes_is_not_passed_on_them():
    pausing = """
import sys
maze, marked = [list(row) for row in open(sys.argv[1]).read().split()], []
def walk(maze, r, c):
    if not (0 <= r < len(maze) and 0 <= c < len(maze[0])) or maze[r][c] == "#" or (r, c) in marked:
        return False
    marked.append((r, c))
    if len(marked) == 30:
        input("More? ")
    steps = (1, 0), (0, 1), (-1, 0), (0, -1)
    return maze[r][c] == "F" or any(walk(maze, r + dr, c + dc) for dr, dc in steps)
""" + FIND_START.replace("solve", "walk")
    record = graded({"ada.py": pausing})["ada"]
    assert (record["graded"], record["review"]) == (False, True)
    assert "it asks for input" in str(record)


_OF_STRINGS = """
import sys
def walk(maze, r, c, seen):
    if not (0 <= r < len(maze) and 0 <= c < len(maze[0])) or maze[r][c] == "#" or (r, c) in seen:
        return False
    seen.add((r, c))
    for dr, dc in (1, 0), (0, 1), (-1, 0), (0, -1):
        if maze[r][c] == "F" or walk(maze, r + dr, c + dc, seen):
            return True
    return False
BEFORE
maze = open(sys.argv[1]).read().split()
row = next(r for r, line in enumerate(maze) if "S" in line)
start = row, maze[row].index("S")
print("Found a path" if walk(maze, *start, set()) else "No path")
AFTER
"""
_A_QUEUE_AS_WELL = """
queue, met = [start], {start}
while queue:
    r, c = queue.pop(0)
    for a, b in (r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1):
        if 0 <= a < len(maze) and 0 <= b < len(maze[0]) and maze[a][b] != "#" and (a, b) not in met:
            met.add((a, b))
            queue.append((a, b))
"""
_EXAMPLES = """
walk(["S..", "##.", "F.."], 0, 0, set())
walk(["S#", "#F"], 0, 0, set())
"""


@pytest.mark.parametrize(
    ("before", "after"), [("", ""), (_EXAMPLES, ""), ("", _EXAMPLES), ("", _A_QUEUE_AS_WELL)]
)
def test_other_searches_beside_the_assigned_one_change_no_mark(before, after):
    right = _OF_STRINGS.replace("BEFORE", before).replace("AFTER", after)
    found = graded({"ada.py": right, "bob.py": right.replace(", (0, -1):", ":")}, whole_suite=True)
    assert verdicts(found) == {"ada": "pass", "bob": "wrong-answer"}


def test_a_right_solve_in_a_wrong_program_is_left_to_the_teacher():
    maze = 'maze = [list(row) for row in ("S...#..", ".##...#", ".#..#..", "###.##.", "#...#.F")]'
    right = f"{CORRECT}\nif __name__ == '__main__':\n    {maze}\n"
    right += "    print('Solved' if solve(maze, 0, 0) else 'No path')"
    students = {"ada.py": right, "bob.py": right.replace("' if solve(", "' if not solve(")}
    assert verdicts(graded(students)) == {"ada": "pass", "bob": "review"}


def test_a_solve_for_the_symbols_of_its_own_maze_file_is_not_failed_for_ours():
    solver = """
def solve(maze, r, c):
    if not (0 <= r < len(maze) and 0 <= c < len(maze[0])) or maze[r][c] in "#.":
        return False
    maze[r][c], symbol = ".", maze[r][c]
    steps = (1, 0), (0, 1), (-1, 0), (0, -1)
    return symbol in "EF" or any(solve(maze, r + dr, c + dc) for dr, dc in steps)
"""
    own_maze = "#######\n#S  # #\n# #   #\n#   #E#\n#######\n"
    students = {"ada/maze.py": solver, "ada/maze.txt": own_maze, "bob/maze.py": solver}
    found = verdicts(graded(students))
    assert (found["ada"], found["bob"] in ("pass", "review")) == ("review", False)


def test_a_program_with_a_loose_test_for_its_exit_does_not_pass():
    source = own_mazes.SEARCH.replace('grid[r][c] == "F"', "r == 4 and c >= 4")
    source = source.replace("'###.##.', '#...#.F'", "'###....', '#..###.'")
    assert verdicts(graded({"ada.py": source}, whole_suite=True)) == {"ada": "review"}
