"""The arcade game's title screen: the rules, the high scores, and a demo that plays itself."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from game.generate.recipe import fresh_seed
from game.jobs import run_to_end
from game.search.algorithms import shortest_path
from game.window.arcade.game import Game, Phase
from game.window.context import Context, Scene, modes
from game.window.scenes.parts.fanfare import LETTER_PITCH, draw_headline
from game.window.scenes.parts.play.field import Field
from game.window.scenes.parts.play.high_scores import TABLE_WIDTH, draw_table
from game.window.scenes.parts.shared_commands import SharedCommands
from game.window.ui.canvas import cut
from game.window.ui.commands import Command, toggle
from game.window.ui.widgets import Ui

_RULES = (
    ("finish", "Find the star", "Choose your way through the fog with the arrow keys."),
    ("keen E", "Mind the stack", "Each step is a call. Turn back before it overflows."),
    ("crown", "Beat par", "Eat dots and gems, and make fewer calls than the recursion."),
)
_DEMO_THINKS, _DEMO_RESTS = 0.7, 3  # seconds at a decision, and at the finish


class Title(Scene):
    def __init__(self, context: Context, start: Callable[[], None]) -> None:
        self._context = context
        self._start = Command("Start", start, ("Enter", "Space"))
        self._leave = Command("Leave the game", partial(context.go, modes.Watch()), ("Esc", "P"))
        self.shows_old_scores = False
        self._begin_demo()

    def commands(self) -> list[Command]:
        return [self._start, self._leave, *self._old_scores_switch()]

    def update(self, seconds: float) -> bool:
        demo = self._demo
        demo.tick(seconds)
        if demo.phase is not Phase.CLEARED and demo.since_move > _DEMO_THINKS:
            demo.press(self._demo_moves[demo.walk.calls])
        elif demo.since_move > _DEMO_RESTS:
            self._begin_demo()
        self._field.update(seconds)
        return True

    def draw(self, ui: Ui, area: Rect) -> None:
        area = area.inflate(-16, -8)
        self._draw_name(ui, cut(area, "top", area.height // 6))
        self._draw_buttons(ui, cut(area, "bottom", 52, 12))
        rules = cut(area, "bottom", 88, 12)
        width = rules.width // len(_RULES)
        for sprite, heading, words in _RULES:
            rule = cut(rules, "left", width - 12, 12)
            size = min(64, width // 6)
            ui.piece(sprite, cut(rule, "left", size).center, size)
            ui.lettering(
                heading, cut(rule, "top", 26, 0).midleft, min(2, width / 160), ui.theme.thread
            )
            ui.paragraph(words, rule, 15)
        table, remembered = cut(area, "right", TABLE_WIDTH, 14), self._context.remembered
        if self.shows_old_scores:
            draw_table(ui, table, remembered.old_high_scores, title="Old scores")
        else:
            draw_table(ui, table, remembered.high_scores)
        self._field.draw(ui, area.inflate(-4, -4))

    def _old_scores_switch(self) -> list[Command]:
        """Return a list with the command that switches between new and old high scores.

        Old scores are those made under the rules of version 2.0. With none, the list is empty.
        """
        label = "New scores" if self.shows_old_scores else "Old scores"
        switch = Command(label, toggle(self, "shows_old_scores"), ("Tab",))
        return [switch] if self._context.remembered.old_high_scores else []

    def _begin_demo(self) -> None:
        self._demo = Game(fresh_seed())
        self._demo_moves = run_to_end(shortest_path(self._demo.stage.maze)).moves or ""
        self._field = Field(self._demo)

    def _draw_name(self, ui: Ui, rect: Rect) -> None:
        name = "Backtrack"
        dot = min(rect.height / 9, 0.66 * rect.width / (LETTER_PITCH * len(name)))
        reach = draw_headline(ui, name, rect.center, dot, ui.theme.thread) / 2 + 6.5 * dot
        ui.piece("bug 0", (rect.centerx - reach, rect.centery), 9 * dot)
        ui.piece("keen E", (rect.centerx + reach, rect.centery), 9 * dot)

    def _draw_buttons(self, ui: Ui, bar: Rect) -> None:
        start = Rect(0, 0, 300, bar.height)
        start.center = bar.center
        ui.arcade_button(start, self._start, "Press Enter to start", lit=True)
        bar = bar.inflate(0, -14)
        ui.button(cut(bar, "left", 100), self._leave, "Leave [Esc]")
        for switch in self._old_scores_switch():
            ui.button(cut(bar, "left", 96), switch)
        shared = SharedCommands(self._context)
        sound = shared.sound
        ui.button(cut(bar, "right", 34), shared.help, "?")
        ui.button(cut(bar, "right", 140), sound, f"Sound {'on' if sound.on else 'off'} [M]")
