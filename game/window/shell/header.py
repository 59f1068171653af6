"""The bar above every scene."""

from dataclasses import replace
from functools import partial

from pygame import Rect

from game.window.context import Context
from game.window.dialogs import opening
from game.window.scenes.parts.shared_commands import SharedCommands
from game.window.ui.canvas import cut
from game.window.ui.theme import blend
from game.window.ui.widgets import Ui

HEADER_HEIGHT = 34
_ROOM_FOR_MODES = 1000  # in a narrower window they are under Tools only


def draw_header(ui: Ui, bar: Rect, context: Context) -> None:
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
    shared = SharedCommands(context)
    for number, command in enumerate((shared.first_level, shared.second_level, shared.third_level)):
        ui.button(cut(bar, "left", 32, 4), command, str(number + 1))
    ui.button(cut(bar, "left", 68), shared.levels, "Levels")

    ui.button(cut(bar, "right", 34, 4), shared.help, "?")
    ui.icon_button(cut(bar, "right", 34, 4), replace(shared.theme, on=None), "theme")
    ui.icon_button(cut(bar, "right", 34), shared.sound, "muted" if context.sound.muted else "sound")
    ui.button(cut(bar, "right", 62, 4), shared.tools, "Tools")
    modes = {"Race": shared.race, "Play": shared.play, "Edit": shared.edit}
    for words, command in modes.items() if roomy else ():
        ui.button(cut(bar, "right", 56, 4), command, words)
    bar.width = min(bar.width - 4, 380)
    context.file_box.draw(ui, bar, partial(opening.open_file, context))
