"""The coloured dots or blocks that mark a picture's ends."""

from bisect import bisect
from dataclasses import dataclass

from PIL import Image, ImageChops

from game.maze.reading.picture.colours import Layers

_NAMES = "red", "orange", "yellow", "green", "cyan", "blue", "magenta", "red"
_HUES = 12, 32, 50, 118, 138, 192, 236  # where each name ends, of 255 round the colour wheel
_LEAST_FILL = 0.3  # of its bounding box; a solution's line fills less, and an arrow more


@dataclass(frozen=True)
class Dot:
    colour: str
    x: float
    y: float


def find_dots(layers: Layers, largest: float) -> list[Dot]:
    """A dot for each colour that is all in one small patch, green first and red last."""
    if not layers.paint:
        return []
    hue = Image.new("L", layers.paint.size)
    for box in _strips(layers.paint):
        hue.paste(layers.picture.crop(box).convert("HSV").getchannel("H"), box)
    colours = ImageChops.darker(
        hue.point(lambda h: bisect(_HUES, h) % len(_HUES) + 1), layers.paint
    )
    areas = colours.histogram()
    dots: list[Dot] = []
    for number in sorted(range(1, len(_NAMES)), key=areas.__getitem__, reverse=True):
        patch = areas[number] and colours.point([255 * (n == number) for n in range(256)]).getbbox()
        if not patch:
            break
        left, top, right, bottom = patch
        width, height = right - left, bottom - top
        dot = Dot(_NAMES[number - 1], (left + right) / 2, (top + bottom) / 2)
        is_fringe = any(abs(dot.x - d.x) <= width and abs(dot.y - d.y) <= height for d in dots)
        is_patch = max(width, height) <= largest and areas[number] >= _LEAST_FILL * width * height
        if is_patch and not (is_fringe and 2 * areas[number] < max(areas[1:])):
            dots.append(dot)
    return sorted(dots, key=lambda dot: (dot.colour != "green", dot.colour == "red", dot.y, dot.x))


def _strips(mask: Image.Image) -> list[tuple[int, int, int, int]]:
    """Boxes that cover a mask closely, since finding the hue of a pixel is slow."""
    boxes = []
    for y in range(0, mask.height, 64):
        if box := mask.crop((0, y, mask.width, y + 64)).getbbox():
            boxes.append((box[0], y + box[1], box[2], y + box[3]))
    return boxes
