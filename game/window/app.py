"""The main loop: events in, a slice of work, and a frame out if anything has changed."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager, suppress

import pygame

from game.maze.errors import OUT_OF_MEMORY, MazeError
from game.window.context import Context, places
from game.window.context.context import Reporter
from game.window.dialogs import opening
from game.window.document.document import Document
from game.window.document.preferences import Preferences
from game.window.shell.drawing import draw_window
from game.window.shell.events import Events
from game.window.shell.routes import scene_for

FRAMES_A_SECOND = 60
_LONGEST_FRAME = 0.1  # seconds; after a stall, the run does not leap ahead
_RESERVE = 24 << 20  # bytes, never touched, that let us carry on when memory runs out


class App:
    def __init__(self, document: Document, preferences: Preferences, report: Reporter) -> None:
        self.context = Context(document, preferences, report, scene_for)
        self._events = Events(self.context)
        self._reserve = b""
        with self._refusals_shown():
            self.context.go(places.Watch())

    def run(self) -> None:
        context, clock, collecting = self.context, pygame.time.Clock(), gc.isenabled()
        try:
            while context.running:
                self.tick(min(_LONGEST_FRAME, clock.get_time() / 1000))
                # Between the slices of a deep search, the collector would stall a frame.
                deep = context.scene.is_recording or context.tasks.is_busy
                (gc.enable if collecting and not deep else gc.disable)()
                clock.tick(FRAMES_A_SECOND)
        finally:
            context.tasks.cancel()
            (gc.enable if collecting else gc.disable)()
            pygame.display.quit()

    def tick(self, seconds: float) -> None:
        context = self.context
        if not self._reserve and not context.tasks.is_busy:
            with suppress(MemoryError):
                self._reserve = bytes(_RESERVE)
        for event in pygame.event.get():
            with self._refusals_shown():
                self._events.handle(event)
        with self._refusals_shown():
            if context.tasks.advance():
                context.needs_drawing = True
            if not context.dialog and context.scene.update(seconds):
                context.needs_drawing = True
        if context.needs_drawing:
            with self._refusals_shown():
                draw_window(context)
                pygame.display.flip()
                context.needs_drawing = False

    @contextmanager
    def _refusals_shown(self) -> Iterator[None]:
        try:
            yield
        except MazeError as error:
            opening.refused(self.context, error)
            self.context.needs_drawing = True
        except (MemoryError, pygame.error) as error:
            if isinstance(error, pygame.error) and "memory" not in str(error).lower():
                raise
            self._reserve = b""
            self.context.scene.free_memory()
            self.context.tell(OUT_OF_MEMORY, is_problem=True)
