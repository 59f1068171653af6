"""Searches a recording for moments to jump to, such as the next dead end.

Each search records more of the run if it has to, and returns None if it finds nothing.
"""

from collections.abc import Callable
from contextlib import suppress

from game.jobs import SLICE, Work
from game.maze.model import Cell
from game.replay import events as ev
from game.replay.playhead import Playhead

Found = Work[int | None]

_ADVANCES = frozenset({ev.ENTER, ev.STRIDE, ev.CHAMBER})
_RETREATS = frozenset({ev.DEAD_END, ev.UNWIND})
_ARRIVALS = frozenset({ev.ENTER, ev.DEQUEUE, ev.PUT, ev.PEEK, ev.CARVE, ev.BUILD})


def find(playhead: Playhead, wanted: Callable[[int, int], bool], after: int) -> Found:
    """Find the first event after number `after` for which `wanted(subject, kind)` is true."""
    recording = playhead.recording
    while after < recording.length or not recording.complete:
        if after == recording.length:
            recording.grow()
        for subject, kind in playhead.trace.events(after, min(recording.length, after + 4 * SLICE)):
            after += 1
            if wanted(subject, kind):
                return after
        yield recording.progress
    return None


def next_of(playhead: Playhead, *kinds: int) -> Found:
    return find(playhead, lambda _, kind: kind in kinds, playhead.moment)


def step_over(playhead: Playhead) -> Found:
    """Find where a debugger's Step Over stops: the next event with the stack no deeper than now."""
    return _rise(playhead, 0)


def step_out(playhead: Playhead) -> Found:
    """Find where a debugger's Step Out stops: the event in which the current call returns."""
    return _rise(playhead, 1)


def next_dead_end(playhead: Playhead) -> Found:
    """Find the next moment at which the search turns back, after it has gone forward."""
    latest = playhead.moment
    while playhead.is_bump(latest):
        latest -= 1
    advancing = playhead.trace.kind_at(latest) in ev.PUSHES

    def turns_back(_: int, kind: int) -> bool:
        nonlocal advancing
        advancing = advancing or kind in _ADVANCES
        return advancing and kind in _RETREATS

    return find(playhead, turns_back, playhead.moment)


def first_entry(playhead: Playhead, cell: Cell) -> Found:
    """Find the number of the event in which the search first reached `cell`."""
    index = playhead.trace.lattice.index(*cell)
    return find(playhead, lambda subject, kind: subject == index and kind in _ARRIVALS, 0)


def next_run_of(playhead: Playhead, line: int) -> Found:
    """Find the next step at which the given line of code runs.

    Late in a long run, lines are no longer recorded, so only a line with an event is found.
    """
    recording, trace, detail = playhead.recording, playhead.trace, playhead.trace.detail
    step = playhead.step  # the last one that has been looked at
    while step < playhead.last_step or not recording.complete:
        if step == playhead.last_step:
            recording.grow()
        end = min(playhead.last_step, step + 4 * SLICE)
        with suppress(ValueError):
            while True:
                step = detail.lines.index(line, step + 1, end + 1)
                if detail.step_of(detail.moment_of(step)) != step:  # the line, not its event
                    return step
        for late in range(max(step + 1, len(detail.lines)), end + 1):
            if trace.line_at(detail.moment_of(late)) == line:
                return late
        step = end
        yield recording.progress
    return None


def _rise(playhead: Playhead, levels: int) -> Found:
    depth = 0

    def risen(_: int, kind: int) -> bool:
        nonlocal depth
        depth += (kind in ev.PUSHES) - (kind in ev.POPS)
        return depth <= -levels

    return find(playhead, risen, playhead.moment)
