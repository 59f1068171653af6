"""The state and rules of one arcade game: find each maze's star before the stack overflows."""

from dataclasses import dataclass
from enum import Enum, auto
from random import Random

from game.maze.model import Cell
from game.window.arcade.stages import make_stage
from game.window.arcade.walk import PlayerWalk

LIVES = 3
DOT_POINTS, GEM_POINTS, STAR_POINTS, UNDER_PAR_POINTS = 10, 400, 500, 30
LAST_FRAMES = 4  # with so few left, the runner slows down, so that there is time to turn
_BUG_HEAD_START, _BITE = 4, 0.6  # cells

# In seconds.
_STRIDE, _CAREFUL_STRIDE, _UNWINDING_STRIDE = 0.1, 0.45, 0.03  # from one cell to the next
_EARLY = 0.12  # an arrow that is pressed on the run waits for one stride, and this much more
STUN = 1.0  # after a crash, before the stack collapses


class Phase(Enum):
    READY = auto()  # nothing moves until the player does
    PLAYING = auto()
    CRASHED = auto()
    CLEARED = auto()
    OVER = auto()


class Crash(Enum):
    OVERFLOW = auto()
    BITE = auto()


class HappeningKind(Enum):
    CALL = auto()
    RETURN = auto()
    BUMP = auto()
    GEM = auto()
    CRASH = auto()
    CLEAR = auto()


@dataclass(frozen=True)
class Happening:
    """Something that has happened in the game, for the window to draw and play a sound for."""

    kind: HappeningKind
    cell: Cell
    points: int = 0


class Game:
    def __init__(self, seed: int) -> None:
        self._random = Random(seed)
        self.lives, self.score, self.crashes = LIVES, 0, 0
        self._happenings: list[Happening] = []
        self._begin_stage(1)

    def _begin_stage(self, number: int) -> None:
        self.stage = make_stage(number, self._random)
        self.walk = PlayerWalk(self.stage)
        self.phase, self.is_running = Phase.READY, False
        self.crash: Crash | None = None  # the latest, until the player moves again
        self.bug_depth: float = -_BUG_HEAD_START  # its place on the thread, once it is 0 or more
        self.since_move = self._stride = _STRIDE
        self._early_key, self._early_for = "", 0.0

    @property
    def glide(self) -> float:
        """How far the player's sprite has slid towards its new cell, from 0 to 1."""
        return min(1, self.since_move / self._stride)

    @property
    def under_par(self) -> int:
        return self.stage.par - self.walk.calls

    def has_returned_true(self, frame: int) -> bool:
        """Tell whether the call at stack position `frame` has returned True yet.

        Once the star is found, the calls return True one by one, innermost first.
        """
        frames_back = len(self.walk.thread) - frame
        return self.phase is Phase.CLEARED and self.since_move > frames_back * _UNWINDING_STRIDE

    def next_stage(self) -> None:
        self._begin_stage(self.stage.number + 1)

    def take_happenings(self) -> list[Happening]:
        happenings, self._happenings = self._happenings, []
        return happenings

    def press(self, letter: str) -> None:
        """Handle an arrow key: run that way as far as the next fork or dead end."""
        if self.phase not in (Phase.READY, Phase.PLAYING):
            return
        if self.is_running:
            self._early_key, self._early_for = letter, self._stride + _EARLY
        elif self._can_go(letter):
            self.phase, self.crash = Phase.PLAYING, None
            self._move(letter)
        else:
            self._note(HappeningKind.BUMP)

    def tick(self, seconds: float) -> None:
        """Advance the game by `seconds`. This is called once for each frame."""
        self.since_move += seconds
        if self.phase is Phase.CRASHED:
            self._collapse()
        if self.phase is Phase.PLAYING and self.is_running and self.glide == 1:
            self._run_on()
        if self.phase is Phase.PLAYING:
            self._early_for -= seconds
            self.bug_depth += self.stage.bug_speed * seconds
            if len(self.walk.thread) - 1 - self.bug_depth < _BITE:
                self._crash(Crash.BITE)

    def _can_go(self, letter: str) -> bool:
        return letter == self.walk.way_back or self.walk.can_call(letter)

    def _run_on(self) -> None:
        if self._early_for > 0 and self._can_go(self._early_key):
            self._early_for = 0
            self._move(self._early_key)
        elif letter := self.walk.only_way_on():
            self._move(letter)
        else:
            self.is_running = False

    def _move(self, letter: str) -> None:
        walk, cells_before = self.walk, len(self.walk.entered)
        walk.move(letter)
        is_new = len(walk.entered) > cells_before
        is_careful = walk.frames_left < LAST_FRAMES and not walk.is_returning
        self.is_running, self.since_move = True, 0
        self._stride = _CAREFUL_STRIDE if is_careful else _STRIDE
        kind = HappeningKind.RETURN if walk.is_returning else HappeningKind.CALL
        self._note(kind, DOT_POINTS * is_new)
        if is_new and walk.here in self.stage.gems:
            self.bug_depth = -_BUG_HEAD_START
            self._note(HappeningKind.GEM, GEM_POINTS)
        if walk.frames_left < 0:
            self._crash(Crash.OVERFLOW)
        elif walk.here == self.stage.maze.finish:
            self.phase = Phase.CLEARED
            self._note(HappeningKind.CLEAR, STAR_POINTS + UNDER_PAR_POINTS * max(0, self.under_par))

    def _crash(self, crash: Crash) -> None:
        self.lives -= self.crashes > 0  # the first one is free
        self.crashes += 1
        self.phase, self.crash = Phase.CRASHED if self.lives else Phase.OVER, crash
        self.is_running, self._early_for = False, 0
        self.since_move, self._stride = 0, _UNWINDING_STRIDE
        self._note(HappeningKind.CRASH)

    def _collapse(self) -> None:
        """Pop the next call off the stack, when due, until only the first call is left.

        This shows how an exception unwinds a stack. What was learnt about the maze stays.
        """
        if self.since_move < STUN + _UNWINDING_STRIDE:
            return
        self.since_move, self.bug_depth = STUN, -_BUG_HEAD_START
        if self.walk.way_back:
            self.walk.move(self.walk.way_back)
        else:
            self.phase = Phase.READY

    def _note(self, kind: HappeningKind, points: int = 0) -> None:
        self.score += points
        self._happenings.append(Happening(kind, self.walk.here, points))
