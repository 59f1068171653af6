"""Moves back and forth through a recorded search, like the position marker in a video player."""

from typing import Any

from game.maze.model import Cell
from game.replay import events as ev
from game.replay.detail import Write
from game.replay.events import Answer
from game.replay.inspection import Inspection, LiveCall, Watched
from game.replay.recording import Recording
from game.replay.snapshots import restore
from game.replay.trace import Trace

_ANSWER_WORDS = {
    "python": ("False", "True", "None", "a value"),
    "java": ("false", "true", "nothing", "a value"),
}


def answer_at(trace: Trace, moment: int) -> str:
    """Return the value that a call returned at this moment, as text; "" for other events."""
    answer, kind = trace.event_at(moment)
    if kind not in ev.RETURNS:
        return ""
    listing = trace.algorithm.listing
    words = _ANSWER_WORDS[listing.sources[0].language if listing else "python"]
    detail = trace.detail
    return detail.answers.get(moment) or detail.wordings.get(answer) or words[Answer(answer)]


class Playhead:
    """A position in a recording. It moves by *moments* (events) or *steps* (events and lines)."""

    def __init__(self, recording: Recording[Any]) -> None:
        self.recording, self.trace = recording, recording.trace
        self.moment = self.step = 0
        self.state = self.trace.first_state()
        self._detail = self.trace.detail
        self._inspection = Inspection(self.trace)
        self._step_before = 0  # what has changed since then has "just" changed

    # Moving

    @property
    def length(self) -> int:
        return self.recording.length

    @property
    def complete(self) -> bool:
        return self.recording.complete

    @property
    def at_end(self) -> bool:
        return self.complete and self.moment == self.length

    @property
    def last_step(self) -> int:
        """The last step recorded so far. A run that crashed has lines after its last event."""
        last = self._detail.step_of(self.length)
        return max(last, len(self._detail.calls) - 1) if self.complete else last

    def grow(self) -> float:
        self.recording.grow()
        return self.recording.progress

    def seek(self, moment: int) -> None:
        """Move to just after event number `moment`, or as near to it as has been recorded."""
        recording, moment = self.recording, max(0, min(moment, self.length))
        if not 0 <= moment - self.moment <= recording.snapshot_gap:
            if snapshot := recording.snapshots.before(moment):
                restore(self.state, snapshot)
                self.moment = snapshot.moment
            elif moment < self.moment:
                self.state.rewind()
                self.moment = 0
        self.state.apply(self.trace.events(self.moment, moment))
        self.moment = moment
        self.step = self.last_step if self.at_end else self._detail.step_of(moment)
        self._step_before = self._detail.step_of(max(0, moment - 1))

    def seek_step(self, step: int) -> None:
        step = max(0, min(step, self.last_step))
        self.seek(self._detail.moment_of(step))
        self.step, self._step_before = step, max(0, step - 1)

    def step_line(self, by: int) -> None:
        self.seek_step(self.step + by)

    # For a timeline

    def is_bump(self, moment: int) -> bool:
        return self.trace.kind_at(moment) in ev.BUMPS

    def held_at(self, moment: int) -> list[int]:
        """Return roughly how long the stack or queue is at `moment`, as a list of one number."""
        return [self.recording.profile[moment // self.recording.profile_step]]

    # Here and now

    @property
    def at_event(self) -> bool:
        """Whether the current step is an event, such as a call, and not just a line of code."""
        return self.step == self._detail.step_of(self.moment)

    @property
    def line(self) -> int:
        """The number of the line of code to highlight at this position, or 0 if there is none."""
        return self.trace.line_at(self.moment) if self.at_event else self._detail.lines[self.step]

    @property
    def answer(self) -> str:
        return answer_at(self.trace, self.moment)

    @property
    def has_detail(self) -> bool:
        return self.step < len(self._detail.calls)

    @property
    def knows_what_waits(self) -> bool:
        """Whether a loop's stack or queue is known here. A very long one is not recorded."""
        return not 0 < self._detail.forgotten_at <= self.moment

    @property
    def live_calls(self) -> int:
        """The number of calls on the stack now, or 0 if this step's detail was not recorded.

        A search with a queue counts as one long call.
        """
        return self._inspection.depth(self.step) if self.has_detail else 0

    def call_at(self, depth: int) -> LiveCall | None:
        """Return the call on the stack at `depth` (0 is outermost), or None if not recorded."""
        if not 0 <= depth < self.live_calls:
            return None
        return self._inspection.call(self.step, depth, self._step_before)

    @property
    def shared(self) -> Watched:
        """The current values of the globals and fields that the recorded program changes.

        There are none late in a long run, where variables are no longer recorded.
        """
        return self._inspection.shared(self._step_seen * self.has_detail, self._step_before)

    @property
    def marks(self) -> dict[Cell, str]:
        """What the program has written into its grid so far.

        Past the budget for detail, this is known only at the end of a run on a board.
        """
        is_known = self.has_detail or (self.at_end and self.trace.ground.values)
        return self._inspection.marks(self._step_seen) if is_known else {}

    @property
    def latest_write(self) -> Write | None:
        """What the program last wrote into its grid during our latest move, or None."""
        return self._inspection.latest_write(self.step, self._step_before)

    @property
    def output(self) -> str:
        return self._inspection.output(self._step_seen)

    @property
    def _step_seen(self) -> int:
        """The step whose data is shown: the current step, or one more at the end of the run.

        The extra step includes what the program did after its last return.
        """
        return self.step + (self.complete and self.step == self.last_step)
