"""The classes that the maze reader passes around: the user's options, raw rows, and the result."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import islice
from typing import NamedTuple

from game.maze.errors import MazeError
from game.maze.model import PASSAGE, WALL, Cell, Maze

Grid = tuple[str, ...]


class Hints(NamedTuple):
    """The user's --wall, --start and --finish options. The last two are a symbol or a cell."""

    wall: str = ""
    start: str | Cell | None = None
    finish: str | Cell | None = None

    @property
    def end_symbols(self) -> str:
        return "".join(end for end in (self.start, self.finish) if isinstance(end, str))


NO_HINTS = Hints()


class Reading(NamedTuple):
    mazes: list[Maze]
    inferred: str  # "read X as wall, s as start, e as finish", or "" if nothing was


class Sheet(NamedTuple):
    """A block of rows with one symbol for each cell, and where in the file it came from."""

    rows: list[str]
    lines: Sequence[int]  # each row's line number
    source: Sequence[str] = ()  # the lines of the file
    columns: Sequence[int] = ()  # where on its line each row begins, if not at the start
    set_apart: bool = False  # more than empty rows lies between it and the sheet before
    is_line_art: bool = False
    padded_line: int = 0  # the first line whose row was short, and was padded with wall
    stands_for: Mapping[str, str] = {}  # in a picture, S may be "green"

    def find(self, symbols: str) -> Iterator[Cell]:
        """Yield every cell that holds one of the symbols, in reading order."""
        text = "".join(self.rows)
        if pattern := "|".join(re.escape(symbol) for symbol in symbols if symbol in text):
            for row, cells in enumerate(self.rows):
                yield from ((row, match.start()) for match in re.finditer(pattern, cells))

    def place(self, cell: Cell) -> tuple[int, int]:
        """Return the line and the column of the file at which this cell's symbol is written."""
        if not self.source:
            return 0, 0
        row, col = cell
        line, symbol = self.lines[row], self.rows[row][col]
        offset = self.columns[row] - 1 if self.columns else 0
        matches = re.compile(re.escape(symbol)).finditer(self.source[line - 1], offset)
        match = next(islice(matches, self.rows[row].count(symbol, 0, col), None), None)
        # Blanks also indent and separate, so they cannot be counted.
        return line, (match.start() if match and symbol != " " else offset + col) + 1


def one_symbol_each(cells: str | list[str], line: str, number: int) -> str:
    """Join a line's cells into a row, and refuse a cell that is not one symbol."""
    if isinstance(cells, str):
        return cells
    if set(map(len, cells)) - {1}:
        cell = next(cell for cell in cells if len(cell) != 1)
        raise MazeError(f"a cell is one symbol, not {cell[:20]!r}", number, line.find(cell) + 1)
    return "".join(cells)


class UndecidedError(MazeError):
    """The symbols do not show which is the wall, or where the ends are."""

    symbols: Sequence[str]  # rows of one length
    with_wall: Callable[[str], Reading]  # reads them again, with this symbol as the wall
    wall: str = ""  # these three are what was decided, if anything
    start: Cell | None = None
    finish: Cell | None = None


def grid_of(rows: Sequence[str], wall: str) -> Grid:
    """Turn rows of symbols into rows of `#` and `.`."""
    tiles = defaultdict(lambda: ord(PASSAGE), str.maketrans(wall + "\n", WALL * len(wall) + "\n"))
    return tuple("\n".join(rows).translate(tiles).split("\n"))
