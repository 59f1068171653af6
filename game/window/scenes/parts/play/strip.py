"""Draws the strip under the game's maze: a banner, a sentence and buttons."""

from collections.abc import Sequence
from dataclasses import dataclass

from pygame import Rect

from game.window.scenes.parts.fanfare import LETTER_PITCH, draw_confetti, draw_headline
from game.window.ui.canvas import cut
from game.window.ui.commands import Command
from game.window.ui.theme import Colour
from game.window.ui.widgets import Ui

STRIP_HEIGHT = 64


@dataclass(frozen=True)
class Banner:
    words: str
    ink: Colour
    confetti_age: float | None = None


def draw_strip(
    ui: Ui, rect: Rect, banner: Banner | None, words: str, buttons: Sequence[Command]
) -> None:
    """Draw the strip. Each button shows its key, and the one that Enter presses is lit."""
    rect = rect.inflate(-8, 0)
    is_roomy = rect.width > 900
    for command in buttons:
        label = f"{command.label} [{command.keys[0]}]" if is_roomy else command.label
        button = cut(rect, "right", int(len(label) * ui.advance(13)) + 24).inflate(0, -22)
        ui.button(button, command, label, lit="Enter" in command.keys)
    if banner:
        dots = LETTER_PITCH * len(banner.words)
        dot = max(2, min(6, int(0.48 * rect.width / dots)))
        room = cut(rect, "left", dots * dot, 22)
        if banner.confetti_age is not None:
            draw_confetti(ui, room.inflate(16, 8), banner.confetti_age)
        draw_headline(ui, banner.words, room.midleft, dot, banner.ink, "midleft")
    ui.paragraph(words, rect, 19)
