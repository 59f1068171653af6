"""The way in which a program's own maze is written down, so that we can write others like it."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import product

from game.coach.following.board import FollowedBoard
from game.coach.running.program import Launch
from game.maze.model import WALL, Maze


@dataclass(frozen=True)
class MazeFormat(ABC):
    """A program's own maze, and the symbols that it is written with in a file or in its code."""

    board: FollowedBoard
    wall: str
    passage: str
    start: str
    finish: str

    @property
    def marks_its_ends(self) -> bool:
        """Whether the start and the finish each have a symbol of their own."""
        return len({self.start, self.finish, self.passage}) == 3

    @abstractmethod
    def launch(self, launch: Launch, maze: Maze) -> Launch:
        """Return launch settings with which the program gets `maze` instead of its usual maze."""

    def cells(self, maze: Maze) -> list[list[str]]:
        """Return the maze's rows, in the program's symbols."""
        cells = [[self.wall if tile == WALL else self.passage for tile in row] for row in maze.grid]
        for (row, col), symbol in (maze.start, self.start), (maze.finish, self.finish):
            cells[row][col] = self.wall if maze.is_wall((row, col)) else symbol
        return cells


def commonest_symbols(
    board: FollowedBoard, rows: Sequence[Sequence[str]]
) -> tuple[str, str, str, str] | None:
    """Return the symbols that `rows` use for wall, passage, start and finish, in that order.

    Return None if the rows do not match the board.
    """
    if not board.finish or board.cols < 2 or any(len(row) != board.cols for row in rows):
        return None
    ends = board.start, board.finish
    walls: Counter[str] = Counter()
    passages: Counter[str] = Counter()
    for row, col in set(product(range(board.rows), range(board.cols))) - set(ends):
        (walls if board.is_wall((row, col)) else passages)[rows[row][col]] += 1
    if not (walls and passages) or walls & passages or any(map(board.is_wall, ends)):
        return None
    wall, passage = (max(sorted(words), key=words.__getitem__) for words in (walls, passages))
    return wall, passage, rows[ends[0][0]][ends[0][1]], rows[ends[1][0]][ends[1][1]]
