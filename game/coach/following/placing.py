"""Chooses the position, and the grid that it is on, which best explain a recursion's first calls.

Each clue adds to a score: the position moves a cell at a time, it stays on the grid, it keeps off
one of the symbols, the cells that it stands on get marked, and the code indexes a table with it.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import lru_cache

from game.coach.following.grids import ReportedGrid
from game.coach.following.positions import (
    FIRST_ARGUMENT,
    Position,
    Sample,
    axis_of,
    candidates,
    name_of,
)
from game.coach.running.transcript import Code
from game.maze.directions import OFFSETS, distance
from game.maze.model import Cell, Maze
from game.maze.reading.roles import Basis

_LEAST_STEPPING = 0.5
_MOST_WALKS = 6


@dataclass(frozen=True)
class Placing:
    score: float
    position: Position
    grid: int = -1  # its number among the recursion's
    is_a_search: bool = True


@dataclass(frozen=True)
class _Walk:
    """The sample, as one position reads it."""

    position: Position
    first: Cell
    left: frozenset[Cell]  # the cells that it went on from
    stepping: float  # 1 if it always moves to a neighbour
    steps: frozenset[Cell]  # each (down, right) that it moved by

    @property
    def is_a_scan(self) -> bool:
        """It goes through the cells line by line, as in printing them."""
        return len(self.steps) > 1 and any(
            all(step == (0, 1) or (step[0] == 1 and step[1] < -1) for step in steps)
            for steps in (self.steps, [step[::-1] for step in self.steps])
        )

    @property
    def is_a_search(self) -> bool:
        """A generator always strides two cells."""
        strides = [abs(down) + abs(right) for down, right in self.steps]
        return min(strides, default=1) == 1 and not self.is_a_scan

    def shifted(self, swap: bool, margin: int) -> "_Walk":
        def shift(cell: Cell) -> Cell:
            return cell[swap] - margin, cell[not swap] - margin

        position = replace(self.position.swapped() if swap else self.position, margin=margin)
        left = frozenset(map(shift, self.left))
        return replace(self, position=position, first=shift(self.first), left=left)


def place_on_own_grid(
    sample: Sample, code: Code, grids: list[ReportedGrid], grids_after: list[ReportedGrid]
) -> Placing | None:
    placings = []
    for walk in _walks(sample, code):
        score = _likeness(walk, code)
        function = code.functions[min(walk.position.functions)]
        pairs = zip(grids, grids_after, strict=False)
        score += max((_share_changed(walk.left, *pair) for pair in pairs), default=0)
        for number, grid in enumerate(grids):
            if (fit := _fit(walk, grid)) is not None:
                total = score + fit + code.uses(function, grid.name) - 0.05 * number
                placings.append(Placing(total, walk.position, number, walk.is_a_search))
    return max(placings, key=lambda placing: placing.score, default=None)


def place_on_maze(sample: Sample, code: Code, maze: Maze, call: str) -> Placing | None:
    """It must set out from one end of the maze, or from beside it."""
    if position := _as_called(sample, code, call):
        return Placing(float("inf"), position)
    placings = []
    for walk in _walks(sample, code, maze.cols):
        away = min(distance(walk.first, maze.start), distance(walk.first, maze.finish) + 0.5)
        if away <= 1.5 and not walk.is_a_scan:
            keeps_off_walls = not any(map(maze.is_wall, walk.left))
            arrives = sample.first_true > 0 and maze.finish == walk.position.cell(
                sample.events[sample.first_true]
            )
            score = _likeness(walk, code) + 5 * keeps_off_walls + 2 * arrives - 3 * away
            placings.append(Placing(score, walk.position))
    return max(placings, key=lambda placing: placing.score, default=None)


def moves_as_on_a_grid(sample: Sample, code: Code, has_a_maze: bool) -> bool:
    """Two of its numbers take turns to change, by a cell or by a cell's width in pixels."""
    for position in candidates(sample, code.functions):
        cells = position.cells(sample.events)
        ends = ((cells[caller], cells[call]) for caller, call in sample.moves(position.functions))
        steps = {(to[0] - at[0], to[1] - at[1]) for at, to in ends if at and to and at != to}
        strides = {tuple(map(abs, step)) for step in steps}
        stride = max(map(max, strides), default=0)
        if strides == {(0, stride), (stride, 0)}:
            # A sum over two counters moves so too, but it never turns back, and reads no table.
            function = code.functions[min(position.functions)]
            index = f"[{name_of(position.row, function)}][{name_of(position.col, function)}]"
            if len(steps) > 2 or has_a_maze or index in code.body(function):
                return True
    return False


def _as_called(sample: Sample, code: Code, call: str) -> Position | None:
    """If the function that we called moves by itself, we know which arguments are the cell."""
    name, *arguments = re.findall(r"\w+", call) or [""]
    number = sample.events[0][1]
    function = code.functions[number]
    if function.name != name or not {"row", "col"} <= set(arguments):
        return None
    if any(event[1] != number for event in sample.events):
        return None
    first = FIRST_ARGUMENT + (bool({"self", "this"} & set(function.parameters[:1])))
    row, col = (first + arguments.index(axis) for axis in ("row", "col"))
    moves = len(sample.events) == 1 or len({str(e[row : col + 1]) for e in sample.events[:9]}) > 1
    return Position(frozenset([number]), (row,), (col,)) if moves else None


