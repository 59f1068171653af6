"""Follows a program's search of a maze that we supplied, in whatever way we supplied it."""

from collections import defaultdict
from dataclasses import replace
from itertools import chain

from game.coach.following.board import FollowedBoard
from game.coach.following.calls import TRUE, WRAPPER, answer_of
from game.coach.following.frontiers import find_frontier
from game.coach.following.grids import ReportedGrid
from game.coach.following.matching import examples_beside, grid_of, runs_on, ways_to_fit
from game.coach.following.own_grid import locate, main_function, settle_start
from game.coach.following.positions import (
    FIRST_ARGUMENT,
    Position,
    sampled_cells,
    stepping_positions,
)
from game.coach.following.printed import TRACE
from game.coach.following.sample import Sample
from game.coach.following.walk import Walk
from game.coach.running.program import Launch
from game.coach.running.protocol import CALL, RETURN
from game.coach.running.transcript import Code, Function, ReportedRun, Transcript
from game.jobs import Work
from game.maze.directions import distance, touches
from game.maze.model import Cell, Maze

_KNOWN = "the search that we have followed before"


def follow_on_maze(
    transcript: Transcript, launch: Launch, maze: Maze, like: Walk | None = None
) -> Work[Walk | None]:
    """Return the walk (the calls and their cells) on our maze, or None if it was not searched.

    All the runs of that search make one walk, since a wrapper may take the first step itself.
    `like` is the program's walk on another maze of ours: a tiny maze may not show which values are
    the row and the column.
    """
    code = transcript.code
    parts: dict[object, list[ReportedRun]] = defaultdict(list)
    for run in transcript.runs if launch.call else runs_on(maze, transcript, like):
        is_known = like and _is_part_of(like, code.functions[run.first_call[1]])
        parts[_KNOWN if is_known else run.first_call[1]].append(run)
    walks = [_first_part(runs[0], code, maze, like) for runs in parts.values()]
    # Of two that fit as well, a recursion comes before a loop. Then the later is the search, since
    # the earlier may have looked for the start.
    _, walk, sample = min(
        reversed(list(filter(None, walks))),
        key=lambda each: (each[0], each[1].is_a_loop),
        default=(0, None, None),
    )
    if walk and sample:
        ours = next(runs for runs in parts.values() if runs[0] is walk.reported)
        walk.reported = _joined(ours, transcript, walk.is_a_loop)
        walk.examples = examples_beside(ours, transcript)
    elif launch.call:
        name = launch.call.partition("(")[0]
        walk = Walk(code, _joined([], transcript, False), Function(name, 0, ()))
    else:
        return None
    yield from walk.read()
    if walk.position and not walk.is_wrapped and walk.calls.asks_the_opposite:
        walk.is_opposite = True
        walk.calls.flip_answers()
    has_a_cell = walk.position and not walk.is_wrapped and walk.calls.cells[0]  # or it has ours
    first = settle_start(walk, sample) if sample and has_a_cell else None
    first = first or walk.first_cell or maze.start
    is_backwards = distance(first, maze.finish) < distance(first, maze.start)
    is_backwards &= distance(first, maze.finish) <= 1 < distance(first, maze.start) or (
        first == maze.finish and len(walk.calls) > 2
    )
    start, finish = (maze.finish, maze.start) if is_backwards else (maze.start, maze.finish)
    symbols = ReportedGrid.of({"rows": launch.symbols.rows(maze)}, code.language)
    walls = [launch.symbols.wall]
    walk.board = FollowedBoard(maze.grid, start, finish, symbols, walls, is_given=True)
    if not walk.is_a_loop:
        walk.calls.cells[0] = walk.calls.cells[0] or start
    yield from walk.calls.digest()
    return walk


def follow_again(transcript: Transcript, maze: Maze, like: Walk) -> Work[Walk | None]:
    """Return the walk that the search seen in `like` makes on a new maze.

    Return None if the program did not search that maze. If it searches several times over, the walk
    is the one in the same turn as `like`, or else the first that gets to the exit, if any does.
    Searches from other cells are passed over, if any is from the maze's start.
    """
    code = transcript.code
    by_start: dict[Cell | None, list[Walk]] = defaultdict(list)
    assert like.board
    for run in transcript.runs:
        if transcript.search_of(run) != like.first_function.search:
            continue
        if like.board.symbols.is_across:
            run.turn_across()
        grids = (ReportedGrid.of(grid, code.language) for grid in run.grids[like.grid :][:1])
        grid = next(grids, None)
        if grid and grid.is_keyed:
            grid = grid.grown(maze.rows, maze.cols)
        if not grid or grid.drawn(like.board.walls) != maze.grid:
            continue
        board = replace(like.board, grid=maze.grid, start=maze.start, finish=maze.finish)
        board = replace(board, symbols=grid, is_given=True, wall_is_sure=True, finish_is_sure=True)
        run.place = like.reported.place  # an edit may have moved the line that the facts are about
        walk = _modelled_on(like, code, run, maze)
        walk.board, walk.is_opposite = board, like.is_opposite
        yield from walk.read()
        if not walk.is_a_loop and like.calls.cells[0] != _cell_as_reported(like):
            # It is given a dummy, and finds the start itself, or has that written in its code.
            step = next(filter(None, walk.calls.cells[1:]), maze.start)
            walk.calls.cells[0] = maze.start if touches(step, maze.start) else None
        if walk.is_a_loop and distance(walk.first_cell or maze.start, maze.start) > 1:
            continue  # it is a search from some other cell
        by_start[walk.first_cell].append(walk)
        walk.rounds = len(by_start[walk.first_cell])
        if walk.first_cell == maze.start and _is_the_round(like, walk):
            break
    walks = by_start.get(maze.start) or next(iter(by_start.values()), [])
    # If one round was enough on its own maze, the later ones may be after other exits.
    last = walks[-1:] if like.rounds > 1 else walks[:1]
    fitting = (walk for walk in walks if _is_the_round(like, walk))
    return next(chain(fitting, last), None)


