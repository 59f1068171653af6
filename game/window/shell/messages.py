"""Draws the window's messages: notices, progress bars, and the tip for a button."""

import time

from pygame import Rect

from game.window.context import Context
from game.window.context.context import Notice
from game.window.context.tasks import Task
from game.window.ui.canvas import cut
from game.window.ui.commands import Command
from game.window.ui.theme import Colour
from game.window.ui.widgets import Ui

_SIZE, _PITCH, _MOST_LINES = 13, 17, 7
_LEAST_HEIGHT, _LEAST_WIDTH, _TASK_WIDTH = 34, 240, 420


class Messages:
    """Puts a message beside the logo if it fits there, and otherwise in a row above the scene."""

    def __init__(self, ui: Ui, context: Context, beside_logo: Rect | None, area: Rect) -> None:
        self._ui, self._context = ui, context
        self._beside_logo = beside_logo  # or None, once it is taken
        self._task = self._notice = Rect(0, 0, 0, 0)
        if context.tasks.shown:
            self._task = self._take_room(area, "")
        if context.notice:
            self._notice = self._take_room(area, context.notice.words)

    def draw(self) -> None:
        if task := self._context.tasks.shown:
            self._draw_task(task)
        if notice := self._context.notice:
            self._draw_notice(notice)

    def draw_tip(self) -> None:
        """Draw the tip beside the logo if it fits there, and otherwise next to its button."""
        ui, room = self._ui, self._beside_logo
        if ui.tip and room and len(ui.tip[1]) * ui.advance(_SIZE) <= room.width:
            ui.text(ui.tip[1], room.midright, _SIZE, ui.theme.accent, "midright")
        else:
            ui.draw_tip()

    def _take_room(self, area: Rect, words: str) -> Rect:
        room = self._beside_logo
        if room and room.width >= _LEAST_WIDTH and self._lines(words, room) <= 2:
            self._beside_logo = None
            return room
        lines = min(self._lines(words, area), _MOST_LINES)
        return cut(area, "top", max(_LEAST_HEIGHT, lines * _PITCH + 10))

    def _lines(self, words: str, rect: Rect) -> int:
        return len(self._ui.wrap(words, rect.width - 24, _SIZE))

    def _draw_task(self, task: Task) -> None:
        ui, frame = self._ui, self._task
        frame.width = min(frame.width, _TASK_WIDTH)
        tasks = self._context.tasks
        cancel = Command("Cancel", tasks.cancel_shown, ("Esc",) if tasks.current else ())
        ui.button(cut(frame, "right", 70, 4), cancel)
        self._draw_frame(frame, ui.theme.accent)
        inside = frame.inflate(-24, -10)
        bar = cut(inside, "bottom", 4, 2)
        ui.progress(bar, task.job.progress)
        if not task.job.progress:  # there is no telling how long it will take
            swing = abs(time.monotonic() % 2 - 1)
            ui.box(Rect(bar.left + swing * (bar.width - 60), bar.top, 60, 4), ui.theme.accent, 2)
        ui.text(f"{task.label}…", inside.midleft, _SIZE, width=inside.width)

    def _draw_notice(self, notice: Notice) -> None:
        ui, frame = self._ui, self._notice
        frame.width = min(frame.width, int(len(notice.words) * ui.advance(_SIZE)) + 30)
        self._draw_frame(frame, ui.theme.dead if notice.is_problem else ui.theme.path)
        ui.paragraph(notice.words, frame.inflate(-24, 0), _SIZE)

    def _draw_frame(self, frame: Rect, colour: Colour) -> None:
        self._ui.box(frame, self._ui.theme.raised, 7)
        self._ui.box(frame, colour, 7, outline=1)
