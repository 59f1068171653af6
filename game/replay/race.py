"""Replays several searches side by side as a race. In each *tick*, each explores one cell."""

from array import array

from game.replay import events as ev
from game.replay.playhead import Playhead
from game.replay.recording import Recording
from game.search.solution import Solution


class Lane:
    def __init__(self, recording: Recording[Solution]) -> None:
        self.playhead = Playhead(recording)
        self._moments = array("I", [0])  # at which it has explored so many cells
        self._scanned = 0

    @property
    def ticks(self) -> int:
        """How many ticks this search takes: one for each cell, and one more to end the search."""
        return len(self._moments) - 1 + self.playhead.complete

    def moment_at(self, tick: int) -> int:
        return self._moments[tick] if tick < len(self._moments) else self.playhead.length

    def grow(self) -> float:
        progress = self.playhead.grow()
        events = self.playhead.trace.events(self._scanned, self.playhead.length)
        for moment, (_, kind) in enumerate(events, self._scanned + 1):
            if kind in (ev.ENTER, ev.DEQUEUE):
                self._moments.append(moment)
        self._scanned = self.playhead.length
        return progress


class Race:
    def __init__(self, recordings: list[Recording[Solution]]) -> None:
        self.lanes = [Lane(recording) for recording in recordings]
        self.moment = 0

    @property
    def complete(self) -> bool:
        return not self._unfinished()

    @property
    def length(self) -> int:
        longest = max(lane.ticks for lane in self.lanes)
        return min((lane.ticks for lane in self._unfinished()), default=longest)

    def grow(self) -> float:
        return min(self._unfinished(), key=lambda lane: lane.ticks).grow()

    def seek(self, moment: int) -> None:
        self.moment = max(0, min(moment, self.length))
        for lane in self.lanes:
            lane.playhead.seek(lane.moment_at(self.moment))

    def is_bump(self, moment: int) -> bool:
        return False

    def held_at(self, moment: int) -> list[int]:
        return [lane.playhead.held_at(lane.moment_at(moment))[0] for lane in self.lanes]

    def _unfinished(self) -> list[Lane]:
        return [lane for lane in self.lanes if not lane.playhead.complete]
