"""One run of the game: the player must move as the recursion does, ahead of the bug."""

import math
from dataclasses import dataclass
from enum import Enum, auto
from random import Random

from game.maze.model import Cell
from game.window.arcade.bug import Bug
from game.window.arcade.stages import make_stage
from game.window.arcade.walk import PlayerWalk, Way

LIVES = 3
DECISION_POINTS, SQUASH_POINTS, PATH_CELL_POINTS, FLAWLESS_POINTS = 50, 200, 20, 1000
STREAK_A_LEVEL, TOP_MULTIPLIER = 4, 5  # so many right decisions raise the multiplier by one

# In seconds.
BEAT = 0.8  # of the countdown, which has three
STRIDE = 0.09  # from one cell to the next
QUICK = 0.8  # a decision made within this scores double
REFLEX = 0.25  # a key so near to a stop was no answer to it: it counts only if it is right
STUN = 0.6  # after losing a life, keys do nothing
_RESPITE = 2.5  # and the bug sleeps, so that there is time to read why


class Phase(Enum):
    COUNTDOWN = auto()
    PLAYING = auto()
    CLEARED = auto()
    OVER = auto()


class HappeningKind(Enum):
    STEP = auto()
    BUMP = auto()
    DECISION = auto()
    QUICK_DECISION = auto()
    SQUASH = auto()
    MISTAKE = auto()
    BITE = auto()
    CLEAR = auto()


@dataclass(frozen=True)
class Happening:
    """Something to show and to sound."""

    kind: HappeningKind
    cell: Cell
    points: int = 0


class Game:
    def __init__(self, seed: int) -> None:
        self._random = Random(seed)
        self.lives, self.score, self.streak = LIVES, 0, 0
        self._happenings: list[Happening] = []
        self._clock = 0.0
        self.stunned_for = 0.0
        self._early_key = "", 0.0  # pressed while running, and when
        self._begin_stage(1)

    @property
    def multiplier(self) -> int:
        return min(TOP_MULTIPLIER, 1 + self.streak // STREAK_A_LEVEL)

    @property
    def shows_ways(self) -> bool:
        """Whether the player is told what lies each way: in the first stages, and after a slip."""
        return self.walk.at_decision and (self.stage.has_hints or bool(self.setback))

    @property
    def count(self) -> int:
        """Three, two, one, and then 0."""
        return max(0, math.ceil(round(self.countdown / BEAT, 6)))

    @property
    def glide(self) -> float:
        """From 0 to 1, as the runner makes its latest move."""
        return min(1, self.since_move / STRIDE)

    def next_stage(self) -> None:
        self._begin_stage(self.stage.number + 1)

    def count_down(self) -> None:
        self.phase, self.countdown, self._is_running = Phase.COUNTDOWN, 3 * BEAT, False
        self.since_move = QUICK  # a decision that was pondered in a pause is not a quick one

    def take_happenings(self) -> list[Happening]:
        happenings, self._happenings = self._happenings, []
        return happenings

    def press(self, letter: str) -> None:
        """An arrow has just gone down."""
        if self.phase is not Phase.PLAYING or self.stunned_for:
            return
        walk = self.walk
        if self._is_running:
            self._early_key = letter, self._clock
        elif letter == walk.next_move.letter:
            self._move()
        elif walk.way(letter) is Way.WALL:
            self._note(HappeningKind.BUMP)
        elif self.since_move > REFLEX:
            self._lose_life(HappeningKind.MISTAKE, walk.why_not(letter))
        else:
            self.stunned_for = REFLEX - self.since_move  # or hitting every key would always work

    def tick(self, seconds: float, held: str = "") -> None:
        """Let time pass, with the arrow of this letter held down, if any."""
        self.stunned_for = max(0, self.stunned_for - seconds)
        if self.phase is Phase.COUNTDOWN:
            self.countdown -= seconds
            if self.countdown <= 0:
                self.phase = Phase.PLAYING
                if held == self.walk.next_move.letter and not self.walk.at_decision:
                    self._move()
            return
        self._clock += seconds
        self.since_move += seconds
        if self.phase is Phase.PLAYING and self._is_running and self.since_move >= STRIDE:
            self._run_on(held)
        if self.phase is Phase.PLAYING and (self.walk.moves_made or self.stage.number > 1):
            self.bug.crawl(seconds, self.walk.depth - (1 - self.glide))
            if self.bug.touches(self.walk.depth) and not self.bug.is_scared:
                self._lose_life(HappeningKind.BITE, "The bug caught up with you.")

    def _begin_stage(self, number: int) -> None:
        self.stage = make_stage(number, self._random)
        self.walk, self.bug = PlayerWalk(self.stage), Bug(self.stage.bug_speed)
        self.is_flawless = True
        self.setback = ""  # why a life was lost, until the next move
        self.count_down()

    def _run_on(self, held: str) -> None:
        """A held arrow follows a corridor round its bends, but never makes a decision."""
        walk, (letter, pressed_at) = self.walk, self._early_key
        is_called = letter == walk.next_move.letter and self._clock - pressed_at < REFLEX
        if walk.at_decision and walk.last_move and letter == walk.last_move.letter:
            is_called = False  # that key was for the last bend
        if is_called or (held and not walk.at_decision):
            spare = min(STRIDE, self.since_move - STRIDE)  # keeps the pace even at any frame rate
            self._move()
            self.since_move = spare
        else:
            self._is_running = False

    def _move(self) -> None:
        walk, move = self.walk, self.walk.next_move
        if move.is_decision:
            is_quick = self.since_move < QUICK
            points = DECISION_POINTS * self.multiplier * (2 if is_quick else 1)
            self._note(HappeningKind.QUICK_DECISION if is_quick else HappeningKind.DECISION, points)
            self.streak += 1
        if move.is_decision or move.letter == self._early_key[0]:
            self._early_key = "", 0.0
        walk.advance()
        self.since_move, self.setback, self._is_running = 0, "", True
        self._note(HappeningKind.STEP)
        if move.goes_back:
            self.bug.scare()
            if self.bug.depth >= 0 and self.bug.touches(walk.depth):
                self._note(HappeningKind.SQUASH, SQUASH_POINTS * self.multiplier)
                self.bug.send_back(walk.depth, _RESPITE)
        if walk.is_done:
            self.phase, self.lives = Phase.CLEARED, min(LIVES, self.lives + self.is_flawless)
            bonus = FLAWLESS_POINTS * self.is_flawless
            self._note(HappeningKind.CLEAR, PATH_CELL_POINTS * len(walk.thread) + bonus)

    def _lose_life(self, kind: HappeningKind, why: str) -> None:
        self.lives, self.streak, self.is_flawless = self.lives - 1, 0, False
        self.setback, self.stunned_for, self._is_running = why, STUN, False
        self._note(kind)
        if self.lives:
            self.bug.send_back(self.walk.depth, _RESPITE)
        else:
            self.phase = Phase.OVER

    def _note(self, kind: HappeningKind, points: int = 0) -> None:
        self.score += points
        self._happenings.append(Happening(kind, self.walk.here, points))
