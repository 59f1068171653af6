"""Makes each stage afresh: its maze, its order of directions, and how hard it is."""

from dataclasses import dataclass, replace
from random import Random

from game.generate.recipe import Recipe
from game.generate.styles import generate
from game.jobs import run_to_end
from game.maze.directions import COMPASS
from game.maze.model import WALL, Maze
from game.replay.playhead import Playhead
from game.replay.searching import RECURSION
from game.window.arcade.route import Move, dead_ends, route_of

LAST_WITH_HINTS = 2
FIRST_WITH_LOOPS = 3
FIRST_WITH_NEW_ORDER = 4
SEALED_EVERY = 6  # stages; such a maze has no path

_SIZES = (7, 15), (9, 19), (9, 19), (9, 19), (11, 23), (9, 19), (11, 23), (13, 27)  # the last stays
_STYLES = "kruskal", "wilson", "backtracker"
_MOST_DECISIONS_ASKED = 28
_FIRST_CORRIDOR = 4  # cells
_FIRST_BUG_SPEED, _BUG_SPEED_A_STAGE = 0.8, 0.3  # cells a second


@dataclass(frozen=True)
class Stage:
    number: int  # from 1
    maze: Maze
    order: str
    playhead: Playhead
    route: list[Move]

    @property
    def has_hints(self) -> bool:
        return self.number <= LAST_WITH_HINTS

    @property
    def bug_speed(self) -> float:
        return _FIRST_BUG_SPEED + _BUG_SPEED_A_STAGE * (self.number - 1)


def make_stage(number: int, random: Random) -> Stage:
    """Mazes are drawn until one suits."""
    while True:
        maze, order = _maze(number, random), _order(number, random)
        playhead = Playhead(RECURSION.record(maze, order))
        run_to_end(playhead.recording.record())
        route = route_of(maze, playhead)
        if _suits(number, route):
            playhead.seek(1)
            return Stage(number, maze, order, playhead, route)


def _suits(number: int, route: list[Move]) -> bool:
    """Each stage has a dead end, and more decisions than the last. The first teaches running."""
    decisions = [place for place, move in enumerate(route) if move.is_decision]
    least = min(4 + 3 * number, _MOST_DECISIONS_ASKED)
    is_about_right = dead_ends(route) > 0 and least <= len(decisions) <= 1.5 * least
    return is_about_right and (number > 1 or decisions[0] >= _FIRST_CORRIDOR)


def _maze(number: int, random: Random) -> Maze:
    size = _SIZES[min(number, len(_SIZES)) - 1]
    braid = 0.3 if number >= FIRST_WITH_LOOPS else 0
    maze = run_to_end(generate(Recipe(random.choice(_STYLES), size, random.getrandbits(32), braid)))
    return maze if number % SEALED_EVERY else _sealed(maze)


def _sealed(maze: Maze) -> Maze:
    """With a wall in the one cell that leads to the finish, which lies in the right border."""
    (row, col), grid = maze.finish, list(maze.grid)
    grid[row] = grid[row][: col - 1] + WALL + grid[row][col:]
    return replace(maze, grid=tuple(grid))


def _order(number: int, random: Random) -> str:
    order = COMPASS
    while order == COMPASS and number >= FIRST_WITH_NEW_ORDER:
        order = "".join(random.sample(COMPASS, len(COMPASS)))
    return order
