"""The pursuer. It climbs the runner's thread, so its place is a depth on the stack."""

from dataclasses import dataclass

LEASH = 9  # cells; it never falls further behind than this
BITE = 0.6  # cells; this near, it touches the runner
_FRIGHT = 1.0  # seconds for which each move back scares it
_FLEEING_SPEED = 3.5  # cells a second


@dataclass
class Bug:
    speed: float  # cells a second
    depth: float = -LEASH  # below 0 it is still outside the maze
    scared_for: float = 0
    asleep_for: float = 0

    @property
    def is_scared(self) -> bool:
        return self.scared_for > 0

    def touches(self, runner_depth: int) -> bool:
        return runner_depth - self.depth < BITE

    def scare(self) -> None:
        self.scared_for = _FRIGHT

    def send_back(self, runner_depth: int, seconds_asleep: float) -> None:
        self.depth, self.asleep_for = runner_depth - LEASH, seconds_asleep

    def crawl(self, seconds: float, runner_depth: float) -> None:
        furthest = runner_depth - LEASH
        if self.is_scared:
            self.depth -= _FLEEING_SPEED * seconds
        elif not self.asleep_for:
            self.depth += self.speed * seconds
        self.depth = max(self.depth, furthest)
        self.scared_for = max(0, self.scared_for - seconds)
        self.asleep_for = max(0, self.asleep_for - seconds)
