"""Keeps the first calls of a run in full: what each one read, wrote and compared."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import chain, pairwise
from typing import Any

from game.coach.following.grids import ReportedGrid, word_for
from game.coach.following.pairing import Pairing
from game.coach.running import protocol
from game.coach.running.transcript import Code, Event, ReportedRun
from game.maze.model import Cell

_MOST_CALLS = 1500
_MOST_EVENTS = 30_000
_SWEEP = 8  # a line that reads more cells than this in one call is printing the grid, or the like

Touch = tuple[int, Cell]  # a table, and a cell of it that was read or written


@dataclass
class SampledCall:
    event: Event
    caller: int  # -1 for the first call
    last_read: list[Touch]  # its caller's, just before it
    touches: list[Touch] = field(default_factory=list)  # its reads and writes, and that one
    has_pushed: bool = False  # this pass of a loop has added to a sequence
    has_printed: bool = False
    reads: dict[int, set[Touch]] = field(default_factory=lambda: defaultdict(set))  # by place


@dataclass(frozen=True)
class Comparison:
    call: int
    place: int
    test: int  # the same each time that one test in the code is made
    sides: tuple[Any, Any]
    held: dict[int, str]  # by grid, the symbol in the cell that was last read from it
    read: Cell | None  # the cell that this call has just read


class Sample:
    def __init__(self, run: ReportedRun, code: Code, most_calls: int = _MOST_CALLS) -> None:
        self.code, self.values = code, run.values
        self.is_first = not run.number  # of the program's runs
        self.grids = [ReportedGrid.of(message, code.language) for message in run.grids]
        self.varied_tables = {grid.table for grid in self.grids if grid.is_varied}
        self.calls: list[SampledCall] = []
        self.comparisons: list[Comparison] = []
        self.tables_read: Counter[int] = Counter()
        self.written: dict[int, dict[Cell, str]] = defaultdict(dict)  # by grid, as they are now
        self.calls_before_a_write = 0  # 0 if there is none
        self.marks: dict[int, set[str]] = defaultdict(set)  # by grid, all that was written
        # For each sequence of a loop, its items, each with the number of calls before it came.
        self.items: dict[str, list[tuple[int, Any]]] = defaultdict(list)
        self._changes: dict[str, list[Event]] = defaultdict(list)
        self._running = [-1]
        self._last_read: list[Touch] = []
        self._held: dict[int, str] = {}
        events = Pairing().with_pairs(chain.from_iterable(run.batches()))
        for _, event in zip(range(_MOST_EVENTS), events, strict=False):
            if len(self.calls) == most_calls:
                break
            self._take(event)
        self.tables_consulted: set[int] = set()  # read a few cells at a time, and not just printed
        for call in self.calls:
            looks = list(chain(*(cells for cells in call.reads.values() if len(cells) <= _SWEEP)))
            self.tables_consulted.update(table for table, _ in looks)
            call.touches += looks
            call.touches += call.last_read if call.touches else ()

    @property
    def is_of_a_loop(self) -> bool:
        return any(self.code.functions[call.event[1]].loop for call in self.calls[1:2])

    def has_shrunk(self, name: str) -> bool:
        """Whether an item was ever removed from the list or queue called `name`."""
        return any(
            old not in (new[: len(old)], new[-len(old) :]) for old, new in self._states(name)
        )

    def gets_shorter(self, name: str) -> bool:
        """Whether the list called `name` ever holds fewer items than it did."""
        lengths = (last - first + len(added) for _, _, first, last, added in self._changes[name])
        return any(now < before for before, now in pairwise(lengths))

    def is_a_queue(self, name: str) -> bool:
        """Whether the list called `name` loses items only at the front, as a queue does."""
        return all(last == length or length < 2 for length, _, last in self._cuts(name))

    def is_a_queue_backwards(self, name: str) -> bool:
        """Whether the list called `name` gains items at the front, and loses them at the end."""
        has_gained = False
        for old, new in self._states(name):
            stayed = old[:-1]
            if stayed and new[-len(stayed) :] != stayed:
                return False
            has_gained |= bool(stayed) and new[: len(stayed)] != stayed
        return has_gained

    def _states(self, name: str) -> Iterator[tuple[list[Any], list[Any]]]:
        """Yield what the list called `name` held before and after each change."""
        old: list[Any] = []
        for _, _, first, last, added in self._changes[name]:
            yield old, (new := old[first:last] + added)
            old = new

    def _cuts(self, name: str) -> Iterator[tuple[int, int, int]]:
        """Yield (old length, first, last) for each change to the list called `name`.

        The items in the slice `[first:last]` are those that stayed.
        """
        length = 0
        for _, _, first, last, added in self._changes[name]:
            yield length, first, last
            length = last - first + len(added)

    def _take(self, event: Event) -> None:
        kind, number = event[0], self._running[-1]
        if kind == protocol.CALL:
            is_a_pass = self.code.functions[event[1]].loop
            self._running.append(len(self.calls))
            self.calls.append(SampledCall(event, number, [] if is_a_pass else self._last_read))
            self._last_read = []
        elif kind <= protocol.RAISE:
            self._running.pop()
            self._last_read = []
        elif kind == protocol.ITEMS:
            self.items[event[1]] += [(len(self.calls), item) for item in event[4]]
            self._changes[event[1]].append(event)
            if self.calls and event[4]:
                self.calls[-1].has_pushed = True
        elif number >= 0:
            self._take_step(event, number, self.calls[number])

    def _take_step(self, event: Event, number: int, call: SampledCall) -> None:
        match event:
            case [protocol.READ, place, table, row, col]:
                cell = (col, row) if self.grids[table].is_across else (row, col)
                self._last_read = [(table, cell)]
                call.reads[place].add((table, cell))
                self.tables_read[table] += 1
                self._held = self._held | {
                    index: self.written.get(index, {}).get(cell, grid.at(cell) or "")
                    for index, grid in enumerate(self.grids)
                    if grid.table == table
                }
            case [protocol.WRITE, index, row, col, value]:
                grid, symbol = self.grids[index], word_for(value, self.code.language)
                cell = (col, row) if grid.is_across else (row, col)
                self.calls_before_a_write = self.calls_before_a_write or len(self.calls)
                self.written[index][cell] = symbol
                self.marks[index].add(symbol)
                if not grid.has_shared_rows:
                    call.touches.append((grid.table, cell))
            case [protocol.COMPARE, place, test, left, right]:
                if not number and self.is_of_a_loop:  # the loop's own test is about its last pass
                    number = len(self.calls) - 1
                read = self._last_read[0][1] if self._last_read else None
                self.comparisons.append(
                    Comparison(number, place, test, (left, right), self._held, read)
                )
            case [protocol.PRINT, _]:
                call.has_printed = True
