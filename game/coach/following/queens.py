"""Puts on a board the queens that a recursion keeps in one list, as a column for each row.

Such a program has no table. We know its list by what that holds: each call is made with one more
entry filled in, and no two of those share a column or a diagonal. The list is read from the
variables that are reported for the window.
"""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import chain, combinations, islice, zip_longest

from game.coach.running.protocol import CALL, LINE, RAISE, SHARED
from game.coach.running.transcript import ReportedRun
from game.maze.model import Cell

QUEEN, NO_QUEEN = "Q", " "

_MOST_EVENTS = 20_000
_FEWEST_QUEENS = 3  # of four, since the last may be placed without a call
_ENTRY = re.compile(r"-?\d+|None|null")
_LIST = re.compile(rf"[\[(](?:(?:{_ENTRY.pattern})\b,? ?)*[\])]")


@dataclass(frozen=True)
class Queens:
    """The list that holds a program's queens, and the size of their board."""

    name: str
    first_index: int  # 1 if the program leaves index 0 unused
    first_column: int  # the number that it gives to the leftmost column
    size: int


def find_queens(run: ReportedRun) -> Queens | None:
    """Return the list in which this recursion places queens, or None if it has no such list."""
    placings: dict[tuple[str, int], list[list[int]]] = {}  # by name and first index
    for number, (callers, variables) in enumerate(_calls(run)):
        if not number:
            placings = {(name, first): [] for name in variables for first in (0, 1)}
        for name, first in list(placings):
            entries = _entries(variables.get(name, ""))[first : first + callers]
            placed = [entry for entry in entries if entry is not None]
            if len(placed) == callers and _are_safe(placed):
                placings[name, first].append(placed)
            else:
                del placings[name, first]
        if not placings:
            break
    for (name, first), lists in placings.items():
        columns, most = set(chain(*lists)), max(map(len, lists))
        width = max(columns) - min(columns) + 1
        # Any numbers that are spread thinly enough are safe from each other.
        if most >= _FEWEST_QUEENS and width < 2 * most - 1:
            return Queens(name, first, min(columns), max(width, most))
    return None


class QueenBoard:
    """Keeps the queens on a board in step with the program's list."""

    def __init__(self, queens: Queens) -> None:
        self._queens = queens
        self._at_first: dict[int, int | None] | None = None  # each row's entry, before any queen
        self._entries: list[int | None] = []
        self._rows = 0  # that are in use; an array still holds old numbers beyond them
        self._standing: set[Cell] = set()

    def update(self, variables: Mapping[str, str], callers: int) -> list[tuple[Cell, str]]:
        """Read the list from a call's variables, and return each cell that changes, with its value.

        `callers` is the number of calls that wait for this one. Each has placed a queen.
        """
        queens = self._queens
        if queens.name not in variables:
            return []
        entries = _entries(variables[queens.name])[queens.first_index :][: queens.size]
        if self._at_first is None:
            self._at_first, self._entries = dict(enumerate(entries)), entries
        for row, (old, new) in enumerate(zip_longest(self._entries, entries)):
            if old != new:
                self._rows = row + (new != self._at_first.get(row))
                break
        self._entries, self._rows = entries, max(self._rows, callers)
        columns = {queens.first_column + col: col for col in range(queens.size)}
        rows = enumerate(entries[: self._rows])
        before = self._standing
        self._standing = {(row, columns[n]) for row, n in rows if n is not None and n in columns}
        taken = [(cell, NO_QUEEN) for cell in sorted(before - self._standing, reverse=True)]
        return taken + [(cell, QUEEN) for cell in sorted(self._standing - before)]


def _calls(run: ReportedRun) -> Iterator[tuple[int, dict[str, str]]]:
    """Yield, for each early call but the first, how many calls wait for it and its variables."""
    shared: dict[str, str] = {}
    callers, is_new = -1, False
    for event in islice(chain.from_iterable(run.batches()), _MOST_EVENTS):
        if event[0] <= RAISE:
            is_new = event[0] == CALL
            callers += 1 if is_new else -1
        elif event[0] == SHARED:
            shared |= event[1]
        elif event[0] == LINE and is_new and callers:
            is_new = False
            yield callers, shared | event[2]


def _entries(text: str) -> list[int | None]:
    """Return the numbers in a text such as "[1, 3, None]", or [] if it is no such list."""
    words = _ENTRY.findall(text) if _LIST.fullmatch(text) else []
    return [None if word.isalpha() else int(word) for word in words]


def _are_safe(columns: list[int]) -> bool:
    """Whether queens in these columns, one to a row, leave each other alone."""
    pairs = combinations(enumerate(columns), 2)
    return all(abs(col - other) not in (0, below - row) for (row, col), (below, other) in pairs)
