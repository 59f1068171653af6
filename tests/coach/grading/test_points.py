"""Points for each thing asked, and the assignment's file that states them."""

from pathlib import Path

import pytest

from tests.coach.grading.classroom import (
    CORRECT,
    FIND_START,
    NO_WEST,
    grade,
    graded,
    lost,
    needs_java,
    records,
    scores,
    write,
)
from tests.in_process import call
from tests.support import LESSONS

ASSIGNMENTS = LESSONS.with_name("assignments")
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
        },
        whole_suite=True,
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
    done = call("template", "--assignment", "lab.toml")
    assert (done.returncode, cause in done.stderr) == (2, True), done.stderr


def test_an_answer_that_needs_no_search_earns_nothing():
    stubs = {
        f"{answer}.py": f"def solve(m, r, c):\n    return {answer}" for answer in (True, False)
    }
    assert scores(graded(stubs)) == {"True": 0, "False": 0}


def test_a_loop_beside_a_dummy_recursion_loses_the_points_for_recursion():
    source = """
def count_down(n):
    return n and count_down(n - 1)
def solve(maze, row, col):
    count_down(5)
    stack, seen = [(row, col)], {(row, col)}
    while stack:
        row, col = stack.pop()
        if maze[row][col] == "F":
            return True
        for r, c in (row - 1, col), (row + 1, col), (row, col + 1), (row, col - 1):
            if 0 <= r < len(maze) and 0 <= c < len(maze[0]) and maze[r][c] != "#":
                if (r, c) not in seen:
                    seen.add((r, c))
                    stack.append((r, c))
    return False
"""
    [record] = graded({"ada.py": source}).values()
    assert (lost(record), record["points"]["recursion"]) == (["recursion"], [0, 15])


def test_each_way_of_input_that_is_asked_for_must_work():
    main = "\nimport fileinput, sys\nmaze = [list(line.strip()) for line in {}]" + FIND_START
    readers = {"both": "fileinput.input()", "stdin": "open(sys.argv[1])", "file": "sys.stdin"}
    files = {f"{name}.py": CORRECT + main.format(reader) for name, reader in readers.items()}
    found = graded(files, "--reads", "file", "--reads", "stdin")
    assert {name: lost(record) for name, record in found.items()} == {
        "both": [],
        "stdin": ["stdin"],
        "file": ["file"],
    }


def test_a_program_that_takes_its_maze_in_another_way_loses_only_the_points_for_input():
    main = "\nmaze = [list(line.strip()) for line in open(input('Which file? '))]" + FIND_START
    [record] = graded({"ada.py": CORRECT + main}, "--reads", "file").values()
    assert (record["score"] > 80, lost(record)) == (True, ["file"])


def test_a_program_that_accepts_only_its_own_files_is_given_our_mazes_in_one_of_them():
    main = """
while (name := input("Type easy.txt or hard.txt: ")) not in ("easy.txt", "hard.txt"):
    pass
maze = [list(line.strip()) for line in open(name)]
"""
    files = {"ada/ada.py": CORRECT + main + FIND_START, "ada/easy.txt": "S.\n#F\n"}
    [record] = graded(files, "--reads", "file").values()
    assert (record["score"] > 80, lost(record)) == (True, ["file"])


def test_what_it_says_of_a_maze_of_its_own_is_no_answer_about_ours():
    main = """
import sys
ours = open(sys.argv[1]).read()
for text in ours, ours, "S.# #.# #.F":
    maze = [list(line) for line in text.split()]
    row = next(r for r, line in enumerate(maze) if "S" in line)
    print("Solved" if solve(maze, row, maze[row].index("S")) else "No path")
"""
    [record] = graded({"ada.py": CORRECT + main}, "--reads", "file").values()
    assert record["faults"] == []


def test_a_reader_that_loses_the_maze_does_not_pass_on_its_own_maze():
    main = """
import sys
maze = [list(line) for line in "####### #S....# ###.### #...#.# #.###.# #....F# #######".split()]
if sys.argv[1:]:
    maze = [list(line.strip().replace("#", ".")) for line in open(sys.argv[1])]
"""
    source = (CORRECT + main + FIND_START).replace("maze: list[list[str]], ", "")
    [record] = graded({"ada.py": source.replace("solve(maze, ", "solve(")}).values()
    assert (lost(record), record["faults"]) == (["file"], ["other-maze"])


def test_feedback_gives_the_line_and_the_edit_only_if_that_is_allowed():
    write({"ada.py": CORRECT.replace("0 <= col", "0 < col")})
    line = next(n for n, text in enumerate(CORRECT.splitlines(), 1) if "0 <= col" in text)
    for folder, options in ("plain", []), ("edits", ["--show-edits"]):
        grade("ada.py", "--feedback", folder, *options)
        page = Path(folder, "ada.html").read_text(encoding="utf-8")
        assert f"ada.py, line {line}<" in page
        assert ("0 &lt;= col" in page) == bool(options)


@needs_java
def test_the_gui_assignment():
    """A command in the docs shows that the model itself scores 100."""
    model = {file.name: file.read_text() for file in (ASSIGNMENTS / "gui/model").iterdir()}
    files = {f"ben/{name}": text for name, text in model.items()}
    files["ben/Maze.java"] = (
        model["Maze.java"].replace("row < 0 || ", "").replace("col < 0", "false")
    )
    [record] = graded(files, "--assignment", "gui", whole_suite=True).values()
    assert (lost(record), len(record["points"])) == (["borders"], 10)


@needs_java
def test_the_menu_assignment():
    model = {file.name: file.read_text() for file in (ASSIGNMENTS / "menu/model").iterdir()}
    slips = {
        "menu": ("input.hasNextInt()", "input.hasNext()"),
        "path": ("visited[row][col] = true;", "visited[row][col] = true; grid[row][col] = 'x';"),
        "steps": ("steps++;", "steps += 2;"),
    }
    files = {
        f"{who}/{name}": text.replace(*slip)
        for who, slip in slips.items()
        for name, text in model.items()
    }
    found = graded(files, "--assignment", "menu")
    assert {who: lost(found[who]) for who in slips} == {who: [who] for who in slips}


@needs_java
def test_the_menu_assignments_model_scores_100_and_its_starter_gives_nothing_away():
    [record] = records(ASSIGNMENTS / "menu/model", "--assignment=menu", whole_suite=True).values()
    assert (record["score"], len(record["points"])) == (100, 7)
    starter = call("template", "--assignment", "menu").stdout
    assert "class MazeDriver" in starter
    assert "steps++" not in starter


def test_an_answer_that_nothing_reads_counts_if_the_assignment_asks_for_one():
    main = """
import sys
maze = [list(line.strip()) for line in open(sys.argv[1])]
row = next(r for r, line in enumerate(maze) if "S" in line)
solve(maze, row, maze[row].index("S"))
"""
    loses_it = CORRECT.replace("            return True", "            return False")
    write({"lab.toml": 'reads = ["file"]\ntrue_or_false = true'})
    found = graded({"ada.py": CORRECT + main, "ben.py": loses_it + main}, "--assignment=lab.toml")
    assert (found["ada"]["passed"], lost(found["ben"])[0]) == (True, "solvable")
