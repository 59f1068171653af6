"""The scene for the arcade game. It shows the title screen, the game itself, or the results."""

from pygame import Rect

from game.window.arcade.game import Game
from game.window.context import Context, Scene, modes
from game.window.scenes.parts.play.playing import Playing
from game.window.scenes.parts.play.results import Results
from game.window.scenes.parts.play.title import Title
from game.window.scenes.parts.shared_commands import SharedCommands
from game.window.ui.commands import Command
from game.window.ui.widgets import Ui


class PlayScene(Scene):
    mouse_help = "Press an arrow key, or click the way that you want to go."
    has_header = False

    def __init__(self, context: Context, mode: modes.Play) -> None:
        self._context = context
        self.screen: Scene = Title(context, self._start)

    def enter(self) -> None:
        # No stray key may end a run, so only those shared keys work that cannot lead away.
        shared = SharedCommands(self._context)
        safe = shared.theme, shared.sound, shared.full_screen, shared.help
        self.ignored_keys = tuple(key for each in shared if each not in safe for key in each.keys)

    def leave(self) -> None:
        if isinstance(self.screen, Playing):  # a dropped file has ended it
            self._show_results(self.screen.game)
        self.screen.leave()

    def commands(self) -> list[Command]:
        return self.screen.commands()

    def update(self, seconds: float) -> bool:
        return self.screen.update(seconds)

    def draw(self, ui: Ui, area: Rect) -> None:
        self.screen.draw(ui, area)

    def _show_title(self) -> None:
        self.screen = Title(self._context, self._start)

    def _start(self) -> None:
        self.screen = Playing(self._context, self._show_results)

    def _show_results(self, game: Game) -> None:
        self.screen = Results(self._context, game, self._start, self._show_title)
