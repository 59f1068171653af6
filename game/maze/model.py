"""A maze: a grid of walls and passages, with a start and a finish."""

import re
from collections.abc import Iterable

from game.maze.errors import MazeError
from game.maze.value import Value

Cell = tuple[int, int]  # (row, col), counted from 0

WALL = "#"
PASSAGE = "."
START = "S"
FINISH = "F"
PATH = "x"

MAX_CELLS = 4096 * 4096
TOO_LARGE = f"past the limit of {MAX_CELLS:,} cells (4096x4096) in total"


def parse_size(text: str) -> tuple[int, int]:
    if not (size := re.fullmatch(r"\s*(\d{1,9})\s*[xX×]\s*(\d{1,9})\s*", text)):
        raise MazeError(f"a size is two numbers with an x between, as in 21x31; not {text!r}")
    return int(size[1]), int(size[2])


class Floor(Value):
    """A maze's grid with no start or finish: rows of `#` (wall) and `.`. Outside is all wall."""

    grid: tuple[str, ...]

    def __init__(self, grid: tuple[str, ...], **more_fields: object) -> None:
        super().__init__(grid=grid, **more_fields)

    @property
    def rows(self) -> int:
        return len(self.grid)

    @property
    def cols(self) -> int:
        return len(self.grid[0])

    def is_inside(self, cell: Cell) -> bool:
        return 0 <= cell[0] < len(self.grid) and 0 <= cell[1] < len(self.grid[0])

    def is_wall(self, cell: Cell) -> bool:
        return not self.is_inside(cell) or self.grid[cell[0]][cell[1]] == WALL


class Maze(Floor):
    """A grid of walls and passages, with a start and a finish."""

    start: Cell
    finish: Cell

    def __init__(self, grid: tuple[str, ...], start: Cell, finish: Cell) -> None:
        super().__init__(grid, start=start, finish=finish)
        if len(set(map(len, grid))) != 1:
            raise MazeError("a maze needs at least one row, and rows of one length")
        if self.rows * self.cols > MAX_CELLS:
            raise MazeError(TOO_LARGE)
        if "".join(grid).encode().translate(None, (WALL + PASSAGE).encode()):
            raise MazeError(f"a maze's grid holds only {WALL} and {PASSAGE}")
        for name, cell in ("start", start), ("finish", finish):
            if not self.is_inside(cell):
                raise MazeError(f"the {name} {cell} is outside the {self.rows}x{self.cols} grid")
            if self.is_wall(cell):
                raise MazeError(f"the {name} {cell} is on a wall")
        if start == finish:
            raise MazeError(f"the start and the finish are the same cell, {start}")

    def __str__(self) -> str:
        return self.text()

    def text(self, path: Iterable[Cell] = ()) -> str:
        """Return the maze as text in Backtrack's format, with `x` on the cells of `path`."""
        symbols = bytearray("\n".join(self.grid), "ascii")
        line = self.cols + 1
        for cells, symbol in (path, PATH), ([self.start], START), ([self.finish], FINISH):
            code = ord(symbol)
            for row, col in cells:
                symbols[row * line + col] = code
        return symbols.decode()
