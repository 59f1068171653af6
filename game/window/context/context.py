"""Holds what every scene (screen of the window) shares, and lets one open another, or a dialog."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, NamedTuple

from game.maze.errors import BacktrackError
from game.window.context.modes import Mode, Watch
from game.window.context.scene import Scene
from game.window.context.tasks import Tasks
from game.window.document.document import Document
from game.window.document.preferences import Preferences
from game.window.document.remembered import Remembered
from game.window.panels.file_box import FileBox
from game.window.panels.layout import Panels
from game.window.platform.display import Display
from game.window.platform.keyboard import Keyboard
from game.window.platform.sound import Sound
from game.window.ui.commands import Command
from game.window.ui.dialog import Dialog
from game.window.ui.mouse import Mouse

if TYPE_CHECKING:
    from game.coach.diagnosis.review import Review
    from game.search.solution import Solution

Reporter = Callable[[str, "Solution | Review"], None]


class Notice(NamedTuple):
    words: str
    is_problem: bool


@dataclass
class Context:
    document: Document
    preferences: Preferences
    report: Reporter  # tells the terminal how a run ended
    scene_for: Callable[["Context", Mode], Scene]

    remembered: Remembered = field(default_factory=Remembered)
    display: Display = field(default_factory=Display)
    keyboard: Keyboard = field(default_factory=Keyboard)
    mouse: Mouse = field(default_factory=Mouse)
    sound: Sound = field(default_factory=Sound)
    tasks: Tasks = field(default_factory=Tasks)
    panels: Panels = field(default_factory=Panels)
    file_box: FileBox = field(default_factory=FileBox)

    mode: Mode = field(default_factory=Watch)
    scene: Scene = field(default_factory=Scene)
    dialog: Dialog | None = None
    notice: Notice | None = None
    running: bool = True
    needs_drawing: bool = True

    def go(self, mode: Mode) -> None:
        self.mouse.let_go()
        self.tasks.cancel()
        self.scene.commit()
        scene = self.scene_for(self, mode)
        self.scene.leave()
        self.panels.board.on_click = self.panels.board.on_stroke = None
        self.mode, self.scene = mode, scene
        scene.enter()
        if self.document.news:
            self.tell(self.document.news)
            self.document.news = ""

    def ask(self, dialog: Dialog) -> None:
        self.mouse.let_go()
        self.dialog, self.file_box.focused = dialog, False

    def tell(self, words: str, is_problem: bool = False) -> None:
        self.notice, self.needs_drawing = Notice(words, is_problem), True

    def choose(self, command: Command) -> None:
        """Run a command of the open dialog. If it fails, the dialog stays open and says why."""
        dialog = self.dialog
        if command.on is None:
            self.close_dialog()
        try:
            command.action()
        except BacktrackError as error:
            if not dialog or not dialog.buttons:
                raise
            self.dialog, dialog.problem = dialog, str(error)

    def close_dialog(self) -> None:
        self.dialog = None
