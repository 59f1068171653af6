"""Cuts frames from the sprite sheets, and scales them to any size."""

from functools import cache, lru_cache
from itertools import product

import pygame
from pygame import Rect, Surface

from game.maze.bundled import bundled
from game.window.ui.sheets import FRAMES, LETTERS
from game.window.ui.theme import Colour, Theme


@cache
def sheet(name: str) -> Surface:
    return pygame.image.load(bundled("assets") / "sprites" / f"{name}.png")


def _frame(kind: str, name: str, theme: Theme | None = None) -> Surface:
    whole = sheet(f"{kind}-{theme.name}" if theme else kind)
    width = whole.get_width() // len(FRAMES[kind])
    return whole.subsurface(FRAMES[kind].index(name) * width, 0, width, whole.get_height())


def _resized(frame: Surface, size: tuple[int, int]) -> Surface:
    """Return a copy of a sprite, scaled to `size`, in the format that pygame draws fastest."""
    copy = Surface(size, pygame.SRCALPHA)
    copy.blit(pygame.transform.smoothscale(frame, size), (0, 0), None, pygame.BLEND_RGBA_MAX)
    return copy


def _tinted(white: Surface, colour: Colour) -> Surface:
    white.fill(colour, special_flags=pygame.BLEND_RGB_MULT)
    return white


@lru_cache(8)
def walls(size: int, theme: Theme) -> list[Surface]:
    tiles = [Surface((size, size)) for _ in FRAMES["walls"]]
    for tile, name in zip(tiles, FRAMES["walls"], strict=True):
        tile.blit(pygame.transform.smoothscale(_frame("walls", name, theme), (size, size)), (0, 0))
    return tiles


@lru_cache(128)
def piece(name: str, size: int, theme: Theme, alpha: int = 255) -> Surface:
    sprite = _resized(_frame("pieces", name, theme), (size, size))
    sprite.fill((255, 255, 255, alpha), special_flags=pygame.BLEND_RGBA_MULT)
    return sprite


@lru_cache(128)
def icon(name: str, size: int, colour: Colour) -> Surface:
    return _tinted(_resized(_frame("icons", name), (size, size)), colour)


@lru_cache(128)
def button(name: str, size: tuple[int, int], corner: int, theme: Theme) -> Surface:
    """Return a button's image at `size`, by stretching a sprite's middle but not its corners."""
    frame = _frame("buttons", name, theme)
    third = frame.get_width() // 3
    corner = min(corner, size[0] // 2, size[1] // 2)
    xs, ys = ((0, corner, side - corner, side) for side in size)
    stretched = Surface(size, pygame.SRCALPHA)
    for col, row in product(range(3), repeat=2):
        area = Rect(xs[col], ys[row], xs[col + 1] - xs[col], ys[row + 1] - ys[row])
        part = frame.subsurface(col * third, row * third, third, third)
        stretched.blit(_resized(part, area.size), area, None, pygame.BLEND_RGBA_MAX)
    return stretched


@lru_cache(64)
def lettering(text: str, dot: int, colour: Colour) -> Surface:
    """Draw text in arcade capitals, with each dot `dot` pixels square."""
    glyphs = [_frame("letters", letter) for letter in text.upper() if letter in LETTERS]
    width, height = glyphs[0].get_size()
    word = Surface(((width + 1) * len(glyphs) - 1, height), pygame.SRCALPHA)
    for index, glyph in enumerate(glyphs):
        word.blit(glyph, (index * (width + 1), 0), None, pygame.BLEND_RGBA_MAX)
    return _tinted(pygame.transform.scale_by(word, dot), colour)


@lru_cache(64)
def capsule(size: tuple[int, int], colour: Colour) -> Surface:
    """Draw a smooth line with round ends."""
    large = Surface((3 * size[0], 3 * size[1]), pygame.SRCALPHA)
    large.fill((*colour, 0))
    pygame.draw.rect(large, colour, large.get_rect(), border_radius=3 * min(size) // 2)
    line = pygame.transform.smoothscale(large, size)
    line.fill((*colour, 0), special_flags=pygame.BLEND_RGBA_MAX)  # scaling darkens it a shade
    return line
