"""What every scene has around it: the header, a notice, and the progress of long work."""

from __future__ import annotations

import time
from typing import TYPE_CHECKING, NamedTuple

from pygame import Rect

from game.maze.bundled import COURSE_LEVELS
from game.window.theme import Colour, blend
from game.window.ui.canvas import GAP, cut
from game.window.ui.commands import Command, Commands
from game.window.ui.mouse import Spot
from game.window.ui.widgets import Ui

if TYPE_CHECKING:
    from game.window.app import App

HEADER_HEIGHT = 34
_ROOM_FOR_MODES = 1000  # in a narrower window they are under Tools only


class Notice(NamedTuple):
    words: str
    is_problem: bool


def draw_header(ui: Ui, bar: Rect, app: App, commands: Commands) -> None:
    roomy = bar.width >= _ROOM_FOR_MODES
    ui.piece("keen E", cut(bar, "left", 32, 4).center, 36)
    dot = 2.8 if roomy else 1.8
    ui.lettering(
        "BACKTRACK",
        (bar.left + 1, bar.centery + 2),
        dot,
        blend(ui.theme.ground, ui.theme.thread, 0.25),
    )
    cut(bar, "left", int(ui.lettering("BACKTRACK", bar.midleft, dot, ui.theme.thread)), 16)
    for number, name in enumerate(COURSE_LEVELS, 1):
        ui.button(cut(bar, "left", 32, 4), commands[name], str(number))
    ui.button(cut(bar, "left", 68), commands["levels"], "Levels")

    ui.button(cut(bar, "right", 34, 4), commands["help"], "?")
    ui.icon_button(cut(bar, "right", 34, 4), commands["theme"]._replace(on=None), "theme")
    ui.icon_button(
        cut(bar, "right", 34), commands["sound"], "muted" if app.sound.muted else "sound"
    )
    ui.button(cut(bar, "right", 62, 4), commands["tools"], "Tools")
    for name in ("race", "play", "edit") if roomy else ():
        ui.button(cut(bar, "right", 56, 4), commands[name], name.title())
    bar.width = min(bar.width - 4, 380)
    app.file_box.draw(ui, bar, app.typing, commands["open"].action)


def draw_messages(ui: Ui, area: Rect, app: App) -> None:
    top = area.top + 36
    if task := app.tasks.current:
        frame = Rect(area.centerx - 210, top, 420, 56)
        _draw_frame(ui, frame, ui.theme.accent)
        inside = frame.inflate(-24, -20)
        ui.button(cut(inside, "right", 74), Command("Cancel", app.tasks.cancel, ("Esc",)))
        bar = cut(inside, "bottom", 6, 6)
        if task.job.progress:
            ui.progress(bar, task.job.progress)
        else:  # there is no telling how long it will take
            ui.progress(bar, 0)
            swing = abs(time.monotonic() % 2 - 1)
            ui.box(Rect(bar.left + swing * (bar.width - 60), bar.top, 60, 6), ui.theme.accent, 3)
        ui.text(f"{task.label}…", inside.midleft, 14, width=inside.width)
        top = frame.bottom + GAP
    if notice := app.notice:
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
