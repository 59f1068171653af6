"""Draws one frame of the whole window: the header, the scene, messages and any dialog."""

from functools import partial

import pygame
from pygame import Rect

from game.window.context import Context
from game.window.dialogs import opening
from game.window.scenes.parts.presenting import hides_controls
from game.window.scenes.parts.shared_commands import SharedCommands
from game.window.shell.messages import Messages
from game.window.ui.canvas import GAP, cut, scale_for
from game.window.ui.theme import blend
from game.window.ui.widgets import Ui

_HEADER_HEIGHT = 34
_LOGO_WIDTH = 232


def draw_window(context: Context) -> None:
    surface, preferences, mouse = context.display.surface, context.preferences, context.mouse
    ui = Ui(surface, preferences.theme, scale_for(surface.get_size()), mouse)
    mouse.spots, pointer = [], mouse.at
    if context.dialog or hides_controls(context):
        mouse.at = -1, -1  # so that nothing lights up
    if pygame.mouse.get_visible() == hides_controls(context):
        pygame.mouse.set_visible(not hides_controls(context))
    surface.fill(ui.theme.ground)
    area, beside_logo, controls = ui.area.inflate(-2 * GAP, -2 * GAP), None, None
    if context.scene.has_header and not preferences.presenting:
        beside_logo = cut(area, "top", _HEADER_HEIGHT)
        controls = cut(beside_logo, "right", _controls_width(beside_logo), 12)
        _draw_logo(ui, beside_logo)
    messages = Messages(ui, context, beside_logo, area)
    context.scene.draw(ui, area)
    messages.draw()
    if controls:
        _draw_controls(ui, controls, context)
    messages.draw_tip()
    mouse.at = pointer
    if context.dialog:
        context.dialog.draw(ui, context.choose, context.close_dialog)
        ui.draw_tip()


def _controls_width(bar: Rect) -> int:
    return 540 if bar.width >= 1100 else 480


def _draw_controls(ui: Ui, bar: Rect, context: Context) -> None:
    shared = SharedCommands(context)
    ui.button(cut(bar, "right", 58, 4), shared.help, "More")
    ui.button(cut(bar, "right", 58, 4), shared.play, "Play")
    ui.button(cut(bar, "right", 58, 14), shared.learn, "Learn")
    ui.button(cut(bar, "left", 70, 4), shared.levels, "Levels")
    ui.button(cut(bar, "left", 54, 4), shared.open, "Open")
    context.file_box.draw(ui, bar, partial(opening.open_file, context))


def _draw_logo(ui: Ui, bar: Rect) -> None:
    """Draw the logo at the left of `bar`, and shrink `bar` to the space that is left."""
    logo, theme = cut(bar, "left", _LOGO_WIDTH), ui.theme
    ui.piece("keen E", (logo.left + 16, logo.centery), 36)
    shadow = blend(theme.ground, theme.thread, 0.25)
    ui.lettering("BACKTRACK", (logo.left + 37, logo.centery + 2), 2.8, shadow)
    ui.lettering("BACKTRACK", (logo.left + 36, logo.centery), 2.8, theme.thread)
