"""Stores a maze's grid as one flat row of bytes, so that moving a cell is adding to its index."""

from collections.abc import Sequence

from game.maze import model
from game.maze.directions import COMPASS, OFFSETS
from game.maze.model import Cell

# One byte describes a tile: MARK | WALL_BIT | the direction in which it was entered.
# Marks rise in importance, so that max() picks the one to show when tiles share a pixel.
DIRECTION_BITS, WALL_BIT, MARK_BITS = 0x07, 0x08, 0x70
EXPLORED, DEAD, QUEUED, THREAD, PATH = 0x10, 0x20, 0x30, 0x40, 0x50
NOWHERE = len(COMPASS)  # directions are positions in COMPASS; this is none of them

_TO_TILES = bytes.maketrans((model.WALL + model.PASSAGE).encode(), bytes([WALL_BIT, 0]))
_TO_SYMBOLS = "".join(
    model.WALL if tile & WALL_BIT else model.PASSAGE for tile in range(256)
).encode()


class Lattice:
    """Gives a number to each cell of a grid, and to a ring of wall around the grid.

    The ring means that a search needs no bounds checks.
    """

    def __init__(self, rows: int, cols: int) -> None:
        self.rows, self.cols = rows, cols
        self.stride = cols + 2
        self.size = (rows + 2) * self.stride
        self.steps = {way: down * self.stride + right for way, (down, right) in OFFSETS.items()}
        self.directions = {self.steps[letter]: number for number, letter in enumerate(COMPASS)}
        # A student's solver may wander anywhere. Cells beyond the ring get numbers as they come.
        self.no_cell = self.size  # for a call that is not about a cell at all
        self.strays: list[Cell] = [(-1, -1)]
        self._stray_numbers: dict[Cell, int] = {}

    def index(self, row: int, col: int) -> int:
        if -1 <= row <= self.rows and -1 <= col <= self.cols:
            return (row + 1) * self.stride + col + 1
        if (row, col) not in self._stray_numbers:
            self._stray_numbers[row, col] = self.size + len(self.strays)
            self.strays.append((row, col))
        return self._stray_numbers[row, col]

    def cell(self, index: int) -> Cell:
        if index >= self.size:
            return self.strays[index - self.size]
        row, col = divmod(index, self.stride)
        return row - 1, col - 1

    def ring(self) -> list[slice]:
        """Return four slices that select the top, bottom, left and right of the outer wall."""
        stride, size = self.stride, self.size
        left, right = slice(0, size, stride), slice(stride - 1, size, stride)
        return [slice(0, stride), slice(size - stride, size), left, right]

    def tiles(self, grid: Sequence[str]) -> bytearray:
        line = (model.WALL * 2).join(grid).center(self.size, model.WALL)
        return bytearray(line, "ascii").translate(_TO_TILES)

    def grid(self, tiles: bytearray) -> tuple[str, ...]:
        line = tiles.translate(_TO_SYMBOLS).decode()
        starts = range(self.stride + 1, self.size - self.stride, self.stride)
        return tuple(line[start : start + self.cols] for start in starts)
