"""One picture of the whole window."""

from game.window.context import Context
from game.window.shell.header import HEADER_HEIGHT, draw_header
from game.window.shell.messages import draw_messages
from game.window.ui.canvas import GAP, cut, scale_for
from game.window.ui.widgets import Ui


def draw_window(context: Context) -> None:
    surface, preferences, mouse = context.display.surface, context.preferences, context.mouse
    ui = Ui(surface, preferences.theme, scale_for(surface.get_size(), preferences.zoom), mouse)
    mouse.spots, pointer = [], mouse.at
    if context.dialog:
        mouse.at = -1, -1  # nothing behind a dialog lights up
    surface.fill(ui.theme.ground)
    area = ui.area.inflate(-2 * GAP, -2 * GAP)
    header = cut(area, "top", HEADER_HEIGHT) if context.scene.has_header else None
    context.scene.draw(ui, area.copy())
    if header:
        draw_header(ui, header, context)
    draw_messages(ui, area, context)
    mouse.at = pointer
    if context.dialog:
        context.dialog.draw(ui, context.choose, context.close_dialog)
    ui.draw_tip()
