"""A* search: it tries cells near the finish first, and still finds a shortest path."""

from array import array
from heapq import heappop, heappush

from game.maze.lattice import Lattice
from game.maze.model import Cell
from game.search.grid import WALL, Grid

FAR = 2**32 - 1


def priority(lattice: Lattice, finish: Cell, cell: int, steps: int) -> tuple[int, int, int]:
    """Return a cell's sort key for A*: `steps` so far plus its distance from the finish."""
    row, col = lattice.cell(cell)
    return steps + abs(row - finish[0]) + abs(col - finish[1]), -steps, cell


def all_far(grid: Grid) -> "array[int]":
    return array("I", [FAR]) * grid.lattice.size


class PriorityQueue:
    """A queue of cells, lowest priority first. A cell added again by a shorter way moves up."""

    def __init__(self, grid: Grid) -> None:
        self._lattice, self._finish = grid.lattice, grid.maze.finish
        self._heap: list[tuple[int, int, int]] = []
        self._waiting: set[int] = set()

    def __len__(self) -> int:
        return len(self._waiting)

    def add(self, cell: int, steps: int) -> None:
        self._waiting.add(cell)
        heappush(self._heap, priority(self._lattice, self._finish, cell, steps))

    def take_best(self) -> int:
        while (cell := heappop(self._heap)[-1]) not in self._waiting:
            pass  # it was moved forward, and has been taken already
        self._waiting.remove(cell)
        return cell


def a_star(grid: Grid, queue: PriorityQueue) -> bool:
    """Explore first the cell that looks most promising."""
    steps_to = all_far(grid)
    steps_to[grid.start] = 0
    queue.add(grid.start, steps=0)
    while queue:
        cell = queue.take_best()
        if cell == grid.finish:
            return True
        steps = steps_to[cell] + 1
        for direction, step in grid.moves:
            neighbour = cell + step
            is_open = grid.reached_by[neighbour] != WALL
            if is_open and steps < steps_to[neighbour]:
                steps_to[neighbour] = steps
                grid.reached_by[neighbour] = direction
                queue.add(neighbour, steps)
    return False
