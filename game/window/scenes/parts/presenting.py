"""Switches presenting mode (full screen, large text) on and off, and zooms the panels' text."""

from game.window.context import Context
from game.window.panels.code.panel import LINE_PITCH
from game.window.ui.canvas import scale_for

_STEP, _LEAST = 1.12, 0.75
_WHILE_PRESENTING = 1.15
_FEWEST_LINES = 30  # of code, in the height of the window


def toggle_presenting(context: Context) -> None:
    context.preferences.presenting = not context.preferences.presenting
    context.close_dialog()
    context.file_box.focused = False
    if context.display.is_full_screen != context.preferences.presenting:
        context.display.toggle_full_screen()


def hides_controls(context: Context) -> bool:
    return context.preferences.presenting and context.mouse.is_resting and not context.dialog


def text_zoom(context: Context) -> float:
    return max(_LEAST, min(context.preferences.zoom * _boost(context), _most(context)))


def change_zoom(context: Context, steps: int) -> None:
    """Make the text larger or smaller, but no larger than the window has room for."""
    now = text_zoom(context)
    if steps > 0 and now >= 0.999 * _most(context):
        context.tell("That is the largest. C or K hides a panel, and gives the others its room.")
    wanted = max(_LEAST, min(now * _STEP**steps, _most(context))) / _boost(context)
    context.preferences.zoom = 1 if abs(wanted - 1) < (_STEP - 1) / 2 else wanted


def _boost(context: Context) -> float:
    return _WHILE_PRESENTING if context.preferences.presenting else 1


def _most(context: Context) -> float:
    size = context.display.surface.get_size()
    return max(1, size[1] / scale_for(size) / _FEWEST_LINES / LINE_PITCH)
