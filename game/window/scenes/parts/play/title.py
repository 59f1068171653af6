"""The title card: the rules, the high scores, and the game playing itself."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from game.generate.recipe import fresh_seed
from game.window.arcade.game import Game, Phase
from game.window.context import Context, Scene, places
from game.window.scenes.parts.fanfare import LETTER_PITCH, draw_headline
from game.window.scenes.parts.play.field import Field
from game.window.scenes.parts.play.table import TABLE_WIDTH, draw_table
from game.window.scenes.parts.shared_commands import SharedCommands
from game.window.ui.canvas import cut
from game.window.ui.commands import Command
from game.window.ui.widgets import Ui

_RULES = (
    (
        "keen E",
        "Be the recursion",
        "Use the arrow keys. At a fork, try ↑ first, then ↓, then →, then ←.",
    ),
    ("cross", "Backtrack", "No way left? Go back to the last fork, and try its next way."),
    (
        "bug 0",
        "Beat the bug",
        "It chases you along your trail. On your way back, you can squash it.",
    ),
)
_DEMO_THINKS, _DEMO_RESTS = 0.7, 3  # seconds at a decision, and at the finish


class Title(Scene):
    def __init__(self, context: Context, start: Callable[[], None]) -> None:
        self._context = context
        self._start = Command("Start", start, ("Enter", "Space"))
        self._leave = Command("Leave the game", partial(context.go, places.Watch()), ("Esc", "P"))
        self._begin_demo()

    def commands(self) -> list[Command]:
        return [self._start, self._leave]

    def update(self, seconds: float) -> bool:
        demo = self._demo
        if demo.phase is Phase.PLAYING:
            letter = demo.walk.next_move.letter
            if demo.since_move > _DEMO_THINKS:
                demo.press(letter)
            demo.tick(seconds, letter)
        elif demo.since_move > _DEMO_RESTS:
            self._begin_demo()
        else:
            demo.tick(seconds)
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
            ui.piece(sprite, cut(rule, "left", size).center, size * (2 if sprite == "cross" else 1))
            ui.lettering(
                heading, cut(rule, "top", 26, 0).midleft, min(2, width / 160), ui.theme.thread
            )
            ui.paragraph(words, rule, 15)
        draw_table(ui, cut(area, "right", TABLE_WIDTH, 14), self._context.remembered.high_scores)
        self._field.draw(ui, area.inflate(-4, -4))

    def _begin_demo(self) -> None:
        self._demo = Game(fresh_seed())
        self._demo.tick(self._demo.countdown)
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
        ui.button(cut(bar, "left", 120), self._leave, "Leave [Esc]")
        shared = SharedCommands(self._context)
        sound = shared.sound
        ui.button(cut(bar, "right", 34), shared.help, "?")
        ui.button(cut(bar, "right", 140), sound, f"Sound {'on' if sound.on else 'off'} [M]")
