"""Follows a program on a maze of ours. All the calls of its search make one walk."""

from collections import defaultdict
from dataclasses import replace

from game.coach.following.board import FollowedBoard
from game.coach.following.calls import TRUE, WRAPPER, answer_of
from game.coach.following.grids import ReportedGrid
from game.coach.following.placing import Placing, place_on_maze
from game.coach.following.positions import Sample
from game.coach.following.walk import Walk, main_function
from game.coach.running.program import Launch
from game.coach.running.protocol import CALL, RETURN
from game.coach.running.transcript import Function, ReportedRun, Transcript
from game.jobs import Work
from game.maze.directions import distance
from game.maze.model import WALL, Maze


def follow_on_maze(transcript: Transcript, launch: Launch, maze: Maze) -> Work[Walk | None]:
    """None if the program, which was left to read the maze for itself, has walked on another."""
    code = transcript.code
    parts: dict[int, list[ReportedRun]] = defaultdict(list)
    samples: dict[int, Sample] = {}
    for recursion in transcript.recursions:
        if launch.call or grid_of(maze, recursion, transcript) is not None:
            sample = Sample(recursion)
            samples.setdefault(sample.events[0][1], sample)
            parts[sample.events[0][1]].append(recursion)
    if not (parts or launch.call):
        return None
    placings = {key: place_on_maze(samples[key], code, maze, launch.call) for key in parts}
    # Of two that fit as well, the later is the search: the earlier may have looked for the start.
    key = max(reversed(parts), key=lambda key: _score(placings[key]), default=None)
    if key is None:
        called = Function(launch.call.partition("(")[0], 0, ())
        walk = Walk(code, _joined([], transcript), called)
    else:
        placing = placings[key]
        position = placing.position if placing else None
        function = main_function(samples[key], code, position)
        walk = Walk(code, _joined(parts[key], transcript), function, position)
    yield from walk.read()
    symbols = ReportedGrid.of({"rows": launch.symbols.rows(maze)}, code.language)
    walk.board = FollowedBoard.of(maze, symbols, launch.symbols.wall)
    first = next(filter(None, walk.calls.cells), maze.start)
    if (
        distance(first, maze.finish) < distance(first, maze.start)
        and (first == maze.finish or distance(first, maze.start) > 1)
        and not (first == maze.finish and len(walk.calls) < 3)
    ):
        walk.board = replace(walk.board, start=maze.finish, finish=maze.start)
    walk.calls.cells[0] = walk.calls.cells[0] or walk.board.start
    yield from walk.calls.digest()
    return walk


def grid_of(maze: Maze, recursion: ReportedRun, transcript: Transcript) -> int | None:
    """Which of a recursion's grids is the maze, in whatever symbols and with any ring round it."""
    for number, message in enumerate(recursion.grids):
        grid = ReportedGrid.of(message, transcript.code.language)
        for rows in grid.rows, [row[1:] for row in grid.rows[1:]], grid.transposed().rows:
            if len(rows) < maze.rows or any(len(row) < maze.cols for row in rows[: maze.rows]):
                continue
            lines = zip(maze.grid, rows, strict=False)
            pairs = {pair for ours, theirs in lines for pair in zip(ours, theirs, strict=False)}
            walls = {symbol for tile, symbol in pairs if tile == WALL}
            is_alike = not any(symbol in walls for tile, symbol in pairs if tile != WALL)
            if is_alike and (walls or (len(rows), len(rows[0])) == (maze.rows, maze.cols)):
                return number
    return None


def _score(placing: Placing | None) -> float:
    return placing.score if placing else float("-inf")


def _joined(parts: list[ReportedRun], transcript: Transcript) -> ReportedRun:
    """A wrapper may take the first step itself. Once it has its answer, the rest is its own."""
    for number, part in enumerate(parts[:-1]):
        *_, last_batch = part.batches()
        if last_batch[-1][0] == RETURN and answer_of(last_batch[-1][2]) == TRUE:
            parts = parts[: number + 1]
            break
    if len(parts) == 1:
        return parts[0]
    whole = replace(parts[0]) if parts else ReportedRun()
    whole.chunks = [[[CALL, WRAPPER, 0]], *(chunk for part in parts for chunk in part.chunks)]
    whole.grids_after = parts[-1].grids_after if parts else []
    ending = transcript.ending
    if ending and not (ending.error or ending.limit or ending.death):
        whole.chunks.append([[RETURN, 0, ending.answer]])
    return whole
