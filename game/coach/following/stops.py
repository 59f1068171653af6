"""Finds the cells at which a search acts as if it had arrived. One of them may be its exit."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import pairwise
from math import inf

from game.coach.following.calls import FALSE, OTHER, TRUE, WAITING, CallTable
from game.coach.following.exits import Sought, is_on_border
from game.coach.following.frontiers import has_cells_waiting
from game.coach.following.grids import ReportedGrid
from game.coach.following.positions import Position, numbers_in
from game.coach.following.sample import Sample
from game.coach.following.walk import Walk
from game.maze.directions import distance, neighbours
from game.maze.model import Cell

_MOST_EXITS = 4  # cells, away from the border
_PASSES_FOR_GROUND = 100  # enough to see which symbols a loop stands on


def find_stops(
    calls: CallTable, position: Position, grid: ReportedGrid, sought: Sought
) -> list[Cell]:
    """Return the cells where the search acted as if it had found the exit.

    For example, a call returned True there, or returned from a line that few other calls used.
    """
    if position.is_of_a_loop:
        last = calls.cells[-1]
        for axis, index in set(sought.lines) - set(sought.unreached):
            if last and abs(last[axis] - index) == 1:  # its last move took it to that line
                return [(last[0], index) if axis else (index, last[1])]
        is_on_a_line = last and any(last[axis] == index for axis, index in sought.lines)
        has_arrived = calls.answers[0] == TRUE or calls.has_exited or is_on_a_line
        arrivals = [len(calls) - 1] if has_arrived else []
    elif TRUE in calls.answers:
        arrivals = calls.first_trues
    elif calls.stack:
        arrivals = calls.stack[-1:] if calls.has_exited else []
    else:
        arrivals = _unusual_returns(calls, grid, sought)
    cells: dict[Cell, None] = {}
    for call in arrivals:
        cell = calls.cells[call]
        if cell and grid.at(cell) is None and call:  # it leaves by stepping off the grid
            cell = calls.cells[calls.callers[call]]
        if cell:
            cells[cell] = None
    inner = [cell for cell in cells if not is_on_border(cell, grid)]
    return list(cells) if len(inner) <= _MOST_EXITS else []


def _unusual_returns(calls: CallTable, grid: ReportedGrid, sought: Sought) -> list[int]:
    """Return the calls that tried no neighbour and ended at a rarely used `return`.

    Such a call may have been on the exit.
    """
    movers = set(calls.movers)
    cells_by_place: dict[int, set[Cell | None]] = defaultdict(set)
    for cell, place in zip(calls.cells, calls.end_places, strict=True):
        cells_by_place[place].add(cell)
    usual = {calls.end_places[call] for call in movers}
    usual |= {place for place, cells in cells_by_place.items() if not cells.isdisjoint(calls.left)}
    tries = Counter(zip(calls.callers, calls.end_places, strict=True))
    for place in (place for (_, place), count in tries.items() if count > 1):
        # Two neighbours of one cell are not both exits, unless a whole row or column is.
        cells = filter(None, cells_by_place[place])
        if not all(any(cell[axis] == at for axis, at in sought.lines) for cell in cells):
            usual.add(place)
    return [
        call
        for cell, call in sorted(calls.first_on.items(), key=lambda item: item[1])
        if cell and call and call not in movers and calls.answers[call] not in (FALSE, WAITING)
        if calls.end_places[call] not in usual
        and len(cells_by_place[calls.end_places[call]]) <= _MOST_EXITS
        if grid.at(cell) is not None
    ]


def find_ways_out(walk: Walk, grid: ReportedGrid) -> list[Cell]:
    """Return the cell from which a recursion steps off the grid, if it takes that for success.

    The sign is that the call outside returns a number which no other call that turns back does.
    """
    calls, movers = walk.calls, set(walk.calls.movers)
    if walk.is_a_loop or OTHER not in calls.answers:
        return []
    leaves = {calls.end_places[n]: n for n in reversed(range(len(calls))) if n not in movers}
    results = {call: walk.result_of(call) for call in leaves.values()}
    return [
        inside
        for call, result in results.items()
        if (cell := calls.cells[call]) and grid.at(cell) is None
        if type(result) is int and result > 1 and list(results.values()).count(result) == 1
        if (inside := calls.cells[calls.callers[call]]) and inside != calls.cells[0]
    ]


def has_broken_off(walk: Walk) -> bool:
    """Whether the run is a loop that ended of its own accord, with cells still waiting.

    A fill goes on until there are none, and so does a search that finds no exit.
    """
    calls = walk.calls
    if not walk.frontier or calls.stack or calls.answers[0] == FALSE:
        return False
    return has_cells_waiting(walk.reported, walk.frontier, calls.first_on)


def last_cell_found(walk: Walk, sample: Sample, grid: ReportedGrid) -> list[Cell]:
    """Return the cell at which a loop broke off, in a list that is empty if we cannot tell.

    That is the new, open neighbour that its last pass looked at, or else that pass's own cell.
    """
    calls, last = walk.calls, sample.calls[-1]
    if not last.touches and calls.cells[-1:] == calls.cells[-2:-1]:
        last = sample.calls[-2]  # the loop had ended, and had made no step
    is_sampled = len(sample.calls) == len(calls)
    if not (here := calls.cells[-1]):
        return []
    ground = grid.count_at(list(filter(None, calls.cells[:_PASSES_FOR_GROUND])))
    seen = {cell for _, cell in last.touches} & {*neighbours(here)} if is_sampled else set()
    new = [cell for cell in seen if cell not in calls.first_on and grid.at(cell) in ground]
    if len(new) > 1:  # it may have been told of one
        return [cell for cell in new if cell in _pairs_at_hand(sample)][:1]
    return new or [here]


def _pairs_at_hand(sample: Sample) -> list[Cell]:
    """Return each two numbers that stand side by side in the variables as the run begins."""
    return list(pairwise(number for _, number in numbers_in(sample.values)))


def measured_cell(walk: Walk, sample: Sample, start: Cell) -> Cell | None:
    """Return the cell to which the run seems to measure the distance, or None.

    Such a run fills a table with distances. It returns that of a cell which it was told of, or else
    it is after the bottom right corner, which lies inside any outer wall as its start does.
    """
    rows, cols = sample.grids[walk.grid].size
    inset = int(start == (1, 1))
    corner, result = (rows - 1 - inset, cols - 1 - inset), walk.reported.result
    returned = result if type(result) is int else -inf
    pairs = _pairs_at_hand(sample)
    cells = [cell for cell in (corner, *pairs, *(pair[::-1] for pair in pairs)) if cell != start]
    for steps in _distances_written(walk, sample, cells):
        if found := [cell for cell in steps if steps[cell] == returned]:
            return found[0]
        # It may count cells and not steps, or leave the corner for its caller to read.
        if corner in steps:
            is_far_enough = start == (inset, inset) and steps[corner] >= distance(start, corner)
            if is_far_enough or abs(steps[corner] - returned) == 1:
                return corner
    return None


def other_cell_at_hand(walk: Walk, sample: Sample, start: Cell, walls: list[str]) -> Cell | None:
    """Return the one open cell, besides its start, that a variable held as the loop began.

    Such a loop may go everywhere, and only then look whether it has been to that cell.
    """
    grid = sample.grids[walk.grid]
    held = ([n for route, n in numbers_in(value) if len(route) == 1] for value in sample.values)
    cells = {(pair[0], pair[1]) for pair in held if len(pair) == 2}
    others = [cell for cell in cells - {start} if grid.at(cell) not in (None, *walls)]
    is_a_fill = walk.grid in sample.written
    return others[0] if start in cells and len(others) == 1 and not is_a_fill else None


def _distances_written(walk: Walk, sample: Sample, cells: list[Cell]) -> Iterator[dict[Cell, int]]:
    """Yield, for each grid that the run fills with numbers, those that it wrote in these cells."""
    for number, message in enumerate(walk.reported.grids_after):
        if len(sample.marks[number]) > 2:  # a flood fill writes only one value
            before, after = sample.grids[number], ReportedGrid.of(message, walk.code.language)
            changed = (cell for cell in cells if after.at(cell) != before.at(cell))
            new = {cell: after.at(cell) or "" for cell in changed}
            yield {cell: int(symbol) for cell, symbol in new.items() if symbol.isdecimal()}
