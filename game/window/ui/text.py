"""Turns any string into a surface."""

import re
from functools import cache, lru_cache

import pygame

from game.maze.bundled import bundled
from game.maze.errors import printable
from game.window.theme import Colour

# The font would join `<=` and `==` into signs that no student can type.
_BETWEEN_SIGNS = re.compile(r"(?<=[^\w\s])(?=[^\w\s])")


@cache
def font(pixels: int) -> pygame.font.Font:
    pygame.font.init()
    return pygame.font.Font(bundled("assets") / "font" / "JetBrainsMono-Medium.ttf", pixels)


@cache
def advance(pixels: int) -> int:
    """The width of one character."""
    return max(1, font(pixels).size("M")[0])


def blank(characters: int, pixels: int) -> pygame.Surface:
    size = characters * advance(pixels), font(pixels).get_height()
    return pygame.Surface(size, pygame.SRCALPHA)


@lru_cache(1024)
def render(text: str, pixels: int, colour: Colour) -> pygame.Surface:
    text = printable(text)
    surface = blank(len(text), pixels)
    left = 0
    for piece in _BETWEEN_SIGNS.split(text):
        if font(pixels).size(piece)[0]:  # pygame refuses text of no width
            glyphs = font(pixels).render(piece, True, colour)
            surface.blit(glyphs, (left, 0), special_flags=pygame.BLEND_RGBA_MAX)
        left += len(piece) * advance(pixels)
    return surface
