"""Follows one run on the program's own grid: where each call was, and what the grid means."""

from collections import Counter
from dataclasses import replace
from itertools import groupby

from game.coach.following.board import FOUR_WAYS, FollowedBoard
from game.coach.following.calls import FALSE, NONE, TRUE
from game.coach.following.exits import Exit, Sought, find_exit, other_exits
from game.coach.following.frontiers import (
    find_frontier,
    first_waiting,
)
from game.coach.following.grids import ReportedGrid
from game.coach.following.positions import (
    Position,
    find_position,
    has_a_counter,
    plainest_position,
    sampled_cells,
    spreading_position,
    stepping_positions,
)
from game.coach.following.queens import NO_QUEEN, find_queens
from game.coach.following.sample import Sample
from game.coach.following.steps import (
    are_counters,
    count_steps,
    goes_cell_by_cell,
    leaps,
    looks_along_a_line,
)
from game.coach.following.stops import (
    find_stops,
    find_ways_out,
    has_broken_off,
    last_cell_found,
    measured_cell,
    other_cell_at_hand,
)
from game.coach.following.thin_walls import Sides
from game.coach.following.walk import Walk
from game.coach.following.walls import Trail, choose_grid, find_walls
from game.coach.running.transcript import Code, Function, ReportedRun
from game.jobs import Work
from game.maze.directions import distance, neighbours
from game.maze.model import Cell
from game.maze.reading.roles import FINISHES
from game.maze.reading.sheet import Hints

_MOST_UNMARKED = 100  # calls
_CALLS_FOR_WALLS = 1000  # enough to see where walls lie between cells


def follow(
    reported: ReportedRun, code: Code, hints: Hints, is_a_maze: bool | None = None
) -> Work[Walk | None]:
    """Work out a run's cells, grid, walls and exit, and return them as a Walk.

    Return None if the run is a loop that is not a search.
    `hints` and `is_a_maze` are what the user has said about the grid, if anything.
    """
    sample = Sample(reported, code)
    yield 0.0
    position, table = locate(sample)
    yield 0.0
    walk = Walk(code, reported, main_function(sample, position), position)
    if sample.is_of_a_loop:
        walk.frontier = find_frontier(sample, position) if position else None
        if not walk.frontier:
            return None
    yield from walk.read()
    if position:
        yield from _find_maze(walk, sample, position, table, hints, is_a_maze)
    else:
        _find_board_of_values(walk, sample)
    # A loop that traces the path back through a list of nodes may seem to index that list.
    is_off_its_grid = walk.board and not walk.board.is_inside(walk.board.start)
    return None if walk.is_a_loop and is_off_its_grid else walk


def locate(sample: Sample) -> tuple[Position | None, int]:
    """Return which values are the run's row and column, and the number of the table they index.

    The first is None if no such values are found.
    """
    found = find_position(sample)
    if sample.is_of_a_loop and (not found or found[0].width):
        spreading = spreading_position(sample)
        found = spreading if spreading and not (found and spreading[0].width) else found
    if found:
        return (None, 0) if are_counters(sample, *found) else found
    # Cells that are linked to their neighbours are walked without any look at their table.
    for position, steps in stepping_positions(sample):
        each = sampled_cells(sample, position)
        cells = {cell for call in sample.calls[1:] if (cell := each[call.caller])}  # gone on from
        for grid in sample.grids if len(steps) > 2 and (0, 1) in steps else ():
            if grid.looks_like_a_maze and all(grid.at(cell) is not None for cell in cells):
                return position, grid.table
    # One that gives up at once has shown us nothing but its arguments.
    if (
        len(sample.calls) == 1
        and not sample.calls[0].touches
        and (plain := plainest_position(sample))
    ):
        for grid in sample.grids:
            if grid.looks_like_a_maze and grid.at(plain.cell(sample.calls[0].event) or (-1, -1)):
                return plain, grid.table
    return None, 0


