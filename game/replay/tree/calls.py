"""Indexes which call made which in a recording, so that any part of the call tree is at hand."""

from array import array
from bisect import bisect_right
from collections.abc import Iterator
from typing import Any

from game.jobs import SLICE
from game.replay import events as ev
from game.replay.recording import Recording

NEVER = 0xFFFFFFFF  # the moment at which a call returns, until it has


class CallIndex:
    """Finds each call's caller and children. Calls are numbered from 0, as they began.

    Calls that were turned away at once, by a wall say, are most of a trace. They get no number,
    and are read from the trace when they are wanted.
    """

    def __init__(self, recording: Recording[Any]) -> None:
        self.recording, self.trace = recording, recording.trace
        self.length = 0  # the last moment that has been indexed
        self.began, self.ended = array("I"), array("I")
        self.callers, self.depths = array("i"), array("I")  # a first call has -1 and 0
        self._in_order_of_return = array("I")
        self._first_calls = array("I")
        self._has_called = bytearray()
        self._is_straight = bytearray()  # it made exactly one call
        self._running = -1
        self._is_bumping = False

    @property
    def is_complete(self) -> bool:
        return self.recording.complete and self.length == self.recording.length

    @property
    def is_chain(self) -> bool:
        """Whether each call has made one call at most."""
        return bool(self.depths) and self.depths[-1] == len(self.depths) - 1

    def grow(self) -> None:
        """Add the next batch of recorded calls to the index."""
        end = min(self.recording.length, self.length + 2 * SLICE)
        events, is_bumping = self.trace.events(self.length, end), self._is_bumping
        for moment, (_, kind) in enumerate(events, self.length + 1):
            if is_bumping:
                is_bumping = False
            elif kind == ev.PROBE and self._running >= 0:
                is_bumping = True
            elif kind in ev.PUSHES:
                self._begin(moment)
            elif kind in ev.POPS:
                self.ended[self._running] = moment
                self._in_order_of_return.append(self._running)
                self._running = self.callers[self._running]
        self.length, self._is_bumping = end, is_bumping

    def grow_to(self, moment: int) -> None:
        while self.length < min(moment, self.recording.length):
            self.grow()

    def newest(self, moment: int) -> int:
        """Return the last call to have begun by this moment, or -1."""
        return bisect_right(self.began, moment) - 1

    def running(self, moment: int) -> int:
        """Return the call on top of the stack at `moment`; the first call if all have returned."""
        newest = self.newest(moment)
        if self.ended[newest] > moment:
            return newest
        returned = self._last_returned(moment)
        return self.callers[returned] if self.depths[returned] else returned

    def root(self, call: int) -> int:
        return self._first_calls[bisect_right(self._first_calls, call) - 1]

    def children(self, call: int, moment: int) -> Iterator[int]:
        """Yield the calls that `call` made and that have returned by `moment`, latest first."""
        child = self._last_returned(min(moment, self.ended[call] - 1))
        while child > call:
            yield child
            child = self._last_returned(self.began[child])

    def bumps(self, call: int, moment: int) -> Iterator[int]:
        """Yield the moments at which `call` made a call that hit a base case, latest first."""
        moment = min(moment, self.ended[call] - 1)
        while moment > self.began[call]:
            kind = self.trace.kind_at(moment)
            if kind == ev.PROBE:
                yield moment
            elif kind not in ev.BUMPS:
                if kind not in ev.RETURNS:  # a generator's event, and those have no bumps
                    return
                moment = self.began[self._last_returned(moment)]
            moment -= 1

    def straight_run(self, call: int) -> range:
        """Return the numbers of the calls in the chain that `call` belongs to, if any.

        A chain is a series of calls that each made exactly one call.
        """
        if not self._is_straight[call]:
            return range(call, call)
        return range(self._is_straight.rfind(0, 0, call) + 1, self._is_straight.find(0, call))

    def _begin(self, moment: int) -> None:
        caller, self._running = self._running, len(self.began)
        self.began.append(moment)
        self.ended.append(NEVER)
        self.callers.append(caller)
        self._has_called.append(False)
        self._is_straight.append(False)
        if caller < 0:
            self.depths.append(0)
            self._first_calls.append(self._running)
        else:
            self.depths.append(self.depths[caller] + 1)
            self._is_straight[caller] = not self._has_called[caller]
            self._has_called[caller] = True

    def _last_returned(self, moment: int) -> int:
        index = bisect_right(self._in_order_of_return, moment, key=self.ended.__getitem__)
        return self._in_order_of_return[index - 1] if index else -1
