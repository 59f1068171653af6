"""The bar above every scene."""

from functools import partial

from pygame import Rect

from game.window.context import Context
from game.window.dialogs import opening
from game.window.scenes.parts.shared_commands import SharedCommands
from game.window.ui.canvas import cut
from game.window.ui.theme import blend
from game.window.ui.widgets import Ui

HEADER_HEIGHT = 34
_LOGO_WIDTH = 232


def controls_width(bar: Rect) -> int:
    return 540 if bar.width >= 1100 else 480


def draw_controls(ui: Ui, bar: Rect, context: Context) -> None:
    shared = SharedCommands(context)
    ui.button(cut(bar, "right", 58, 4), shared.help, "More")
    ui.button(cut(bar, "right", 58, 4), shared.play, "Play")
    ui.button(cut(bar, "right", 58, 14), shared.learn, "Learn")
    ui.button(cut(bar, "left", 70, 4), shared.levels, "Levels")
    ui.button(cut(bar, "left", 54, 4), shared.open, "Open")
    context.file_box.draw(ui, bar, partial(opening.open_file, context))


def draw_logo(ui: Ui, bar: Rect) -> None:
    """Draw the logo, and take its room off the left of `bar`."""
    logo, theme = cut(bar, "left", _LOGO_WIDTH), ui.theme
    ui.piece("keen E", (logo.left + 16, logo.centery), 36)
    shadow = blend(theme.ground, theme.thread, 0.25)
    ui.lettering("BACKTRACK", (logo.left + 37, logo.centery + 2), 2.8, shadow)
    ui.lettering("BACKTRACK", (logo.left + 36, logo.centery), 2.8, theme.thread)
