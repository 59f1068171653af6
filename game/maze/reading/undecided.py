"""The refusal that a person can settle by pointing at a wall and at two cells."""

from collections.abc import Sequence

from game.maze.errors import MazeError
from game.maze.model import PASSAGE, WALL, Cell, Maze

Grid = tuple[str, ...]


class UndecidedError(MazeError):
    """The symbols do not show which is the wall, or where the ends are."""

    symbols: Grid  # rows of one length
    wall: str  # the symbols that are wall, or "" if that is undecided too

    def finish_reading(self, wall: str, start: Cell, finish: Cell) -> Maze:
        return Maze(grid_of(self.symbols, wall), start, finish)


def grid_of(rows: Sequence[str], wall: str) -> Grid:
    """Rows of symbols as rows of wall and passage."""
    text = "\n".join(rows)
    symbols = set(map(chr, range(128)) if text.isascii() else text) - {"\n"}
    table = {ord(symbol): WALL if symbol in wall else PASSAGE for symbol in symbols}
    return tuple(text.translate(table).split("\n"))
