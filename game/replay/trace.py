"""The stored events of one run. A *moment* is a count of events: 0 is before the first."""

from array import array
from collections.abc import Callable
from functools import cached_property, lru_cache
from typing import Any

from game.jobs import SLICE, Work
from game.maze.directions import COMPASS
from game.maze.lattice import Lattice
from game.maze.model import Maze
from game.replay import events as ev
from game.replay.listing import Listing
from game.replay.snapshots import Snapshots
from game.replay.state import State
from game.search.solution import Solution

BYTES_AN_EVENT = 7  # snapshots are skipped rather than let a trace grow past this
PROFILE_SAMPLES = 1024


@lru_cache(1)
def _tiles_and_passages(grid: tuple[str, ...]) -> tuple[bytes, int]:
    """Remembered, so that Reset on a huge maze need not work them out again."""
    tiles = bytes(Lattice(len(grid), len(grid[0])).tiles(grid))
    return tiles, tiles.count(0)


class Trace:
    """Grows a slice at a time, as `producer` appends to `events`."""

    def __init__(
        self,
        maze: Maze,
        name: str,
        producer: Callable[["Trace"], Work[Solution]],
        listing: Listing | None = None,
        order: str = COMPASS,
        builds: bool = False,
    ) -> None:
        self.maze = maze
        self.name = name
        self.listing = listing
        self.order = order
        self.builds = builds  # it makes a maze, rather than searches one
        self.lattice = Lattice(maze.rows, maze.cols)
        self.first_tiles, self.passages = _tiles_and_passages(maze.grid)
        self.events = array("I")
        self.lines = array("H")  # each event's source line, where its kind does not tell
        self.live_calls: list[Any] = []  # a recursive producer's stack, for `discard`
        self.length = 0  # the last moment that can be replayed so far
        self.progress = 0.0
        self.solution: Solution | None = None  # set once the trace is complete
        self.snapshots = Snapshots()
        self.profile = array("I", [0])  # the stack's or the queue's length at every...
        self.profile_step = 1  # ...so many moments
        self._work = producer(self)
        # Restoring a snapshot costs about as much as replaying this many events.
        self.snapshot_gap = max(2 * SLICE, self.lattice.size // 48)
        self._next_snapshot = self.snapshot_gap
        self._saving: Work[None] | None = None  # a snapshot; the search waits for it

    @cached_property
    def latest(self) -> State:
        """The state at the last moment recorded."""
        return self.first_state()

    @property
    def complete(self) -> bool:
        return self.solution is not None

    @property
    def nbytes(self) -> int:
        return self.events.__sizeof__() + self.lines.__sizeof__() + self.snapshots.nbytes

    def first_state(self) -> State:
        return State(self.lattice, self.first_tiles, self.lattice.index(*self.maze.finish))

    def emit(self, kind: int, payload: int) -> None:
        self.events.append(payload << ev.KIND_BITS | kind)

    def kind_at(self, moment: int) -> int:
        """The kind of event that led to a moment."""
        return self.events[moment - 1] & ev.KIND_MASK if moment else ev.NOTHING

    def line_at(self, moment: int) -> int:
        """The source line that led to a moment, or 0."""
        if not moment or not self.listing:
            return 0
        if self.lines:
            return self.lines[moment - 1]
        if moment == 1:
            return self.listing.opening_line
        return self.listing.line_of.get(self.kind_at(moment), 0)

    def grow(self) -> None:
        """Record one more slice of an incomplete trace."""
        if self._saving and next(self._saving, None) is not None:
            return
        try:
            self.progress = next(self._work)
        except StopIteration as stop:
            self._take_in(len(self.events))
            self.snapshots.seal()
            self.solution = stop.value
            return
        self._take_in(len(self.events) - 1)  # the last call may yet turn out to be a probe
        if self.length >= self._next_snapshot:
            spare = BYTES_AN_EVENT * self.length - (self.nbytes - self.snapshots.nbytes)
            self._saving = self.snapshots.add(self.length, self.latest, spare)
            self._next_snapshot = self.length + self.snapshot_gap

    def record(self) -> Work[Solution]:
        while self.solution is None:
            self.grow()
            yield self.progress
        return self.solution

    def discard(self) -> Work[None]:
        """Give up an incomplete trace. Freeing a million calls at once would stall a window."""
        while self.live_calls:
            del self.live_calls[-SLICE:]
            yield 0.0
        self._work.close()

    def _take_in(self, end: int) -> None:
        while self.length < end:
            sample_at = len(self.profile) * self.profile_step
            stop = min(end, sample_at)
            self.latest.apply(self.events[self.length : stop])
            self.length = stop
            if stop == sample_at:
                self.profile.append(self.latest.held)
                if len(self.profile) > PROFILE_SAMPLES:
                    self.profile = self.profile[::2]
                    self.profile_step *= 2
