"""Makes each stage of the game: its maze, gems, stack limit and par (the calls to beat)."""

from dataclasses import dataclass, replace
from itertools import product
from random import Random

from game.generate.recipe import Recipe
from game.generate.styles import generate
from game.jobs import run_to_end
from game.maze.directions import distance, neighbours
from game.maze.model import WALL, Cell, Floor, Maze
from game.search.algorithms import shortest_path, solve


@dataclass(frozen=True)
class Twist:
    """The settings of one kind of stage. Each kind adds something to the one before."""

    name: str
    briefing: str
    look: str  # the colour of the walls
    size: tuple[int, int]
    spare_frames: int  # on the stack, beyond those that the shortest path needs
    gems: int = 0
    braid: float = 0  # the share of dead ends that are opened into loops
    has_bug: bool = False
    sight: float = 4.5  # cells
    fog_returns: bool = False


_FOG = Twist("Fog", "Find the star! Press an arrow to run to the next fork.", "blue", (9, 17), 8)
_GEMS = replace(
    _FOG,
    name="Gems",
    briefing="Gems lie in dead ends. Is one worth the calls that it costs?",
    look="violet",
    size=(11, 19),
    gems=3,
)
_LOOPS = replace(
    _GEMS,
    name="Loops",
    briefing="Several ways lead to the star, but only the short ones fit on the stack.",
    look="teal",
    size=(13, 23),
    spare_frames=6,
    braid=0.4,
)
_BUG = replace(
    _LOOPS,
    name="The bug",
    briefing="A bug climbs your thread. Don't unwind into it! A gem sends it back.",
    look="red",
    has_bug=True,
)
_NIGHT = replace(
    _BUG,
    name="Night",
    briefing="The fog closes in behind you. Remember where the forks were.",
    look="grey",
    sight=3.5,
    fog_returns=True,
)
TWISTS = _FOG, _GEMS, _LOOPS, _BUG, _NIGHT
_FIRST_STEPS, _MOST_STEPS = 14, 28  # of the shortest path, which grows by two at each stage
_BUG_SPEED_A_STAGE = 0.3  # cells a second


@dataclass(frozen=True)
class Stage:
    number: int  # from 1
    twist: Twist
    maze: Maze
    gems: frozenset[Cell]
    stack_limit: int  # frames
    par: int  # the calls into open cells that our recursion makes in this maze

    @property
    def bug_speed(self) -> float:
        return _BUG_SPEED_A_STAGE * self.number * self.twist.has_bug


def make_stage(number: int, random: Random) -> Stage:
    """Return a new stage, by generating random mazes until one is fair and of the right length."""
    twist = TWISTS[number - 1] if number <= len(TWISTS) else (_NIGHT, _BUG)[number % 2 == 0]
    wanted = min(_FIRST_STEPS + 2 * (number - 1), _MOST_STEPS)
    while True:
        floor = _closed_floor(twist, random)
        forks, dead_ends = _cells_with_ways(floor, 3, 4), _cells_with_ways(floor, 1)
        for start, finish in zip(forks, random.sample(dead_ends, len(dead_ends)), strict=False):
            maze = Maze(floor.grid, start, finish)
            steps, par = _steps_to(finish, maze), solve(maze).explored - 1
            # The star's direction must be a fair clue, and par must be possible to beat.
            is_fair = steps <= 1.6 * distance(start, finish) and 1.8 * steps <= par <= 3 * steps
            if is_fair and wanted <= steps <= wanted + 4:
                limit = steps + 1 + twist.spare_frames
                near = [end for end in dead_ends if end != finish and _steps_to(end, maze) < limit]
                gems = random.sample(near, min(twist.gems, len(near)))
                return Stage(number, twist, maze, frozenset(gems), limit, par)


def _closed_floor(twist: Twist, random: Random) -> Floor:
    """Generate a maze, and wall up the two gaps in its border."""
    style = random.choice(("kruskal", "wilson"))
    maze = run_to_end(generate(Recipe(style, twist.size, random.getrandbits(32), twist.braid)))
    return Floor(tuple(WALL + row[1:-1] + WALL for row in maze.grid))


def _cells_with_ways(floor: Floor, *counts: int) -> list[Cell]:
    """List the open cells whose number of open neighbours is in `counts`: 1 gives dead ends."""
    return [
        cell
        for cell in product(range(floor.rows), range(floor.cols))
        if not floor.is_wall(cell)
        and sum(not floor.is_wall(beside) for beside in neighbours(cell)) in counts
    ]


def _steps_to(cell: Cell, maze: Maze) -> int:
    return run_to_end(shortest_path(Maze(maze.grid, maze.start, cell))).steps or 0
