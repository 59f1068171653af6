"""A student's source file."""

from contextlib import suppress
from importlib.util import decode_source
from pathlib import Path
from typing import NamedTuple

from game.maze.bundled import bundled, locate
from game.maze.reading.source import read_bytes
from game.search.listing import Listing

MAX_BYTES = 1 << 20

TEMPLATE = '''\
"""My maze solver. Watch it run with:  python -m game m1 --solver mine.py"""


def solve(maze, row, col):
    """Return True if the finish can be reached from (row, col), and False if not.

    maze[row][col] is "#" for a wall, "." for a passage, "S" for the start or "F" for the
    finish. Mark the maze as you like, but leave "x" only on the cells of your path.
    """
    # 1. Base cases: is (row, col) off the grid? A wall? Visited already? The finish?
    # 2. Mark this cell as visited.
    # 3. Call solve() for north, south, east and west, and stop at the first True.
    # 4. If none of them is True, this cell is a dead end.
    return False
'''


class Script(NamedTuple):
    name: str  # as the user gave it
    path: Path
    source: bytes

    @staticmethod
    def read(name: str) -> "Script":
        source = read_bytes(name, MAX_BYTES)
        return Script(name, locate(name).absolute(), source)

    def listing(self) -> Listing:
        text = ""
        with suppress(SyntaxError, ValueError):  # running it will say what is wrong with it
            text = decode_source(self.source)
        return Listing(self.path.name, text.expandtabs(4).rstrip().split("\n"), {})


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
