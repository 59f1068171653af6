"""Chooses which steps of a search become frames of an exported GIF, and how long each is shown."""

import math
from dataclasses import dataclass

from game.maze.errors import MazeError

MOST_FRAMES, USUAL_FRAMES = 1000, 320
READING_PACE = 0.5  # moments a second, at which every caption can be read
_USUAL_RATE, _HIGHEST_RATE = 12.5, 25  # frames a second; browsers slow down a faster GIF
_FIRST_FRAME_TIME, _LAST_FRAME_TIME = 700, 3000  # milliseconds, at least


@dataclass(frozen=True)
class Pacing:
    moments: list[int]  # one for each frame
    pace: float  # moments a second
    frame_time: int  # milliseconds

    @staticmethod
    def of(first: int, last: int, pace: float | None, has_captions: bool) -> "Pacing":
        """Return the `Pacing` for a GIF of the moments from `first` to `last`.

        With no `pace`, a short run with captions is slow enough to read, and a long run skips
        moments.
        """
        span = last - first
        if pace is None and has_captions and span < MOST_FRAMES:
            pace = READING_PACE
        if pace is None:
            count, rate = min(span, USUAL_FRAMES - 1), _USUAL_RATE
            pace = rate * max(1, span / (USUAL_FRAMES - 1))
        else:
            rate = min(pace, _HIGHEST_RATE)
            count = math.ceil(span * (rate / pace))
        if count >= MOST_FRAMES:
            cause = f"that would be {count + 1:,} frames, and a GIF may have {MOST_FRAMES:,}"
            raise MazeError(f"{cause}: choose fewer moments, or a faster pace")
        moments = [first + span * number // max(1, count) for number in range(count + 1)]
        return Pacing(moments, pace, 10 * round(100 / rate))  # a GIF counts in hundredths

    @property
    def skips_moments(self) -> bool:
        return self.moments[-1] - self.moments[0] >= len(self.moments)

    def time_at(self, moment: int) -> int:
        least = {self.moments[0]: _FIRST_FRAME_TIME, self.moments[-1]: _LAST_FRAME_TIME}
        return max(self.frame_time, least.get(moment, 0))
