"""Finds a run's position: which two values in each call are the row and the column."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import chain, pairwise, permutations, product
from operator import itemgetter
from typing import Any

from game.coach.following.grids import ReportedGrid
from game.coach.following.sample import Sample
from game.coach.following.written_moves import as_moves
from game.coach.running.transcript import Code, Event
from game.maze.directions import distance, neighbours, touches, walk
from game.maze.model import Cell

Route = tuple[int | str, ...]  # from a CALL event to a number in it, such as (4, "last", 0)
Functions = frozenset[tuple[str, bool]]  # by their keys
Touched = dict[int, set[Cell]]  # by table

FIRST_ARGUMENT = 3  # in a CALL event
_CELL_AS_TEXT = re.compile(r"[(\[{ ]{0,2}(-?\d{1,6})[ ,;:_/]{1,2}(-?\d{1,6})[ )\]}]{0,2}")
_CALLS_COMPARED = 40
_MOST_NUMBERS = 12
_FEWEST_ON_A_GRAPH = 5  # cells; fewer might fit a grid by chance
# A search reads its own cell, or the next one. It is how near a read is, in moves, that counts.
_NEARNESS = {0: 1.0, 1: 0.9, 2: 0.2}
_OWN_CELL = 0.7  # the least for a call that touches that, wherever else it looks, as a knight does
_BLANK = 0.8  # a table that began blank holds only marks, and may lie the other way round
_ENOUGH = 0.4  # of nearness, on average
_ENOUGH_FOR_A_LOOP = 0.2  # whose frontier must then bear the position out
_ABOUT_AS_NEAR = 0.08
_WALKING = 0.2  # is added for a walker's own cell, which must win over the cell that it looks at


@dataclass(frozen=True)
class Position:
    """Says which of a call's values are its row and its column."""

    functions: Functions  # those whose calls have it
    row: Route
    col: Route
    margin: int = 0  # some programs count from 1, or put a ring of wall round the maze
    step: tuple[Route, Route] | None = None  # some are given a step that they have yet to take
    width: int = 0  # and some number their cells, in which case `row` is that number
    origin: Cell | None = None  # or `row` is a text of moves, such as "DDR", from this cell

    @property
    def is_of_a_loop(self) -> bool:
        return any(is_a_loop for _, is_a_loop in self.functions)

    def moved(self, is_turned: bool, margin: int) -> "Position":
        """Return this position, adjusted for a maze that is stored transposed or with a border."""
        moved = replace(self, margin=self.margin + margin)
        if not is_turned or self.width:
            return moved
        return replace(moved, row=self.col, col=self.row, step=self.step and self.step[::-1])

    def starting_at(self, start: Cell) -> "Position":
        """Return this position, adjusted for a maze that has another start."""
        return replace(self, origin=self.origin and start)

    def numbers(self, code: Code) -> set[int]:
        """Return the index in `code.functions` of each function that has this position."""
        return {at for at, function in enumerate(code.functions) if function.key in self.functions}

    def cells(self, events: list[Event]) -> list[Cell | None]:
        """Return the (row, col) cell of each call, or None for a call that has no cell.

        The usual case, two plain arguments, is read in bulk for speed.
        """
        if len(self.row) == len(self.col) == 1 and not (self.margin or self.step or self.width):
            with suppress(LookupError, TypeError):
                pairs = list(map(itemgetter(self.row[0], self.col[0]), events))
                if type(sum(chain.from_iterable(pairs))) is int:  # so all of them are
                    return pairs
        return list(map(self.cell, events))

    def cell(self, event: Any) -> Cell | None:
        try:
            row, col = _follow(event, self.row), _follow(event, self.col)
            if self.origin and type(row) is str and len(moves := as_moves(row)) == len(row):
                *_, (row, col) = walk(self.origin, moves)
            if self.width:
                row, col = divmod(row, self.width)
            if self.step:
                row, col = row + _follow(event, self.step[0]), col + _follow(event, self.step[1])
        except (LookupError, TypeError):
            return None
        return (row - self.margin, col - self.margin) if type(row) is type(col) is int else None


