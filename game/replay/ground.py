"""What a run takes place on."""

from dataclasses import dataclass
from functools import lru_cache

from game.maze.lattice import Lattice
from game.maze.model import Cell, Maze


@dataclass(frozen=True)
class Ground:
    """Looser than a maze: a student's may lack an end, or have one on a wall."""

    grid: tuple[str, ...]  # rows of `#` and `.`
    start: Cell | None = None
    finish: Cell | None = None

    @staticmethod
    def of(maze: Maze) -> "Ground":
        return Ground(maze.grid, maze.start, maze.finish)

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

    def is_inside(self, cell: Cell) -> bool:
        return 0 <= cell[0] < self.rows and 0 <= cell[1] < self.cols


NO_GROUND = Ground(())  # for a recursion such as Fibonacci's


@lru_cache(1)
def _tiles_and_passages(ground: Ground) -> tuple[bytes, int]:
    """Remembered, so that Reset on a huge maze need not work them out again."""
    tiles = bytes(Lattice(ground.rows, ground.cols).tiles(ground.grid))
    return tiles, tiles.count(0)
