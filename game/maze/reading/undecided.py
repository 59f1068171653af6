"""The refusal that a person can settle by pointing at a wall and at two cells."""

from collections import defaultdict
from collections.abc import Callable, Sequence

from game.maze.errors import MazeError
from game.maze.model import PASSAGE, WALL, Cell
from game.maze.reading.sheet import Reading

Grid = tuple[str, ...]


class UndecidedError(MazeError):
    """The symbols do not show which is the wall, or where the ends are."""

    symbols: Sequence[str]  # rows of one length
    with_wall: Callable[[str], Reading]  # reads them again, with this symbol as the wall
    wall: str = ""  # these three are what was decided, if anything
    start: Cell | None = None
    finish: Cell | None = None


def grid_of(rows: Sequence[str], wall: str) -> Grid:
    """Rows of symbols as rows of wall and passage."""
    tiles = defaultdict(lambda: ord(PASSAGE), str.maketrans(wall + "\n", WALL * len(wall) + "\n"))
    return tuple("\n".join(rows).translate(tiles).split("\n"))