def find_position(sample: Sample) -> tuple[Position, int] | None:
    """Return which two values are the row and column, and the table that they index, or None.

    The best pair is the one nearest to the cells that each call reads. Of pairs that are about as
    near, we prefer one that moves, then one with no margin, then the one whose cells most often
    hold the same symbol, and then the one that most calls have.
    """
    fits: list[tuple[float, Position, int]] = []
    enough = _ENOUGH_FOR_A_LOOP if sample.is_of_a_loop else _ENOUGH
    for functions in _groups(sample):
        calls = _touches_by_call(sample, functions)
        for position in _candidates(sample, functions):
            if position.width and fits:
                break  # any row is a flat index too, of a sort
            nearness, table = _fit(position, calls, sample)
            if nearness > enough:
                looks_round = sample.is_of_a_loop and _looks_round(position, calls)
                if sample.is_of_a_loop and _walks(sample, position, table, by_corners=looks_round):
                    nearness = _WALKING + max(nearness, looks_round)
                fits.append((nearness, position, table))
        if fits and sample.code.functions[sample.calls[0].event[1]].key not in functions:
            break
    best = max((nearness for nearness, _, _ in fits), default=0)
    close = [fit for fit in fits if fit[0] > best - _ABOUT_AS_NEAR]
    if len(close) > 1:
        close = [fit for fit in close if _moves(sample, fit[1])] or close
        close = [fit for fit in close if not fit[1].margin] or close
        close.sort(key=lambda fit: sampled_cells(sample, fit[1]).count(None))
        close.sort(key=lambda fit: -round(fit[0] + _ABOUT_AS_NEAR * _evenness(sample, *fit[1:]), 6))
    return close[0][1:] if close else None


def stepping_positions(sample: Sample) -> Iterator[tuple[Position, set[Cell]]]:
    """Yield each pair of values that changes as a row and a column would, with its moves.

    This is all that there is to go by when a run reads no table that we can see.
    """
    for functions in _groups(sample):
        for position in _candidates(sample, functions):
            cells = sampled_cells(sample, position)[:_CALLS_COMPARED]
            ends = (
                (cells[call.caller], cell)
                for call, cell in zip(sample.calls[1:], cells[1:], strict=False)
            )
            steps = {(to[0] - at[0], to[1] - at[1]) for at, to in ends if at and to and at != to}
            strides = {(abs(down), abs(right)) for down, right in steps}
            stride = max(map(max, strides), default=0)
            if strides == {(0, stride), (stride, 0)} and not position.width:
                yield position, steps


def spreading_position(sample: Sample) -> tuple[Position, int] | None:
    """Return the row and column of a loop whose reads do not show them, and its grid's table.

    It may search a graph made from the grid, or keep only its moves. But each cell that it takes is
    beside one that it took before, and it keeps off one of the grid's common symbols.
    """
    for functions, grid in product(_groups(sample), sample.grids):
        for position in _candidates(sample, functions, grid) if grid.looks_like_a_maze else ():
            cells = list(dict.fromkeys(filter(None, sampled_cells(sample, position))))
            taken = {cell: number for number, cell in enumerate(cells)}
            is_joined = (
                any(taken.get(near, number) < number for near in neighbours(cell))
                for number, cell in enumerate(cells[1:], 1)
            )
            is_wide = all(len(set(axis)) > 1 for axis in zip(*cells, strict=True))
            if len(cells) >= _FEWEST_ON_A_GRAPH and is_wide and all(is_joined):
                stood_on = grid.count_at(cells)
                avoided = grid.counts.keys() - stood_on.keys()
                if None not in stood_on and any(grid.counts[symbol] > 1 for symbol in avoided):
                    return position, grid.table
    return None


def plainest_position(sample: Sample) -> Position | None:
    """Guess that the first two adjacent numbers passed to a call are the row and the column."""
    return next(_candidates(sample, _groups(sample)[0]), None)


def sampled_cells(sample: Sample, position: Position) -> list[Cell | None]:
    """Return the cell of each sampled call. A helper call with no cell gets its caller's cell."""
    numbers = position.numbers(sample.code)
    cells: list[Cell | None] = []
    for call in sample.calls:
        above = cells[call.caller] if call.caller >= 0 else None
        cells.append(position.cell(call.event) if call.event[1] in numbers else above)
    return cells


