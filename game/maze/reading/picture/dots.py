"""The coloured dots or blocks that mark a picture's ends."""

import math
from bisect import bisect
from dataclasses import dataclass
from itertools import product
from statistics import fmean

from PIL import Image

from game.maze.errors import MazeError
from game.maze.model import PASSAGE, Cell
from game.maze.reading.picture.colours import Layers
from game.maze.reading.picture.sampling import mean_ink
from game.maze.reading.picture.tiling import Box, Tiling

_NAMES = "red", "orange", "yellow", "green", "cyan", "blue", "magenta"
_HUES = 12, 32, 50, 118, 138, 192, 236  # where each name ends, of 255 round the colour wheel
_NAME_OF_HUE = [bisect(_HUES, hue) % len(_HUES) + 1 for hue in range(256)]
_LEAST_FILL = 0.3  # of its bounding box; a solution's line fills less, and an arrow more


@dataclass(frozen=True)
class Dot:
    colour: str
    x: float
    y: float
    area: int
    box: Box


def find_dots(layers: Layers, room: float) -> list[Dot]:
    """A dot for each colour that is one patch of about a room, green first and red last."""
    if not layers.paint:
        return []
    colours = Image.new("L", layers.paint.size)  # each painted pixel's name, counting from 1
    for at in range(0, colours.height, 64):  # finding a hue is slow, so keep close to the paint
        if near := layers.paint.crop((0, at, colours.width, at + 64)).getbbox():
            box = near[0], at + near[1], near[2], at + near[3]
            hues = layers.picture.crop(box).convert("HSV").getchannel("H")
            colours.paste(hues.point(_NAME_OF_HUE), box, layers.paint.crop(box))
    areas = colours.histogram()
    smallest = max(room / 5, min(room, 3))  # JPEG leaves specks of a pixel or two
    largest = max(2 * room, max(colours.size) / 4)
    dots: list[Dot] = []
    for number in sorted(range(1, len(_NAMES) + 1), key=areas.__getitem__, reverse=True):
        mask = areas[number] and colours.point([255 * (n == number) for n in range(256)])
        if not mask or not (patch := mask.getbbox()):
            break
        left, top, right, bottom = patch
        width, height = right - left, bottom - top
        is_sized = smallest <= min(width, height) and max(width, height) <= largest
        if not is_sized or areas[number] < _LEAST_FILL * width * height:
            continue
        x, y = (fmean(range(len(ink)), ink) + 0.5 for ink in mean_ink(mask.crop(patch)))
        dot = Dot(_NAMES[number - 1], left + x, top + y, areas[number], patch)
        is_fringe = any(
            math.dist((dot.x, dot.y), (d.x, d.y)) < 0.9 * room or 6 * dot.area < d.area
            for d in dots
        )
        if not is_fringe:
            dots.append(dot)
    return sorted(dots, key=lambda dot: (dot.colour != "green", dot.colour == "red", dot.y, dot.x))


def cell_under(dot: Dot, tiling: Tiling) -> Cell:
    """The passage nearest to a dot's centre. An arrow may lie outside the maze, by its gap."""
    x, y = dot.x - tiling.left, dot.y - tiling.top
    rows, cols = (
        range(len(bands))[max(0, bisect(bands, (place,)) - 4) :][:7]
        for bands, place in ((tiling.down, y), (tiling.across, x))
    )
    if not (passages := [cell for cell in product(rows, cols) if tiling.holds(PASSAGE, cell)]):
        raise MazeError(f"the {dot.colour} mark is not on a passage; paint it out, or move it")

    def distance(cell: Cell) -> float:
        return abs(sum(tiling.down[cell[0]]) / 2 - y) + abs(sum(tiling.across[cell[1]]) / 2 - x)

    return min(passages, key=distance)
