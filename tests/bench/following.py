"""A student's program under Backtrack, against the same program alone."""

from tests.bench.measuring import SHAPES, in_turn, maze_file, show
from tests.coach.solvers import CORRECT, STEPS, TEXTBOOK

_MAIN = """
if __name__ == "__main__":
    import sys
    sys.setrecursionlimit(10**6)
    maze = [list(line.rstrip()) for line in open(sys.argv[1])]
    row = next(row for row, line in enumerate(maze) if "S" in line)
    print(solve(maze, row, maze[row].index("S")))
"""


_A_QUEUE = """
from collections import deque
def solve(maze, row, col):
    waiting = deque([(row, col)])
    while waiting:
        row, col = waiting.popleft()
        for r, c in (row - 1, col), (row + 1, col), (row, col + 1), (row, col - 1):
            if maze[r][c] == "F":
                return True
            if maze[r][c] == ".":
                maze[r][c] = "v"
                waiting.append((r, c))
    return False
"""
_NSEW = "((-1, 0), (1, 0), (0, 1), (0, -1))"  # so that they all make the same calls
_SOLVERS = {
    "two numbers": TEXTBOOK,
    "a queue": _A_QUEUE,
    "a method": CORRECT["a method"].replace(STEPS, _NSEW),
    "pairs": CORRECT["tuples"].replace(STEPS, _NSEW),
}


def against_bare(folder):
    cases = [("two numbers", shape) for shape in SHAPES]
    cases += [(style, "perfect") for style in ("a method", "pairs", "a queue")]
    for style, shape in cases:
        program, maze = folder / "student.py", maze_file(folder, shape, 501)
        program.write_text(_SOLVERS[style] + _MAIN)
        bare, *followed = in_turn(
            [program, maze],
            ["-m", "game", "run", program, "--json", "--no-tests", "--", maze],
            ["-m", "game", "solve", maze, "--solver", program, "--json"],
        )
        for command, cost in zip(["run", "--solver"], followed, strict=True):
            detail = f"{cost.cpu:.2f} s against {bare.cpu:.2f} s, {cost.megabytes:.0f} MB"
            label = f"{command}, {style}, {shape} 501x501"
            show(label, cost.cpu / bare.cpu, most=15, detail=detail)
