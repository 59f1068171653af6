"""Records our own searches as they work, and says how to show each one."""

from collections import deque
from collections.abc import Callable
from functools import partial
from heapq import nsmallest
from itertools import islice
from typing import NamedTuple

from game.jobs import Steps, Work, in_slices
from game.maze.directions import COMPASS
from game.maze.model import Maze
from game.replay import events as ev
from game.replay.algorithm import (
    ENDS,
    RECURSION_CAPTIONS,
    RECURSION_LEGEND,
    Algorithm,
    Holds,
    QueueView,
)
from game.replay.ground import Ground
from game.replay.instrumenting import instrumented
from game.replay.listing import Listing
from game.replay.recorder import Recorder
from game.replay.recording import Recording
from game.replay.state import State
from game.replay.trace import Trace
from game.search.a_star import PriorityQueue, a_star, priority
from game.search.breadth_first import breadth_first
from game.search.grid import Grid
from game.search.recursive import MazeSolver, explore, explore_in_order
from game.search.rewriting import Function
from game.search.solution import Solution
from game.search.trampoline import Call

_MOMENTS_A_CELL = 6  # about, for the recursion


class Search(NamedTuple):
    algorithm: Algorithm
    run: Callable[[Maze, Recorder, list[Call]], Work[Solution]]

    def record(self, maze: Maze, order: str = COMPASS) -> Recording[Solution]:
        """Return a recording of this search. The search runs only when `grow` is called."""
        trace, waiting = Trace(Ground.of(maze), self.algorithm, order), list[Call]()

        def work() -> Work[Solution]:
            return (yield from self.run(maze, Recorder(trace), waiting))

        return Recording(trace, work(), waiting)


def _run_recursion(maze: Maze, recorder: Recorder, waiting: list[Call]) -> Work[Solution]:
    solver, trace = MazeSolver(maze, recorder.trace.order), recorder.trace
    shown, passages = ("row", "col", "down", "right"), trace.ground.passages

    def on_call(row: int, col: int) -> None:
        cell = row, col
        recorder.call("explore", cell, (shown, cell), 1)

    def progress() -> float:
        # Finding the finish ends the search early; then only the way back is left.
        is_found = trace.kind_at(trace.length) == ev.FOUND
        most = 0 if is_found else _MOMENTS_A_CELL * passages - trace.length
        return trace.length / (trace.length + len(waiting) + max(1, most))

    function = instrumented(explore_in_order(solver.order), shown, recorder, on_call)
    steps = function.start(solver.maze, *maze.start, waiting=waiting, on_return=recorder.returned)
    found = yield from in_slices(steps, progress, size=1024)
    return (yield from solver.solution(found))


class _WatchedQueue(deque[int]):
    recorder: Recorder

    def append(self, cell: int) -> None:
        super().append(cell)
        self.recorder.happened(ev.ENQUEUE, cell)

    def popleft(self) -> int:
        self.recorder.happened(ev.DEQUEUE, self[0])
        return super().popleft()


class _WatchedPriorityQueue(PriorityQueue):
    recorder: Recorder

    def add(self, cell: int, steps: int) -> None:
        super().add(cell, steps)
        self.recorder.happened(ev.ENQUEUE, cell)

    def take_best(self) -> int:
        cell = super().take_best()
        self.recorder.happened(ev.DEQUEUE, cell)
        return cell


def _queue_search(
    title: str,
    function: Function,
    shown: tuple[str, ...],
    new_queue: Callable[[Grid], _WatchedQueue | _WatchedPriorityQueue],
    why_next: str,
    view: QueueView,
) -> Search:
    def run(maze: Maze, recorder: Recorder, _: list[Call]) -> Work[Solution]:
        grid, trace = Grid(maze, recorder.trace.order), recorder.trace
        queue, most = new_queue(grid), 3 * trace.ground.passages
        queue.recorder = recorder
        search = instrumented(function, shown, recorder, partial(recorder.begin, function.__name__))

        def steps() -> Steps[bool]:
            found: bool = yield from search.start(grid, queue)
            for cell in grid.way_back() if found else ():
                recorder.happened(ev.TRACE_BACK, cell)
                yield
            return found

        found = yield from in_slices(steps(), lambda: min(1, trace.length / most), size=512)
        return (yield from grid.solution(found, len(queue)))

    captions = {
        ev.NOTHING: RECURSION_CAPTIONS[ev.NOTHING],
        ev.ENQUEUE: "{new} is open and within reach: add it to the queue",
        ev.DEQUEUE: f"{{cell}} {why_next}: take it from the queue. It is {{steps}} out",
        ev.TRACE_BACK: "The finish is reached. Follow the way back to the start: {cell}",
    }
    legend = *ENDS, ("ring", "queued"), ("seen", "explored"), ("bead", "path")
    cells = frozenset({"cell", "neighbour"})
    listing = Listing.of(function)
    return Search(Algorithm(title, Holds.QUEUE, legend, captions, listing, cells, view), run)


def _oldest_first(state: State, count: int) -> list[tuple[int, str]]:
    return [
        (cell, f"{steps:,} from the start") for cell, steps in islice(state.queue.items(), count)
    ]


def _best_first(state: State, count: int) -> list[tuple[int, str]]:
    lattice, finish = state.lattice, state.lattice.cell(state.finish)
    best = nsmallest(count, (priority(lattice, finish, *entry) for entry in state.queue.items()))
    return [
        (cell, f"{state.queue[cell]:,} out + {least - state.queue[cell]:,} to go at best")
        for least, _, cell in best
    ]


RECURSION = Search(
    Algorithm(
        "Recursion",
        Holds.CALLS,
        RECURSION_LEGEND,
        RECURSION_CAPTIONS,
        Listing.of(explore),
    ),
    _run_recursion,
)
BREADTH_FIRST = _queue_search(
    "Breadth-first",
    breadth_first,
    ("cell", "neighbour"),
    lambda _: _WatchedQueue(),
    "has waited longest",
    _oldest_first,
)
A_STAR = _queue_search(
    "A*",
    a_star,
    ("cell", "steps", "neighbour"),
    _WatchedPriorityQueue,
    "looks the most promising",
    _best_first,
)
SEARCHES = {"recursive": RECURSION, "bfs": BREADTH_FIRST, "astar": A_STAR}
