"""Gives a program other mazes in the place of one that is written out in its code."""

from dataclasses import replace

from game.coach.following.board import FollowedBoard
from game.coach.running.language import Redrawing
from game.coach.running.program import Launch
from game.coach.running.protocol import ZERO
from game.coach.testing.formats import MazeFormat, commonest_symbols
from game.maze.model import Maze


class MazeLiteral(MazeFormat):
    """The program's own maze, as its code may hold it. Only a test can show whether it does."""

    def launch(self, launch: Launch, maze: Maze) -> Launch:
        symbols = self.board.symbols
        letters = {symbol: chr(ord("a") + n) for n, symbol in enumerate(symbols.counts)}
        letters.setdefault(self.wall, ZERO)
        old, new = (
            ["".join(map(letters.__getitem__, row)) for row in rows]
            for rows in (symbols.rows, self.cells(maze))
        )
        return replace(launch, maze=maze, redrawing=Redrawing(old, new))


def literal_for(board: FollowedBoard) -> MazeLiteral | None:
    """Return the literal that would make this maze, or None if we could not write another."""
    if len(board.symbols.counts) == 1 and board.walls:  # an open field, such as a table of True
        [passage] = board.symbols.counts
        return MazeLiteral(board, board.walls[0], passage, passage, passage)
    symbols = commonest_symbols(board, board.symbols.rows)
    return MazeLiteral(board, *symbols) if symbols else None
