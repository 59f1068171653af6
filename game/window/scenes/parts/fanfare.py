"""Draws headlines and confetti, for the game and the race."""

import math
from random import Random

from pygame import Rect

from game.window.ui.canvas import Point
from game.window.ui.theme import Colour, blend
from game.window.ui.widgets import Ui

CONFETTI_SECONDS = 3.5
LETTER_PITCH = 7  # dots from one arcade capital to the next


def draw_headline(
    ui: Ui, words: str, at: Point, dot: float, ink: Colour, anchor: str = "center"
) -> float:
    """Draw words in arcade capitals with a shadow, and return their width."""
    drop = min(dot, 3)
    shadow = blend(ui.theme.ground, ink, 0.3)
    ui.lettering(words, (at[0] + drop / 2, at[1] + drop), dot, shadow, anchor)
    return ui.lettering(words, at, dot, ink, anchor)


def draw_confetti(ui: Ui, rect: Rect, age: float) -> None:
    """Draw confetti that has been falling through `rect` for `age` seconds."""
    theme, chance = ui.theme, Random(0)
    colours = theme.thread, theme.path, theme.accent, theme.dead, theme.keyword
    with ui.clipped(ui.on_screen(rect)):
        for number in range(min(160, rect.width * rect.height // 350)):
            across, fall = chance.random(), chance.uniform(0.9, 1.6)
            fallen = (age - chance.uniform(-0.6, CONFETTI_SECONDS - fall)) / fall
            if 0 < fallen < 1:
                flutter = math.sin(7 * age + number)
                x, y = rect.left + across * rect.width + 8 * flutter, fallen * rect.height
                flake = Rect(x, rect.top + y, 6, 2 + 6 * abs(flutter))
                ui.box(flake, colours[number % len(colours)])
