"""Reports a recursion's lines, variables and writes, which only the window shows."""

import sys
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from game.coach.running.protocol import LINE, WRITE
from game.coach.running.python.child.tables import Table
from game.coach.running.python.child.values import text

_UNCHANGING = frozenset([int, str, bool, float, tuple, type(None)])
_COLLECTIONS = frozenset([list, set, dict])
_MOST_UNSENT = 200_000  # events; a loop that makes no call may never end
_LARGE = 6  # items; past this, a collection is taken to change only when its length does


class DetailReporter:
    def __init__(self, events: list[Any], tables: list[Table], end: Callable[[], None]) -> None:
        self._events, self._tables, self._end = events, tables, end
        self._symbols = [list(map(list, table.report()["rows"])) for table in tables]
        self._homes = {
            id(cell): (row, col)
            for table in tables
            if table.field
            for row, cells in enumerate(table.cells())
            for col, cell in enumerate(cells)
        }

    def line(self, place: int, shown: dict[str, tuple[Any, int, str]]) -> None:
        """`shown` is the calling frame's own: each variable's last value, length and text."""
        changed = {}
        for name, value in sys._getframe(1).f_locals.items():
            kind = type(value)
            last = shown.get(name)
            if last is None:
                if name[0] == "<":
                    continue
            elif last[0] is value and (
                kind in _UNCHANGING or (kind in _COLLECTIONS and len(value) == last[1] > _LARGE)
            ):
                continue
            words = text(value)
            shown[name] = value, len(value) if kind in _COLLECTIONS else 0, words
            if last is None or words != last[2]:
                changed[name] = words
        self._events.append((LINE, place, changed))
        if len(self._events) > _MOST_UNSENT:
            self._end()

    def touch(self, *keys: Any) -> None:
        """Something was assigned under these indices, or in this object. It may be a cell."""
        key = keys if len(keys) == 2 else self._homes.get(id(keys[0]), keys[0])
        for number, table in enumerate(self._tables):
            with suppress(LookupError, TypeError, ValueError):
                if type(key) is not int:
                    self._compare(number, *map(int, key))
                elif isinstance(table.source[key], str):  # a row of text is replaced whole
                    for col in range(len(table.source[key])):
                        self._compare(number, key, col)

    def _compare(self, number: int, row: int, col: int) -> None:
        symbols = self._symbols[number]
        symbol = self._tables[number].at(row, col)
        if symbol != symbols[row][col]:
            symbols[row][col] = symbol
            self._events.append(
                (WRITE, number, row % len(symbols), col % len(symbols[row]), symbol)
            )
