"""Works out what each pass of a search loop put into its stack or queue, and took out.

A pass is one time round the loop. The changes are reported to us as ITEMS events.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import chain, dropwhile, groupby, islice, takewhile
from typing import Any

from game.coach.following.frontiers import Frontier
from game.coach.following.pairing import Pairing, own_name
from game.coach.following.positions import numbers_in
from game.coach.following.walk import Walk
from game.coach.running.protocol import CALL, ITEMS
from game.coach.running.transcript import Event
from game.maze.directions import distance
from game.maze.model import Cell
from game.replay.algorithm import Holds

_ENOUGH_CHANGES = 400  # to tell a stack from a queue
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
        self.items: dict[Item, None] = {}  # the oldest first
        self._slots: list[Item] = []  # as reported: an array still holds what it has given up

    def changes(self, events: Iterable[Event], here: Cell | None = None) -> list[Change]:
        """Update the items from one pass's events, and return each change: (taken out, put in).

        `here` is the cell that the loop is on. A stack of moves, or the like, is drawn there.
        """
        name = self._frontier.name
        events = events if name == own_name(name) else self._pairing.with_pairs(events)
        count = self._count
        changes = [self._apply(e, here) for e in events if e[0] == ITEMS and e[1] == name]
        has_left = any(item.cell == here for taken, _ in changes for item in taken)
        if self._frontier.is_an_array and here and not has_left:
            (taken, put), *later = changes or [([], [])]
            changes = [(self._give_up(here, count) + taken, put), *later]
        return changes

    def _give_up(self, here: Cell, count: int) -> list[Item]:
        """Take out and return what an array must have given up, for the loop to be on this cell.

        `count` items had been put in before this pass.
        """
        earlier = takewhile(lambda item: item.age < count, self.items)
        onward = dropwhile(lambda item: item.cell != here, earlier)
        taken = islice(onward, 1, None) if self._frontier.is_the_way_back else islice(onward, 1)
        return self._take_out(list(taken))

    def _take_out(self, items: list[Item]) -> list[Item]:
        """Take out those of these items that are still in, and return them."""
        taken = [item for item in items if item in self.items]
        for item in taken:
            del self.items[item]
        return taken

    def _apply(self, event: Event, here: Cell | None) -> Change:
        first, last, values = event[2:]
        # A heap is sent again whole when it is reordered, so look for each value among the old.
        gone: dict[str, list[Item]] = defaultdict(list)
        for item in self._slots[:first] + self._slots[last:]:
            gone[repr(item.value)].append(item)
        del self._slots[last:], self._slots[:first]
        put, slots = [], []
        way = -1 if self._frontier.is_backwards else 1
        for value in values[::way]:
            if same := gone.get(repr(value)):
                slots.append(same.pop())
            else:
                cell = here if self._frontier.is_a_trail else self._frontier.cell(value)
                put.append(Item(value, cell, self._count, self._note(value)))
                slots.append(put[-1])
                self.items[put[-1]] = None
                self._count += 1
        self._slots += slots[::way]
        return self._take_out([item for items in gone.values() for item in items]), put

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


def changes_of(walk: Walk) -> Iterator[tuple[Change, list[Item]]]:
    """Yield each change to a search loop's stack or queue, with the items that it left alone."""
    assert walk.frontier
    contents, cells = Contents(walk.frontier), iter(walk.calls.cells)
    events, here = chain.from_iterable(walk.reported.batches()), None
    for are_calls, together in groupby(events, lambda event: event[0] == CALL):
        if are_calls:
            *_, here = (next(cells, None) for _ in together)
        else:
            for taken, put in filter(any, contents.changes(together, here)):
                yield (taken, put), [item for item in contents.items if item not in put]


def kind_of_frontier(walk: Walk) -> Holds:
    """Return the kind of container that the loop uses: stack, queue, priority queue or list.

    This is judged by the order in which the first items leave it.
    """
    is_a_stack = is_a_queue = True
    for (taken, _), others in islice(changes_of(walk), _ENOUGH_CHANGES):
        if taken and (stayed := [item.age for item in others]):
            is_a_stack &= min(item.age for item in taken) > max(stayed)
            is_a_queue &= max(item.age for item in taken) < min(stayed)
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
