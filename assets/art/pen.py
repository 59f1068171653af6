"""Smooth drawing on a 24 by 24 grid: draw large, then shrink."""

from PIL import Image, ImageDraw, ImageFilter

from game.window.ui.theme import Colour

Ink = Colour | tuple[int, int, int, int]
CLEAR = 0, 0, 0, 0
_UNIT = 24  # pixels to one grid step


class Pen:
    def __init__(self) -> None:
        self.image = Image.new("RGBA", (24 * _UNIT, 24 * _UNIT))
        self._draw = ImageDraw.Draw(self.image)

    def oval(self, ink: Ink, x: float, y: float, across: float, down: float = 0) -> None:
        down = down or across
        self._draw.ellipse(_scaled(x - across, y - down, x + across, y + down), ink)

    def box(self, ink: Ink, *corners: float, radius: float = 0) -> None:
        self._draw.rounded_rectangle(_scaled(*corners), radius * _UNIT, ink)

    def shape(self, ink: Ink, *points: float) -> None:
        self._draw.polygon(_scaled(*points), ink)

    def line(self, ink: Ink, width: float, *points: float) -> None:
        self._draw.line(_scaled(*points), ink, round(width * _UNIT))
        for x, y in zip(points[::2], points[1::2], strict=True):
            self.oval(ink, x, y, width / 2)

    def arc(self, ink: Ink, width: float, x: float, y: float, r: float, a: int, b: int) -> None:
        """Clockwise from angle `a` to angle `b`, in degrees from the right."""
        self._draw.arc(_scaled(x - r, y - r, x + r, y + r), a, b, ink, round(width * _UNIT))

    def glow(self, ink: Colour) -> None:
        halo = Image.new("RGBA", self.image.size, ink)
        blurred = self.image.getchannel("A").filter(ImageFilter.GaussianBlur(1.1 * _UNIT))
        halo.putalpha(blurred.point(lambda alpha: alpha * 0.8))
        self.image = Image.alpha_composite(halo, self.image)

    def frame(self, size: int) -> Image.Image:
        return self.image.resize((size, size), Image.Resampling.LANCZOS)


def _scaled(*numbers: float) -> list[float]:
    return [number * _UNIT for number in numbers]
