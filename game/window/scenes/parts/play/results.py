"""The game-over screen: the last maze, the high scores, and a button to play again."""

from collections.abc import Callable
from dataclasses import replace
from string import ascii_uppercase, digits

from pygame import Rect

from game.window.arcade.game import Game
from game.window.context import Context, Scene
from game.window.document.remembered import HighScore
from game.window.scenes.parts.fanfare import (
    CONFETTI_SECONDS,
    LETTER_PITCH,
    draw_confetti,
    draw_headline,
)
from game.window.scenes.parts.play.field import Field
from game.window.scenes.parts.play.high_scores import INITIALS, TABLE_WIDTH, draw_table, rank_for
from game.window.scenes.parts.play.strip import STRIP_HEIGHT, Banner, draw_strip
from game.window.ui.canvas import cut
from game.window.ui.commands import Command
from game.window.ui.widgets import Ui


class Results(Scene):
    def __init__(
        self, context: Context, game: Game, again: Callable[[], None], back: Callable[[], None]
    ) -> None:
        self._context, self._field = context, Field(game)
        self._others = list(context.remembered.high_scores)
        self._score = HighScore(game.score, game.stage.number)
        self._rank = rank_for(game.score, self._others)
        self._is_signing = self._rank is not None
        self._again = Command("Play again", again, ("Enter", "Space", "R"))
        self._back = Command("Title", back, ("Esc",))
        self._age = 0.0
        context.sound.play("record" if self._rank == 0 else "lose")

    def commands(self) -> list[Command]:
        if not self._is_signing:
            return self._buttons()
        keys = "Backspace", *ascii_uppercase, *digits
        return [*self._buttons(), Command("Change your initials", self._type, keys)]

    def update(self, seconds: float) -> bool:
        self._age += seconds
        self._field.update(seconds)
        return True

    def leave(self) -> None:
        """Save a high score, whether or not the player has typed their initials."""
        if self._is_signing:
            self._is_signing = False
            self._context.remembered.add_high_score(self._score)

    def draw(self, ui: Ui, area: Rect) -> None:
        area = area.inflate(-16, -8)
        self._draw_heading(ui, cut(area, "top", area.height // 4))
        self._draw_strip(ui, cut(area, "bottom", STRIP_HEIGHT))
        draw_table(ui, cut(area, "right", TABLE_WIDTH, 14), self._table(), self._rank)
        self._field.draw(ui, area.inflate(-4, -4))

    def _table(self) -> list[HighScore]:
        if self._rank is None:
            return self._others
        return [*self._others[: self._rank], self._score, *self._others[self._rank :]]

    def _buttons(self) -> list[Command]:
        if self._is_signing:
            return [Command("Done", self.leave, ("Enter", "Esc"))]
        return [self._again, self._back]

    def _type(self) -> None:
        key, initials = self._context.keyboard.held, self._score.name
        initials = initials[:-1] if key == "Backspace" else (initials + key)[:INITIALS]
        self._score = replace(self._score, name=initials)

    def _draw_heading(self, ui: Ui, rect: Rect) -> None:
        theme, is_record = ui.theme, self._rank == 0
        words, ink = ("New record!", theme.path) if is_record else ("Game over", theme.dead)
        points = cut(rect, "bottom", rect.height // 3, 0)
        if is_record:
            draw_confetti(ui, rect, self._age % CONFETTI_SECONDS)
        dot = min(rect.height / 10, 0.66 * rect.width / (LETTER_PITCH * len(words)))
        reach = draw_headline(ui, words, rect.center, dot, ink) / 2 + 6.5 * dot
        left, right = ("crown", "glad W") if is_record else ("bug 0", "glum W")
        ui.piece(left, (rect.centerx - reach, rect.centery), 9 * dot)
        ui.piece(right, (rect.centerx + reach, rect.centery), 9 * dot)
        figures = f"{self._score.points:,} points - stage {self._score.stage}"
        ui.lettering(figures, points.center, dot / 2.8, theme.text, "center")

    def _draw_strip(self, ui: Ui, rect: Rect) -> None:
        banner, words = None, "Every run has new mazes."
        if self._is_signing:
            cursor = "-" if self._age % 0.8 < 0.5 else " "
            initials = (self._score.name + cursor).ljust(INITIALS, "-")[:INITIALS]
            banner = Banner(initials, ui.theme.path)
            words = "You are in the table: type your initials."
        draw_strip(ui, rect, banner, words, self._buttons())
