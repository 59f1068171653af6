"""What goes into the reader, passes between its stages, and comes out."""

import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import islice
from typing import NamedTuple

from game.maze.errors import MazeError
from game.maze.model import Cell, Maze


class Hints(NamedTuple):
    """What the user has told us. An end is a symbol or a cell."""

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
    """Rows of one symbol a cell, which remember where in the file they came from."""

    rows: list[str]
    lines: Sequence[int]  # each row's line number
    source: Sequence[str] = ()  # the lines of the file
    columns: Sequence[int] = ()  # where on its line each row begins, if not at the start
    set_apart: bool = False  # more than empty rows lies between it and the sheet before
    is_line_art: bool = False
    padded_line: int = 0  # the first line whose row was short, and was padded with wall
    stands_for: Mapping[str, str] = {}  # in a picture, S may be "green"

    def find(self, symbols: str) -> Iterator[Cell]:
        """Every cell that holds one of the symbols, in reading order."""
        text = "".join(self.rows)
        if pattern := "|".join(re.escape(symbol) for symbol in symbols if symbol in text):
            for row, cells in enumerate(self.rows):
                yield from ((row, match.start()) for match in re.finditer(pattern, cells))

    def place(self, cell: Cell) -> tuple[int, int]:
        """The line and column in the file of a cell's symbol."""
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
    """A line's cells as a row."""
    if isinstance(cells, str):
        return cells
    if set(map(len, cells)) - {1}:
        cell = next(cell for cell in cells if len(cell) != 1)
        raise MazeError(f"a cell is one symbol, not {cell[:20]!r}", number, line.find(cell) + 1)
    return "".join(cells)
