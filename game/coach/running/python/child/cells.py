"""Reports which cells of its grid a student's search reads, writes and compares."""

from collections.abc import Callable
from contextlib import suppress
from threading import get_ident
from typing import Any

from game.coach.running.protocol import COMPARE, READ, WRITE
from game.coach.running.python.child.tables import ImageTable, Table
from game.coach.running.python.child.values import brief, is_pair, is_simple, is_whole_number

NO_ITEM = object()  # the read has failed
_SWEEP = 30  # times in one call
_COST_OF_SWEEPING = 0.02  # of a read that is sent
_MOST_CHOICES = 8  # in a test such as `cell in "#xo"`


class ReadReporter:
    """Reports the cells that a search reads and compares. Past `budget`, it calls `end`."""

    def __init__(
        self,
        events: list[Any],
        tables: list[Table],
        budget: int,
        end: Callable[[], None],
        count_calls: Callable[[], int],
    ) -> None:
        self._count_calls, self._calls = count_calls, 0
        self.has_read = False
        self.hides_reads = False  # from the runs that this one is inside
        self._events, self._budget, self._end = events, float(budget), end
        self._times: dict[tuple[Any, ...], int] = {}  # of each read or test, in this call
        self.thread = get_ident()
        self._tables: dict[int, tuple[int, Table]] = {}  # by the identity of what holds the cells
        self._rows: dict[int, tuple[int, int, Any]] = {}  # likewise: its table, its index, itself
        self._image: tuple[int, Table] | None = None
        for number, table in reversed(list(enumerate(tables))):
            self._tables[id(table.source)] = number, table
            if isinstance(table, ImageTable):
                self._image = number, table
            elif table.has_rows and isinstance(table.source, list | tuple):
                self._rows |= {id(row): (number, at, row) for at, row in enumerate(table.source)}

    def read(self, place: int, container: Any, key: Any, item: Any = NO_ITEM) -> None:
        """Report a read, if the program's `container[key]` was a cell of a grid."""
        is_pixels = self._image and type(container).__name__ == "PixelAccess"
        found = self._image if is_pixels else self._tables.get(id(container))
        if not is_whole_number(key):
            if found and is_pair(key):
                self._report_read(place, found[0], *key)
        elif found and found[1].has_rows and item is NO_ITEM:
            self._report_read(place, found[0], key, 0)
        elif found and found[1].has_rows:
            self._rows[id(item)] = found[0], key, item
        elif row := self._rows.get(id(container)):
            self._report_read(place, row[0], row[1], key)

    def compared(self, place: int, test: int, left: Any, right: Any) -> None:
        self._report((COMPARE, place, test, brief(left), brief(right)))

    def looked_for(self, place: int, test: int, item: Any, container: Any) -> None:
        """Report an `in` test: `(r, c) in walls` reads a cell, and `cell in "#x"` compares one."""
        if is_pair(item):
            self.read(place, container, item)
        elif isinstance(container, str | tuple | list | set | frozenset):
            is_a_choice = len(container) <= _MOST_CHOICES and id(container) not in self._rows
            if is_a_choice and is_simple(item):
                self._report((COMPARE, place, test, brief(item), list(map(brief, container))))

    def _report_read(self, place: int, table: int, row: Any, col: Any) -> None:
        self.has_read = True
        self._report((READ, place, table, int(row), int(col)))

    def _report(self, event: tuple[Any, ...]) -> None:
        """Record one read or comparison, unless the same one has repeated often in this call.

        So a line that reads the whole grid, to print it for example, sends only a few reads.
        """
        if get_ident() != self.thread:
            return
        if self._calls != (calls := self._count_calls()):
            self._calls = calls
            self._times.clear()
        which = event[:3]
        self._times[which] = times = self._times.get(which, 0) + 1
        if times <= _SWEEP:
            self._events.append(event)
        self._budget -= 1 if times <= _SWEEP else _COST_OF_SWEEPING
        if self._budget <= 0:
            self._end()


class WriteReporter:
    """Reports each cell of the grid that the student's program changes."""

    def __init__(self, events: list[Any], tables: list[Table], grids: list[Any]) -> None:
        self._events, self._tables, self._grids = events, tables, grids
        self._written: dict[tuple[int, int, int], Any] = {}
        of_objects = {id(table.source): table for table in tables if table.field}
        self._homes = {
            id(cell): (row, col)
            for table in of_objects.values()
            for row, cells in enumerate(table.cells())
            for col, cell in enumerate(cells)
        }

    def touch(self, *keys: Any) -> None:
        """Report any cell that an assignment has just changed.

        `keys` are the indices that were assigned to, or the object whose field was set.
        """
        key = keys if len(keys) == 2 else self._homes.get(id(keys[0]), keys[0])
        for number, table in enumerate(self._tables):
            with suppress(LookupError, TypeError, ValueError):
                rows = self._grids[number]["rows"]
                if type(key) is not int:
                    row, col = map(int, key)
                    for each in range(len(rows)) if self._grids[number].get("shared") else [row]:
                        self._compare(number, each, col)
                elif table.has_rows and isinstance(table.source[key], str):  # it is replaced whole
                    for col in range(len(rows[key])):
                        self._compare(number, key, col)

    def _compare(self, number: int, row: int, col: int) -> None:
        rows = self._grids[number]["rows"]
        symbol, first = self._tables[number].symbol(row, col), rows[row][col]
        where = number, row % len(rows), col % len(rows[row])
        if symbol != self._written.get(where, first):
            self._written[where] = symbol
            self._events.append((WRITE, *where, symbol))
