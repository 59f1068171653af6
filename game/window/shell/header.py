"""The bar above every scene."""

from functools import partial

from pygame import Rect

from game.window.context import Context
from game.window.dialogs import course, opening
from game.window.scenes.parts.shared_commands import SharedCommands
from game.window.ui.canvas import cut
from game.window.ui.theme import blend
from game.window.ui.widgets import Ui

HEADER_HEIGHT = 34
_LOGO_WIDTH = 236


def controls_width(bar: Rect) -> int:
    return 622 if bar.width >= 1100 else 530


def draw_controls(ui: Ui, bar: Rect, context: Context) -> None:
    shared = SharedCommands(context)
    ui.button(cut(bar, "right", 34, 4), shared.help, "?")
    ui.button(cut(bar, "right", 58, 14), shared.tools, "More")
    ui.button(cut(bar, "right", 58, 4), shared.play, "Play")
    ui.button(cut(bar, "right", 58, 14), shared.learn, "Learn", lit=course.is_offering(context))
    ui.button(cut(bar, "left", 70, 4), shared.levels, "Levels")
    ui.button(cut(bar, "left", 54, 4), shared.open, "Open")
    context.file_box.draw(ui, bar, partial(opening.open_file, context))


def draw_logo(ui: Ui, bar: Rect, tip: str) -> None:
    """A tip goes beside the logo, or in its place."""
    bar, theme = bar.copy(), ui.theme
    if len(tip) * ui.advance(13) <= bar.width - _LOGO_WIDTH:
        ui.piece("keen E", (bar.left + 16, bar.centery), 36)
        shadow = blend(theme.ground, theme.thread, 0.25)
        ui.lettering("BACKTRACK", (bar.left + 37, bar.centery + 2), 2.8, shadow)
        ui.lettering("BACKTRACK", (bar.left + 36, bar.centery), 2.8, theme.thread)
    if tip:
        ui.text(tip, bar.midright, 13, theme.accent, "midright", bar.width)
