"""Solvers that ship with Backtrack: a starter file, a correct one, and bugs to find."""

from pathlib import Path
from typing import NamedTuple

from game.maze.bundled import bundled

TEMPLATE = '''\
# Watch it run with:  python -m game m1 --solver mine.py


def solve(maze, row, col):
    """Can the finish be reached from (row, col)? True or False.

    maze[row][col] is "#" for a wall, "." for a passage,
    "S" for the start or "F" for the finish. Mark the maze
    as you like, but leave "x" only on your path.
    """
    # 1. Base cases: off the grid? A wall? Visited? The finish?
    # 2. Mark this cell as visited.
    # 3. Call solve() for north, south, east and west.
    #    Stop at the first True.
    # 4. If none is True, this cell is a dead end.
    return False
'''


class Lesson(NamedTuple):
    """A bundled solver, and the level that shows what it does."""

    path: Path
    level: str


def lessons() -> dict[str, Lesson]:
    """By title. The titles do not give the bugs away."""
    found = {}
    for path in sorted((bundled("levels") / "lessons").glob("*.py")):
        level = path.read_text(encoding="utf-8").partition("python -m game ")[2].split()[0]
        title = "correct" if path.stem == "correct" else f"bug {path.stem.removeprefix('bug')}"
        found[title] = Lesson(path, level)
    return dict(sorted(found.items(), key=lambda item: item[0] != "correct"))