def _is_the_round(like: Walk, walk: Walk) -> bool:
    """Whether this walk, of those from one cell, is the one that answers to `like`."""
    return walk.arrival is not None if like.turn is None else like.turn == walk.rounds - 1


def _first_part(
    run: ReportedRun, code: Code, maze: Maze, like: Walk | None
) -> tuple[float, Walk, Sample] | None:
    """Return (score, walk, sample) for a run, or None if the run is a loop but no search.

    The score is how far from the maze's start or finish the run begins. The run with the lowest
    score is the likeliest to be the search.
    """
    if like and _is_part_of(like, code.functions[run.first_call[1]]):
        return -1, _modelled_on(like, code, run, maze), Sample(run, code, most_calls=1)
    sample = Sample(run, code)
    position, table = locate(sample)
    frontier = find_frontier(sample, position) if position and sample.is_of_a_loop else None
    if sample.is_of_a_loop and not frontier:
        return None

    def away(position: Position) -> float:
        first = next(filter(None, sampled_cells(sample, position)), maze.start)
        return min(distance(first, maze.start), distance(first, maze.finish) + 0.5)

    if position:
        grids = (grid for grid in sample.grids if grid.table == table)
        ways = [way for grid in grids for way in ways_to_fit(maze, grid)] or [(False, 0), (True, 0)]
        positions = [position.moved(*way) for way in ways]
    elif code.language is TRACE:  # its calls are always solve(maze, row, col)
        row, col = (FIRST_ARGUMENT + 1,), (FIRST_ARGUMENT + 2,)
        positions = [Position(frozenset([code.functions[0].key]), row, col)]
    else:
        positions = [each for each, _ in stepping_positions(sample) if away(each) <= 1]
    position = min(positions, key=away, default=None)
    walk = Walk(code, run, main_function(sample, position), position, frontier=frontier)
    walk.grid = (grid_of(maze, run, code) or 0) if len(run.grids) > 1 else 0
    return away(position) if position else float("inf"), walk, sample


def _is_part_of(like: Walk, function: Function) -> bool:
    """Whether this function is the search of `like`, or a partner such as `go_west`."""
    if not like.position:
        return False
    is_a_partner = function.name != like.function.name and function.key in like.position.functions
    return is_a_partner or function.search == like.function.search


def _modelled_on(like: Walk, code: Code, run: ReportedRun, maze: Maze) -> Walk:
    """Return an unread walk of this run, which keeps its cells and its grid where `like` does."""
    position = like.position and like.position.starting_at(maze.start)
    frontier = like.frontier and like.frontier.starting_at(maze.start)
    return Walk(code, run, like.function, position, frontier=frontier, grid=like.grid)


def _joined(parts: list[ReportedRun], transcript: Transcript, is_a_loop: bool) -> ReportedRun:
    """Join several runs into one run, as when a function starts a recursion in each direction."""
    last_part = parts[-1] if parts and not is_a_loop else None  # it may answer only after them all
    for number, part in enumerate(parts[:-1]):
        *_, last_batch = part.batches()
        if is_a_loop or (last_batch[-1][0] == RETURN and answer_of(last_batch[-1][2]) == TRUE):
            parts = parts[: number + 1]
            break
    if len(parts) == 1:
        return replace(parts[0], last_part=last_part)
    whole = replace(parts[0], last_part=last_part) if parts else ReportedRun()
    whole.chunks = [[[CALL, WRAPPER, 0]], *(chunk for part in parts for chunk in part.chunks)]
    whole.grids_after = parts[-1].grids_after if parts else []
    ending = transcript.ending
    if ending and not (ending.error or ending.limit or ending.death):
        whole.chunks.append([[RETURN, 0, ending.answer]])
    return whole


def _cell_as_reported(walk: Walk) -> Cell | None:
    return walk.position.cell(walk.reported.first_call) if walk.position else None
