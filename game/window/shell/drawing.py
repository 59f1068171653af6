"""Draws one frame of the whole window."""

import pygame

from game.window.context import Context
from game.window.scenes.parts.presenting import hides_controls
from game.window.shell import header
from game.window.shell.messages import Messages
from game.window.ui.canvas import GAP, cut, scale_for
from game.window.ui.widgets import Ui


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
        beside_logo = cut(area, "top", header.HEADER_HEIGHT)
        controls = cut(beside_logo, "right", header.controls_width(beside_logo), 12)
        header.draw_logo(ui, beside_logo)
    messages = Messages(ui, context, beside_logo, area)
    context.scene.draw(ui, area)
    messages.draw()
    if controls:
        header.draw_controls(ui, controls, context)
    messages.draw_tip()
    mouse.at = pointer
    if context.dialog:
        context.dialog.draw(ui, context.choose, context.close_dialog)
        ui.draw_tip()
