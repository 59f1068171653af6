"""The result of solving a maze: the path, if there is one, and how much work the search took."""

from game.maze.directions import walk
from game.maze.model import Cell, Maze
from game.maze.value import Value


class Solution(Value):
    """The result of a search. It is true if there is a path, whose `moves` are like "SSEEN"."""

    maze: Maze
    moves: str | None
    calls: int  # recursive calls, base cases included
    explored: int  # cells that the search stood on

    def __init__(self, maze: Maze, moves: str | None, calls: int = 0, explored: int = 0) -> None:
        super().__init__(maze=maze, moves=moves, calls=calls, explored=explored)

    def __bool__(self) -> bool:
        return self.solved

    @property
    def solved(self) -> bool:
        return self.moves is not None

    @property
    def steps(self) -> int | None:
        return None if self.moves is None else len(self.moves)

    @property
    def path(self) -> list[Cell]:
        """The cells from the start to the finish; empty if there is no path."""
        return [] if self.moves is None else list(walk(self.maze.start, self.moves))