def main_function(sample: Sample, position: Position | None) -> Function:
    """Return the run's main function, whose name we use as the name of the run."""
    counts = Counter(call.event[1] for call in sample.calls)
    called: list[Function] = [sample.code.functions[number] for number in counts]
    if position and not position.is_of_a_loop:
        return next(function for function in called if function.key in position.functions)
    repeated = (
        each for each, n in zip(called, counts.values(), strict=True) if n > 1 and not each.loop
    )
    return next(repeated, called[0])


def settle_start(walk: Walk, sample: Sample) -> Cell:
    """Return the cell at which the search starts.

    If the first call is given no cell, the start is worked out from the calls that it makes.
    """
    calls, earliest = walk.calls, walk.first_cell or (0, 0)
    if walk.frontier:
        waiting = first_waiting(sample, walk.frontier)
        start = _start_of_a_loop(waiting, earliest, sample)
        walk.steps_early = bool(waiting) and start not in waiting
        return start
    tried = [cell for call in calls.made_by(0)[:8] if (cell := calls.cells[call])]
    if not tried or (calls.cells[0] and any(distance(earliest, cell) <= 3 for cell in tried)):
        return earliest
    middles = _between(tried)
    likely = [cell for cell in tried[:1] + middles if _is_unique(cell, sample)]
    likely += middles * (len(tried) > 1)
    calls.cells[0] = likely[0] if likely else None
    return calls.cells[0] or tried[0]


def _start_of_a_loop(waiting: list[Cell], earliest: Cell, sample: Sample) -> Cell:
    """Return where a loop starts, given the cells that wait as it begins and its earliest cell.

    The program may take its first step before the loop does, or before we can see it.
    """
    for items in sample.items.values():
        held = [item for before, item in items if before <= 1]
        for cell in _between(waiting) if len(held) == len(waiting) + 1 else ():
            if all(list(at) in held for at in (cell, *waiting)):
                return cell  # as in `seen = {start, *first_steps}`
    if len(waiting) == 1 and distance(waiting[0], earliest) <= 1:
        return waiting[0]
    starts = (at for at in _between(waiting) if _is_unique(at, sample) or list(at) in sample.values)
    return next(starts, earliest)


def _between(cells: list[Cell]) -> list[Cell]:
    """Return the cells that are next to all of these."""
    nears = (near for cell in cells[:1] for near in neighbours(cell))
    return [near for near in nears if all(distance(near, cell) == 1 for cell in cells)]


def _is_unique(cell: Cell, sample: Sample) -> bool:
    """Whether this cell holds a symbol that no other cell of its grid does, such as S."""
    return any(grid.counts[grid.at(cell) or ""] == 1 for grid in sample.grids)


