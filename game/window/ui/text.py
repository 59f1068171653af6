"""Turns any string into a surface."""

from functools import cache, lru_cache

import pygame

from game.maze.bundled import bundled
from game.maze.errors import printable
from game.window.ui.theme import Colour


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
    """A character at a time. That is quicker for text that changes with every frame, and it
    keeps the font from joining `<=` and `==` into signs that no student can type."""
    text, step = printable(text), advance(pixels)
    surface = blank(len(text), pixels)
    glyphs = [
        (_glyph(character, pixels, colour), (place * step, 0), None, pygame.BLEND_RGBA_MAX)
        for place, character in enumerate(text)
        if character != " "
    ]
    surface.blits(glyphs, False)  # type: ignore[arg-type]  # the stubs omit the None
    return surface


@lru_cache(2048)
def _glyph(character: str, pixels: int, colour: Colour) -> pygame.Surface:
    try:
        return font(pixels).render(character, True, colour)
    except pygame.error:  # it has no width, as some accents do not
        return blank(0, pixels)
