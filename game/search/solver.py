"""The recursive maze solver. The window shows `MazeSolver.explore` as it runs."""

import operator
import sys

from game.maze.directions import COMPASS, OFFSETS, check_order
from game.maze.model import FINISH, WALL, Maze
from game.search.solution import Solution
from game.search.trampoline import Call, Trampoline

VISITED = "v"


class Stay(int):
    """Zero, except that adding it to a number gives that very number and not a copy."""

    __radd__ = staticmethod(operator.pos)


class Way:
    """A direction to try, linked to the one to try after it.

    Whatever a call keeps, a million calls keep a million times. A `for` loop would keep an
    iterator, and `col + 0` a new number; the links and `Stay` save a fifth of the memory.
    """

    __slots__ = ("down", "letter", "next", "right")

    def __init__(self, order: str) -> None:
        self.letter = order[0]
        self.down, self.right = (offset or Stay() for offset in OFFSETS[self.letter])
        self.next = Way(order[1:]) if order[1:] else None


class MazeSolver:
    """Solves a maze by recursive backtracking, trying directions in the given order."""

    def __init__(self, maze: Maze, order: str = COMPASS) -> None:
        self.maze = maze
        self.rows, self.cols = maze.rows, maze.cols
        self.first_way: Way | None = Way(check_order(order))

    def solve(self) -> Solution:
        trampoline = Trampoline(self.begin())
        trampoline.advance(sys.maxsize)
        return self.solution(trampoline)

    def explore(self, row: int, col: int) -> Call[bool]:
        """Can the finish be reached from here?"""
        if not (0 <= row < self.rows and 0 <= col < self.cols):
            return False
        if self.grid[row][col] == WALL:
            return False
        if self.grid[row][col] == VISITED:
            return False
        if self.grid[row][col] == FINISH:
            return True
        self.grid[row][col] = VISITED
        way = self.first_way
        while way:
            if (yield self.explore(row + way.down, col + way.right)):
                self.way_back.append(way.letter)
                return True
            way = way.next
        return False

    def begin(self) -> Call[bool]:
        """Take a clean copy of the maze to mark, and make the first call."""
        self.grid = [list(row) for row in self.maze.grid]
        row, col = self.maze.finish
        self.grid[row][col] = FINISH
        self.way_back: list[str] = []
        return self.explore(*self.maze.start)

    def solution(self, finished: Trampoline[bool]) -> Solution:
        moves = "".join(reversed(self.way_back)) if finished.answer else None
        visited = sum(row.count(VISITED) for row in self.grid)
        return Solution(self.maze, moves, finished.calls, visited + finished.answer)
