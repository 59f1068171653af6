"""Finds the coloured dots that mark the start and the finish in a picture of a maze."""

import math
import re
from bisect import bisect
from dataclasses import dataclass
from itertools import product
from statistics import fmean

from PIL import Image

from game.maze.directions import neighbours
from game.maze.errors import MazeError
from game.maze.model import PASSAGE, WALL, Cell
from game.maze.reading.picture.colours import Layers
from game.maze.reading.picture.measuring import mean_ink
from game.maze.reading.picture.tiling import Box, Tiling

_NAMES = "red", "orange", "yellow", "green", "cyan", "blue", "magenta"
_HUES = 12, 32, 50, 118, 138, 192, 236  # where each name ends, of 255 round the colour wheel
_NAME_OF_HUE = [bisect(_HUES, hue) % len(_HUES) + 1 for hue in range(256)]
_LEAST_FILL = 0.3  # of its bounding box; a solution's line fills less, and an arrow more
_BLOT_FILL = 0.6  # a large patch that fills less has walls in it: it is a search, painted in
_DEEPENED = [min(255, 4 * level // 3) for level in range(256)]  # a thin wall is seldom solid
_HALO = 3  # pixels of colour that JPEG adds to a dot's width
_FIRM = 140  # of 255; a wall has more ink than this, and a dot's blur less
SOLID = 200  # of 255
_SMALL_ROOM = 12  # pixels; in a smaller one, a dot's blur is as wide as a wall


@dataclass(frozen=True)
class Dot:
    colour: str
    x: float
    y: float
    area: int
    box: Box

    @property
    def width(self) -> int:
        """The dot's width or height in pixels, whichever is less, since an arrow may be long."""
        left, top, right, bottom = self.box
        return min(right - left, bottom - top)

    def is_decoration(self, tiling: Tiling, are_ends_told: bool) -> bool:
        """Tell whether the dot is just decoration, such as a logo, and marks no start or finish."""
        is_needless = are_ends_told or (tiling.gaps == 2 and not _is_inside(self, tiling))
        return is_needless and not _passages_at(self, tiling)


def find_dots(layers: Layers, room: float) -> list[Dot]:
    """List the picture's dots: one of each colour, or else two of the same colour.

    Green comes first and red last. `room` is the width of a corridor, in pixels.
    """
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
    """For each extra colour in the picture, commonest first, make a mask of its pixels."""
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
    """Return the coloured dot that `mask` shows, if its pixels form just one solid patch."""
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
    """Return two dots of one colour and similar size, if the mask holds such a pair, or []."""
    across, down = (re.search(b"\1\0+\1", bytes(marks)) for marks in mask.getprojection())
    if not (lane := across or down):
        return []
    at, (width, height) = lane.start() + 1, mask.size
    before, after = mask.copy(), mask.copy()
    before.paste(0, (at, 0, width, height) if across else (0, at, width, height))
    after.paste(0, (0, 0, at, height) if across else (0, 0, width, at))
    one, other = (_dot_in(half, colour, room) for half in (before, after))
    return [one, other] if one and other and 1 / 2 < one.area / other.area < 2 else []


def cell_under(dot: Dot, tiling: Tiling) -> Cell:
    if not (passages := _passages_at(dot, tiling)):
        raise MazeError(f"the {dot.colour} mark is not on a passage; paint it out, or move it")
    x, y = dot.x - tiling.left, dot.y - tiling.top

    def distance(cell: Cell) -> float:
        return abs(fmean(tiling.down[cell[0]]) - y) + abs(fmean(tiling.across[cell[1]]) - x)

    return min(passages, key=distance)


def _passages_at(dot: Dot, tiling: Tiling) -> list[Cell]:
    """List the passage under a dot or, for an arrow outside the maze, the gaps near it."""
    row = bisect(tiling.down, (dot.y - tiling.top,)) - 1
    col = bisect(tiling.across, (dot.x - tiling.left,)) - 1
    around = product(range(row - 3, row + 4), range(col - 3, col + 4))
    cells = [(row, col)] if _is_inside(dot, tiling) else filter(tiling.is_on_border, around)
    return [cell for cell in cells if tiling.holds(PASSAGE, cell)]


def _is_inside(dot: Dot, tiling: Tiling) -> bool:
    x, y = dot.x - tiling.left, dot.y - tiling.top
    return 0 < x < tiling.across[-1][1] and 0 < y < tiling.down[-1][1]


def check_paint(dots: list[Dot], tiling: Tiling, layers: Layers, shade: str) -> None:
    """Raise MazeError if a coloured mark is so wide, or so blurred, that it may hide a wall."""
    if not layers.paint or (tiling.side and tiling.is_framed and tiling.has_narrow_corridors):
        return  # on exact blocks, a mark may well cover several
    overlap = tiling.room * min(1 / tiling.roominess, 1 / 4)  # onto the walls, that hides nothing
    reach = tiling.room + overlap + (0 if tiling.side else _HALO)
    shapeless = 0 if dots[1:] else layers.paint.histogram()[255] - sum(dot.area for dot in dots)
    is_blot = tiling.room < _SMALL_ROOM and 1 < shapeless / tiling.room**2 < 8  # more is a solution
    advice = "if it hides none, give --start ROW,COL and --finish ROW,COL"
    if any(dot.width > reach for dot in dots):
        raise MazeError(f"a coloured mark is so wide that it may hide walls; {advice}")
    if is_blot or (not tiling.side and _is_smeared(dots, tiling, layers, shade)):
        raise MazeError(f"a coloured mark may hide walls; use a sharper picture or, {advice}")


def _is_smeared(dots: list[Dot], tiling: Tiling, layers: Layers, shade: str) -> bool:
    """Tell whether a dot's colour may have smeared over a wall, as happens in a JPEG.

    The test reads the walls again from brightness alone, which JPEG does not smear.
    """
    marked = {cell_under(dot, tiling) for dot in dots}
    plain = tiling.sample(layers.brightness(shade, _DEEPENED))

    def is_doubtful(door: Cell) -> bool:
        around = ((row, col) for row, col in neighbours(door) if row % 2 and col % 2)
        rooms = {room for room in around if tiling.holds(PASSAGE, room)}
        if tiling.holds(WALL, door):  # it may be one dot's blur, or the grey where two dots meet
            least = SOLID if rooms <= marked else _FIRM
            return len(rooms) > 1 and layers.ink_in(tiling.box(door), shade) < least
        is_dark = tiling.holds(PASSAGE, door) and plain[door[0]][door[1]] != PASSAGE
        # A solution that is painted through a door darkens the rooms on both sides too.
        is_solution = rooms - marked and all(plain[row][col] != PASSAGE for row, col in rooms)
        return is_dark and door not in marked and not is_solution

    unlike_rows = (row for row, tiles in enumerate(tiling.rows) if tiles != plain[row])
    tiles = product(unlike_rows, range(len(tiling.across)))
    suspects = [
        (row, col) for row, col in tiles if plain[row][col] == WALL != tiling.rows[row][col]
    ]
    suspects += [near for cell in marked for near in neighbours(cell)]
    return any(is_doubtful((row, col)) for row, col in suspects if (row + col) % 2)
