"""The ways in which a call's arguments might hold a cell. Nothing is assumed about their names."""

import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import reduce
from itertools import chain, combinations
from operator import getitem, itemgetter
from typing import Any

from game.coach.running.protocol import CALL, RAISE, RETURN
from game.coach.running.transcript import Event, Function, ReportedRun
from game.maze.model import Cell

Route = tuple[int | str, ...]  # from a CALL event to a number in it, such as (4, "last", 0)

FIRST_ARGUMENT = 3  # in a CALL event
_SAMPLED_CALLS = 150
_MOST_NUMBERS = 14
_AXES = {
    **dict.fromkeys(["row", "r", "i", "line", "lin", "linha", "fila", "ligne", "zeile"], "row"),
    **dict.fromkeys(["col", "c", "j", "column", "coluna", "columna", "colonne", "spalte"], "col"),
    "x": "x",
    "y": "y",
}


@dataclass(frozen=True)
class Position:
    functions: frozenset[int]  # those whose calls have it
    row: Route
    col: Route
    margin: int = 0  # some programs count from 1, or put a ring of wall round the maze
    step: tuple[Route, Route] | None = None  # some are given a step that they have yet to take
    width: int = 0  # and some number their cells, in which case `row` is that number
    skips_first: bool = False  # the first call is given a dummy, and finds the start itself

    def swapped(self) -> "Position":
        step = self.step and (self.step[1], self.step[0])
        return replace(self, row=self.col, col=self.row, step=step)

    def cells(self, events: list[Event]) -> list[Cell | None]:
        """That of each call. Two plain arguments are so usual that they are read in bulk."""
        if len(self.row) == len(self.col) == 1 and not (self.margin or self.step or self.width):
            with suppress(LookupError, TypeError):
                pairs = list(map(itemgetter(self.row[0], self.col[0]), events))
                if type(sum(chain.from_iterable(pairs))) is int:  # so all of them are
                    return pairs
        return list(map(self.cell, events))

    def cell(self, event: Event) -> Cell | None:
        try:
            row, col = self._read(event)
        except (LookupError, TypeError):
            return None
        return (row, col) if type(row) is type(col) is int else None

    def _read(self, event: Event) -> tuple[Any, Any]:
        row, col = _follow(event, self.row), _follow(event, self.col)
        if self.width:
            return row // self.width, row % self.width
        if self.step:
            row, col = row + _follow(event, self.step[0]), col + _follow(event, self.step[1])
        return row - self.margin, col - self.margin


class Sample:
    """A recursion's first calls, each with its caller."""

    def __init__(self, recursion: ReportedRun) -> None:
        self.events: list[Event] = []
        self.callers: list[int] = []
        self.first_true = -1  # the call that was the first to return it
        running = [-1]
        for batch in recursion.batches():
            for event in batch:
                if event[0] == CALL:
                    if len(self.events) == _SAMPLED_CALLS:
                        return
                    self.callers.append(running[-1])
                    running.append(len(self.events))
                    self.events.append(event)
                elif event[0] in (RETURN, RAISE):
                    call = running.pop()
                    if event[2] is True and self.first_true < 0:
                        self.first_true = call

    def moves(self, functions: frozenset[int]) -> list[tuple[int, int]]:
        """Each call of these functions, after the nearest such call that led to it."""
        nearest: list[int] = []
        moves = []
        for number, (event, caller) in enumerate(zip(self.events, self.callers, strict=True)):
            above = nearest[caller] if caller >= 0 else -1
            nearest.append(number if event[1] in functions else above)
            if event[1] in functions and above >= 0:
                moves.append((above, number))
        return moves

    def numbers(self, functions: frozenset[int]) -> dict[Route, set[int]]:
        """Where most of their calls have a whole number, and what it is seen to be."""
        events = [event for event in self.events if event[1] in functions][:40]
        found: dict[Route, list[int]] = {}
        for event in events:
            for at, value in enumerate(event[FIRST_ARGUMENT:], FIRST_ARGUMENT):
                for route, number in numbers_in(value, (at,)):
                    found.setdefault(route, []).append(number)
        return {route: set(seen) for route, seen in found.items() if 3 * len(seen) >= len(events)}


def candidates(sample: Sample, functions: list[Function]) -> Iterator[Position]:
    """Each pair of numbers, in the order of the arguments."""
    called = [number for number, _ in Counter(e[1] for e in sample.events).most_common(4)]
    alike = (  # functions that take turns each see only every other step
        frozenset(n for n in called if functions[n].parameters == functions[number].parameters)
        for number in called
    )
    for group in dict.fromkeys([*(frozenset([number]) for number in called), *alike]):
        numbers = sample.numbers(group)
        moving = [route for route, seen in numbers.items() if len(seen) > 1]
        routes = list(numbers)
        # In a straight corridor one of the two never changes, so its neighbours count too.
        near = {routes[at] for m in moving for at in _around(routes.index(m), len(routes))}
        likely = [route for route in routes if route in near or not moving][:_MOST_NUMBERS]
        for row, col in combinations(likely, 2):
            if row in moving or col in moving or not moving:
                yield Position(group, row, col)
        for row, col, down, right in zip(routes, routes[1:], routes[2:], routes[3:], strict=False):
            if numbers[down] | numbers[right] <= {-1, 0, 1} and (down in moving or right in moving):
                yield Position(group, row, col, step=(down, right))


def name_of(route: Route, function: Function) -> str:
    """That of the parameter or the field; none for an item of a pair."""
    if len(route) == 1:
        return function.parameters[int(route[0]) - FIRST_ARGUMENT]
    return route[-1] if isinstance(route[-1], str) else ""


def words_in(name: str) -> list[str]:
    return re.findall(r"[a-z]+", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name).lower())


def axis_of(name: str) -> str:
    """ "row", "col", "x" or "y", for a name such as `start_row` or `endX`; or else nothing."""
    return next((_AXES[word] for word in reversed(words_in(name)) if word in _AXES), "")


def numbers_in(value: Any, route: Route) -> Iterator[tuple[Route, int]]:
    if type(value) is int:
        yield route, value
    elif isinstance(value, dict):
        for key, item in value.items():
            if key != "length":
                yield from numbers_in(item, (*route, key))
    elif isinstance(value, list):
        for index, item in enumerate(value):
            yield from numbers_in(item, (*route, index))


def _around(at: int, length: int) -> range:
    return range(max(at - 1, 0), min(at + 2, length))


def _follow(event: Event, route: Route) -> Any:
    return reduce(getitem, route, event)  # type: ignore[arg-type]
