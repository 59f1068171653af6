"""The window's main loop: handles input, does a little background work, and redraws if needed."""

import gc
import sys
from collections.abc import Iterator
from contextlib import contextmanager

import pygame

from game.maze.errors import BacktrackError
from game.memory import OUT_OF_MEMORY, Reserve, collector_paused, is_out_of_memory
from game.window.context import Context, modes
from game.window.context.context import Reporter
from game.window.dialogs import opening
from game.window.document.document import Document
from game.window.document.preferences import Preferences
from game.window.platform.display import Display
from game.window.shell.drawing import draw_window
from game.window.shell.events import Events
from game.window.shell.persistence import Persistence
from game.window.shell.routes import scene_for

FRAMES_A_SECOND = 60
_THREADS_TURN = 0.0002  # seconds; a frame waits this long for a busy thread, many times over
_LONGEST_FRAME = 0.1  # seconds; after a stall, the run does not leap ahead


class App:
    def __init__(self, document: Document, preferences: Preferences, report: Reporter) -> None:
        display = Display(preferences.size)
        self.context = Context(document, preferences, report, scene_for, display=display)
        self._events, self._persistence = Events(self.context), Persistence(self.context)
        self._reserve = Reserve()
        with self._refusals_shown():
            self.context.go(modes.Watch())
        self._persistence.start()

    def run(self) -> None:
        sys.setswitchinterval(_THREADS_TURN)
        with self._persistence.guarding():
            self._loop()

    def _loop(self) -> None:
        context, clock = self.context, pygame.time.Clock()
        try:
            while context.running:
                # In the middle of a deep search, a full collection would stall a frame.
                deep = self._is_deep()
                with collector_paused(deep):
                    while context.running and self._is_deep() == deep:
                        self.tick(min(_LONGEST_FRAME, clock.get_time() / 1000))
                        clock.tick(FRAMES_A_SECOND)
        finally:
            context.scene.leave()
            context.tasks.cancel()
            pygame.display.quit()

    def tick(self, seconds: float) -> None:
        context = self.context
        if not context.tasks.is_busy:
            self._reserve.refill()
        for event in pygame.event.get():
            with self._refusals_shown():
                self._events.handle(event)
        with self._refusals_shown():
            if context.mouse.wait(seconds) and context.preferences.presenting:
                context.needs_drawing = True
            if context.tasks.advance():
                context.needs_drawing = True
            if not context.dialog and context.scene.update(seconds):
                context.needs_drawing = True
        if context.needs_drawing:
            with self._refusals_shown():
                draw_window(context)
                pygame.display.flip()
                context.needs_drawing = False
        self._persistence.update()
        if not gc.isenabled():
            gc.collect(1)  # only the newest objects, so that they never pile up into a stall

    def _is_deep(self) -> bool:
        return self.context.scene.is_recording or self.context.tasks.is_busy

    @contextmanager
    def _refusals_shown(self) -> Iterator[None]:
        try:
            yield
        except BacktrackError as error:
            opening.refused(self.context, error)
            self.context.needs_drawing = True
        except (MemoryError, pygame.error) as error:
            if not is_out_of_memory(error):
                raise
            self._reserve.release()
            self.context.tasks.cancel_all()
            self.context.scene.free_memory()
            self.context.tell(OUT_OF_MEMORY, is_problem=True)
