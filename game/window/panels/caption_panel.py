"""Draws the caption: the strip of text that says what is happening."""

from pygame import Rect

from game.window.ui.canvas import cut
from game.window.ui.theme import Colour
from game.window.ui.widgets import Ui

CAPTION_HEIGHT = 44
_LARGEST = 36


def draw_caption(
    ui: Ui, rect: Rect, words: str, banner: str = "", ink: Colour | None = None
) -> None:
    """Draw a sentence, after a banner in arcade capitals if there is one."""
    rect = rect.inflate(-12, -4)
    size = min(int(0.6 * rect.height), _LARGEST)
    if banner:
        dot = min(0.16 * size, 0.55 * rect.width / (7 * len(banner)))
        cut(rect, "left", int(ui.lettering(banner, rect.midleft, dot, ink or ui.theme.text)), 18)
    ui.paragraph(words, rect, int(0.7 * size) if banner else size, None if banner else ink)
