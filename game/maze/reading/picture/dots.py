"""The coloured dots or blocks that mark a picture's ends."""

import math
import re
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
_BLOT_FILL = 0.6  # a large patch that fills less has walls in it: it is a search, painted in


@dataclass(frozen=True)
class Dot:
    colour: str
    x: float
    y: float
    area: int
    box: Box

    @property
    def width(self) -> int:
        """Across its narrower way, since an arrow may be long."""
        left, top, right, bottom = self.box
        return min(right - left, bottom - top)


def find_dots(layers: Layers, room: float) -> list[Dot]:
    """A dot for each colour that is one patch, or else twins. Green comes first and red last."""
    masks = _masks_by_colour(layers)
    dots: list[Dot] = []
    for colour, mask in masks.items():
        dot = _dot_in(mask, colour, room)
        if dot and not any(_is_fringe(dot, larger, room) for larger in dots):
            dots.append(dot)
    if masks and not dots:
        dots = _twins(*next(iter(masks.items())), room)
    return sorted(dots, key=lambda dot: (dot.colour != "green", dot.colour == "red", dot.y, dot.x))


def _masks_by_colour(layers: Layers) -> dict[str, Image.Image]:
    """The commonest colour first."""
    if not layers.paint:
        return {}
    colours = Image.new("L", layers.paint.size)  # each painted pixel's name, counting from 1
    for at in range(0, colours.height, 64):  # finding a hue is slow, so keep close to the paint
        if near := layers.paint.crop((0, at, colours.width, at + 64)).getbbox():
            box = near[0], at + near[1], near[2], at + near[3]
            hues = layers.picture.crop(box).convert("HSV").getchannel("H")
            colours.paste(hues.point(_NAME_OF_HUE), box, layers.paint.crop(box))
    areas = colours.histogram()
    numbers = sorted(range(1, len(_NAMES) + 1), key=areas.__getitem__, reverse=True)
    return {
        _NAMES[number - 1]: colours.point([255 * (n == number) for n in range(256)])
        for number in numbers
        if areas[number]
    }


def _dot_in(mask: Image.Image, colour: str, room: float) -> Dot | None:
    """None unless the mask holds one solid patch."""
    smallest = max(room / 5, min(room, 3))  # JPEG leaves specks of a pixel or two
    box = mask.getbbox()
    if not box or min((patch := mask.crop(box)).size) < smallest:
        return None
    area, is_large = patch.histogram()[255], max(patch.size) > max(2 * room, max(mask.size) / 4)
    if area < (_BLOT_FILL if is_large else _LEAST_FILL) * patch.width * patch.height:
        return None
    x, y = (fmean(range(len(ink)), ink) + 0.5 for ink in mean_ink(patch))
    return Dot(colour, box[0] + x, box[1] + y, area, box)


def _is_fringe(dot: Dot, larger: Dot, room: float) -> bool:
    is_beside = math.dist((dot.x, dot.y), (larger.x, larger.y)) < 0.9 * room
    return is_beside or 6 * dot.area < larger.area


def _twins(colour: str, mask: Image.Image, room: float) -> list[Dot]:
    """Two dots of one colour and of like size, which a clear lane keeps apart."""
    across, down = (re.search(b"\1\0+\1", bytes(marks)) for marks in mask.getprojection())
    if not (lane := across or down):
        return []
    at, (width, height) = lane.start() + 1, mask.size
    before, after = mask.copy(), mask.copy()
    before.paste(0, (at, 0, width, height) if across else (0, at, width, height))
    after.paste(0, (0, 0, at, height) if across else (0, 0, width, at))
    one, other = (_dot_in(half, colour, room) for half in (before, after))
    return [one, other] if one and other and 1 / 2 < one.area / other.area < 2 else []


def without_decorations(dots: list[Dot], tiling: Tiling, are_ends_told: bool) -> list[Dot]:
    """Where the ends are known without it, a mark that is on no passage is a logo or the like."""

    def is_needless(dot: Dot) -> bool:
        return are_ends_told or (tiling.gaps == 2 and not _is_inside(dot, tiling))

    return [dot for dot in dots if _passages_at(dot, tiling) or not is_needless(dot)]


def cell_under(dot: Dot, tiling: Tiling) -> Cell:
    if not (passages := _passages_at(dot, tiling)):
        raise MazeError(f"the {dot.colour} mark is not on a passage; paint it out, or move it")
    x, y = dot.x - tiling.left, dot.y - tiling.top

    def distance(cell: Cell) -> float:
        return abs(fmean(tiling.down[cell[0]]) - y) + abs(fmean(tiling.across[cell[1]]) - x)

    return min(passages, key=distance)


def _passages_at(dot: Dot, tiling: Tiling) -> list[Cell]:
    """The one at a dot's centre. An arrow may lie outside the maze, by its gap."""
    row = bisect(tiling.down, (dot.y - tiling.top,)) - 1
    col = bisect(tiling.across, (dot.x - tiling.left,)) - 1
    around = product(range(row - 3, row + 4), range(col - 3, col + 4))
    cells = [(row, col)] if _is_inside(dot, tiling) else filter(tiling.is_on_border, around)
    return [cell for cell in cells if tiling.holds(PASSAGE, cell)]


def _is_inside(dot: Dot, tiling: Tiling) -> bool:
    x, y = dot.x - tiling.left, dot.y - tiling.top
    return 0 < x < tiling.across[-1][1] and 0 < y < tiling.down[-1][1]
