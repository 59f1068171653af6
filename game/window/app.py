"""The main loop: events in, a slice of work, and a frame out if anything has changed."""

import gc
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from typing import TYPE_CHECKING

import pygame

from game.maze.errors import OUT_OF_MEMORY, MazeError
from game.search.solution import Solution
from game.window import chrome, menus, opening
from game.window.desk import Desk, Preferences
from game.window.display import Display
from game.window.keyboard import KEY_EVENTS, Keyboard
from game.window.panels.stage import Stage
from game.window.scenes.scene import Scene
from game.window.scenes.watch import Watch
from game.window.sound import Sound
from game.window.tasks import Tasks
from game.window.ui.canvas import GAP, cut, scale_for
from game.window.ui.commands import Command, Commands
from game.window.ui.dialog import Dialog
from game.window.ui.mouse import Mouse
from game.window.ui.text_box import TextBox
from game.window.ui.widgets import Ui

if TYPE_CHECKING:
    from game.coach.review import Review

Reporter = Callable[[str, Solution, "Review | None"], None]

FRAMES_A_SECOND = 60
_LONGEST_FRAME = 0.1  # seconds; after a stall, the run does not leap ahead
_RESERVE = 24 << 20  # bytes, never touched, that let us carry on when memory runs out
_MOUSE_EVENTS = pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP, pygame.MOUSEWHEEL


class App:
    def __init__(self, desk: Desk, preferences: Preferences, report: Reporter) -> None:
        self.desk, self.preferences, self.report = desk, preferences, report
        self.display = Display()
        self.mouse, self.sound, self.tasks, self.stage = Mouse(), Sound(), Tasks(), Stage()
        self.file_box = TextBox("File", hint="type a file name")
        self.typing = False  # in the file box
        self.dialog: Dialog | None = None
        self.notice: chrome.Notice | None = None
        self.running = True
        self._stale = True  # what is on the screen
        self._keyboard = Keyboard(self)
        self._reserve = b""
        self.scene: Scene = Watch(self)
        self.scene.enter()
        if desk.student:
            with self._refusals_shown():
                self.watch()

    def run(self) -> None:
        clock, collecting = pygame.time.Clock(), gc.isenabled()
        try:
            while self.running:
                self.tick(min(_LONGEST_FRAME, clock.get_time() / 1000))
                # Between the slices of a deep search, the collector would stall a frame.
                deep = self.scene.is_recording or self.tasks.is_busy
                (gc.enable if collecting and not deep else gc.disable)()
                clock.tick(FRAMES_A_SECOND)
        finally:
            self.tasks.cancel()
            (gc.enable if collecting else gc.disable)()
            pygame.display.quit()

    def tick(self, seconds: float) -> None:
        if not self._reserve and not self.tasks.is_busy:
            with suppress(MemoryError):
                self._reserve = bytes(_RESERVE)
        for event in pygame.event.get():
            with self._refusals_shown():
                self._handle(event)
        with self._refusals_shown():
            if self.tasks.advance():
                self._stale = True
            if not self.dialog and self.scene.update(seconds):
                self._stale = True
        if self._stale:
            with self._refusals_shown():
                self._draw()
                pygame.display.flip()
                self._stale = False

    def show(self, make_scene: Callable[["App"], Scene]) -> None:
        self.mouse.let_go()
        self.tasks.cancel()
        self.scene.commit()
        scene = make_scene(self)
        self.scene.leave()
        self.stage.board.on_click = self.stage.board.on_stroke = None
        self.scene = scene
        scene.enter()

    def watch(self) -> None:
        """Show the desk's maze, unsolved."""
        if self.desk.student:
            from game.window.scenes.coached import Coached  # the coach is slow to import

            self.show(partial(Coached, student=self.desk.student))
        else:
            self.show(Watch)

    def ask(self, dialog: Dialog) -> None:
        self.mouse.let_go()
        self.dialog, self.typing = dialog, False

    def tell(self, words: str, is_problem: bool = False) -> None:
        self.notice, self._stale = chrome.Notice(words, is_problem), True

    def commands(self) -> Commands:
        return menus.everywhere(self) | self.scene.commands()

    def _handle(self, event: pygame.event.Event) -> None:
        if event.type in _MOUSE_EVENTS:
            if event.type == pygame.MOUSEBUTTONDOWN:
                self.notice, self.typing = None, False
            if self._stale and event.type in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEWHEEL):
                self._draw()  # an earlier event may have moved what lies under the mouse
            self.mouse.handle(event)
        elif event.type in KEY_EVENTS:
            self._keyboard.handle(event)
        elif event.type == pygame.DROPFILE:
            self.dialog = self.notice = None
            opening.open_file(self, event.file)
        elif event.type == pygame.WINDOWLEAVE and not self.mouse.held:
            self.mouse.at = -1, -1
        elif event.type == pygame.QUIT:
            opening.leave(self)
        self._stale = True

    def choose(self, command: Command) -> None:
        """Press something in a dialog. If that is refused, the dialog stays and says why."""
        dialog = self.dialog
        if command.on is None:
            self.dialog = None
        try:
            command.action()
        except MazeError as error:
            if not dialog or not dialog.buttons:
                raise
            self.dialog, dialog.problem = dialog, str(error)

    @contextmanager
    def _refusals_shown(self) -> Iterator[None]:
        try:
            yield
        except MazeError as error:
            opening.refused(self, error)
            self._stale = True
        except (MemoryError, pygame.error) as error:
            if isinstance(error, pygame.error) and "memory" not in str(error).lower():
                raise
            self._reserve = b""
            self.scene.free_memory()
            self.tell(OUT_OF_MEMORY, is_problem=True)

    def _draw(self) -> None:
        surface, theme = self.display.surface, self.preferences.theme
        scale = scale_for(surface.get_size(), self.preferences.zoom)
        self.mouse.spots = []
        pointer = self.mouse.at
        if self.dialog:
            self.mouse.at = -1, -1  # nothing behind a dialog lights up
        ui = Ui(surface, theme, scale, self.mouse)
        surface.fill(theme.ground)
        area, commands = ui.area.inflate(-2 * GAP, -2 * GAP), self.commands()
        chrome.draw_header(ui, cut(area, "top", chrome.HEADER_HEIGHT), self, commands)
        self.scene.draw(ui, area.copy(), commands)
        chrome.draw_messages(ui, area, self)
        self.mouse.at = pointer
        if self.dialog:
            self.dialog.draw(ui, self.choose, partial(setattr, self, "dialog", None))
        ui.draw_tip()
