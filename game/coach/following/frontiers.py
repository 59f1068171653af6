"""Finds a loop's frontier: the stack or the queue that its cells come out of."""

from dataclasses import dataclass
from itertools import permutations
from typing import Any

from game.coach.following.positions import Position, numbers_in, sampled_cells
from game.coach.following.sample import Sample
from game.maze.model import Cell

_MOST_NUMBERS = 6  # of an item
_ENOUGH = 0.9  # of its passes


@dataclass(frozen=True)
class Frontier:
    name: str  # as in its ITEMS events
    position: Position  # within an item
    is_a_queue: bool  # its items leave in the order in which they came

    def cell(self, item: Any) -> Cell | None:
        return self.position.cell([item])


def find_frontier(sample: Sample, position: Position) -> Frontier | None:
    """The first sequence that held each pass's cell before that pass began."""
    cells = sampled_cells(sample, position)
    last = max((before for items in sample.items.values() for before, _ in items), default=0)
    passes = [(number, cell) for number, cell in enumerate(cells[: last + 1]) if cell]
    best, best_share = None, _ENOUGH
    for name, items in sample.items.items():
        routes = [route for route, _ in numbers_in([items[-1][1]] if items else [])]
        pairs = permutations(routes[:_MOST_NUMBERS], 2)
        for row, col in [(each, each) for each in routes] if position.width else pairs:
            inside = Position(frozenset(), row, col, position.margin, width=position.width)
            frontier = Frontier(name, inside, sample.is_a_queue(name))
            came = {frontier.cell(item): before for before, item in reversed(items)}
            held = sum(came.get(cell, number + 1) <= number for number, cell in passes)
            if (share := held / max(len(passes), 1)) > best_share:
                best, best_share = frontier, share
    return best