def _walks(sample: Sample, code: Code, width: int = 0) -> Iterator[_Walk]:
    walks = [_walk(sample, position) for position in candidates(sample, code.functions)]
    ranked = sorted(filter(None, walks), key=lambda walk: -_likeness(walk, code))
    for walk in ranked[:_MOST_WALKS]:
        yield from (walk.shifted(swap, margin) for margin in (0, 1) for swap in (False, True))
    if any(walk.steps >= set(OFFSETS.values()) and walk.stepping == 1 for walk in ranked):
        return  # with a row and a column, neither is an index into a flat list
    functions = frozenset([sample.events[0][1]])
    for route in sample.numbers(functions) if width else ():
        if flat := _walk(sample, Position(functions, route, route, width=width)):
            yield flat


def _walk(sample: Sample, position: Position) -> _Walk | None:
    cells = [position.cell(e) if e[1] in position.functions else None for e in sample.events]
    pairs = sample.moves(position.functions)
    if _starts_with_a_leap(cells, pairs):
        cells[0], position = None, replace(position, skips_first=True)
    moves = [(here, there) for a, b in pairs if (here := cells[a]) and (there := cells[b])]
    steps = [(there[0] - here[0], there[1] - here[1]) for here, there in moves]
    stepping = sum(map(_stepping, steps)) / len(steps) if steps else _LEAST_STEPPING
    first = next(filter(None, cells), None)
    if not first or stepping < _LEAST_STEPPING:
        return None
    left = frozenset(here for here, there in moves if here != there)
    return _Walk(position, first, left, stepping, frozenset(steps) - {(0, 0)})


def _starts_with_a_leap(cells: list[Cell | None], pairs: list[tuple[int, int]]) -> bool:
    """The first call's own calls are all far from it, though every later one is a single step."""
    kinds = {
        (caller == 0, distance(here, there) > 1)
        for caller, callee in pairs
        if (here := cells[caller]) and (there := cells[callee])
    }
    return kinds == {(True, True), (False, False)}


def _stepping(step: Cell) -> float:
    """A diagonal, a knight's move, a generator's stride and a slide are less like a maze's."""
    down, right = map(abs, step)
    if down + right < 2:
        return 1 if down + right else 0.4
    return 0.6 if max(down, right) <= 2 else 0.4 * (not down * right)


def _likeness(walk: _Walk, code: Code) -> float:
    """How much it is like a position, whatever the grid."""
    position = walk.position
    function = code.functions[min(position.functions)]
    row, col = name_of(position.row, function), name_of(position.col, function)
    axes = axis_of(row), axis_of(col)
    ends = position.row[-1], position.col[-1]
    are_siblings = position.row[:-1] == position.col[:-1] and (
        isinstance(ends[0], str) or isinstance(ends[1], str) or abs(ends[0] - ends[1]) == 1
    )
    indexes = [_indexes(source.text, row, col) for source in code.sources]
    return (
        6 * walk.stepping
        + 0.3 * min(len(walk.steps), 4)
        + 0.5 * are_siblings
        + 0.5 * (set(axes) in ({"row", "col"}, {"x", "y"}))
        + 0.5 * (axes == ("row", "col"))
        + 2 * (sum(indexes) > 0)
        + 0.1 * (str(position.row) < str(position.col))
        - 1.5 * position.margin
        - 0.1 * len(position.functions)
    )


@lru_cache(256)
def _indexes(text: str, row: str, col: str) -> int:
    """How much more often the code has `[row][col]` than `[col][row]`."""

    def count(first: str, second: str) -> int:
        one, other = (rf"[^\[\],\n]*\b{re.escape(name)}\b[^\[\],\n]*" for name in (first, second))
        return len(re.findall(rf"\w\[{one}(?:\]\[|,){other}\]", text))

    return count(row, col) - count(col, row) if row and col else 0


def _fit(walk: _Walk, grid: ReportedGrid) -> float | None:
    """None if it cannot have been walking on this grid."""
    symbols = [grid.at(cell) for cell in walk.left or [walk.first]]
    inside = 1 - symbols.count(None) / len(symbols)
    is_a_line = min(len(grid.rows), grid.cols) < 2 and not grid.looks_like_a_maze
    if grid.at(walk.first) is None or (is_a_line and len(walk.steps) > 2):
        return None
    if not (grid.looks_like_a_maze or len(walk.steps) > 1 or grid.readings[0].finish):
        return None  # any counter moves in one direction
    walked = {grid.at(cell) for cell in walk.left - {walk.first}}
    avoided = [
        symbol for symbol, count in grid.counts.items() if count > 1 and symbol not in walked
    ]
    return (
        3 * inside
        + 2 * grid.looks_like_a_maze
        + 1.5 * (len(grid.counts) > 1 and bool(avoided))
        + 0.5 * (grid.readings[0].basis > Basis.GUESS and grid.readings[0].wall in avoided)
    )


def _share_changed(cells: frozenset[Cell], before: ReportedGrid, after: ReportedGrid) -> float:
    return sum(before.at(cell) != after.at(cell) for cell in cells) / max(len(cells), 1)
