"""The maze as the searches that keep a queue see it. To them, a cell is one number."""

from array import array
from collections.abc import Iterator
from itertools import islice
from operator import sub

from game.jobs import SLICE, Work
from game.maze.lattice import Lattice
from game.maze.model import Maze
from game.search.solution import Solution

_IS_OPEN = bytes(tile == 0 for tile in range(256))


class Grid:
    def __init__(self, maze: Maze, order: str) -> None:
        self.maze = maze
        self.lattice = Lattice(maze.rows, maze.cols)
        self.start = self.lattice.index(*maze.start)
        self.finish = self.lattice.index(*maze.finish)
        self.is_open = self.lattice.tiles(maze.grid).translate(_IS_OPEN)
        self.came_from = self.for_each_cell(0)  # 0 until the cell is reached
        self.came_from[self.start] = self.start
        self._steps = [self.lattice.steps[letter] for letter in order]

    def for_each_cell(self, number: int) -> "array[int]":
        return array("I", [number]) * self.lattice.size

    def neighbours(self, cell: int) -> tuple[int, int, int, int]:
        first, second, third, fourth = self._steps
        return cell + first, cell + second, cell + third, cell + fourth

    def way_back(self) -> Iterator[int]:
        """The cells from the finish to the start."""
        cell = self.finish
        while cell != self.start:
            yield cell
            cell = self.came_from[cell]
        yield cell

    def solution(self, found: bool, still_queued: int) -> Work[Solution]:
        explored = -still_queued
        for first in range(0, self.lattice.size, 32 * SLICE):
            some = self.came_from[first : first + 32 * SLICE]
            explored += len(some) - some.count(0)
            yield 1.0
        if not found:
            return Solution(self.maze, None, explored=explored)
        letter_of = {step: letter for letter, step in self.lattice.steps.items()}
        cells, backwards = self.way_back(), []
        later = [next(cells)]
        while earlier := list(islice(cells, SLICE)):
            steps = map(sub, later[-1:] + earlier, earlier)
            backwards.append("".join(map(letter_of.__getitem__, steps)))
            later = earlier
            yield 1.0
        return Solution(self.maze, "".join(backwards)[::-1], explored=explored)
