"""Points for each thing asked, and the assignment's file that states them."""

from pathlib import Path

import pytest

from tests.coach.grading.classroom import CORRECT, NO_WEST, graded, lost, scores, write
from tests.support import LESSONS, run

NO_EDGE_CHECK = CORRECT.replace("not (0 <= row < len(maze) and 0 <= col < len(maze[0]))", "False")
ONLY_NEVER_TURNS_BACK = """
def solve(maze, row, col, last=None):
    if not (0 <= row < len(maze) and 0 <= col < len(maze[0])) or maze[row][col] == "#":
        return False
    near = {(row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)} - {last}
    for at in sorted(near):
        if maze[row][col] == "F" or solve(maze, *at, (row, col)):
            return True
"""


def test_one_omission_costs_its_own_points_once():
    found = graded(
        {
            "borders.py": NO_EDGE_CHECK,
            "loops.py": ONLY_NEVER_TURNS_BACK,
            "path.py": (LESSONS / "bug5.py").read_text(encoding="utf-8"),
            "solvable.py": NO_WEST,
            "size.py": CORRECT.replace("len(maze[0])", "min(40, len(maze[0]))"),
        }
    )
    assert {thing: lost(record) for thing, record in found.items()} == {n: [n] for n in found}
    assert 70 <= found["borders"]["score"] <= 95


def test_the_file_states_the_options_the_points_and_the_starter_files():
    stated = """
call = "Solver(Grid(maze)).go(row, col)"
starter = ["grid.py"]
by_hand = ["Comments <in> English"]
[points]
solvable = 3
borders = 1
"""
    grid = "class Grid:\n    def __init__(self, cells):\n        self.cells = cells\n"
    solver = """
from grid import Grid
class Solver:
    def __init__(self, grid):
        self.go = lambda row, col: solve(grid.cells, row, col)
"""
    write({"lab.toml": stated, "grid.py": grid}, "course")
    files = {"ada.py": CORRECT + solver, "ben.py": NO_EDGE_CHECK + solver}
    found = graded(files, "--assignment", "course/lab.toml", "--feedback", "pages")
    assert scores(found) == {"ada": 100, "ben": 75}
    assert found["ben"]["points"] == {"solvable": [3, 3], "borders": [0, 1]}
    page = Path("pages/ben.html").read_text(encoding="utf-8")
    assert "<li>Comments &lt;in&gt; English</li>" in page
    assert 'open border</td><td><b class="fault">0</b>&nbsp;/&nbsp;1<' in page


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("walled = yes", "not TOML"),
        ("waled = true", "`waled` is not one of call"),
        ('walled = "yes"', "walled = true"),
        ('input = "1"', 'input = ["1"]'),
        ("[points]\nsolvable = -1", "write `solvable`"),
        ("[points]\nstyle = 5", "`style` is not one of solvable"),
        ("[points]\nloops = 5", "`solvable`"),
        ('reads = ["url"]', "write `reads`"),
        ('menu = [{ maze = "none.txt" }]', "none.txt"),
        ('starter = ["none.py"]', "none.py"),
        ('call = "go("', "write a call"),
    ],
)
def test_a_mistake_in_the_file_is_named(text, cause):
    write({"lab.toml": text})
    done = run("template", "--assignment", "lab.toml")
    assert (done.returncode, cause in done.stderr) == (2, True), done.stderr


def test_an_answer_that_needs_no_search_earns_nothing():
    stubs = {
        f"{answer}.py": f"def solve(m, r, c):\n    return {answer}" for answer in (True, False)
    }
    assert scores(graded(stubs)) == {"True": 0, "False": 0}
