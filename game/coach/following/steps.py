"""Counts the steps that a run takes, and tells from them whether it moves as a search does."""

from collections import Counter

from game.coach.following.board import EIGHT_WAYS, FOUR_WAYS
from game.coach.following.exits import Sought
from game.coach.following.frontiers import pushed_steps
from game.coach.following.positions import Position, sampled_cells
from game.coach.following.sample import Sample
from game.coach.following.walk import Walk
from game.maze.model import Cell


def count_steps(walk: Walk, sample: Sample, position: Position) -> Counter[Cell]:
    """Count how often the sampled calls make each move, given as (down, right)."""
    if walk.frontier:
        return pushed_steps(sample, position, walk.frontier)
    return _steps_of_calls(sample, [walk.calls.cells[0], *sampled_cells(sample, position)[1:]])


def _steps_of_calls(sample: Sample, cells: list[Cell | None]) -> Counter[Cell]:
    """Count each move from a sampled call's cell to that of a call which it makes."""
    pairs = zip((cells[call.caller] for call in sample.calls[1:]), cells[1:], strict=True)
    return Counter((to[0] - at[0], to[1] - at[1]) for at, to in pairs if at and to and at != to)


def are_counters(sample: Sample, position: Position, table: int) -> bool:
    """Whether two numbers only ever change in one way, while the run fills other cells of a board.

    The queens' row, and how many of them are left, may seem to walk down a diagonal.
    """
    is_a_maze = any(grid.looks_like_a_maze for grid in sample.grids if grid.table == table)
    if is_a_maze or sample.is_of_a_loop or len(sample.calls) == 1:
        return False
    cells = sampled_cells(sample, position)
    elsewhere = set().union(*sample.written.values()).difference(cells)
    return len(_steps_of_calls(sample, cells)) <= 1 and len(elsewhere) > 1


def leaps(steps: Counter[Cell]) -> bool:
    """Whether the search jumps over cells on purpose, as a ball that rolls to a wall does.

    That takes three different long, straight moves. A mistake would give only one or two.
    """
    return sum(step not in EIGHT_WAYS and 0 in step for step in steps) >= 3


def goes_cell_by_cell(walk: Walk, steps: Counter[Cell]) -> bool:
    """Whether the run moves from a cell to a neighbouring cell, as a maze search does.

    A knight's tour, a maze generator and a function that prints the grid do not.
    """
    if walk.is_a_loop:  # which may be a ball that rolls until it meets a wall
        return not steps or any(step in FOUR_WAYS for step in steps)
    is_a_scan = any(
        len(turned) > 1
        and all(step == (0, 1) or (step[0] == 1 and step[1] < -1) for step in turned)
        for turned in (set(steps), {step[::-1] for step in steps})
    )
    is_a_scan |= len(steps) == 1 and not walk.calls.is_yes_or_no  # it looks along one line
    near = sum(count for step, count in steps.items() if step in EIGHT_WAYS)
    return not is_a_scan and 3 * near >= 2 * steps.total()


def looks_along_a_line(walk: Walk, sample: Sample, steps: Counter[Cell], sought: Sought) -> bool:
    """Whether a recursion goes only one way to look for a symbol such as F, and then returns.

    A search whose route happens to be straight also marks its cells, or tests for walls.
    """
    if walk.is_a_loop or walk.calls.stack or len(steps) != 1 or sample.written:
        return False
    counts = sample.grids[walk.grid].counts
    return {counts[symbol] for symbol in sought.symbols} == {1}
