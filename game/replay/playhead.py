"""Turns a trace into the state at any moment, and finds the moments worth jumping to."""

from collections.abc import Callable

from game.jobs import SLICE, Work
from game.maze.model import Cell
from game.replay import events as ev
from game.replay.snapshots import restore
from game.replay.state import Tally
from game.replay.trace import Trace


class Playhead:
    def __init__(self, trace: Trace) -> None:
        self.trace = trace
        self.moment = 0
        self.state = trace.first_state()

    @property
    def length(self) -> int:
        return self.trace.length

    @property
    def complete(self) -> bool:
        return self.trace.complete

    def grow(self) -> float:
        self.trace.grow()
        return self.trace.progress

    def is_bump(self, moment: int) -> bool:
        return self.trace.kind_at(moment) in ev.BUMPS

    def held_at(self, moment: int) -> list[int]:
        """About how long the stack or the queue is at a moment."""
        return [self.trace.profile[moment // self.trace.profile_step]]

    @property
    def at_end(self) -> bool:
        return self.trace.complete and self.moment == self.trace.length

    def seek(self, moment: int) -> None:
        """Go to a moment, or as near to it as has been recorded."""
        trace = self.trace
        moment = max(0, min(moment, trace.length))
        if not 0 <= moment - self.moment <= trace.snapshot_gap:
            if snapshot := trace.snapshots.before(moment):
                restore(self.state, snapshot)
                self.moment = snapshot.moment
            elif moment < self.moment:
                self.state.load([trace.first_tiles, b"", b"", b"", b""], Tally())
                self.moment = 0
        self.state.apply(trace.events[self.moment : moment])
        self.moment = moment

    def find(self, wanted: Callable[[int], bool], after: int) -> Work[int | None]:
        """The first moment after `after` whose event is wanted, recording more if need be."""
        trace = self.trace
        while after < trace.length or not trace.complete:
            if after == trace.length:
                trace.grow()
            for event in trace.events[after : min(trace.length, after + 4 * SLICE)]:
                after += 1
                if wanted(event):
                    return after
            yield trace.progress
        return None

    def next_of(self, *kinds: int) -> Work[int | None]:
        return self.find(lambda event: event & ev.KIND_MASK in kinds, self.moment)

    def step_over(self) -> Work[int | None]:
        """The next moment that is no deeper than this one: a whole call in one step."""
        return self._rise(0)

    def step_out(self) -> Work[int | None]:
        """The moment at which the running call has returned."""
        return self._rise(1)

    def next_dead_end(self) -> Work[int | None]:
        """The next moment at which the search turns back, after it has gone forward."""
        advancing = self._on_fresh_cell()

        def turns_back(event: int) -> bool:
            nonlocal advancing
            advancing = advancing or event & ev.KIND_MASK in (ev.ENTER, ev.STRIDE, ev.CHAMBER)
            return advancing and event & ev.KIND_MASK in (ev.DEAD_END, ev.UNWIND)

        return self.find(turns_back, self.moment)

    def first_entry(self, cell: Cell) -> Work[int | None]:
        """The moment at which the run first reached a cell."""
        index = self.trace.lattice.index(*cell) << ev.KIND_BITS
        kinds = ev.ENTER, ev.DEQUEUE, ev.CARVE, ev.BUILD
        return self.find({index | kind for kind in kinds}.__contains__, 0)

    def _on_fresh_cell(self) -> bool:
        """Has nothing but bumps happened since the last call that went forward?"""
        moment = self.moment
        while self.is_bump(moment):
            moment -= 1
        return self.trace.kind_at(moment) in ev.PUSHES

    def _rise(self, levels: int) -> Work[int | None]:
        depth = 0

        def risen(event: int) -> bool:
            nonlocal depth
            kind = event & ev.KIND_MASK
            depth += (kind in ev.PUSHES) - (kind in ev.POPS)
            return depth <= -levels

        return self.find(risen, self.moment)
