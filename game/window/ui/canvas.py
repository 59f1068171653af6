"""Draws shapes and text. Sizes are in *layout units*: multiplied by `scale`, they give pixels."""

import re
import textwrap
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache

import pygame
from pygame import Rect, Surface

from game.window.ui import sprites, text
from game.window.ui.theme import Colour, Theme

Point = tuple[float, float]

GAP = 8
DESIGN_SIZE = 1280, 720  # the window in which one unit is one pixel
LEAST_SIZE = 760, 520  # every layout fits in this many units
LEAST_SCALE = 0.25


def scale_for(size: tuple[int, int]) -> float:
    natural = max(1, min(size[0] / DESIGN_SIZE[0], size[1] / DESIGN_SIZE[1]))
    return max(LEAST_SCALE, min(natural, size[0] / LEAST_SIZE[0], size[1] / LEAST_SIZE[1]))


def cut(area: Rect, side: str, size: int, gap: int = GAP) -> Rect:
    """Return a strip, `size` thick, cut from one side of the rectangle `area`.

    `area` itself shrinks by `size + gap`. For example, `cut(area, "top", 20)` returns the top 20
    units.
    """
    strip = area.copy()
    length = "width" if side in ("left", "right") else "height"
    taken = min(getattr(area, length), size + gap)
    setattr(strip, length, min(size, getattr(area, length)))
    setattr(strip, side, getattr(area, side))
    setattr(area, length, getattr(area, length) - taken)
    area.move_ip(taken * (side == "left"), taken * (side == "top"))
    return strip


@lru_cache(64)
def _wrap(words: str, columns: int) -> list[str]:
    """Break text into lines of at most `columns` characters, never splitting a cell like (3, 7)."""
    lines = (re.sub(r"(\(-?\d+,) ", "\\1\xa0", text.in_columns(line)) for line in words.split("\n"))
    parts = (part for line in lines for part in textwrap.wrap(line, max(1, columns)) or [""])
    return [part.replace("\xa0", " ") for part in parts]


class Canvas:
    def __init__(self, surface: Surface, theme: Theme, scale: float) -> None:
        self.surface, self.theme, self.scale = surface, theme, scale

    @property
    def area(self) -> Rect:
        """The whole window in layout units. It is never less than LEAST_SIZE."""
        width, height = self.surface.get_size()
        return Rect(
            0, 0, max(width / self.scale, LEAST_SIZE[0]), max(height / self.scale, LEAST_SIZE[1])
        )

    def pixels(self, length: float) -> int:
        return max(1, round(length * self.scale))

    def on_screen(self, rect: Rect) -> Rect:
        scale = self.scale
        left, top = round(rect.left * scale), round(rect.top * scale)
        right, bottom = round(rect.right * scale), round(rect.bottom * scale)
        return Rect(left, top, max(1, right - left), max(1, bottom - top))

    @contextmanager
    def clipped(self, pixels: Rect) -> Iterator[None]:
        before = self.surface.get_clip()
        self.surface.set_clip(pixels.clip(before))
        yield
        self.surface.set_clip(before)

    def box(self, rect: Rect, colour: Colour, radius: int = 0, outline: int = 0) -> None:
        width, corner = (self.pixels(size) if size else 0 for size in (outline, radius))
        pygame.draw.rect(self.surface, colour, self.on_screen(rect), width, corner)

    def panel(self, rect: Rect, edge: Colour | None = None) -> None:
        self.box(rect, self.theme.panel, 8)
        self.box(rect, edge or self.theme.edge, 8, outline=1)

    def image(self, image: Surface, at: Point, anchor: str = "center") -> float:
        """Draw an image at the point `at`, and return the image's width.

        `anchor` names the point of the image that goes there, such as "center" or "topleft".
        """
        pixel = round(at[0] * self.scale), round(at[1] * self.scale)
        self.surface.blit(image, image.get_rect(**{anchor: pixel}))
        return image.get_width() / self.scale

    def advance(self, size: float) -> float:
        return text.advance(self.pixels(size)) / self.scale

    def text(
        self,
        words: str,
        at: Point,
        size: float = 14,
        colour: Colour | None = None,
        anchor: str = "midleft",
        width: float = 2000,
    ) -> float:
        """Draw one line, cut short with an ellipsis if it is too wide. Return its width."""
        words, columns = text.in_columns(words), int(width / self.advance(size))
        if len(words) > columns:
            words = words[: columns - 1] + "…" if columns > 0 else ""
        image = text.render(words, self.pixels(size), colour or self.theme.text)
        return self.image(image, at, anchor)

    def wrap(self, words: str, width: float, size: float) -> list[str]:
        return _wrap(words, int(width / self.advance(size)))

    def paragraph(self, words: str, rect: Rect, size: int, colour: Colour | None = None) -> None:
        """Draw wrapped text, at `size` or as near to it as fits."""
        for fitted in range(size, 9, -1):
            lines, pitch = self.wrap(words, rect.width, fitted), 1.25 * fitted
            if len(lines) * pitch <= rect.height:
                break
        room = max(1, int(rect.height / pitch))
        lines = [*lines[: room - 1], " ".join(lines[room - 1 :])] if len(lines) > room else lines
        for number, line in enumerate(lines):
            middle = rect.centery + (number - (len(lines) - 1) / 2) * pitch
            self.text(line, (rect.left, middle), fitted, colour, width=rect.width)

    def lettering(
        self, words: str, at: Point, dot: float, colour: Colour, anchor: str = "midleft"
    ) -> float:
        image = sprites.lettering(words, max(1, int(dot * self.scale + 0.25)), colour)
        return self.image(image, at, anchor)

    def icon(self, name: str, at: Point, size: float, colour: Colour) -> None:
        self.image(sprites.icon(name, self.pixels(size), colour), at)

    def piece(self, name: str, at: Point, size: float) -> None:
        self.image(sprites.piece(name, self.pixels(size), self.theme), at)
