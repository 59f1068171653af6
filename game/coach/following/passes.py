"""Works out what each pass of a search loop put into its stack or queue, and took out.

A pass is one time round the loop. The changes are reported to us as ITEMS events.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import chain
from typing import Any

from game.coach.following.frontiers import Frontier
from game.coach.following.pairing import Pairing, own_name
from game.coach.following.positions import numbers_in
from game.coach.running.protocol import ITEMS
from game.coach.running.transcript import Event, ReportedRun
from game.maze.directions import distance
from game.maze.model import Cell
from game.replay.algorithm import Holds

_ENOUGH_CHANGES = 200  # to tell a stack from a queue
_MOST_NUMBERS = 3  # in an item's note


@dataclass(eq=False)
class Item:
    """One thing in the stack or the queue."""

    value: Any
    cell: Cell | None
    age: int  # how many items came before it

    note: str  # the other numbers that it holds, such as a distance


Change = tuple[list[Item], list[Item]]


class Contents:
    """The items now in a search loop's stack or queue, updated from each reported change."""

    def __init__(self, frontier: Frontier) -> None:
        self._frontier, self._pairing, self._count = frontier, Pairing(), 0
        self.items: list[Item] = []

    def changes(self, events: Iterable[Event], here: Cell | None = None) -> Iterator[Change]:
        """Update the items from these events, and yield each change: (taken out, put in).

        `here` is the cell that the loop is on. A stack of moves, or the like, is drawn there.
        """
        name = self._frontier.name
        for event in events if name == own_name(name) else self._pairing.with_pairs(events):
            if event[0] == ITEMS and event[1] == name:
                yield self._apply(event, here)

    def _apply(self, event: Event, here: Cell | None) -> Change:
        first, last, values = event[2:]
        # A heap is sent again whole when it is reordered, so look for each value among the old.
        gone: dict[str, list[Item]] = defaultdict(list)
        for item in self.items[:first] + self.items[last:]:
            gone[repr(item.value)].append(item)
        del self.items[last:], self.items[:first]
        put = []
        for value in values:
            if same := gone.get(repr(value)):
                self.items.append(same.pop())
            else:
                cell = here if self._frontier.is_a_trail else self._frontier.cell(value)
                put.append(Item(value, cell, self._count, self._note(value)))
                self.items.append(put[-1])
                self._count += 1
        return [item for items in gone.values() for item in items], put

    def _note(self, value: Any) -> str:
        position = self._frontier.position
        if (self._frontier.is_a_trail or position.origin) and value and isinstance(value, str):
            return f"with {value}"
        others = [
            f"{route[-1]} = {number}" if isinstance(route[-1], str) else str(number)
            for route, number in numbers_in([value])
            if len(route) <= 2 and route not in (position.row, position.col)
        ]
        return f"with {', '.join(others[:_MOST_NUMBERS])}" if others else ""


def kind_of_frontier(run: ReportedRun, frontier: Frontier) -> Holds:
    """Return the kind of container that the loop uses: stack, queue, priority queue or list.

    This is judged by the order in which the first items leave it.
    """
    contents, changes = Contents(frontier), 0
    is_a_stack = is_a_queue = True
    for taken, put in contents.changes(chain.from_iterable(run.batches())):
        if taken and (stayed := [item.age for item in contents.items if item not in put]):
            is_a_stack &= min(item.age for item in taken) > max(stayed)
            is_a_queue &= max(item.age for item in taken) < min(stayed)
        changes += bool(taken)
        if changes >= _ENOUGH_CHANGES:
            break
    if is_a_stack == is_a_queue:
        return Holds.LIST if is_a_stack else Holds.PRIORITY_QUEUE
    return Holds.STACK if is_a_stack else Holds.QUEUE


def in_order(cell: Cell | None, taken: list[Item], put: list[Item]) -> list[Item]:
    """Return the items that one pass took out and put in, in the order that this likely happened.

    The item for the pass's own `cell` is taken out first, and its neighbours are put in next.
    """
    taken = sorted(taken, key=lambda item: item.cell != cell)
    if len(taken) < 2:
        return taken + put if taken and taken[0].cell == cell else put + taken
    beside: dict[Item, int] = {}
    for item in put:
        near = (
            number
            for number, other in enumerate(taken)
            if item.cell and other.cell and distance(item.cell, other.cell) == 1
        )
        beside[item] = next(near, len(taken))
    turns = {item: number for number, item in enumerate(taken)} | beside
    return sorted(turns, key=turns.__getitem__)
