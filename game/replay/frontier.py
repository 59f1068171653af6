"""Records the stack or queue of cells in a student's search that uses a loop, and not recursion."""

from heapq import nsmallest
from itertools import islice

from game.maze.model import Cell
from game.replay import events as ev
from game.replay.algorithm import ENDS, RECURSION_CAPTIONS, Algorithm, Holds
from game.replay.detail import MOST_MOMENTS
from game.replay.listing import Listing
from game.replay.recorder import Recorder
from game.replay.state import State


class Frontier:
    """Records a loop's stack or queue. Each item put in is an *entry*, numbered from 0."""

    def __init__(self, holds: Holds, listing: Listing | None) -> None:
        self._holds = holds
        self._notes: list[str] = []  # what else each entry holds, such as a distance
        self._turns: dict[int, int] = {}  # the order in which entries left a priority queue
        self._count = 0
        captions = {
            ev.NOTHING: RECURSION_CAPTIONS[ev.NOTHING],
            ev.PUT: f"Add {{new}} to the {holds.value}",
            ev.TAKE: f"Take {{cell}} from the {holds.value}",
            ev.PEEK: "Look around from {cell}",
            ev.FORGET: f"From here on, the {holds.value} is not kept",
        }
        waiting = "on the stack" if holds is Holds.STACK else "waiting"
        legend = *ENDS, ("ring", waiting), ("seen", "seen"), ("bead", "path")
        self.algorithm = Algorithm(
            "Your program",
            holds,
            legend,
            captions,
            listing,
            queue_view=self._next,
            is_students=True,
        )

    def put(self, recorder: Recorder, cell: Cell, note: str = "") -> int:
        """Record that a cell is added to the stack or queue, and return the new entry's number."""
        recorder.happened(ev.PUT, recorder.trace.lattice.index(*cell))
        if self._count < MOST_MOMENTS:
            self._notes.append(note)
        self._count += 1
        return self._count - 1

    def take(self, recorder: Recorder, entry: int) -> None:
        recorder.happened(ev.TAKE, entry)
        if self._holds is Holds.PRIORITY_QUEUE:
            self._turns[entry] = len(self._turns)

    def forget(self, recorder: Recorder) -> None:
        """Record that the contents of the stack or queue are no longer known."""
        recorder.happened(ev.FORGET, 0)
        recorder.trace.detail.forgotten_at = recorder.trace.length

    def _next(self, state: State, count: int) -> list[tuple[int, str]]:
        """Return the next `count` cells to be taken from the stack or queue, each with its note."""
        if self._holds is Holds.PRIORITY_QUEUE:
            last = len(self._turns)
            entries = nsmallest(count, state.entries, key=lambda e: self._turns.get(e, last))
        else:
            order = reversed(state.entries) if self._holds is Holds.STACK else iter(state.entries)
            entries = list(islice(order, count))
        return [(state.cell_of(e), "".join(self._notes[e : e + 1])) for e in entries]
