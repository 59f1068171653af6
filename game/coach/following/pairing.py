"""Pairs up the numbers in a loop's sequences, for a program that keeps rows and columns apart.

It may add the row and then the column to one queue, or have a queue for each.
"""

from collections.abc import Iterable, Iterator
from itertools import combinations_with_replacement
from typing import Any

from game.coach.running.protocol import ITEMS
from game.coach.running.python.child.frontiers import kept
from game.coach.running.transcript import Event

_LONGEST = 2000  # numbers; they are all paired again at each change
_JOINT = " and "  # between the names of the two sequences


class Pairing:
    """Makes each sequence of pairs look as if the program had it, by making up its ITEMS events."""

    def __init__(self) -> None:
        self._numbers: dict[str, list[int]] = {}  # by sequence
        self._pairs: dict[str, list[Any]] = {}
        self._has_changed = False

    def with_pairs(self, events: Iterable[Event]) -> Iterator[Event]:
        """Yield the events, and those for the pairs once all the sequences have been looked at."""
        for event in events:
            if event[0] == ITEMS:
                self._take(*event[1:])
            elif self._has_changed:
                yield from self._changes()
            yield event
        yield from self._changes()

    def _take(self, name: str, first: int, last: int, added: list[Any]) -> None:
        old = self._numbers.pop(name, [])
        is_short = last - first + len(added) <= _LONGEST
        if is_short and last <= len(old) and all(type(item) is int for item in added):
            self._numbers[name], self._has_changed = old[first:last] + added, True

    def _changes(self) -> Iterator[Event]:
        self._has_changed = False
        for one, two in combinations_with_replacement(sorted(self._numbers), 2):
            firsts, seconds = self._numbers[one], self._numbers[two]
            if one == two:
                firsts, seconds = firsts[::2], seconds[1::2]
            name, new = one + _JOINT + two, list(map(list, zip(firsts, seconds, strict=False)))
            if len(firsts) == len(seconds) and new != (old := self._pairs.get(name, [])):
                first, last = kept(old, new)
                self._pairs[name] = new
                yield [ITEMS, name, first, last, new[last - first :]]


def own_name(name: str) -> str:
    """Return the program's name for a sequence, which for pairs is that of their first numbers."""
    return name.partition(_JOINT)[0]
