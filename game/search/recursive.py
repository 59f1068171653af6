"""The recursive maze solver. The window shows `explore` as it runs."""

from collections.abc import Callable
from functools import cache
from itertools import repeat
from types import FunctionType

from game.jobs import SLICE, Work, run_to_end
from game.maze.directions import COMPASS, OFFSETS, check_order
from game.maze.model import FINISH, WALL, Maze
from game.memory import run_deep
from game.search.solution import Solution

VISITED = "v"
PATH = "*"
DIRECTIONS = (-1, 0), (1, 0), (0, 1), (0, -1)  # north, south, east and west

Marks = list[list[str]]  # a copy of the maze that the search may write in


# Can the finish be reached from (row, col)?
def explore(maze: Marks, row: int, col: int) -> bool:
    if row < 0 or row >= len(maze):
        return False
    if col < 0 or col >= len(maze[0]):
        return False
    if maze[row][col] == WALL:
        return False
    if maze[row][col] == VISITED:
        return False
    if maze[row][col] == FINISH:
        return True
    maze[row][col] = VISITED
    for down, right in DIRECTIONS:
        if explore(maze, row + down, col + right):
            maze[row][col] = PATH
            return True
    return False


@cache
def explore_in_order(order: str) -> Callable[[Marks, int, int], bool]:
    """Make a copy of `explore` whose DIRECTIONS are in another order, such as "ESWN"."""
    names = globals() | {"DIRECTIONS": tuple(OFFSETS[letter] for letter in order)}
    names["explore"] = copy = FunctionType(explore.__code__.replace(), names)
    return copy


class MazeSolver:
    """Solves a maze by recursive backtracking, trying directions in the given order."""

    def __init__(self, maze: Maze, order: str = COMPASS) -> None:
        self.original, self.order = maze, check_order(order)
        self.maze: Marks = []
        self._is_marked = False
        self.reset()

    def explore(self, row: int, col: int) -> bool:
        """Can the finish be reached from (row, col)?"""
        self._is_marked = True
        return explore_in_order(self.order)(self.maze, row, col)

    def solve(self) -> Solution:
        def from_the_start() -> bool:
            if self._is_marked:
                self.reset()
            return self.explore(*self.original.start)

        return run_to_end(self.solution(run_deep(from_the_start)))

    def reset(self) -> None:
        """Take a clean copy of the maze to mark."""
        self.maze.clear()  # first, or two copies of a large maze would be held at once
        self.maze += map(list, self.original.grid)
        row, col = self.original.finish
        self.maze[row][col] = FINISH
        self._is_marked = False

    def solution(self, found: bool) -> Work[Solution]:
        """Read the path, and the number of calls, from the marks that `explore` has left."""
        width = self.original.cols + 1
        marks = bytearray()  # all rows in one line, with a wall after each and a row of it last
        for row in self.maze:
            marks += ("".join(row) + WALL).encode()
            yield 1.0
        marks += WALL.encode() * width
        dead_ends = marks.count(ord(VISITED))
        moves = (yield from self._follow_path(marks, width)) if found else ""
        # A dead end tried every direction. A cell on the path stopped at the one that worked.
        calls = 1 + dead_ends * len(self.order)
        for tries, letter in enumerate(self.order, 1):
            calls += tries * moves.count(letter)
        explored = dead_ends + len(moves) + found
        return Solution(self.original, moves if found else None, calls, explored)

    def _follow_path(self, marks: bytearray, width: int) -> Work[str]:
        """Follow the PATH marks from the start to the finish, and return the moves, as "SSE"."""
        ends = self.original.start, self.original.finish
        here, finish = (row * width + col for row, col in ends)
        offsets = (OFFSETS[letter] for letter in self.order)
        first, second, third, fourth = (down * width + right for down, right in offsets)
        path, walked = ord(PATH), ord(VISITED)
        marks[finish], ranks = path, []  # for each move, its place in the order
        while here != finish:
            for _ in repeat(None, SLICE):
                marks[here] = walked
                if marks[ahead := here + first] == path:
                    ranks.append(0)
                elif marks[ahead := here + second] == path:
                    ranks.append(1)
                elif marks[ahead := here + third] == path:
                    ranks.append(2)
                elif marks[ahead := here + fourth] == path:
                    ranks.append(3)
                else:
                    break  # this is the finish
                here = ahead
            yield 1.0
        return bytes(ranks).decode().translate(self.order)
