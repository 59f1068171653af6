"""Draws any string onto a pygame surface (an image), in a fixed-width font."""

import re
from functools import cache, lru_cache
from unicodedata import east_asian_width

import pygame
from pygame import Surface
from pygame.font import Font

from game.maze.bundled import bundled
from game.maze.errors import printable
from game.window.ui.theme import Colour

# For characters that our font lacks: the wide-ranging fonts of Linux, Windows and macOS.
_SYSTEM_FONTS = (
    *("Noto Color Emoji", "Noto Sans CJK SC", "Noto Sans", "DejaVu Sans", "Noto Sans Symbols2"),
    *("Segoe UI Emoji", "Microsoft YaHei", "Malgun Gothic", "Segoe UI", "Segoe UI Symbol"),
    *("Apple Color Emoji", "PingFang SC", "Apple SD Gothic Neo", "Arial Unicode MS"),
)
_IN_NO_FONT = "\uffff"
_FILLER = "\uffa0"  # a blank letter, which holds the second column of a wide character
_UNDRAWN = re.compile(f"[{_FILLER}\ufe0f\u200d]")  # with the marks that style and join emoji


@cache
def font(pixels: int) -> Font:
    pygame.font.init()
    return Font(bundled("assets") / "font" / "JetBrainsMono-Medium.ttf", pixels)


@cache
def advance(pixels: int) -> int:
    """Return the width in pixels of one character, at a font size of `pixels`.

    The font is fixed-width, so ten characters are `10 * advance(pixels)` wide.
    """
    return max(1, font(pixels).size("M")[0])


def blank(columns: int, pixels: int) -> Surface:
    return Surface((columns * advance(pixels), font(pixels).get_height()), pygame.SRCALPHA)


def in_columns(text: str) -> str:
    """Return a printable copy of the text, whose length is its width in columns on the screen.

    A double-width character, such as an emoji, is followed by a blank filler character.
    """
    if text.isascii():
        return printable(text)
    return "".join(each + _FILLER * _is_wide(each) for each in printable(_UNDRAWN.sub("", text)))


@lru_cache(1024)
def render(text: str, pixels: int, colour: Colour) -> Surface:
    """Return an image of the text, drawn one character at a time.

    That is quicker for text that changes with every frame, and it keeps the font from joining `<=`
    and `==` into signs that no student can type.
    """
    text, step = in_columns(text), advance(pixels)
    surface = blank(len(text), pixels)
    glyphs = [
        (_glyph(character, pixels, colour), (column * step, 0), None, pygame.BLEND_RGBA_MAX)
        for column, character in enumerate(text)
        if character not in (" ", _FILLER)
    ]
    surface.blits(glyphs, False)  # type: ignore[arg-type]  # the stubs omit the None
    return surface


def _is_wide(character: str) -> bool:
    return east_asian_width(character) in ("W", "F")


@lru_cache(2048)
def _glyph(character: str, pixels: int, colour: Colour) -> Surface:
    if not character.isascii() and not _has(font(pixels), character):
        for name in _SYSTEM_FONTS:
            if (other := _system_font(name, pixels)) and _has(other, character):
                return _fitted(_drawn(other, character, colour), 1 + _is_wide(character), pixels)
    return _drawn(font(pixels), character, colour)


@cache
def _system_font(name: str, pixels: int) -> Font | None:
    """Return the installed font with this name, or None if there is no such font.

    Listing the installed fonts is slow, so that is not done until one is needed.
    """
    path = pygame.font.match_font(name)
    return Font(path, pixels) if path else None


def _drawn(face: Font, character: str, colour: Colour) -> Surface:
    try:
        return face.render(character, True, colour)
    except pygame.error:  # it has no width, as some accents do not
        return Surface((0, 0), pygame.SRCALPHA)


def _has(face: Font, character: str) -> bool:
    """Tell whether the font `face` can draw a character.

    A font draws the same box for every character that it lacks, so we compare with that box.
    """
    drawn, box = (_drawn(face, each, (0, 0, 0)) for each in (character, _IN_NO_FONT))
    return bool(drawn.get_width()) and drawn.get_buffer().raw != box.get_buffer().raw


def _fitted(glyph: Surface, columns: int, pixels: int) -> Surface:
    """Return a character's image centred in a space `columns` characters wide, shrunk to fit."""
    room = blank(columns, pixels)
    glyph = pygame.transform.smoothscale_by(glyph, min(1, room.get_width() / glyph.get_width()))
    room.blit(glyph, glyph.get_rect(center=room.get_rect().center), None, pygame.BLEND_RGBA_MAX)
    return room
