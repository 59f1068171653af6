"""A student's program under Backtrack, against the same program alone."""

from tests.bench.measuring import SHAPES, in_turn, maze_file, show
from tests.coach.solvers import TEXTBOOK

_MAIN = """
if __name__ == "__main__":
    import sys
    sys.setrecursionlimit(10**6)
    maze = [list(line.rstrip()) for line in open(sys.argv[1])]
    row = next(row for row, line in enumerate(maze) if "S" in line)
    print(solve(maze, row, maze[row].index("S")))
"""


def against_bare(folder):
    program = folder / "student.py"
    program.write_text(TEXTBOOK + _MAIN)
    for shape in SHAPES:
        maze = maze_file(folder, shape, 501)
        bare, *followed = in_turn(
            [program, maze],
            ["-m", "game", "run", program, "--json", "--", maze],
            ["-m", "game", "solve", maze, "--solver", program, "--json"],
        )
        for command, cost in zip(["run", "--solver"], followed, strict=True):
            detail = f"{cost.cpu:.2f} s against {bare.cpu:.2f} s, {cost.megabytes:.0f} MB"
            show(f"{command}, {shape} 501x501", cost.cpu / bare.cpu, most=15, detail=detail)
