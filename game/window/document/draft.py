"""Holds the maze that the user is editing, and remembers each change so that it can be undone."""

from array import array
from collections.abc import Iterator
from typing import NamedTuple

from game.maze import lattice as lt
from game.maze.errors import MazeError
from game.maze.lattice import Lattice
from game.maze.model import MAX_CELLS, PASSAGE, TOO_LARGE, WALL, Cell, Maze


class _Change(NamedTuple):
    """One step of undo: the earlier size, start and finish, and the tiles that were flipped."""

    lattice: Lattice
    tiles: bytearray
    start: Cell
    finish: Cell
    flipped: "array[int]"


class Draft:
    start: Cell
    finish: Cell

    def __init__(self, maze: Maze) -> None:
        self.version = 0  # counts changes
        self.undos: list[_Change] = []
        self.redos: list[_Change] = []
        self._open: _Change | None = None
        self._take(maze)

    def maze(self) -> Maze:
        return Maze(self.lattice.grid(self.tiles), self.start, self.finish)

    def is_wall(self, cell: Cell) -> bool:
        return bool(self.tiles[self.lattice.index(*cell)])

    def paint(self, origin: Cell, target: Cell, wall: bool) -> None:
        """Draw walls, or erase them, along the line from `origin` to `target`.

        Everything that is painted before the next `close_change` is undone in one step.
        """
        for cell in _line(origin, target):
            inside = 0 <= cell[0] < self.lattice.rows and 0 <= cell[1] < self.lattice.cols
            if inside and cell not in (self.start, self.finish) and self.is_wall(cell) != wall:
                self._flip(cell)

    def move_end(self, end: Cell, target: Cell) -> None:
        """Move the start or the finish, whichever is at `end`, to the cell `target`.

        Any wall at `target` is removed.
        """
        if target not in (self.start, self.finish):
            self._change()
            if self.is_wall(target):
                self._flip(target)
            self.start, self.finish = (target if c == end else c for c in (self.start, self.finish))

    def resize(self, rows: int, cols: int) -> None:
        """Change the size. The last row and column stay last, so a closed border stays closed."""
        if rows * cols > MAX_CELLS:
            raise MazeError(f"that size is {TOO_LARGE}")
        if rows * cols < 2:
            raise MazeError("a maze needs room for a start and a finish")
        old = self.maze()
        if (rows, cols) == (old.rows, old.cols):
            return
        lines = list(old.grid[:-1][: rows - 1])
        new_line = (old.grid[-1][0] + PASSAGE * old.cols)[: old.cols - 1] + old.grid[-1][-1]
        lines += [new_line] * (rows - 1 - len(lines)) + [old.grid[-1]]
        grid = [
            line[:-1][: cols - 1].ljust(cols - 1, line[-1] if n in (0, rows - 1) else PASSAGE)
            + line[-1]
            for n, line in enumerate(lines)
        ]
        start, finish = (
            (_kept(row, old.rows, rows), _kept(col, old.cols, cols))
            for row, col in (old.start, old.finish)
        )
        if start == finish:
            finish = next(cell for cell in ((rows - 1, cols - 1), (0, 0)) if cell != start)
        self._replace(grid, start, finish)

    def blank(self) -> None:
        """Replace the maze with an empty one of the same size."""
        rows, cols = self.lattice.rows, self.lattice.cols
        if min(rows, cols) < 3:
            self._replace([PASSAGE * cols] * rows, (0, 0), (rows - 1, cols - 1))
        else:
            inside = [WALL + PASSAGE * (cols - 2) + WALL] * (rows - 2)
            self._replace([WALL * cols, *inside, WALL * cols], (1, 0), (rows - 2, cols - 1))

    def close_change(self) -> None:
        self._open = None

    def undo(self) -> None:
        self._swap(self.undos, self.redos)

    def redo(self) -> None:
        self._swap(self.redos, self.undos)

    def _take(self, maze: Maze) -> None:
        self.lattice = Lattice(maze.rows, maze.cols)
        self.tiles = self.lattice.tiles(maze.grid)
        self.start, self.finish = maze.start, maze.finish

    def _replace(self, grid: list[str], start: Cell, finish: Cell) -> None:
        for row, col in start, finish:
            grid[row] = grid[row][:col] + PASSAGE + grid[row][col + 1 :]
        self.close_change()
        self._change()
        self._take(Maze(tuple(grid), start, finish))
        self.close_change()

    def _change(self) -> _Change:
        self.version += 1
        if not self._open:
            self._open = _Change(self.lattice, self.tiles, self.start, self.finish, array("I"))
            self.undos.append(self._open)
            self.redos.clear()
        return self._open

    def _flip(self, cell: Cell) -> None:
        index = self.lattice.index(*cell)
        self._change().flipped.append(index)
        self.tiles[index] ^= lt.WALL_BIT

    def _swap(self, source: list[_Change], other: list[_Change]) -> None:
        self.close_change()
        if source:
            change = source.pop()
            other.append(_Change(self.lattice, self.tiles, self.start, self.finish, change.flipped))
            self.lattice, self.tiles = change.lattice, change.tiles
            self.start, self.finish = change.start, change.finish
            for index in change.flipped:
                self.tiles[index] ^= lt.WALL_BIT
            self.version += 1


def _kept(index: int, old_length: int, length: int) -> int:
    """Return the start's or the finish's row or column, moved to fit the resized maze."""
    return length - 1 if index == old_length - 1 > 0 else max(0, min(index, length - 2))


def _line(origin: Cell, target: Cell) -> Iterator[Cell]:
    """Yield the cells along a line. They touch side to side, so a diagonal wall has no gaps."""
    (row, col), down, right = origin, target[0] - origin[0], target[1] - origin[1]
    yield origin
    while (row, col) != target:
        rows_done, cols_done = abs(row - origin[0]), abs(col - origin[1])
        if (2 * rows_done + 1) * abs(right) < (2 * cols_done + 1) * abs(down):
            row += 1 if down > 0 else -1
        else:
            col += 1 if right > 0 else -1
        yield row, col
