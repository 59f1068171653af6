"""The maze as breadth-first search and A* see it. A cell is given by one index, not (row, col)."""

from collections.abc import Iterator
from itertools import islice

from game.jobs import SLICE, Work
from game.maze.lattice import WALL_BIT, Lattice
from game.maze.model import Maze
from game.search.solution import Solution

NOT_YET, WALL, START = 0, WALL_BIT, 1


class Grid:
    def __init__(self, maze: Maze, order: str) -> None:
        self.maze = maze
        self.lattice = Lattice(maze.rows, maze.cols)
        self.start = self.lattice.index(*maze.start)
        self.finish = self.lattice.index(*maze.finish)
        # For each direction, the code of its letter, and what it adds to a cell's number.
        self.moves = [(ord(letter), self.lattice.steps[letter]) for letter in order]
        # For each cell, the direction of the move that reached it, or NOT_YET, WALL or START.
        self.reached_by = self.lattice.tiles(maze.grid)
        self._passages = self.reached_by.count(NOT_YET)
        self.reached_by[self.start] = START

    def way_back(self) -> Iterator[int]:
        """Yield the cells of the path, from the finish to the start."""
        cell, steps = self.finish, dict(self.moves)
        while cell != self.start:
            yield cell
            cell -= steps[self.reached_by[cell]]
        yield cell

    def solution(self, found: bool, still_queued: int) -> Work[Solution]:
        explored = self._passages - self.reached_by.count(NOT_YET) - still_queued
        if not found:
            return Solution(self.maze, None, explored=explored)
        letters, backwards = map(self.reached_by.__getitem__, self.way_back()), bytearray()
        while some := bytes(islice(letters, SLICE)):
            backwards += some
            yield 1.0
        return Solution(self.maze, backwards[-2::-1].decode(), explored=explored)