def _find_maze(
    walk: Walk, sample: Sample, position: Position, table: int, hints: Hints, is_a_maze: bool | None
) -> Work[None]:
    calls = walk.calls
    unread = (n for n, grid in enumerate(sample.grids) if grid.table not in sample.tables_consulted)
    walk.unread_grids = frozenset(unread)
    walk.has_a_counter = has_a_counter(sample, position)
    if not walk.is_a_loop and calls.asks_the_opposite:
        walk.is_opposite = True
        calls.flip_answers()
    start = settle_start(walk, sample)
    yield from calls.digest()
    trail = _trail(walk, sample, position, start)
    walk.grid = choose_grid(sample, table, trail)
    grid = sample.grids[walk.grid]
    sides = Sides(grid, sample.grids, _in_order(walk, trail))
    thin_walls = sides.walls()
    is_thin = bool(thin_walls) or sides.are_shared
    sought = Sought(sample, position, walk.grid)
    if grid.is_keyed:  # a set of walls does not say how large its maze is
        size = (max(axis) + 1 for axis in zip(start, *trail.left, *sought.cells, strict=True))
        grid = grid.grown(*size)
    grid = grid.blank() if is_thin else grid
    yield 0.0
    ways_out = find_ways_out(walk, grid)
    stops = find_stops(calls, position, grid, sought) or ways_out
    if breaks_off := has_broken_off(walk):
        stops = stops or last_cell_found(walk, sample, grid)
    if walk.is_a_loop and stops == [start] and len(calls) > 2:  # it has backed all the way out
        stops = []
    if walk.is_a_loop and not breaks_off and any(cell in calls.first_on for cell in sought.cells):
        stops = [cell for cell in stops if cell in sought.cells]  # it has only run out of cells
    stops = [cell for cell in stops if grid.at(cell) is not None]
    stops = [cell for cell in stops if cell in sought.cells] or stops
    # A call that returns nothing, and prints nothing, may as well have met a wall.
    is_telling = walk.reported.has_printed or calls.has_exited or set(calls.answers) != {NONE}
    walls = find_walls(grid, replace(trail, stops=stops * is_telling), sought.symbols, hints.wall)
    yield 0.0
    calls.symbols_left(grid)  # the diagnoses need it, and cannot pause for the window
    yield 0.0
    stops = [cell for cell in stops if TRUE in calls.answers or grid.at(cell) not in walls.symbols]
    end = _told_exit(grid, hints) or find_exit(grid, walls.symbols, start, stops, sought, calls)
    end = replace(end, is_sure=end.is_sure or end.cell in ways_out)
    if walk.is_a_loop and not end.is_declared:
        at_hand = None if breaks_off else other_cell_at_hand(walk, sample, start, walls.symbols)
        cell = measured_cell(walk, sample, start) or at_hand
        end = Exit(cell, True) if cell else replace(end, is_sure=False)  # it may end for any reason
    if not (end.is_declared or stops or sought.unreached):
        walk.missing_exit = _missing_symbol(walk, sample, sought)
    has_a_goal = bool(end.cell or sought.unreached or walk.missing_exit) or FALSE in calls.answers
    has_a_goal |= breaks_off
    walk.early_return = _back_before_a_mark(walk, sample)
    steps = count_steps(walk, sample, position)
    # A loop's pushes are seen only between its passes, so a few may be put down to the wrong one.
    rare = steps.total() // 10 * walk.is_a_loop
    walk.first_steps = frozenset(s for s, count in steps.items() if s in FOUR_WAYS or count > rare)
    walk.leaps = leaps(steps)
    usual = grid.convention  # one that sets out from S to look for F is a search, however short
    has_set_out = usual and grid.at(start) == usual.start and usual.finish in sought.symbols
    is_stepping = bool(has_set_out and len(steps) == 1) or goes_cell_by_cell(walk, steps)
    is_stepping &= not looks_along_a_line(walk, sample, steps, sought)
    if is_a_maze is None:
        is_spelling = sought.compares_cells and not (end.is_declared or grid.convention)
        is_a_maze = bool(has_a_goal and is_stepping and not is_spelling)
    if not (is_a_maze or is_stepping):
        walls = replace(walls, symbols=[])
    walk.board = FollowedBoard(
        grid.drawn(walls.symbols),
        start,
        end.cell if is_a_maze else None,
        grid,
        walls.symbols,
        walls.is_sure,
        end.is_sure,
        bool(hints.finish) or (grid.at(end.cell or start) or "").lower() in FINISHES,
        is_searched=is_a_maze,
        has_thin_walls=is_thin,
        thin_walls=thin_walls,
        exit_lines=other_exits(end, stops, sought, grid, set(trail.left) - {start, end.cell}),
        exit_cells=frozenset(sought.cells).difference([start, end.cell]),
    )
    yield 0.0


