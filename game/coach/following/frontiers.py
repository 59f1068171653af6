"""Finds a search loop's frontier: the stack or queue of cells that it has yet to visit."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import permutations
from typing import Any

from game.coach.following.positions import Position, numbers_in, sampled_cells
from game.coach.following.sample import Sample
from game.maze.directions import neighbours
from game.maze.model import Cell

_MOST_NUMBERS = 8  # of an item
_ENOUGH = 0.9  # of its passes
_ENOUGH_FOR_A_STACK = 0.5  # which never holds the tip of a dead end


@dataclass(frozen=True)
class Frontier:
    name: str  # as in its ITEMS events
    position: Position  # within an item
    is_a_queue: bool  # its items leave in the order in which they came

    def cell(self, item: Any) -> Cell | None:
        return self.position.cell([item])


def find_frontier(sample: Sample, position: Position) -> Frontier | None:
    """Return the stack or queue that the search loop uses, or None if there is none.

    It holds either the cells that wait to be visited, or the way back to the start.
    """
    cells = sampled_cells(sample, position)
    last = max((before for items in sample.items.values() for before, _ in items), default=0)
    passes = [(number, cell) for number, cell in enumerate(cells[: last + 1]) if cell]
    best, best_shares = None, (False, 0.0)
    for frontier in _candidates(sample, position) if passes else ():
        came = {
            frontier.cell(item): before for before, item in reversed(sample.items[frontier.name])
        }
        waited = sum(came.get(cell, number + 1) <= number for number, cell in passes) / len(passes)
        held = sum(cell in came for _, cell in passes) / len(passes)
        is_a_stack = held > _ENOUGH_FOR_A_STACK and sample.has_shrunk(frontier.name)
        shares = waited > _ENOUGH, waited if waited > _ENOUGH else held * is_a_stack
        if shares > best_shares:
            best, best_shares = frontier, shares
    return best or _without_cells(sample, position)


def _without_cells(sample: Sample, position: Position) -> Frontier | None:
    """Return a search loop's stack or queue when its items are not cells, or else None.

    The loop counts as a search only if most of its passes look at a neighbouring cell.
    """
    passes = [
        (c, at) for c, at in zip(sample.calls, sampled_cells(sample, position), strict=True) if at
    ]
    looking = sum(
        len({cell for _, cell in call.touches} & {*neighbours(at)}) > 0 for call, at in passes
    )
    is_a_search = len({at for _, at in passes}) > 2 and 2 * looking > sum(
        bool(c.touches) for c, _ in passes
    )
    for name, items in sample.items.items() if is_a_search else ():
        if len(items) > 2 and sample.has_shrunk(name):
            return Frontier(
                name, Position(frozenset(), ("none",), ("none",)), sample.is_a_queue(name)
            )
    return None


def pushed_steps(sample: Sample, position: Position, frontier: Frontier) -> Counter[Cell]:
    """Count each move, as (down, right), from the loop's current cell to a cell it pushes."""
    cells = sampled_cells(sample, position)
    items = sample.items[frontier.name]
    pushes = [(cells[max(before - 1, 0)], frontier.cell(item)) for before, item in items]
    firsts = {there: here for here, there in reversed(pushes)}  # a heap is sent again and again
    moves = ((here, there) for there, here in firsts.items() if here and there and here != there)
    return Counter((there[0] - here[0], there[1] - here[1]) for here, there in moves)


def _candidates(sample: Sample, position: Position) -> Iterator[Frontier]:
    for name, items in sample.items.items():
        routes = [route for route, _ in numbers_in([items[-1][1]] if items else [])]
        pairs = permutations(routes[:_MOST_NUMBERS], 2)
        insides = [Position(frozenset(), row, col, position.margin) for row, col in pairs]
        for table in sample.tables_read:  # an item may be the number of a cell
            insides += [
                Position(frozenset(), at, at, width=sample.grids[table].cols) for at in routes[:2]
            ]
        for inside in insides:
            yield Frontier(name, inside, sample.is_a_queue(name))
