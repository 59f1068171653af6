"""Follows one recursion: on the program's own grid, or on the maze that we handed over."""

import json
from collections import Counter
from dataclasses import dataclass, field, replace
from functools import cached_property, partial

from game.coach.following.board import FollowedBoard
from game.coach.following.calls import FALSE, TRUE, WRAPPER, CallTable
from game.coach.following.exits import Exit, find_exit, named_exits, tested_cells, tested_corner
from game.coach.following.grids import ReportedGrid
from game.coach.following.placing import moves_as_on_a_grid, place_on_own_grid
from game.coach.following.positions import Position, Sample, axis_of, name_of
from game.coach.following.walls import find_walls, thin_walled
from game.coach.running.protocol import CALL
from game.coach.running.transcript import Code, Function, ReportedRun
from game.jobs import Work
from game.maze.directions import distance, neighbours
from game.maze.model import Cell
from game.maze.reading.sheet import Hints


@dataclass
class Walk:
    code: Code
    recursion: ReportedRun
    function: Function
    position: Position | None = None
    board: FollowedBoard | None = None
    calls: CallTable = field(default_factory=CallTable)
    has_unfollowed_grid: bool = False  # it seems to walk on one, but has no place on any
    is_transposed: bool = False  # the board is the program's table with its axes swapped
    has_a_counter: bool = False  # some other number changes from call to call

    @property
    def is_wrapped(self) -> bool:
        """Its first call stands for a function of the program's that is not recursive."""
        return self.recursion.chunks[0] == [[CALL, WRAPPER, 0]]

    @cached_property
    def arrival(self) -> int | None:
        """The first call on the exit, or else the one that saw it from next door."""
        board, calls = self.board, self.calls
        if not board or not board.finish:
            return None
        first = calls.first_at(board.finish)
        is_open = board.is_ours or not board.is_wall(board.finish)
        if first is not None and (is_open or calls.answers[first] == TRUE):
            return first
        for call in calls.first_trues:
            cell = calls.cells[call]
            if cell and distance(cell, board.finish) <= 1 and not board.is_wall(cell):
                return call
        return None

    @cached_property
    def path(self) -> list[Cell]:
        """The cells on the stack as it arrived, from the start to the exit."""
        if self.arrival is None or not self.board or not self.board.finish:
            return []
        calls, start, finish = self.calls, self.board.start, self.board.finish
        stack = list(filter(None, map(calls.cells.__getitem__, calls.chain(self.arrival))))
        if len(set(stack)) == len(stack) and stack[:1] + stack[-1:] == [start, finish]:
            return stack
        path: list[Cell] = []
        latest: dict[Cell, int] = {}
        for cell in start, *stack, finish:
            if latest.get(cell, len(path)) < len(path) and path[latest[cell]] == cell:
                del path[latest[cell] :]  # a wall follower comes back out of dead ends
            latest[cell] = len(path)
            path.append(cell)
        return path

    @property
    def solved(self) -> bool | None:
        board = self.board
        if not board or not board.is_searched or not self.position:
            return None
        calls = self.calls
        said_no = FALSE in calls.answers and (calls.is_yes_or_no or calls.raised)
        is_an_exit = TRUE in calls.answers or (board.finish_is_marked and not said_no)
        if self.arrival is not None and (board.finish_is_sure or is_an_exit):
            return True
        return False if said_no or (board.finish_is_sure and not self._may_have_seen_exit) else None

    @property
    def _may_have_seen_exit(self) -> bool:
        """One that answers nothing may look from next door, and print what it sees."""
        board, calls = self.board, self.calls
        if not (board and board.finish) or board.is_ours or board.is_wall(board.finish):
            return False
        beside = (cell for cell in neighbours(board.finish) if not board.is_wall(cell))
        return not calls.stack and any(cell in calls.first_on for cell in beside)

    def read(self) -> Work[None]:
        yield from self.calls.read(self.recursion, self.position)
        if self.position and self.position.skips_first:
            self.calls.cells[0] = None


