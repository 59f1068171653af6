"""Runs a search a little at a time while storing its events, with snapshots for quick jumps."""

from array import array
from functools import cached_property
from typing import Any, Generic, cast

from game.jobs import SLICE, T, Work
from game.replay.snapshots import Snapshots
from game.replay.state import State
from game.replay.trace import Trace

BYTES_AN_EVENT = 8  # snapshots are skipped rather than let a recording grow past this
PROFILE_SAMPLES = 1024


class Recording(Generic[T]):
    def __init__(self, trace: Trace, work: Work[T], waiting: list[Any] | None = None) -> None:
        """Prepare to record. Running `work` writes the events into `trace`.

        If the work is recursive, `waiting` is the list that holds its unfinished calls.
        """
        self.trace = trace
        self.length = 0  # the last moment that can be replayed so far
        self.complete = False
        self.result: T | None = None  # of the work, once it is complete
        self.progress = 0.0
        self.snapshots = Snapshots()
        self.profile = array("I", [0])  # the stack's or the queue's length at every...
        self.profile_step = 1  # ...so many moments
        # Restoring a snapshot costs about as much as replaying this many events.
        self.snapshot_gap = max(2 * SLICE, trace.lattice.size // 48)
        self._work = work
        self._waiting = [] if waiting is None else waiting
        self._next_snapshot = self.snapshot_gap
        self._saving: Work[None] | None = None  # a snapshot; the work waits for it

    @cached_property
    def latest(self) -> State:
        """The state of the search (its marks and stack) after the last event recorded so far."""
        return self.trace.first_state()

    @property
    def nbytes(self) -> int:
        return self.trace.nbytes + self.snapshots.nbytes

    def grow(self) -> None:
        """Run the search a little further, and record its new events."""
        if self._saving and next(self._saving, None) is not None:
            return
        try:
            self.progress = next(self._work)
        except StopIteration as stop:
            self._take_in(self.trace.length)
            self.snapshots.seal()
            self.result, self.complete = stop.value, True
            return
        self._take_in(self.trace.length - 1)  # the last call may yet turn out to be a probe
        if self.length >= self._next_snapshot:
            spare = BYTES_AN_EVENT * self.length - self.trace.nbytes
            self._saving = self.snapshots.add(self.length, self.latest, spare)
            self._next_snapshot = self.length + self.snapshot_gap

    def record(self) -> Work[T]:
        while not self.complete:
            self.grow()
            yield self.progress
        return cast(T, self.result)

    def discard(self) -> Work[None]:
        """Free the recording's memory bit by bit. All at once would freeze the window."""
        for items in self._waiting, self.trace.detail.variables, self.trace.detail.writes:
            while items:
                del items[-SLICE:]
                yield 0.0
        self._work.close()

    def drop(self) -> None:
        """Stop recording and free the unfinished search at once, because memory has run out."""
        self._waiting.clear()
        self._work.close()

    def _take_in(self, end: int) -> None:
        while self.length < end:
            sample_at = len(self.profile) * self.profile_step
            stop = min(end, sample_at)
            self.latest.apply(self.trace.events(self.length, stop))
            self.length = stop
            if stop == sample_at:
                self.profile.append(self.latest.held)
                if len(self.profile) > PROFILE_SAMPLES:
                    self.profile = self.profile[::2]
                    self.profile_step *= 2