def has_a_counter(sample: Sample, position: Position) -> bool:
    """Whether a number other than the row and column, such as a step count, varies by call."""
    numbers = _numbers(sample, position.functions)
    return any(len(numbers[route]) > 1 for route in numbers.keys() - {position.row, position.col})


def numbers_in(value: Any, route: Route = ()) -> Iterator[tuple[Route, int]]:
    """Yield each whole number inside a value, with the indexes and names that lead to it."""
    if type(value) is int:
        yield route, value
    elif isinstance(value, dict):
        for key, item in value.items():
            if key != "length":
                yield from numbers_in(item, (*route, key))
    elif isinstance(value, list | str):
        for index, item in enumerate(_parts(value)):
            yield from numbers_in(item, (*route, index))


def _groups(sample: Sample) -> list[Functions]:
    """Return the groups of functions that may take their row and column in the same way.

    Each function is a group alone, and also with those that have as many parameters.
    """
    counts = Counter(call.event[1] for call in sample.calls[sample.is_of_a_loop :])
    called = [sample.code.functions[number] for number in list(counts)[:4]]
    alike = (
        frozenset(other.key for other in called if len(other.parameters) == len(each.parameters))
        for each in called
    )
    alone = (frozenset([each.key]) for each in called)
    return list(dict.fromkeys(chain(*zip(alone, alike, strict=True))))


def _fit(
    position: Position, calls: list[tuple[Event, Touched]], sample: Sample
) -> tuple[float, int]:
    """Return a score for this guess at the row and column, and the table that fits it best.

    The score is higher the nearer each call's cell is to the cells that it read or wrote.
    """
    totals: dict[int, float] = defaultdict(float)
    total = 0.0
    for event, tables in calls:
        if cell := position.cell(event):
            nearest = 0.0
            for table, cells in tables.items():
                near = sum(_NEARNESS.get(distance(cell, each), 0) for each in cells) / len(cells)
                near = max(near, _OWN_CELL * (cell in cells), _NEARNESS[1] * _surround(cells, cell))
                near *= 1 if table in sample.varied_tables else _BLANK
                totals[table] += near
                nearest = max(nearest, near)
            total += nearest
    return total / max(len(calls), 1), max(totals, key=totals.__getitem__, default=0)


def _surround(cells: set[Cell], cell: Cell) -> bool:
    """Whether these cells lie all round `cell`, as those that a search in eight ways reads do."""
    return len(cells) > 4 and all(touches(cell, each) for each in cells)


def _looks_round(position: Position, calls: list[tuple[Event, Touched]]) -> bool:
    """Whether each pass reads only cells that touch its own, be it at a side or at a corner."""
    placed = ((cell, tables) for event, tables in calls if (cell := position.cell(event)))
    return all(touches(at, each) for at, tables in placed for each in chain(*tables.values()))


def _moves(sample: Sample, position: Position) -> bool:
    """Whether the calls are on more than one cell. Each may be given the exit, and read it."""
    return len(set(filter(None, sampled_cells(sample, position)))) > 1


def _walks(sample: Sample, position: Position, table: int, by_corners: bool) -> bool:
    """Whether a loop begins in this table, and each pass is on the cell before or next to it."""
    cells = sampled_cells(sample, position)[1:_CALLS_COMPARED]
    is_outside = cells[0] and sample.grids[table].at(cells[0]) is None
    is_still = len(set(cells)) == 1 < len(cells)  # as the start is, if each pass is given it
    return not (is_outside or is_still) and all(
        here and there and (touches(here, there) if by_corners else distance(here, there) <= 1)
        for here, there in pairwise(cells)
    )


def _evenness(sample: Sample, position: Position, table: int) -> float:
    """Return the fraction of the cells moved on from that hold the same, commonest symbol.

    With the right row and column, nearly all of those cells hold the symbol for a passage.
    """
    cells = sampled_cells(sample, position)
    left = {cell for call in sample.calls[1:] if (cell := cells[call.caller])}
    grids = (grid for grid in sample.grids if grid.table == table and len(grid.counts) > 1)
    symbols = (grid.count_at(left) - Counter({None: len(left)}) for grid in grids)
    return max((max(each.values(), default=0) / len(left) for each in symbols if left), default=0)


