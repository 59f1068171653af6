"""The rules of the arcade game: the player must move as the recursive solver does."""

from dataclasses import dataclass
from random import Random

from game.generate.recipe import Recipe
from game.generate.styles import generate
from game.jobs import run_to_end
from game.maze.bundled import levels
from game.maze.directions import COMPASS, NAMES, direction, step
from game.maze.lattice import MARK_BITS
from game.maze.model import Cell, Maze
from game.maze.reading import read_mazes
from game.replay import events as ev
from game.replay.lookahead import next_of
from game.replay.playhead import Playhead
from game.replay.searching import RECURSION

LIVES = 3
POINTS = 10
STREAK_A_LEVEL, TOP_MULTIPLIER = 8, 5  # so many right moves raise the multiplier by one
QUICK = 0.6  # seconds; a move within this earns half as much again
FLAWLESS = 250  # points, and a life back, for a stage with no mistake


@dataclass(frozen=True)
class Round:
    maze: Maze
    order: str
    shows_stack: bool


_OPENING = [
    ("example", COMPASS),
    ("m2", COMPASS),
    ("m3", COMPASS),
    ("loops", "ESWN"),
    ("open-border", "WNES"),
    ("m1", "SENW"),
]
_STAGES_WITH_STACK = 4
_LATER_STYLES = "prim", "division", "kruskal", "wilson"


def round_for(stage: int, random: Random) -> Round:
    """Stages count from 1."""
    if stage <= len(_OPENING):
        name, order = _OPENING[stage - 1]
        return Round(read_mazes(str(levels()[name]))[0], order, stage <= _STAGES_WITH_STACK)
    growth = min(4, (stage - len(_OPENING)) // 2)
    size = 9 + 2 * (growth // 2), 11 + 2 * growth
    recipe = Recipe(random.choice(_LATER_STYLES), size, random.randrange(1_000_000), braid=0.5)
    return Round(run_to_end(generate(recipe)), "".join(random.sample(COMPASS, 4)), False)


class Game:
    def __init__(self, seed: int) -> None:
        self._random = Random(seed)
        self.stage, self.lives, self.score, self.streak = 0, LIVES, 0, 0
        self.next_stage()

    @property
    def multiplier(self) -> int:
        return min(TOP_MULTIPLIER, 1 + self.streak // STREAK_A_LEVEL)

    @property
    def here(self) -> Cell:
        return self.playhead.trace.lattice.cell(self.playhead.state.stack[-1])

    @property
    def cleared(self) -> bool:
        """At the finish; or back at the start, with nowhere left to go."""
        return self._next_move is None

    def next_stage(self) -> None:
        self.stage += 1
        self.flawless = True
        self.round = round_for(self.stage, self._random)
        self.playhead = Playhead(RECURSION.record(self.round.maze, self.round.order))
        run_to_end(self.playhead.recording.record())
        self._go_to(1)

    def move(self, letter: str, seconds_taken: float) -> str | None:
        """Make a move. If it is wrong, say why."""
        assert self._next_move
        right, moment = self._next_move
        if letter != right:
            self.lives, self.streak, self.flawless = self.lives - 1, 0, False
            return self._why_not(letter, right, self.playhead.trace.kind_at(moment) == ev.DEAD_END)
        self.streak += 1
        self.score += (POINTS + POINTS // 2 * (seconds_taken < QUICK)) * self.multiplier
        self._go_to(moment)
        if self.cleared and self.flawless:
            self.score += FLAWLESS
            self.lives = min(LIVES, self.lives + 1)
        return None

    def _go_to(self, moment: int) -> None:
        playhead = self.playhead
        playhead.seek(moment)
        self._next_move: tuple[str, int] | None = None
        if ahead := run_to_end(next_of(playhead, ev.ENTER, ev.DEAD_END)):
            trace, stack = playhead.trace, playhead.state.stack
            if trace.kind_at(ahead) == ev.ENTER:
                target, _ = trace.event_at(ahead)
            elif len(stack) > 1:
                target = stack[-2]
            else:
                return
            self._next_move = direction(self.here, trace.lattice.cell(target)) or "", ahead

    def _why_not(self, letter: str, right: str, retreating: bool) -> str:
        maze, state = self.round.maze, self.playhead.state
        target = step(self.here, letter)
        index = state.lattice.index(*target)
        advice = f"{NAMES[right]} comes first, and it is still unvisited"
        if retreating:
            advice = f"every way on is blocked, so go back {NAMES[right]}"
        if maze.is_wall(target):
            mistake = "is a wall" if maze.is_inside(target) else "is off the grid"
        elif len(state.stack) > 1 and index == state.stack[-2]:
            return f"This is no dead end yet: {advice}."
        elif state.tiles[index] & MARK_BITS:
            mistake = "has been visited"
        elif right != self.round.order[0]:
            return f"Of the open ways, {advice}."
        else:
            return f"{advice.capitalize()}."
        return f"{NAMES[letter].title()} {mistake}; {advice}."