def _find_board_of_values(walk: Walk, sample: Sample) -> None:
    """Set the walk's board for a run with no row and column, as in the eight queens puzzle.

    The board is the table in which the run writes to the most cells, if it writes to any.
    """
    if sample.written:
        walk.grid = max(sample.written, key=lambda number: len(sample.written[number]))
        grid, first = sample.grids[walk.grid], next(iter(sample.written[walk.grid]))
        walk.board = FollowedBoard(grid.drawn([]), first, None, grid, [], is_searched=False)
    elif queens := find_queens(walk.reported):
        walk.queens, grid = (
            queens,
            ReportedGrid(queens.name, [NO_QUEEN * queens.size] * queens.size),
        )
        walk.board = FollowedBoard(grid.drawn([]), (0, 0), None, grid, [], is_searched=False)
    else:
        reads_a_maze = any(sample.grids[table].looks_like_a_maze for table in sample.tables_read)
        turns_back = any(len(steps) > 2 for _, steps in stepping_positions(sample))
        walk.has_unfollowed_grid = reads_a_maze or turns_back


def _trail(walk: Walk, sample: Sample, position: Position, start: Cell) -> Trail:
    pairs = list(zip(sample.calls, sampled_cells(sample, position), strict=True))
    met = {cell for _, cell in pairs if cell} | {cell for c, _ in pairs for _, cell in c.touches}
    if not walk.is_a_loop:
        left = walk.calls.left
        return Trail(start, left, {cell for cell in met if cell not in left})
    # A pass has gone on from its cell if it adds to the frontier, or looks at another cell.
    passes = [(call, cell) for call, cell in pairs if cell and call.touches]
    gone_on = {at for c, at in passes if c.has_pushed or any(to != at for _, to in c.touches)}
    if not gone_on:  # it is on a graph, which leaves out the walls
        gone_on = {cell for _, cell in pairs if cell}
        met = {near for cell in gone_on for near in neighbours(cell)}
    assert walk.frontier
    waiting = {walk.frontier.cell(item) for _, item in sample.items[walk.frontier.name]}
    return Trail(start, gone_on, met - gone_on - (waiting - {cell for _, cell in passes}))


def _in_order(walk: Walk, trail: Trail) -> list[Cell]:
    """Return the first cells that the search went on from, beginning with its start."""
    first = dict.fromkeys([trail.start, *filter(None, walk.calls.cells[:_CALLS_FOR_WALLS])])
    return [cell for cell in first if cell == trail.start or cell in trail.left]


def _back_before_a_mark(walk: Walk, sample: Sample) -> int | None:
    """Return a call that revisits a cell because the cell is marked too late, or None.

    The cell is on the stack for the third time, and nothing has been marked yet.
    """
    calls = walk.calls
    marked = {
        cell
        for grid, cells in sample.written.items()
        if grid not in walk.unread_grids
        for cell in cells
    }
    for call in range(min(sample.calls_before_a_write, len(calls), _MOST_UNMARKED)):
        cells = [cell for cell, _ in groupby(calls.cells[each] for each in calls.chain(call))]
        if cells[-1] in marked and cells.count(cells[-1]) == 3:
            return call
    return None


def _told_exit(grid: ReportedGrid, hints: Hints) -> Exit | None:
    cells = grid.cells_of(hints.finish) if isinstance(hints.finish, str) else [hints.finish]
    return next((Exit(cell, True) for cell in cells if cell and grid.at(cell) is not None), None)


def _missing_symbol(walk: Walk, sample: Sample, sought: Sought) -> tuple[str, int] | None:
    """Return the symbol that the search looks for but no cell holds, and where it is tested.

    Return None unless there is exactly one such symbol.
    """
    after = [ReportedGrid.of(grid, walk.code.language) for grid in walk.reported.grids_after]
    grids = [sample.grids[walk.grid], *after[walk.grid : walk.grid + 1]]
    present = sample.marks[walk.grid].union(*(grid.counts for grid in grids))
    missing = [item for item in sought.symbols.items() if item[0] not in present]
    return missing[0] if len(missing) == 1 and FALSE in walk.calls.answers else None
