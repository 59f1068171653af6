"""Tests a program with a wall on its start or on its exit, if those have no symbols of their own.

Many assignments promise open ends, so a program need not look for such a wall. It is wrong only if
its search turns back there, and the program claims a path all the same.
"""

from game.coach.diagnosis.answer import Terms
from game.coach.testing.batch import Batch, Giver
from game.coach.testing.formats import MazeFormat
from game.coach.testing.tests import Test, hold_to
from game.jobs import Work
from game.maze.model import WALL, Cell, Floor, Maze


class ShutMaze(Maze):
    """A maze with a wall on one of its two ends, which no other maze may have."""

    def __init__(self, maze: Maze, end: Cell) -> None:
        (row, col), grid = end, list(maze.grid)
        grid[row] = grid[row][:col] + WALL + grid[row][col + 1 :]
        Floor.__init__(self, tuple(grid), start=maze.start, finish=maze.finish)

    def __str__(self) -> str:
        letters = zip(self.text(), "\n".join(self.grid), strict=True)
        return "".join(WALL if tile == WALL else letter for letter, tile in letters)


def shut_the_start(
    batch: Batch, form: MazeFormat, give: Giver, maze: Maze, terms: Terms
) -> Work[None]:
    """Add a test with a wall on this maze's start, if it shows a fault."""
    if form.start == form.passage:
        test = yield from batch.try_out(give(ShutMaze(maze, maze.start)))
        hold_to([test], terms)
        has_turned_back = test.run and not test.run.walk.gone_on_from
        if has_turned_back and [fault.code for fault in test.faults] == ["wrong-answer"]:
            batch.tests.append(test)


def shut_the_exit(
    batch: Batch, form: MazeFormat, give: Giver, maze: Maze, terms: Terms
) -> Work[Test | None]:
    """Return a test with a wall on this maze's exit, if the program says yes on that wall."""
    if form.finish != form.passage:
        return None
    test = yield from batch.try_out(give(ShutMaze(maze, maze.finish)))
    hold_to([test], terms)
    is_advised = [finding.code for finding in test.findings][:1] == ["through-wall"]
    return test if is_advised and not test.faults else None
