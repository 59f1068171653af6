"""The recursive maze solver. The window shows `MazeSolver.explore` as it runs."""

from game.maze.directions import COMPASS, DIRECTIONS, Direction, check_order
from game.maze.model import FINISH, WALL, Maze
from game.memory import run_deep
from game.search.solution import Solution

VISITED = "v"


class MazeSolver:
    """Solves a maze by recursive backtracking, trying directions in the given order."""

    def __init__(self, maze: Maze, order: str = COMPASS) -> None:
        self.original = maze
        self.directions = [DIRECTIONS[letter] for letter in check_order(order)]
        self.maze: list[list[str]] = []
        self.reset()

    def explore(self, row: int, col: int) -> bool:
        """Can the finish be reached from (row, col)?"""
        if not (0 <= row < len(self.maze) and 0 <= col < len(self.maze[0])):
            return False
        if self.maze[row][col] == WALL:
            return False
        if self.maze[row][col] == VISITED:
            return False
        if self.maze[row][col] == FINISH:
            return True
        self.maze[row][col] = VISITED
        for direction in self.directions:  # north, south, east and west
            if self.explore(row + direction.down, col + direction.right):
                self.way_back.append(direction)
                return True
        return False

    def solve(self) -> Solution:
        def from_the_start() -> bool:
            self.reset()
            return self.explore(*self.original.start)

        return self.solution(run_deep(from_the_start))

    def reset(self) -> None:
        """Take a clean copy of the maze to mark."""
        self.maze.clear()  # first, or two copies of a large maze would be held at once
        self.maze += map(list, self.original.grid)
        row, col = self.original.finish
        self.maze[row][col] = FINISH
        self.way_back: list[Direction] = []

    def solution(self, found: bool) -> Solution:
        """What `explore` has left behind tells how many calls it took, so it need not count."""
        moves = "".join([direction.letter for direction in reversed(self.way_back)])
        visited = sum(row.count(VISITED) for row in self.maze)
        # A dead end tried every direction. A cell on the path stopped at the one that worked.
        calls = 1 + (visited - len(moves)) * len(self.directions)
        for tries, direction in enumerate(self.directions, 1):
            calls += tries * moves.count(direction.letter)
        return Solution(self.original, moves if found else None, calls, visited + found)
