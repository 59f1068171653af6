"""The screen on which the game is played, until the last life is lost."""

from collections.abc import Callable
from functools import partial

import pygame
from pygame import Rect

from game.generate.recipe import fresh_seed
from game.maze.directions import NAMES
from game.window.arcade import advice
from game.window.arcade.game import LAST_FRAMES, STUN, Crash, Game, HappeningKind, Phase
from game.window.context import Context, Scene
from game.window.platform.keyboard import ARROWS
from game.window.scenes.parts.play.dashboard import DASHBOARD_HEIGHT, draw_dashboard
from game.window.scenes.parts.play.field import Field
from game.window.scenes.parts.play.strip import STRIP_HEIGHT, Banner, draw_strip
from game.window.ui.canvas import cut
from game.window.ui.commands import Command
from game.window.ui.mouse import Spot
from game.window.ui.sheets import STEP_PITCHES
from game.window.ui.theme import Theme
from game.window.ui.widgets import Ui

_SOUNDS = {
    HappeningKind.BUMP: "bump",
    HappeningKind.RETURN: "retreat",
    HappeningKind.GEM: "gem",
    HappeningKind.CRASH: "hurt",
    HappeningKind.CLEAR: "win",
}
_RECORD_SECONDS = 2.5  # for which its banner shows


class Playing(Scene):
    def __init__(self, context: Context, end: Callable[[Game], None]) -> None:
        self._context, self.game = context, Game(fresh_seed())
        self.field, self._end = Field(self.game), partial(end, self.game)
        self._best = max((score.points for score in context.remembered.high_scores), default=0)
        self.is_paused = False
        self._since_record = 0.0
        self._had_focus = False

    def commands(self) -> list[Command]:
        steering = [
            Command(f"Go {NAMES[letter]}", partial(self.game.press, letter), (key,))
            for key, letter in ARROWS.items()
        ]
        return self._buttons() if self.is_paused else steering + self._buttons()

    def update(self, seconds: float) -> bool:
        game, sound = self.game, self._context.sound
        had_focus, self._had_focus = self._had_focus, pygame.key.get_focused()
        if had_focus and not self._had_focus and game.phase is Phase.PLAYING:
            self._pause()
        if self.is_paused:
            return False
        game.tick(seconds)
        if 0 < self._best < game.score:
            if not self._since_record:
                sound.play("record")
            self._since_record += seconds
        for happening in self.field.update(seconds):
            sound.play(_SOUNDS.get(happening.kind) or self._sound_of_call())
        if game.phase is Phase.OVER and game.since_move > STUN:
            self._end()
        return True

    def draw(self, ui: Ui, area: Rect) -> None:
        draw_dashboard(ui, cut(area, "top", DASHBOARD_HEIGHT), self.game, self._best)
        words = "End this run?" if self.is_paused else advice.advice_for(self.game)
        strip = cut(area, "bottom", STRIP_HEIGHT, 4)
        draw_strip(ui, strip, self._banner(ui.theme), words, self._buttons())
        self.field.draw(ui, area.inflate(-4, -4))
        ui.listen(Spot(ui.on_screen(area), self._click, name="maze"))

    def _buttons(self) -> list[Command]:
        """List the buttons to show, from right to left.

        "No, play on" appears where Pause was, so that a double click cannot end the game.
        """
        if self.is_paused:
            return [
                Command("No, play on", self._resume, ("Enter", "Esc", "Space", "N", "P")),
                Command("Yes, end it", self._end, ("Y",)),
            ]
        pause = Command("Pause", self._pause, ("Esc", "P", "Q", "Ctrl+Q"))
        if self.game.phase is Phase.CLEARED:
            return [pause, Command("Next stage", self._next_stage, ("Enter", "Space"))]
        return [pause]

    def _banner(self, theme: Theme) -> Banner | None:
        game = self.game
        if self.is_paused:
            return Banner("Paused", theme.accent)
        if game.phase is Phase.CLEARED:
            return Banner("Stage clear!", theme.path, game.since_move)
        if game.crash:
            return Banner("Overflow!" if game.crash is Crash.OVERFLOW else "Ouch!", theme.dead)
        if 0 < self._since_record < _RECORD_SECONDS:
            return Banner("New record!", theme.path, self._since_record)
        return Banner(game.stage.twist.name, theme.thread) if game.phase is Phase.READY else None

    def _sound_of_call(self) -> str:
        """Return the name of the sound for a call: higher in pitch as the stack grows.

        When the stack is nearly full, the sound is a warning.
        """
        walk = self.game.walk
        pitch = STEP_PITCHES * len(walk.thread) // walk.stage.stack_limit
        return "warning" if walk.frames_left < LAST_FRAMES else f"step-{pitch}"

    def _click(self) -> None:
        """Move the runner north, south, east or west, towards the cell that was clicked."""
        row, col = self.field.camera.cell_at(self._context.mouse.at)
        down, right = row - self.game.walk.here[0], col - self.game.walk.here[1]
        if (down or right) and not self.is_paused:
            self.game.press("NS"[down > 0] if abs(down) > abs(right) else "WE"[right > 0])

    def _pause(self) -> None:
        self.is_paused = True

    def _resume(self) -> None:
        self.is_paused = False

    def _next_stage(self) -> None:
        self.game.next_stage()
        self.field = Field(self.game)
