"""The settings for generating a maze, such as its style, size and random seed."""

import os
from dataclasses import dataclass, field

from game.maze.errors import MazeError
from game.maze.model import MAX_CELLS, TOO_LARGE

CLASSIC = "classic"
STYLES = CLASSIC, "backtracker", "division", "prim", "kruskal", "wilson"
DEFAULT_SIZE = 21, 31  # for every style but the classic, which draws its own


def fresh_seed() -> int:
    """Pick a random seed that is short enough to read off a projector."""
    return int.from_bytes(os.urandom(4)) % 1_000_000


@dataclass(frozen=True)
class Recipe:
    style: str = CLASSIC
    size: tuple[int, int] | None = None
    seed: int = field(default_factory=fresh_seed)
    braid: float = 0.0
    solvable: bool = False

    def __post_init__(self) -> None:
        if self.size and min(self.size) < 3:
            raise MazeError("a maze with a border needs at least 3 rows and 3 columns")
        if self.size and self.size[0] * self.size[1] > MAX_CELLS:
            raise MazeError(f"that size is {TOO_LARGE}")
        if self.seed < 0:
            raise MazeError("a seed is a whole number from 0 up")
        if not 0 <= self.braid <= 1:
            raise MazeError("the braid is a share from 0 to 1")
        if self.braid and self.style == CLASSIC:
            raise MazeError("a classic maze has loops already; braid one of the other styles")

    def __str__(self) -> str:
        words = [self.style, f"seed {self.seed}"]
        if self.braid:
            words.append(f"braid {self.braid:g}")
        if self.solvable and self.style == CLASSIC:
            words.append("solvable")
        return ", ".join(words)
