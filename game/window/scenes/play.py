"""Be the recursion: the arcade game."""

from functools import partial

from pygame import Rect

from game.generate.recipe import fresh_seed
from game.maze.directions import NAMES, direction
from game.maze.model import Cell
from game.replay import events as ev
from game.window.arcade import rules
from game.window.arcade.rules import Game
from game.window.context import Context, Scene, places
from game.window.panels.caption_panel import CAPTION_HEIGHT, draw_caption
from game.window.panels.layout import PanelOptions
from game.window.panels.playback import Playback
from game.window.ui.canvas import cut
from game.window.ui.commands import Command
from game.window.ui.theme import Colour
from game.window.ui.widgets import BAR_HEIGHT, Ui

_ARROWS = {"N": "Up", "S": "Down", "E": "Right", "W": "Left"}
_GLIDE, _VICTORY_LAP = 10, 40  # moments a second
_STUNNED = 0.5  # seconds after a mistake in which keys already on their way cost nothing
_RULE = "Take the first way, in the order below, that is open and unvisited. If none is, go back."


class Play(Scene):
    mouse_help = "Steer with the arrow keys or the arrow buttons, or click a cell next to you."
    ignored_keys = "N", "E"  # a player who takes them for directions must not lose the game by it

    def __init__(self, context: Context, place: places.Play) -> None:
        self.context = context
        self._new_game = Command("New game", self._restart, ("R",))
        self._leave = Command("Leave the game", partial(context.go, places.Watch()), ("Esc",))
        self._restart()

    def enter(self) -> None:
        self.context.panels.board.on_click = self._click
        self.context.panels.board.camera.fit()

    def commands(self) -> list[Command]:
        return [*map(self._steer, _ARROWS), self._go_on, self._new_game, self._leave]

    def _steer(self, letter: str) -> Command:
        move = partial(self._move, letter)
        return Command(f"Go {NAMES[letter]}", move, (_ARROWS[letter],), self._is_steering)

    @property
    def _is_steering(self) -> bool:
        return self.game.lives > 0 and not self.game.cleared

    @property
    def _go_on(self) -> Command:
        label, action = (
            ("Next stage", self._next_stage) if self.game.lives else ("Retry", self._restart)
        )
        return Command(label, action, ("Enter", "Space"), not self._is_steering)

    def update(self, seconds: float) -> bool:
        self._since_move += seconds
        self.playback.show_bumps = False
        return self.playback.update(seconds)

    def draw(self, ui: Ui, area: Rect) -> None:
        game, theme = self.game, ui.theme
        self._draw_score(ui, cut(area, "top", 40))
        self._draw_buttons(ui, cut(area, "bottom", BAR_HEIGHT, 2))
        strip = cut(area, "bottom", CAPTION_HEIGHT, 2)
        draw_caption(
            ui, strip, self._mistake or self._advice(), ink=theme.dead if self._mistake else None
        )
        options = PanelOptions(
            f"Stage {game.stage}", False, game.round.shows_stack, self.playback.phase
        )
        self.context.panels.draw(ui, area, game.playhead, options)
        if not game.lives:
            words = f"Score {game.score:,}. Best {self.context.document.best_score:,}."
            _draw_banner(ui, area, "Game over", words, theme.dead, self._go_on)
        elif self.playback.at_end:
            words = f"Flawless! {rules.FLAWLESS} extra points." if game.flawless else "Well done."
            _draw_banner(ui, area, "Stage clear", words, theme.path, self._go_on)

    def _advice(self) -> str:
        game = self.game
        if game.cleared:
            found = game.playhead.recording.result
            return (
                "True travels back to the start!"
                if found
                else "Back at the start: there is no path, and you have proved it."
            )
        if game.playhead.state.kind == ev.DEAD_END:
            return "A dead end returns False. Is there another way from here?"
        if game.stage > 1 and game.playhead.moment == 1:
            return (
                "Mind the order: " + ", ".join(NAMES[letter] for letter in game.round.order) + "."
            )
        return _RULE

    def _draw_score(self, ui: Ui, bar: Rect) -> None:
        game, theme = self.game, ui.theme
        ui.panel(bar)
        bar = bar.inflate(-24, 0)
        for life in reversed(range(rules.LIVES)):
            place = cut(bar, "right", 28, 2).center
            if life < game.lives:
                ui.piece("life", place, 28)
        width = bar.width // 7
        for name, figure, ink in (
            ("score", f"{game.score}", theme.text),
            ("streak", f"{game.streak} *{game.multiplier}", theme.thread),
            ("best", f"{self.context.document.best_score}", theme.faint),
        ):
            cell = cut(bar, "left", width * 7 // 3, 0)
            cell.left += int(ui.text(f"{name} ", cell.midleft, 13, theme.faint))
            ui.lettering(figure, cell.midleft, 2.8, ink)

    def _draw_buttons(self, ui: Ui, bar: Rect) -> None:
        ui.button(cut(bar, "right", 70, 4), self._leave, "Leave")
        ui.button(cut(bar, "right", 90), self._new_game)
        ui.text("order", cut(bar, "left", 50).move(6, 0).midleft, 14, ui.theme.faint)
        for place, letter in enumerate(self.game.round.order, 1):
            ui.icon_button(cut(bar, "left", 42, 5), self._steer(letter), letter)
            ui.text(f"{place}.{NAMES[letter]}", cut(bar, "left", 72, 4).midleft, 15)

    def _restart(self) -> None:
        self.game = Game(fresh_seed())
        self._begin_stage()

    def _next_stage(self) -> None:
        self.game.next_stage()
        self._begin_stage()

    def _begin_stage(self) -> None:
        self.playback = Playback(self.game.playhead, _GLIDE)
        self._mistake: str | None = None
        self._since_move = rules.QUICK

    def _click(self, cell: Cell) -> None:
        game = self.game
        if game.lives and not game.cleared and (letter := direction(game.here, cell)):
            self._move(letter)

    def _move(self, letter: str) -> None:
        game, sound = self.game, self.context.sound
        if self._mistake and self._since_move < _STUNNED:
            return
        self._mistake, self._since_move = game.move(letter, self._since_move), 0.0
        self.context.document.best_score = max(self.context.document.best_score, game.score)
        if self._mistake:
            sound.play("bump" if game.lives else "lose")
            return
        self.playback.phase = 0
        if game.cleared:
            sound.play("win")
            self.playback.speed = _VICTORY_LAP
            self.playback.play()
        else:
            sound.play_event(game.playhead.state)


def _draw_banner(ui: Ui, area: Rect, title: str, words: str, ink: Colour, go_on: Command) -> None:
    frame = Rect(0, 0, 440, 156)
    frame.center = area.center
    ui.box(frame, ui.theme.panel, 12)
    ui.box(frame, ink, 12, outline=3)
    ui.lettering(title, (frame.centerx, frame.top + 40), 4.8, ink, "center")
    ui.text(words, (frame.centerx, frame.top + 80), 15, anchor="center", width=frame.width - 16)
    button = Rect(frame.centerx - 90, frame.bottom - 52, 180, 38)
    ui.arcade_button(button, go_on, go_on.label, lit=True)
