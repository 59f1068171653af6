"""What surrounds a right search costs it no points."""

from pathlib import Path

import pytest

from tests.coach.grading.classroom import graded, verdicts

SEARCH = """
import sys
def walk(maze, r, c):
    if not (0 <= r < len(maze) and 0 <= c < len(maze[0])) or maze[r][c] in "#xo":
        return False
    if maze[r][c] == "F":
        return True
    maze[r][c] = "x"
    if walk(maze, r + 1, c) or walk(maze, r, c + 1):
        return True
    if walk(maze, r - 1, c) or walk(maze, r, c - 1):
        return True
    maze[r][c] = "o"
    return False
def show():
    print("\\n".join(map("".join, maze)).replace("o", "."))
"""
READ = """
maze = [list(row) for row in open(sys.argv[1]).read().split()]
"""
PAD = """
maze = [["#", *row, "#"] for row in ["#" * len(maze[0]), *maze, "#" * len(maze[0])]]
"""
START = """
row = next(r for r, line in enumerate(maze) if "S" in line)
col = maze[row].index("S")
"""
ANSWER = """
show() if walk(maze, row, col) else print("No path")
"""
STEPS = """
if walk(maze, row, col):
    print("Steps:", sum(line.count("x") for line in maze))
"""
EACH_WAY = """
maze[row][col], lengths = "o", []
for r, c in (row + 1, col), (row, col + 1), (row - 1, col), (row, col - 1):
    if walk(copy := [line[:] for line in maze], r, c):
        lengths.append(1 + sum(line.count("x") for line in copy))
print(f"Steps: {lengths[0]}" if lengths else "No path")
"""
SELF_TEST = """
assert walk([list("S.F")], 0, 0) and not walk([list("S#F")], 0, 0)
assert not walk([list("#####"), list("#S#F#"), list("#####")], 1, 1)
"""
FOUR_FUNCTIONS = "import sys\n" + "".join(
    f"""
def {name}(r, c):
    r, c = r + {down}, c + {right}
    if not (0 <= r < len(maze) and 0 <= c < len(maze[0])) or maze[r][c] in "#vS":
        return False
    if maze[r][c] == "F":
        return True
    maze[r][c] = "v"
    return north(r, c) or east(r, c) or south(r, c) or west(r, c)
"""
    for name, down, right in (("north", -1, 0), ("east", 0, 1), ("south", 1, 0), ("west", 0, -1))
)
NO_BOUNDS = SEARCH.replace("not (0 <= r < len(maze) and 0 <= c < len(maze[0])) or ", "")
FILM = SEARCH.replace('= "x"\n', '= "x"\n    show() if len(maze) < 5 else None\n')
MARKED, COUNTED = ["--path-mark", "x"], ["--assignment", "steps.toml"]

PROGRAMS = {
    "a self-test before": (SEARCH + SELF_TEST + READ + START + ANSWER, []),
    "a self-test after": (SEARCH + READ + START + ANSWER + SELF_TEST, MARKED),
    "a ring of wall": (NO_BOUNDS + READ + PAD + START + ANSWER, MARKED),
    "a ring that solve() needs": (
        (NO_BOUNDS + READ + PAD + START + ANSWER).replace("walk", "solve"),
        [],
    ),
    "a picture at each step": (FILM + READ + START + ANSWER, MARKED),
    "steps that main counts": ((SEARCH + READ + START + STEPS).replace("walk", "solve"), COUNTED),
    "steps after trying each way": (SEARCH + READ + START + EACH_WAY, COUNTED),
    "a function for each direction": (
        FOUR_FUNCTIONS
        + READ
        + START
        + "print(north(row, col) or east(row, col) or south(row, col) or west(row, col))",
        [],
    ),
}


@pytest.mark.parametrize("name", PROGRAMS)
def test_a_right_program_gets_full_marks(name):
    source, options = PROGRAMS[name]
    Path("steps.toml").write_text("points = { solvable = 60, borders = 20, steps = 20 }")
    assert verdicts(graded({"ada.py": source}, *options, whole_suite=True)) == {"ada": "pass"}
