"""Tests a walled maze's program with a gap in its outer wall.

A program may rely on that wall, and never check its bounds. But one that checks them on one side
means to cope with gaps, so it is wrong to crash on the opposite side.
"""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from game.coach.following.board import FollowedBoard
from game.coach.testing.mazes import Plot
from game.coach.testing.tests import Test
from game.maze.directions import OFFSETS, distance, neighbours
from game.maze.model import Cell, Maze

Gap = tuple[Cell, Cell]  # the step that would leave the grid, and the cell that it is taken from


def mazes_with_a_gap(plot: Plot, board: FollowedBoard) -> Iterator[tuple[Gap, Maze]]:
    """Yield, for each walled side of the grid, a maze whose only corridor leads to a gap there."""
    near_finish = {plot.finish, *neighbours(plot.finish)}
    for down, right in OFFSETS.values():
        beyond = ((row + down, col + right) for row, col in plot.free)
        gaps = [
            (row, col)
            for row, col in beyond
            if (row, col) not in plot.free and board.is_wall((row, col))
            if board.is_inside((row, col)) and not board.is_inside((row + down, col + right))
            if (row, col) not in near_finish and not board.is_another_exit((row, col))
        ]
        if gaps:
            gap = min(gaps, key=lambda cell: (distance(cell, plot.start), cell))
            if corridor := replace(plot, finish=gap).route(set(plot.free) - near_finish):
                yield ((down, right), gap), plot.maze(set(corridor))


def excuse_if_it_relies_on_its_wall(tests: Mapping[Gap, Test], board: FollowedBoard) -> None:
    """Excuse each of these tests, but for a crash at a side whose opposite the program guards."""
    guarded = {
        step
        for (step, gap), test in tests.items()
        if test.run and gap in test.run.walk.stood_on and not test.run.answer
        if not (test.faults or any(finding.code == "off-edge" for finding in test.findings))
        if not _has_an_end(step, board)  # its own maze needs that check
    }
    for ((down, right), _), test in tests.items():
        test.is_excused |= not (crashes_outside(test) and (-down, -right) in guarded)


def crashes_outside(test: Test) -> bool:
    return any(fault.code == "off-edge" and fault.traceback for fault in test.faults)


def _has_an_end(step: Cell, board: FollowedBoard) -> bool:
    """Whether the start or the finish is on the side of the grid that this step leads to."""
    ends = board.start, board.finish or board.start
    return not all(board.is_inside((row + step[0], col + step[1])) for row, col in ends)
