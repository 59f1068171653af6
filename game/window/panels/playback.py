"""Plays a recorded search like a video: handles its speed, pausing, and smooth movement."""

from collections.abc import Sequence
from typing import Protocol

from game.jobs import Job, Work

SPEEDS = 1, 2, 4, 8, 15, 30, 60, 120, 250, 500, 1000, 2500, 5000, 10_000, 25_000, 50_000, 150_000
TOP_SPEED = 1_000_000  # more than a frame has time for
_GEARS = (*SPEEDS, TOP_SPEED)
_MOST_IN_A_FRAME = 20_000
_RECORDING_TIME = 0.009  # seconds of each frame
_SLOWEST_GLIDE, _FASTEST_GLIDE = 6, 40  # moves a second


class Playable(Protocol):
    """The interface of anything that `Playback` can play: one recorded search, or a race."""

    moment: int

    @property
    def length(self) -> int: ...
    @property
    def complete(self) -> bool: ...
    def grow(self) -> float: ...
    def seek(self, moment: int) -> None: ...
    def is_bump(self, moment: int) -> bool: ...
    def held_at(self, moment: int) -> list[int]: ...


def speed_to_last(moments: int, seconds: float, least: int = 15) -> int:
    """Return the slowest playback speed, `least` or more, that fits `moments` in `seconds`."""
    return next((speed for speed in SPEEDS if speed >= max(least, moments / seconds)), TOP_SPEED)


class Playback:
    def __init__(self, run: Playable, speed: int) -> None:
        self.run = run
        self.speed = speed  # moments a second
        self.playing = False
        self.show_bumps = True
        self.stops: Sequence[int] = ()  # moments at which to pause
        self.phase = 1.0
        self._due = 0.0
        self._recording: Job[None] | None = None

    @property
    def at_end(self) -> bool:
        return self.run.complete and self.run.moment == self.run.length

    @property
    def is_recording(self) -> bool:
        return self._recording is not None and not self.run.complete

    @property
    def recorded(self) -> float:
        return self._recording.progress if self._recording else 0

    def record(self) -> Work[None]:
        self._begin()
        while not self.run.complete:
            yield self.run.grow()

    def play(self) -> None:
        if self.at_end:
            self.jump(0)
        self._begin()
        self.playing, self._due = True, 1

    def close(self) -> None:
        if self._recording:
            self._recording.cancel()

    def shift_gear(self, by: int) -> None:
        self.speed = _GEARS[max(0, min(_GEARS.index(self.speed) + by, len(_GEARS) - 1))]

    def jump(self, moment: int) -> None:
        self._begin()
        self.run.seek(moment)
        self.playing, self.phase = False, 1

    def step(self, by: int) -> None:
        before = self.run.moment
        self._begin()
        self.jump(self._shown(before + by, 1 if by > 0 else -1))
        self.phase = 0 if self.run.moment > before else 1

    def update(self, seconds: float) -> bool:
        """Advance the playback by `seconds`. Return whether there is anything new to draw."""
        changed = self.is_recording or self.phase < 1
        if self._recording and self.is_recording:
            self._recording.run(_RECORDING_TIME)
        self.phase = min(1, self.phase + seconds * max(self.speed, _SLOWEST_GLIDE))
        if self.playing:
            moments, self._due = divmod(self._due + seconds * self.speed, 1)
            if moments:
                self._advance(min(int(moments), _MOST_IN_A_FRAME))
                changed = True
        return changed

    def _begin(self) -> None:
        """Start running and recording the search, unless that has already started."""
        if not self._recording:
            self._recording = Job(self.record())
            self._recording.run(_RECORDING_TIME)

    def _advance(self, moments: int) -> None:
        now = self.run.moment
        target = self._shown(now + moments, 1)
        stop = min((stop for stop in self.stops if now < stop <= target), default=None)
        self.run.seek(target if stop is None else stop)
        self.playing = stop is None and not self.at_end
        self.phase = self._due if moments == 1 and self.speed <= _FASTEST_GLIDE else 1

    def _shown(self, moment: int, way: int) -> int:
        """Return the first moment to show, searching from `moment` forwards (`way` is 1) or back.

        Calls that hit a base case (*bumps*) are skipped, unless the user has chosen to see them.
        """
        while not self.show_bumps and 0 < moment < self.run.length and self.run.is_bump(moment):
            moment += way
        return moment
