"""A grid from the student's program, with each cell's value kept as a short string."""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import zip_longest
from typing import Any

from game.coach.running.language import Language, Message
from game.maze.model import PASSAGE, WALL, Cell
from game.maze.reading.roles import Basis, Roles, count_symbols, rank_roles

_LINE_ENDS = "\n", "\r"
_FEW_CELLS = 4
_MOST_SYMBOLS = 8  # in a maze; more make a table of numbers or of words


@dataclass(frozen=True, eq=False)
class ReportedGrid:
    """A program's table of cells, stored by (row, col) even if the program uses (x, y)."""

    name: str
    rows: Sequence[Sequence[str]]
    table: int = 0  # the same for each field of one table of objects
    is_keyed: bool = False  # a dict or a set of pairs, which has no edge of its own
    is_across: bool = False  # the program's first index is the column
    has_shared_rows: bool = False

    @staticmethod
    def of(message: Message, language: Language) -> "ReportedGrid":
        # Splitting a line may leave "" at its end. Anywhere else, that is a symbol.
        has_blanks = any(isinstance(row, list) and "" in row[:-1] for row in message["rows"])
        line_ends = _LINE_ENDS if has_blanks else (*_LINE_ENDS, "")
        rows = [_row(row, language, line_ends) for row in message["rows"]]
        while rows and not rows[-1]:
            rows.pop()
        traits = (bool(message.get(trait)) for trait in ("keyed", "across", "shared"))
        grid = ReportedGrid(message.get("name", ""), rows, message.get("table", 0), *traits)
        return grid.transposed() if grid.is_across else grid

    @property
    def size(self) -> tuple[int, int]:
        return len(self.rows), self.cols

    @cached_property
    def cols(self) -> int:
        return max(map(len, self.rows), default=0)

    @cached_property
    def counts(self) -> Counter[str]:
        return count_symbols(self.rows)

    @cached_property
    def readings(self) -> list[Roles]:
        return rank_roles(self.rows)

    @property
    def convention(self) -> Roles | None:
        """The usual meanings of the grid's symbols, such as `#` for a wall, or None if unknown."""
        return self.readings[0] if self.readings[0].basis > Basis.GUESS else None

    @property
    def is_varied(self) -> bool:
        """Whether the table holds a pattern, and is not just blank with perhaps one mark."""
        return self.counts.total() - max(self.counts.values(), default=0) > 1

    @cached_property
    def is_striped(self) -> bool:
        """Whether the grid is plain stripes: all rows are equal, or each row repeats one symbol.

        No maze looks like that.
        """
        rows = self.rows
        return all(row == rows[0] for row in rows) or all(len(set(row)) < 2 for row in rows)

    @property
    def looks_like_a_maze(self) -> bool:
        return min(self.size) >= 3 and 1 < len(self.counts) <= _MOST_SYMBOLS and not self.is_striped

    def at(self, cell: Cell) -> str | None:
        """Return the symbol in a cell, or None outside the grid."""
        row, col = cell
        is_inside = 0 <= row < len(self.rows) and 0 <= col < len(self.rows[row])
        return self.rows[row][col] if is_inside else None

    def is_marker(self, symbol: str) -> bool:
        """Whether a symbol is so rare that it must mark something, such as the exit."""
        return 0 < self.counts[symbol] <= max(_FEW_CELLS, self.counts.total() // 100)

    def count_at(self, cells: Collection[Cell]) -> Counter[str | None]:
        """Count how many of these cells hold each symbol."""
        rows = self.rows
        return Counter(
            rows[row][col] if 0 <= row < len(rows) and 0 <= col < len(rows[row]) else None
            for row, col in cells
        )

    def cells_of(self, symbol: str) -> list[Cell]:
        lines = ((row, line) for row, line in enumerate(self.rows) if symbol in line)
        return [
            (row, col) for row, line in lines for col, held in enumerate(line) if held == symbol
        ]

    def blank(self) -> "ReportedGrid":
        return replace(self, rows=[PASSAGE * self.cols] * len(self.rows))

    def transposed(self) -> "ReportedGrid":
        return replace(self, rows=list(zip_longest(*self.rows, fillvalue="")))

    def grown(self, rows: int, cols: int) -> "ReportedGrid":
        """Return a larger copy of a grid that is a dict or a set, with the new cells empty."""
        absent = "False" if self.counts.keys() <= {"True", "False"} else "None"
        lines, width = [*self.rows, *[()] * (rows - len(self.rows))], max(cols, self.cols)
        return replace(self, rows=[[*line, *[absent] * (width - len(line))] for line in lines])

    def drawn(self, walls: Collection[str]) -> tuple[str, ...]:
        """Return the grid as rows of `#` and `.`. Cells missing from a short row are walls."""
        tiles = {symbol: WALL if symbol in walls else PASSAGE for symbol in self.counts}
        lines = ("".join(map(tiles.__getitem__, row)) for row in self.rows)
        return tuple(line.ljust(self.cols, WALL) for line in lines)


def word_for(value: Any, language: Language) -> str:
    if isinstance(value, bool) or value is None:
        return {True: language.true, False: language.false, None: language.none}[value]
    return str(value).removesuffix(".0") if isinstance(value, float) else str(value)


def _row(row: str | list[Any], language: Language, line_ends: Collection[str]) -> Sequence[str]:
    if isinstance(row, str):
        return row.rstrip("\r\n")
    words = {value: word_for(value, language) for value in set(row)}
    cells = list(map(words.__getitem__, row))
    while cells and cells[-1] in line_ends:
        cells.pop()
    return "".join(cells) if all(len(word) == 1 for word in words.values()) else cells
