"""Draws the card that holds the text and buttons of a chapter or a puzzle."""

from collections.abc import Sequence

from pygame import Rect

from game.window.ui.canvas import cut
from game.window.ui.commands import Command
from game.window.ui.theme import Colour
from game.window.ui.widgets import Ui

_TITLE_HEIGHT = 26


def draw_card(
    ui: Ui, rect: Rect, title: str, buttons: Sequence[Command], edge: Colour
) -> tuple[Rect, Rect]:
    """Draw a card with a title and buttons, and return two rectangles that are left to fill.

    They are the unused part of the title bar, and the card's body.
    """
    ui.box(rect, ui.theme.panel, 8)
    ui.box(rect, edge, 8, outline=2)
    inside = rect.inflate(-28, -16)
    bar = cut(inside, "top", _TITLE_HEIGHT, 6)
    for command in buttons:
        width = int(len(command.label) * ui.advance(12)) + 18
        ui.quiet_button(cut(bar, "right", width, 5).inflate(0, -2), command, command.label)
    cut(bar, "left", int(ui.text(title, bar.midleft, 15, ui.theme.accent, width=bar.width)), 16)
    return bar, inside


def draw_verdict(ui: Ui, rect: Rect, words: str, ink: Colour) -> None:
    """Draw a heading such as "Right!" at the top of `rect`, and shrink `rect` to what is left."""
    ui.lettering(words, cut(rect, "top", 20, 4).midleft, 2, ink)
