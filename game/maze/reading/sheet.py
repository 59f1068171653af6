"""What passes between the stages of the reader."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice, pairwise
from typing import NamedTuple

from game.maze.errors import MazeError
from game.maze.model import PASSAGE, Cell


class Hints(NamedTuple):
    """What the user has told us. An end is a symbol or a cell."""

    wall: str = ""
    start: str | Cell | None = None
    finish: str | Cell | None = None

    @property
    def end_symbols(self) -> str:
        return "".join(end for end in (self.start, self.finish) if isinstance(end, str))


NO_HINTS = Hints()


class Sheet(NamedTuple):
    """Rows of one symbol a cell, which remember where in the file they came from."""

    rows: list[str]
    lines: Sequence[int]  # each row's line number
    source: Sequence[str] = ()  # the lines of the file
    offsets: Sequence[int] = ()  # where on its line each row begins, if not at the start
    set_apart: bool = False  # more than empty rows lies between it and the sheet before
    is_drawing: bool = False  # line art that begins and ends with a row of posts
    short_row: int | None = None  # the first row that was padded with wall

    @staticmethod
    def joined(sheets: list["Sheet"]) -> "Sheet":
        rows, lines = list(sheets[0].rows), list(sheets[0].lines)
        for above, sheet in pairwise(sheets):
            if above.is_drawing and sheet.is_drawing:  # the empty line is rooms with no walls
                rows.append(PASSAGE * len(rows[-1]))
                lines.append(lines[-1] + 1)
            rows += sheet.rows
            lines += sheet.lines
        return Sheet(rows, lines, sheets[0].source)

    def find(self, symbols: str) -> Iterator[Cell]:
        """Every cell that holds one of the symbols, in reading order."""
        text = "".join(self.rows)
        present = [symbol for symbol in symbols if symbol in text]
        if present:
            pattern = re.compile("|".join(map(re.escape, present)))
            for row, cells in enumerate(self.rows):
                for match in pattern.finditer(cells):
                    yield row, match.start()

    def place(self, cell: Cell) -> tuple[int, int]:
        """The line and column in the file of a cell's symbol."""
        if not self.source:
            return 0, 0
        row, col = cell
        line, symbol = self.lines[row], self.rows[row][col : col + 1]
        offset = self.offsets[row] if self.offsets else 0
        if symbol == " ":  # blanks also indent and separate, so they cannot be counted
            return line, offset + col + 1
        earlier = self.rows[row].count(symbol, 0, col)
        matches = re.compile(re.escape(symbol)).finditer(self.source[line - 1], offset)
        match = next(islice(matches, earlier, None), None)
        return line, (match.start() if match else offset + col) + 1

    def error(self, cause: str, cell: Cell) -> MazeError:
        return MazeError(cause, *self.place(cell))