def _touches_by_call(sample: Sample, functions: Functions) -> list[tuple[Event, Touched]]:
    """Return calls from all through the sample, each with the cells that it read or wrote."""
    owners: list[int] = []
    touched: dict[int, Touched] = defaultdict(lambda: defaultdict(set))
    has_it = [sample.code.functions[call.event[1]].key in functions for call in sample.calls]
    for number, call in enumerate(sample.calls):
        owners.append(number if has_it[number] or call.caller < 0 else owners[call.caller])
        for table, cell in call.touches:
            touched[owners[-1]][table].add(cell)
    calls = [(sample.calls[at].event if has_it[at] else [], its) for at, its in touched.items()]
    return calls[:: len(calls) // _CALLS_COMPARED + 1]


def _candidates(
    sample: Sample, functions: Functions, unread: ReportedGrid | None = None
) -> Iterator[Position]:
    """Yield each guess at which of a call's numbers are its row and column, simplest first."""
    numbers = _numbers(sample, functions)
    every = list(numbers)
    routes = sorted(every, key=lambda route: (len(numbers[route]) < 2, len(route)))[:_MOST_NUMBERS]
    routes += [r for r in every if r not in routes and any(r[:-1] == o[:-1] for o in routes[:4])]
    pairs = [(row, col) for row, col in permutations(routes, 2) if row[:-1] == col[:-1]]
    pairs.sort(key=lambda pair: abs(every.index(pair[1]) - every.index(pair[0]) - 0.1))
    for margin in 0, 1, -1:
        yield from (Position(functions, row, col, margin) for row, col in pairs)
    for row, col, down, right in zip(every, every[1:], every[2:], every[3:], strict=False):
        if numbers[down] | numbers[right] <= {-1, 0, 1}:
            yield Position(functions, row, col, step=(down, right))
            yield Position(functions, col, row, step=(right, down))
    for width in {unread.cols} if unread else {sample.grids[n].cols for n in sample.tables_read}:
        cells = (route for route in routes if not _only_counts(numbers[route]))
        yield from (Position(functions, route, route, width=width) for route in cells)
    if unread:
        yield from _by_moves(sample, functions, unread)


def _only_counts(numbers: set[int]) -> bool:
    """Whether these are the values of a counter, which has gone up in nearly every call."""
    return len(numbers) == max(numbers) - min(numbers) + 1 > _CALLS_COMPARED // 2


def _by_moves(sample: Sample, functions: Functions, grid: ReportedGrid) -> Iterator[Position]:
    """Yield each guess that a text among a call's values holds the moves from a marked cell."""
    events = (call.event for call in sample.calls[:_CALLS_COMPARED])
    texts = {at for e in events for at, v in enumerate(e) if type(v) is str and as_moves(v)[1:]}
    origins = [grid.cells_of(symbol)[0] for symbol, count in grid.counts.items() if count == 1]
    for at, origin in product(sorted(texts), origins):
        yield Position(functions, (at,), (at,), origin=origin)


def _numbers(sample: Sample, functions: Functions) -> dict[Route, set[int]]:
    """Map each argument (or part of one) that holds a whole number to the values seen in it.

    One that holds a number in fewer than a third of the calls is left out.
    """
    own = (c.event for c in sample.calls if sample.code.functions[c.event[1]].key in functions)
    events = list(own)[:_CALLS_COMPARED]
    found: dict[Route, list[int]] = defaultdict(list)
    for event in events:
        for at, value in enumerate(event[FIRST_ARGUMENT:], FIRST_ARGUMENT):
            for route, number in numbers_in(None if _is_a_table(value) else value, (at,)):
                found[route].append(number)
    return {route: set(seen) for route, seen in found.items() if 3 * len(seen) >= len(events)}


def _is_a_table(value: Any) -> bool:
    rows = [value.get("last")] if isinstance(value, dict) else value
    return isinstance(rows, list) and all(isinstance(row, list) and len(row) > 2 for row in rows)


def _follow(event: Event, route: Route) -> Any:
    value: Any = event
    for step in route:
        value = _parts(value)[step] if type(value) is str else value[step]
    return value


def _parts(value: list[Any] | str) -> Any:
    """Return the items of a list, or the two numbers of a cell that is kept as text, like "3,4"."""
    if isinstance(value, list):
        return value
    pair = _CELL_AS_TEXT.fullmatch(value)
    return list(map(int, pair.groups())) if pair else []
