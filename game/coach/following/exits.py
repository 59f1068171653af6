"""Finds a run's exit, from what the program compares and from where its search stops."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import partial
from itertools import chain, pairwise, product
from typing import Any

from game.coach.following.calls import FALSE, CallTable
from game.coach.following.grids import ReportedGrid, word_for
from game.coach.following.positions import Position, Route, numbers_in, sampled_cells
from game.coach.following.sample import Comparison, Sample
from game.maze.directions import distance
from game.maze.model import Cell
from game.maze.reading.roles import FINISHES

Line = tuple[int, int]  # 0 and a row, or 1 and a column


@dataclass(frozen=True)
class Exit:
    cell: Cell | None
    is_sure: bool
    is_declared: bool = True  # or else we have only seen it stop there


@dataclass(frozen=True)
class _NumberTest:
    """One comparison of a changing number with a fixed one, such as `row == 9`."""

    comparison: Comparison
    name: object  # the same each time
    fixed: int
    is_equal: bool


class Sought:
    """The symbols and cells that a search looks for, judging by tests like `cell == "F"`."""

    def __init__(self, sample: Sample, position: Position, grid: int) -> None:
        self.symbols: dict[str, int] = {}  # each with the place of its first test
        self.compares_cells = False  # with something that changes, as a word search does
        self.cells: list[Cell] = []
        self.watched: Cell | None = None  # every call looks whether this one is marked yet
        self.lines: list[Line] = []  # the rows and columns that it tests for, each by itself
        self.unreached: list[Line] = []  # those of them that it never got to
        tests: dict[int, list[Comparison]] = defaultdict(list)
        for comparison in sample.comparisons:
            tests[comparison.test].append(comparison)
        own = [cell and sample.grids[grid].at(cell) for cell in sampled_cells(sample, position)]
        of_cells = {n for n, each in tests.items() if self._is_of_a_cell(each, sample, grid, own)}
        self._find_cells(tests, of_cells, sample, position)
        self.half_seen = set(self._complete(sample.values, position.margin))

    def _complete(self, values: list[Any], margin: int) -> Iterator[Cell]:
        """Yield the cells that may be meant by a test of which we have seen only the first half.

        If `row == end_row` is never true, then `and col == end_col` is never tried. But those two
        numbers stand side by side among the search's variables.
        """
        for (one, first), (other, second) in pairwise(numbers_in(values)):
            for axis, index in self.unreached:
                if one[:-1] == other[:-1] and first - margin == index:
                    yield (second - margin, index) if axis else (index, second - margin)

    def _is_of_a_cell(
        self, test: list[Comparison], sample: Sample, grid: int, own: list[Any]
    ) -> bool:
        """Whether this test compares a cell of the grid with something, as `cell == "F"` does.

        That is the cell just read, or the call's `own` symbol, which a node may have kept. If so,
        also record what the cell is compared with.
        """
        language = sample.code.language
        for side in 0, 1:
            is_kept = all(c.sides[side] == own[c.call] is not None for c in test)
            if is_kept or all(word_for(c.sides[side], language) == c.held.get(grid) for c in test):
                other, reads = test[0].sides[not side], {each.read for each in test}
                is_in_most_calls = len({each.call for each in test}) > len(sample.calls) // 2 > 1
                if len(reads) == 1 and is_in_most_calls and not is_kept:
                    self.watched = test[0].read
                elif any(each.sides[not side] != other for each in test):
                    if all(each.sides[side] == test[0].sides[side] for each in test):
                        continue  # as in `row == 0`, where the cell happens to hold 0
                    self.compares_cells = True
                else:
                    for value in other if isinstance(other, list) else [other]:
                        self.symbols.setdefault(word_for(value, language), test[0].place)
                return True
        return False

    def _find_cells(
        self,
        tests: dict[int, list[Comparison]],
        of_cells: set[int],
        sample: Sample,
        position: Position,
    ) -> None:
        """Record the cells that the search looks for with tests like `row == 9 and col == 9`."""
        cells = sampled_cells(sample, position)
        axes: dict[object, set[int]] = {}
        made: dict[int, list[_NumberTest]] = defaultdict(list)
        for number, test in tests.items():
            slack = int(number not in of_cells)  # a row may be the same as a cell by chance
            for name, its_axes, times in _tests_of_position(test, cells, position, slack):
                axes[name] = its_axes
                for time in times:
                    made[id(time.comparison)].append(time)
        in_order = [time for comparison in sample.comparisons for time in made[id(comparison)]]
        follows: dict[object, set[tuple[object, int] | None]] = defaultdict(set)
        for before, time in zip([None, *in_order], in_order, strict=False):
            is_joined = before and before.comparison.call == time.comparison.call
            if before and is_joined and (before.is_equal or before.comparison is time.comparison):
                follows[time.name].add((before.name, before.fixed))
            else:
                follows[time.name].add(None)
        for name, fixed in {time.name: time.fixed for time in in_order}.items():
            match list(follows[name]):
                case [(first, index)] if first != name:
                    if 0 in axes[first] and 1 in axes[name]:
                        self.cells.append((index, fixed))
                    elif 1 in axes[first] and 0 in axes[name]:
                        self.cells.append((fixed, index))
                case _:
                    self.lines.append(line := (min(axes[name]), fixed))
                    if not any(time.is_equal for time in in_order if time.name == name):
                        self.unreached.append(line)


def _tests_of_position(
    test: list[Comparison], cells: list[Cell | None], position: Position, slack: int
) -> Iterator[tuple[object, set[int], list[_NumberTest]]]:
    """Yield the parts of a test that compare a call's row or column with a constant.

    An example is `row == 9`. The number compared may differ from the row or column by `slack`.
    """
    margin, width = position.margin, position.width

    def numbers(side: Any) -> dict[Route, int]:
        as_a_cell = list(divmod(side, width)) if width and type(side) is int else None
        return dict(chain(numbers_in(side), numbers_in(as_a_cell)))

    times = [
        (each, cell, list(map(numbers, each.sides))) for each in test if (cell := cells[each.call])
    ]
    for route in times[0][2][0] if times else ():
        if not all(route in left and route in right for _, _, (left, right) in times):
            continue
        gaps = {
            (side, axis): max(abs(sides[side][route] - margin - at[axis]) for _, at, sides in times)
            for side in (0, 1)
            for axis in (0, 1)
            if len({sides[not side][route] for _, _, sides in times}) == 1
        }
        if gaps and (least := min(gaps.values())) <= slack:
            side = min(gaps, key=gaps.__getitem__)[0]
            name, fixed = (test[0].test, route), times[0][2][not side][route]
            made = [
                _NumberTest(c, name, fixed - margin, s[side][route] == fixed) for c, _, s in times
            ]
            yield name, {axis for axis in (0, 1) if gaps[side, axis] == least}, made


def find_exit(
    grid: ReportedGrid,
    walls: list[str],
    start: Cell,
    stops: list[Cell],
    sought: Sought,
    calls: CallTable,
) -> Exit:
    """Return the exit, judging by which cells the search looks for and where it stops."""
    if sought.watched and sought.watched != start and grid.at(sought.watched) not in walls:
        return Exit(sought.watched, True)
    marked = partial(_marked, grid, walls, start)
    tested = [cell for cell in sought.cells if grid.at(cell) is not None and cell != start]
    is_of_a_loop = calls.cells[0] is None and calls.depth == 2
    if is_of_a_loop and stops:  # it would have ended on any exit that it had met earlier
        tested = [cell for cell in tested if cell not in calls.first_on or cell in stops]
    if stops:  # a wall that it tests for, far from where it stopped, is only a corner or the like
        near = (cell for cell in tested for stop in stops if distance(cell, stop) <= 1)
        tested = [*near, *(cell for cell in tested if grid.at(cell) not in walls)]
    letter = grid.readings[0].finish
    lettered = marked(letter) if (letter or "").lower() in FINISHES else []
    found = [cell for symbol in sought.symbols for cell in marked(symbol)]
    if lettered:  # a cell that it tests for may be left over from another maze
        tested = [cell for cell in tested if grid.at(cell) not in walls]
        stops = [cell for cell in stops if grid.at(cell) not in walls]
    declared = list(dict.fromkeys([*tested, *sorted(found, key=lambda c: c not in lettered)]))
    for reach in 0, 1:  # it may look before it calls
        for stop in stops:
            for cell in declared:
                if distance(stop, cell) == reach and not (reach and cell in calls.first_on):
                    return Exit(cell, True)
    if stops and (not declared or is_on_border(stops[0], grid)):
        # Nobody tries more cells from an exit.
        tried_more = bool(calls.made_by(calls.first_on.get(stops[0], len(calls) - 1)))
        if not ((tried_more or is_of_a_loop) and (declared or lettered)):
            return Exit(stops[0], not tried_more, stops[0] in lettered)
    if declared:
        passed = [cell for cell in declared if cell in calls.left and cell not in tested + lettered]
        left = [cell for cell in declared if cell not in passed] or declared
        return Exit(left[0], len(left) == 1 or left[0] in tested + lettered)
    if len(lettered) == 1:
        return Exit(lettered[0], True)
    return _guess_exit(grid, walls, start, sought, calls)


def _marked(grid: ReportedGrid, walls: list[str], start: Cell, symbol: str | None) -> list[Cell]:
    """Return the cells that hold `symbol`, or [] if that symbol could not mark an exit."""
    is_a_marker = symbol and symbol not in walls and grid.is_marker(symbol)
    return grid.cells_of(symbol or "") if is_a_marker and symbol != grid.at(start) else []


def _guess_exit(
    grid: ReportedGrid, walls: list[str], start: Cell, sought: Sought, calls: CallTable
) -> Exit:
    """Guess the exit when the search never stopped at one: a marked cell, or the far corner."""
    marked, letter = partial(_marked, grid, walls, start), grid.readings[0].finish
    others = (cell for symbol in grid.readings[0].undecided for cell in marked(symbol))
    if grid.convention and (met := [cell for cell in others if cell in calls.first_on]):
        return Exit(min(met, key=calls.first_on.__getitem__), False, False)  # it tours several

    def is_open(cell: Cell) -> bool:
        return cell != start and grid.at(cell) not in (None, *walls)

    half_seen = list(filter(is_open, sought.half_seen))
    # Of `row == n - 1 and col == n - 1` too, we may have seen only the first half.
    for axis, index in sought.unreached:
        inset = grid.size[axis] - index
        corner = len(grid.rows) - inset, grid.cols - inset
        if inset in (1, 2) and is_open(corner) and corner in (half_seen or [corner]):
            return Exit(corner, inset == 1 or grid.rows[-1][-1] in walls)
    if len(half_seen) == 1:
        return Exit(half_seen[0], False)
    if gaps := list(filter(is_open, _sought_border(grid, sought))):
        first = min(gaps, key=lambda cell: calls.first_on.get(cell, len(calls)))
        return Exit(first, True, False)
    guesses = (
        [*marked(letter), (len(grid.rows) - 1, grid.cols - 1)] if FALSE in calls.answers else []
    )
    return Exit(next(filter(is_open, guesses), None), False, False)


def _sought_border(grid: ReportedGrid, sought: Sought) -> list[Cell]:
    """Return the cells of the border, if the search tests for standing on each of its sides."""
    rows, cols = grid.size
    if not _sides(grid) <= set(sought.lines):
        return []
    return [cell for cell in product(range(rows), range(cols)) if is_on_border(cell, grid)]


def _sides(grid: ReportedGrid) -> set[Line]:
    return {(axis, index) for axis, size in enumerate(grid.size) for index in (0, size - 1)}


def is_on_border(cell: Cell, grid: ReportedGrid) -> bool:
    return cell[0] in (0, len(grid.rows) - 1) or cell[1] in (0, grid.cols - 1)


def is_a_corner(cell: Cell, grid: ReportedGrid) -> bool:
    return set(enumerate(cell)) <= _sides(grid)


def other_exits(
    end: Exit, stops: list[Cell], sought: Sought, grid: ReportedGrid, passed: Iterable[Cell]
) -> frozenset[Line]:
    """Return the rows and columns in which any cell may be an exit, such as the last row.

    `passed` are the cells that the search went on from, other than its two ends.
    """
    if end.is_declared or not end.cell:
        return frozenset()
    crossed = {line for cell in passed for line in enumerate(cell)}
    if is_a_corner(end.cell, grid) and len(stops) < 2:
        # A corner is the only exit, unless the search asks about just one of the sides there.
        inside = {(axis, min(max(at, 0), grid.size[axis] - 1)) for axis, at in sought.lines}
        asked = inside.intersection(enumerate(end.cell))
        return frozenset(asked - crossed if len(asked) == 1 else ())
    if _sides(grid) <= set(sought.lines):
        return frozenset(_sides(grid))
    own = {(axis, index) for axis, index in sought.lines if end.cell[axis] == index}
    outer = {(axis, at) for axis, at in sought.lines if own and not 1 < at < grid.size[axis] - 2}
    guessed = outer if own or not is_on_border(end.cell, grid) else _sides(grid)
    return frozenset(own | (guessed - crossed))