def main_function(sample: Sample, code: Code, position: Position | None) -> Function:
    numbers: list[int] = [event[1] for event in sample.events]
    if position:
        return code.functions[next(number for number in numbers if number in position.functions)]
    counts = Counter(numbers)
    return code.functions[next((number for number in numbers if counts[number] > 1), numbers[0])]


def follow_on_own_grid(recursion: ReportedRun, code: Code, hints: Hints) -> Work[Walk]:
    sample = Sample(recursion)
    grids, after = (
        [ReportedGrid.of(message, code.language) for message in messages]
        for messages in (recursion.grids, recursion.grids_after)
    )
    if thin := thin_walled(grids):
        grids, after = [thin.blank()], []
    placing = place_on_own_grid(sample, code, grids, after)
    yield 0.0
    function = main_function(sample, code, placing.position if placing else None)
    walk = Walk(code, recursion, function)
    if not placing:
        mazes = [grid for grid in grids if grid.looks_like_a_maze]
        uses_one = any(code.uses(function, grid.name) for grid in mazes)
        walk.has_unfollowed_grid = uses_one or moves_as_on_a_grid(sample, code, bool(mazes))
        yield from walk.read()
        return walk
    position, grid = placing.position, grids[placing.grid]
    if grid.is_keyed and _axes(position, walk.function) in (("x", "y"), ("col", "row")):
        position, grid, walk.is_transposed = position.swapped(), grid.transposed(), True
    walk.position = position
    numbers = sample.numbers(position.functions)
    others = numbers.keys() - {position.row, position.col}
    walk.has_a_counter = any(len(numbers[route]) > 3 for route in others)
    yield from walk.read()
    start = _start(walk.calls, grid)
    yield from walk.calls.digest()
    board = _board(walk, position, grid, start, hints, placing.is_a_search)
    walk.board = replace(board, has_thin_walls=bool(thin))
    yield 0.0
    return walk


def _board(
    walk: Walk, position: Position, grid: ReportedGrid, start: Cell, hints: Hints, is_a_search: bool
) -> FollowedBoard:
    calls = walk.calls
    calls.has_exited = walk.recursion.has_exited or calls.raised == "SystemExit"
    walls = find_walls(grid, calls, start, hints.wall, walk.code)
    is_swapped = json.dumps(position.row) > json.dumps(position.col)
    uses = partial(walk.code.uses, walk.function)
    values = {name: value for name, value in walk.recursion.values.items() if uses(name)}
    body = walk.code.body(walk.function)
    names = name_of(position.row, walk.function), name_of(position.col, walk.function)
    held = named_exits(values, _axes(position, walk.function), is_swapped)
    stated = *held, *tested_cells(body, *names)
    shifted = ((row - position.margin, col - position.margin) for row, col in stated)
    named = [cell for cell in shifted if grid.at(cell) is not None and cell != start]
    if isinstance(hints.finish, str):
        told = next(iter(grid.cells_of(hints.finish)), None)
    else:
        told = hints.finish if hints.finish and grid.at(hints.finish) is not None else None
    corner = tested_corner(body, grid)
    end = Exit(told, True) if told else find_exit(grid, calls, start, walls, named, corner)
    is_searched = is_a_search and (end.cell is not None or FALSE in calls.answers)
    finish = end.cell if is_searched else None
    drawn = grid.drawn(walls.symbols)
    return FollowedBoard(
        drawn, start, finish, grid, walls.symbols, walls.is_sure, end.is_sure, False, is_searched
    )


def _start(calls: CallTable, grid: ReportedGrid) -> Cell:
    """A first call with no cell has looked for the start itself, and may go on from there."""
    first = next(filter(None, calls.cells))
    if not calls.cells[0]:
        tried = [cell for call in calls.made_by(0) if (cell := calls.cells[call])]
        middles = [cell for cell in neighbours(first) if all(distance(cell, t) == 1 for t in tried)]
        marked = [cell for cell in middles if grid.at(cell) == grid.readings[0].start]
        if marked or (len(tried) > 1 and middles):
            calls.cells[0] = first = (marked or middles)[0]
    return first


def _axes(position: Position, function: Function) -> tuple[str, str]:
    return axis_of(name_of(position.row, function)), axis_of(name_of(position.col, function))
