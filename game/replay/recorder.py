"""Turns bare calls and returns, ours or a student's, into events that say why they returned."""

from game.jobs import SLICE, Work
from game.maze.directions import direction
from game.maze.lattice import WALL_BIT
from game.replay import events as ev
from game.replay.trace import Trace
from game.search.solution import Solution
from game.search.solver import MazeSolver
from game.search.trampoline import Call, Trampoline

_ENTERED = 1


class Recorder:
    def __init__(self, trace: Trace) -> None:
        self._trace = trace
        self._events = trace.events
        self._index = trace.lattice.index
        self._tiles = bytearray(trace.first_tiles)
        self._newest: tuple[int, int] | None = None  # a call that has done nothing yet
        self._newest_index = 0

    def call(self, row: int, col: int) -> None:
        if self._newest and self._newest_index < len(self._tiles):
            self._tiles[self._newest_index] |= _ENTERED
        self._newest = row, col
        self._newest_index = self._index(row, col)
        self._events.append(self._newest_index << ev.KIND_BITS | ev.ENTER)

    def returned(self, answer: int) -> None:
        kind = ev.FOUND if answer == ev.TRUE else ev.DEAD_END
        if cell := self._newest:  # it made no call, so this is a base case
            self._newest = None
            maze = self._trace.maze
            tile = (
                self._tiles[self._newest_index]
                if self._newest_index < len(self._tiles)
                else WALL_BIT
            )
            if answer == ev.TRUE:
                if cell == maze.finish or (not tile and direction(cell, maze.finish)):
                    kind = ev.AT_FINISH
            elif tile:
                self._events[-1] |= ev.PROBE
                kind = ev.HIT_VISITED
                if tile & WALL_BIT:
                    kind = ev.HIT_WALL if maze.is_inside(cell) else ev.OFF_GRID
            else:
                self._tiles[self._newest_index] = _ENTERED
        self._events.append(answer << ev.KIND_BITS | kind)


class _WatchedSolver(MazeSolver):
    def __init__(self, trace: Trace) -> None:
        super().__init__(trace.maze, trace.order)
        self.recorder = Recorder(trace)

    def explore(self, row: int, col: int) -> Call[bool]:
        self.recorder.call(row, col)
        return MazeSolver.explore(self, row, col)


def record_recursion(trace: Trace) -> Work[Solution]:
    solver = _WatchedSolver(trace)
    trampoline = Trampoline(solver.begin(), solver.recorder.returned)
    trace.live_calls = trampoline.stack
    while trampoline.advance(SLICE):
        tally = trace.latest.tally
        # Finding the finish ends the search early; then only the way back is left.
        left = len(trampoline.stack) + (0 if tally.found else 6 * (trace.passages - tally.explored))
        yield len(trace.events) / (len(trace.events) + left)
    return solver.solution(trampoline)
