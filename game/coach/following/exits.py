"""Where a program's exit is: what its grid and its variables declare, against where it stopped."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from game.coach.following.calls import FALSE, TRUE, WAITING, CallTable
from game.coach.following.grids import ReportedGrid
from game.coach.following.positions import axis_of, words_in
from game.coach.following.walls import Walls
from game.maze.directions import distance
from game.maze.model import Cell
from game.maze.reading.roles import FINISHES

_NAMES = {name for name in FINISHES if len(name) > 1} | {"dest", "dst", "final", "fim", "fin"}
_MOST_EXITS = 4  # cells


@dataclass(frozen=True)
class Exit:
    cell: Cell | None
    is_sure: bool


def find_exit(
    grid: ReportedGrid,
    calls: CallTable,
    start: Cell,
    walls: Walls,
    named: list[Cell],
    corner: Cell | None,
) -> Exit:
    """`named` are held by its variables, and `corner` is the one that its code tests for."""
    lettered = _marked(grid, [walls.roles.finish], start)
    rare = [walls.roles.start, *walls.roles.undecided]
    marked = _marked(grid, [symbol for symbol in rare if symbol not in walls.symbols], start)
    declared = [*filter(None, [corner]), *named, *lettered, *marked]
    stops = _stops(grid, calls, walls)
    for stop in stops:
        if stop in declared:
            return Exit(stop, True)
    for stop in stops:  # it may look before it calls
        for cell in declared:
            if distance(stop, cell) == 1 and cell not in calls.first_on:
                return Exit(cell, True)
    is_a_letter = len(lettered) == 1 and (walls.roles.finish or "").lower() in FINISHES
    if stops and not corner:
        is_on_border = _is_on_border(stops[0], grid)
        tried_more = bool(calls.made_by(calls.first_on[stops[0]]))  # as nobody does at an exit
        if (is_on_border or not is_a_letter) and not (tried_more and declared):
            return Exit(stops[0], is_on_border or not tried_more)
    if declared:
        is_the_only_marker = len(declared) == 1 and len(grid.counts) <= 4
        if corner or named or is_a_letter or is_the_only_marker:
            return Exit(declared[0], True)
        return Exit(min(declared, key=lambda cell: calls.first_on.get(cell, len(calls))), False)
    last = len(grid.rows) - 1, grid.cols - 1
    is_open = last != start and grid.at(last) not in (None, *walls.symbols)
    return Exit(last if is_open and FALSE in calls.answers else None, False)


def tested_corner(body: str, grid: ReportedGrid) -> Cell | None:
    """From a line such as `if row == n - 1 and col == n - 1`, in any language."""
    for line in re.sub(r"\[[^\]\n]*\]|(#|//).*", "", body).split("\n"):
        is_a_test = "==" in line and not re.search(r"\bor\b|\|\||[<>!+]", line)
        if is_a_test and not _NAMES.intersection(words_in(line)):
            match re.findall(r"-\s*([12])\b", line):
                case [less, same] if less == same:
                    corner = len(grid.rows) - int(less), grid.cols - int(less)
                    return corner if grid.at(corner) is not None else None
    return None


def tested_cells(body: str, row: str, col: str) -> Iterator[Cell]:
    """From a line such as `if row == 4 and col == 6`, given the names of its row and column."""
    for line in body.split("\n"):
        tests = dict(re.findall(r"(\w+) *== *(\d+) *(?=[):&]|and\b)", line))
        if tests.keys() == {row, col} and not re.search(r"\bor\b|\|\|", line):
            yield int(tests[row]), int(tests[col])


def named_exits(values: dict[str, Any], axes: tuple[str, str], is_swapped: bool) -> Iterator[Cell]:
    """From variables such as `goal = (5, 5)`, or `end_x` and `end_y`. `axes` are the position's."""
    row_axis, col_axis = axes if set(axes) == {"x", "y"} else ("y", "x")
    parts: dict[str, dict[str, int]] = {}
    for name, value in values.items():
        words = words_in(name)
        if not _NAMES.intersection(words):
            continue
        if isinstance(value, list) and [type(part) for part in value] == [int, int]:
            yield value[is_swapped], value[not is_swapped]
        for field, number in value.items() if isinstance(value, dict) else [("", value)]:
            if type(number) is int and (axis := axis_of(field or name)):
                stem = " ".join(word for word in words if not axis_of(word))
                found = parts.setdefault(stem, {})
                found[{row_axis: "row", col_axis: "col"}.get(axis, axis)] = number
                if len(found) == 2:
                    yield found["row"], found["col"]


def _marked(grid: ReportedGrid, symbols: list[str | None], start: Cell) -> list[Cell]:
    rare = [symbol for symbol in symbols if symbol and grid.is_marker(symbol)]
    return [cell for symbol in rare for cell in grid.cells_of(symbol) if cell != start]


def _stops(grid: ReportedGrid, calls: CallTable, walls: Walls) -> list[Cell]:
    """Where it acted as if it had arrived: it said True, or it stopped as it does nowhere else."""
    if TRUE in calls.answers:
        arrivals = calls.first_trues
    elif calls.stack:
        arrivals = calls.stack[-1:] if calls.has_exited else []
    else:
        arrivals = _unusual_returns(grid, calls, walls)
    cells: dict[Cell, None] = {}
    for call in arrivals:
        cell = calls.cells[call]
        if cell and grid.at(cell) is None and call:  # it leaves by stepping off the grid
            cell = calls.cells[calls.callers[call]]
        if cell:
            cells[cell] = None
    if any(grid.at(cell) in walls.symbols and not walls.walked[grid.at(cell)] for cell in cells):
        return []  # True means something else here, such as "stuck"
    inner = [cell for cell in cells if not _is_on_border(cell, grid)]
    return list(cells) if len(inner) <= _MOST_EXITS else []


def _unusual_returns(grid: ReportedGrid, calls: CallTable, walls: Walls) -> list[int]:
    """The first calls on open cells that went no further, from a line that no other call used."""
    movers = set(calls.movers)
    halted = {
        cell
        for cell, call in calls.first_on.items()
        if cell and call not in movers and grid.at(cell) not in (None, *walls.symbols)
    }
    pairs = zip(calls.cells, calls.end_places, strict=True)
    usual = {place for cell, place in pairs if cell not in halted}
    firsts = sorted(calls.first_on[cell] for cell in halted)
    hopeful = (call for call in firsts if call and calls.answers[call] not in (FALSE, WAITING))
    return [call for call in hopeful if calls.end_places[call] not in usual]


def _is_on_border(cell: Cell, grid: ReportedGrid) -> bool:
    return cell[0] in (0, len(grid.rows) - 1) or cell[1] in (0, grid.cols - 1)
