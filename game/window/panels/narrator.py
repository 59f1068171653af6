"""Picks the caption to show during playback. At high speed it skips some, so each can be read."""

from game.replay import events as ev
from game.replay.playhead import Playhead
from game.window.panels.captions import caption
from game.window.panels.playback import Playback

_READABLE_SPEED = 1  # moments a second
_READING_TIME = 2.0  # seconds
_LOOK_BACK = 128  # moments


class Narrator:
    def __init__(self, playhead: Playhead, playback: Playback) -> None:
        self._playhead, self._playback = playhead, playback
        self._told = ""  # the latest turning point
        self._told_at = 0  # its moment
        self._shown_for = 0.0

    @property
    def caption(self) -> str:
        playhead, algorithm = self._playhead, self._playhead.trace.algorithm
        if not self._is_too_fast or (playhead.trace.ground.values and not playhead.has_detail):
            return caption(playhead)
        if algorithm.builds:
            return "The maze is being built. Pause to see each step."
        if algorithm.queue_view:
            if playhead.state.tally.found:
                return "The finish is reached. Follow the way back to the start"
            return f"Take a cell from the {algorithm.holds.value}, and add its neighbours"
        if not playhead.trace.ground.is_maze:
            return "Each call waits for the calls that it makes. Pause to see each step."
        if playhead.state.tally.found:
            if playhead.state.kind in (ev.AT_FINISH, ev.FOUND):
                return "The finish! The answer travels back through the waiting calls"
            return "The finish has been found, but the search goes on"
        return self._told or "Each call tries one direction after another, with a new call"

    def update(self, seconds: float) -> None:
        self._shown_for += seconds
        if not self._is_too_fast:
            self._told, self._told_at = "", self._playhead.moment
        elif not self._told or self._shown_for >= _READING_TIME:
            self._look_for_dead_end()

    @property
    def _is_too_fast(self) -> bool:
        return self._playback.playing and self._playback.speed > _READABLE_SPEED

    def _look_for_dead_end(self) -> None:
        """Find the latest dead end that the search backed out of, and make it the caption."""
        trace, now = self._playhead.trace, self._playhead.moment
        newest = dead_end = None
        for subject, kind in trace.events(max(self._told_at, now - _LOOK_BACK), now):
            if kind == ev.ENTER:
                newest = subject
            elif kind == ev.DEAD_END and newest is not None:
                dead_end, newest = newest, None
        if dead_end is not None and dead_end != trace.lattice.no_cell:
            cell = trace.lattice.cell(dead_end)
            self._told = f"{cell} was a dead end: back up, and try another way"
            self._told_at, self._shown_for = now, 0
