"""A run in progress: from the first countdown until the last life is lost."""

from collections.abc import Callable
from functools import partial

import pygame
from pygame import Rect

from game.generate.recipe import fresh_seed
from game.maze.directions import NAMES
from game.window.arcade import coaching
from game.window.arcade.game import Game, HappeningKind, Phase
from game.window.context import Context, Scene
from game.window.scenes.parts.play.dashboard import DASHBOARD_HEIGHT, draw_dashboard
from game.window.scenes.parts.play.field import Field
from game.window.scenes.parts.play.strip import STRIP_HEIGHT, Banner, draw_strip
from game.window.ui.canvas import cut
from game.window.ui.commands import Command
from game.window.ui.mouse import Spot
from game.window.ui.theme import Theme
from game.window.ui.widgets import Ui

_LETTERS = {"Up": "N", "Down": "S", "Right": "E", "Left": "W"}
_SOUNDS = {
    HappeningKind.BUMP: "bump",
    HappeningKind.DECISION: "points",
    HappeningKind.QUICK_DECISION: "points",
    HappeningKind.SQUASH: "squash",
    HappeningKind.MISTAKE: "hurt",
    HappeningKind.BITE: "hurt",
    HappeningKind.CLEAR: "win",
}
_GO_SECONDS, _RECORD_SECONDS = 0.7, 2.5  # for which those banners show


class Playing(Scene):
    def __init__(self, context: Context, end: Callable[[Game], None]) -> None:
        self._context, self.game = context, Game(fresh_seed())
        self.field, self._end = Field(self.game), partial(end, self.game)
        self._best = max((score.points for score in context.remembered.high_scores), default=0)
        self.is_paused = False
        self._clicked = ""  # a click counts as an arrow held until the next decision
        self._count = 0
        self._since_count = self._since_record = 0.0
        self._had_focus = False

    def commands(self) -> list[Command]:
        steering = [
            Command(f"Go {NAMES[letter]}", partial(self._steer, letter), (key,), not self.is_paused)
            for key, letter in _LETTERS.items()
        ]
        return steering + self._buttons()

    def update(self, seconds: float) -> bool:
        game, sound = self.game, self._context.sound
        had_focus, self._had_focus = self._had_focus, pygame.key.get_focused()
        if had_focus and not self._had_focus and game.phase is not Phase.CLEARED:
            self._pause()
        if self.is_paused:
            return False
        game.tick(seconds, self._clicked or _LETTERS.get(self._context.keyboard.held, ""))
        self._keep_count(seconds)
        if 0 < self._best < game.score:
            if not self._since_record:
                sound.play("record")
            self._since_record += seconds
        for happening in self.field.update(seconds):
            if happening.kind is HappeningKind.STEP:
                sound.play_event(game.stage.playhead.state)
            else:
                sound.play(_SOUNDS[happening.kind])
        if game.phase is Phase.OVER and not game.stunned_for:
            self._end()
        return True

    def draw(self, ui: Ui, area: Rect) -> None:
        draw_dashboard(ui, cut(area, "top", DASHBOARD_HEIGHT), self.game, self._best)
        words = "End this run?" if self.is_paused else coaching.advice(self.game)
        strip = cut(area, "bottom", STRIP_HEIGHT, 4)
        draw_strip(ui, strip, self._banner(ui.theme), words, self._buttons())
        self.field.draw(ui, area.inflate(-4, -4))
        ui.listen(Spot(ui.on_screen(area), self._click, name="maze"))

    def _buttons(self) -> list[Command]:
        """From the right. A double click on Pause lands on the harmless answer."""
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
        if game.phase is Phase.COUNTDOWN:
            return Banner(f"Stage {game.stage.number}", theme.thread)
        if game.phase is Phase.CLEARED:
            return Banner("Stage clear!", theme.path, game.since_move)
        if game.setback:
            return Banner("Ouch!", theme.dead)
        if 0 < self._since_record < _RECORD_SECONDS:
            return Banner("New record!", theme.path, self._since_record)
        return Banner("Go!", theme.path) if self._since_count < _GO_SECONDS else None

    def _keep_count(self, seconds: float) -> None:
        count = self.game.count
        self._since_count += seconds
        if count != self._count:
            self._count, self._since_count = count, 0
            self._context.sound.play("count" if count else "go")

    def _steer(self, letter: str) -> None:
        self._clicked = ""
        self.game.press(letter)

    def _click(self) -> None:
        """Go whichever way the pointer lies from the runner."""
        row, col = self.field.camera.cell_at(self._context.mouse.at)
        down, right = row - self.game.walk.here[0], col - self.game.walk.here[1]
        if (down or right) and not self.is_paused:
            self._clicked = "NS"[down > 0] if abs(down) > abs(right) else "WE"[right > 0]
            self.game.press(self._clicked)

    def _pause(self) -> None:
        self.is_paused = True

    def _resume(self) -> None:
        self.is_paused = False
        if self.game.phase is Phase.PLAYING:
            self.game.count_down()

    def _next_stage(self) -> None:
        self.game.next_stage()
        self.field, self._clicked = Field(self.game), ""
