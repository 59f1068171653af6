"""Reports changes to the lists, deques and sets in a student's loop, to find its stack or queue."""

from collections import deque
from operator import is_
from types import FrameType
from typing import Any

from game.coach.running.protocol import ITEMS, LEFT
from game.coach.running.python.child.values import brief, fields

_KINDS = list, deque, set
_MOST_SEQUENCES = 16
_MOST_POPS = 3  # in one pass; after more, the whole sequence is sent again
_BUDGET = 20_000_000  # items that are looked at
_COST_OF_SENDING = 20  # an item, against looking at one


def find_sequences(objects: list[tuple[str, Any]]) -> list[str]:
    """List the names of the lists, deques and sets among some named objects."""
    return [name for name, value in objects if isinstance(value, _KINDS)][:_MOST_SEQUENCES]


class FrontierReporter:
    def __init__(self, events: list[Any], frame: FrameType, names: list[str]) -> None:
        self.has_changed = self.has_shrunk = False
        self._events, self._frame, self._budget = events, frame, _BUDGET
        self._held: dict[str, list[Any]] = {name: [] for name in names}
        self.report()
        self.has_changed = False

    def report(self) -> bool:
        """Report the lists, deques and sets that changed. Return False once over budget."""
        if self._budget < 0:
            return False
        variables = self._frame.f_locals
        for name, old in self._held.items():
            new = self._items(name, variables, old)
            self._budget -= len(new)
            if len(old) != len(new) or not all(map(is_, old, new)):
                first, last = kept(list(map(id, old)), list(map(id, new)))
                added = list(map(brief, new[last - first :]))
                self._events.append((ITEMS, name, first, last, added))
                self._budget -= _COST_OF_SENDING * len(added)
                self._held[name], self.has_changed = new, True
                self.has_shrunk |= last - first < len(old)
        return True

    def report_what_is_left(self) -> None:
        """Report which of the sequences are not empty, as the loop ends."""
        variables = self._frame.f_locals
        self._events.append(
            (LEFT, [name for name in self._held if self._items(name, variables, [])])
        )

    def _items(self, name: str, variables: Any, old: list[Any]) -> list[Any]:
        """Return the items that the sequence called `name` holds now.

        The name is looked up each time, since `queue = queue[1:]` makes a new list.
        """
        first, *rest = name.split(".")
        value = variables[first] if first in variables else self._frame.f_globals.get(first)
        for field in rest:
            value = fields(value).get(field)
        if isinstance(value, set):  # in the order in which they came
            return [*filter(value.__contains__, old), *value.difference(old)]
        return list(value) if isinstance(value, _KINDS) else []


def kept(old: list[Any], new: list[Any]) -> tuple[int, int]:
    """Find `first` and `last` such that the new sequence begins with `old[first:last]`."""
    if new and new[0] in old:
        first = old.index(new[0])
        for last in range(len(old), max(first, len(old) - _MOST_POPS - 1), -1):
            if old[first:last] == new[: last - first]:
                return first, last
    return 0, 0
