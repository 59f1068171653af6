"""A notice, and the progress of long work."""

import time

from pygame import Rect

from game.window.context import Context
from game.window.ui.canvas import GAP, cut
from game.window.ui.commands import Command
from game.window.ui.mouse import Spot
from game.window.ui.theme import Colour
from game.window.ui.widgets import Ui


def draw_messages(ui: Ui, area: Rect, context: Context) -> None:
    top = area.top + 36
    if task := context.tasks.current:
        frame = Rect(area.centerx - 210, top, 420, 56)
        _draw_frame(ui, frame, ui.theme.accent)
        inside = frame.inflate(-24, -20)
        ui.button(cut(inside, "right", 74), Command("Cancel", context.tasks.cancel, ("Esc",)))
        bar = cut(inside, "bottom", 6, 6)
        if task.job.progress:
            ui.progress(bar, task.job.progress)
        else:  # there is no telling how long it will take
            ui.progress(bar, 0)
            swing = abs(time.monotonic() % 2 - 1)
            ui.box(Rect(bar.left + swing * (bar.width - 60), bar.top, 60, 6), ui.theme.accent, 3)
        ui.text(f"{task.label}…", inside.midleft, 14, width=inside.width)
        top = frame.bottom + GAP
    if notice := context.notice:
        words = notice.words
        width = min(area.width - 40, 720, int(len(words) * ui.advance(15)) + 40)
        frame = Rect(0, top, width, min(7, len(ui.wrap(words, width - 32, 15))) * 19 + 24)
        frame.centerx = area.centerx
        _draw_frame(ui, frame, ui.theme.dead if notice.is_problem else ui.theme.path)
        ui.paragraph(words, frame.inflate(-32, -16), 15)


def _draw_frame(ui: Ui, frame: Rect, colour: Colour) -> None:
    ui.box(frame, ui.theme.raised, 8)
    ui.box(frame, colour, 8, outline=2)
    ui.listen(Spot(ui.on_screen(frame)))
