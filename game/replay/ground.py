"""The grid that a recorded program works on: a maze, a board such as a sudoku, or none at all."""

from functools import lru_cache
from typing import NamedTuple

from game.maze.lattice import Lattice
from game.maze.model import PASSAGE, Cell, Maze

Values = tuple[tuple[str, ...], ...]  # rows of cells, each as the program would write it


class ThinWalls(NamedTuple):
    """Walls that lie between cells: the cells that have one to the east, and to the south."""

    east: frozenset[Cell]
    south: frozenset[Cell]


class Ground(NamedTuple):
    """The grid that a program works on: a maze, or a board of values such as a sudoku."""

    grid: tuple[str, ...]  # rows of `#` and `.`
    start: Cell | None = None
    finish: Cell | None = None
    values: Values = ()  # only a board has them
    thin_walls: ThinWalls | None = None

    @staticmethod
    def of(maze: Maze) -> "Ground":
        return Ground(maze.grid, maze.start, maze.finish)

    @staticmethod
    def board(values: Values) -> "Ground":
        return Ground((PASSAGE * len(values[0]),) * len(values), values=values)

    @property
    def is_maze(self) -> bool:
        return bool(self.grid) and not self.values

    def __bool__(self) -> bool:
        return bool(self.grid)

    @property
    def rows(self) -> int:
        return len(self.grid)

    @property
    def cols(self) -> int:
        return len(self.grid[0]) if self.grid else 0

    @property
    def tiles(self) -> bytes:
        return _tiles_and_passages(self)[0]

    @property
    def passages(self) -> int:
        return _tiles_and_passages(self)[1]

    def value_at(self, cell: Cell) -> str:
        return self.values[cell[0]][cell[1]]

    def is_inside(self, cell: Cell) -> bool:
        return 0 <= cell[0] < self.rows and 0 <= cell[1] < self.cols


NO_GROUND = Ground(())  # for a recursion such as Fibonacci's


@lru_cache(1)
def _tiles_and_passages(ground: Ground) -> tuple[bytes, int]:
    """Return the grid as bytes, one for each tile, and the number of open cells.

    The result is cached, which keeps Reset quick on a huge maze.
    """
    tiles = bytes(Lattice(ground.rows, ground.cols).tiles(ground.grid))
    return tiles, tiles.count(0)
