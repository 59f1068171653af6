"""Cuts a picture's ink into tiles of wall and passage, or finds that it is no grid."""

import math
import re
from dataclasses import dataclass
from functools import reduce
from itertools import pairwise
from statistics import median

from PIL import Image, ImageChops

from game.maze.model import PASSAGE, WALL
from game.maze.reading.picture import spacing
from game.maze.reading.picture.spacing import Band

Box = tuple[int, int, int, int]

_UNCLEAR = "?"
_HALF_AND_OVER = [0] * 128 + [255] * 128
_FAINT_OR_FIRM = [0] * 56 + [128] * 46 + [255] * 154  # a thin line is often grey
_SYMBOLS = (PASSAGE * 80 + _UNCLEAR * 106 + WALL * 70).encode()  # by how much of a tile is ink
_SMALL = 24  # pixels; a picture no larger can only be one pixel a cell


@dataclass(frozen=True)
class Tiling:
    rows: list[str]
    across: list[Band]
    down: list[Band]
    left: int  # where in the picture the bands are counted from
    top: int

    @property
    def border(self) -> str:
        """The outer tiles, once round."""
        left, right = ("".join(row[side] for row in self.rows[1:-1]) for side in (0, -1))
        return self.rows[0] + right + self.rows[-1][::-1] + left[::-1]

    @property
    def gaps(self) -> int:
        return (self.border + self.border[0]).count(WALL + PASSAGE)

    @property
    def is_walled_in(self) -> bool:
        corners = {row[side] for row in (self.rows[0], self.rows[-1]) for side in (0, -1)}
        return self.gaps <= 2 and PASSAGE not in corners and len(self.rows) > 2

    @property
    def is_framed(self) -> bool:
        """Is it walled in by a wall like the rest, rather than by a margin?"""
        outer = [bands[side] for bands in (self.across, self.down) for side in (0, -1)]
        inner = self.across[2:-1:2] + self.down[2:-1:2] or outer
        is_as_thick = abs(_width(outer) - _width(inner)) <= _width(inner) / 5 + 1
        return self.is_walled_in and is_as_thick and PASSAGE in self.rows[1]

    @property
    def roominess(self) -> float:
        """How many times as wide as a wall a corridor is."""
        walls, rooms = (self.across[first:-1:2] + self.down[first:-1:2] for first in (2, 1))
        return _width(rooms) / _width(walls) if walls else 1


def _width(bands: list[Band]) -> float:
    return median(end - start for start, end in bands)


def find_tiling(ink: Image.Image, paint: Image.Image | None) -> Tiling | None:
    """`ink` is 255 for wall and 0 for passage. What is painted is no part of it."""
    if paint:
        ink = ImageChops.subtract(ink, paint)
    firm = ink.point(_HALF_AND_OVER)
    if not (box := firm.getbbox()):
        return None
    exact = _exact_blocks(firm, box)
    if exact.border.count(PASSAGE) == exact.gaps == 2:
        return exact
    side = exact.across[0][1]
    is_sharp = side > 2 or 50 * sum(ink.histogram()[20:236]) < ink.width * ink.height
    if is_sharp and _has_narrow_corridors(exact):
        return exact
    if rooms := _thin_walls(ink, paint):
        return rooms
    if (rough := _rough_blocks(firm)) and _has_narrow_corridors(rough):
        return rough
    return exact if is_sharp and (side > 2 or max(ink.size) <= _SMALL) else None


def _exact_blocks(mask: Image.Image, box: Box) -> Tiling:
    """The largest squares that are each of one colour, if only single pixels."""
    mask = mask.crop(box)
    pixels, (width, height) = mask.tobytes(), mask.size
    some_rows = (pixels[y * width : (y + 1) * width] for y in range(0, height, height // 7 + 1))
    runs = [len(run) for row in some_rows for run in re.findall(b"\0+|\xff+", row)]
    common = math.gcd(width, height, *runs)
    for side in (side for side in range(common, 0, -1) if common % side == 0):
        tiles = mask.resize((width // side, height // side), Image.Resampling.NEAREST)
        if side == 1 or tiles.resize(mask.size, Image.Resampling.NEAREST).tobytes() == pixels:
            break
    across, down = (list(pairwise(range(0, size + 1, side))) for size in mask.size)
    return Tiling(_symbols(tiles), [*across], [*down], *box[:2])


def _has_narrow_corridors(tiling: Tiling) -> bool:
    """At one pixel a tile, anything is a tiling. A maze has corridors one tile wide."""
    some_rows = "\n".join(tiling.rows[:: len(tiling.rows) // 23 + 1])
    return 5 * some_rows.count(WALL + PASSAGE + WALL) > some_rows.count(PASSAGE + WALL)


def _thin_walls(ink: Image.Image, paint: Image.Image | None) -> Tiling | None:
    """Rooms with walls between them: R by C of them become 2R+1 by 2C+1 tiles."""
    # A line of pixels is wall if any is ink, so blur and a shaky hand do no harm.
    shades = ink.point(_FAINT_OR_FIRM)
    if not (box := _outer_walls(shades)):
        return None
    shades = shades.crop(box)
    if not (bands := spacing.room_bands(*map(spacing.wall_lines, _sums(shades)))):
        return None
    tiles = _sampled(shades, bands, has_lines=True)
    if paint:  # a wall that shows beside a dot goes on under it
        covered = _sampled(ImageChops.lighter(shades, paint.crop(box)), bands, has_lines=True)
        tiles = Image.composite(covered, tiles, tiles.point(lambda ink: 255 * (ink >= 80)))
    rows = _symbols(tiles)
    rooms = "".join(row[1::2] for row in rows[1::2])
    if rooms.count(_UNCLEAR) > 2 or "".join(rows).count(_UNCLEAR) > rooms.count(_UNCLEAR):
        return None  # two rooms may hold a letter
    rows = [row.replace(_UNCLEAR, PASSAGE) for row in rows]
    doors = "".join(row[1 + n % 2 : -1 : 2] for n, row in enumerate(rows[1:-1], 1))
    if doors.count(PASSAGE) < len(doors) / 4 or rooms.count(WALL) > len(rooms) / 10:  # a table
        return None
    return Tiling(rows, bands[0], bands[1], *box[:2])


def _rough_blocks(mask: Image.Image) -> Tiling | None:
    """Equal blocks that scaling or JPEG has left a little uneven."""
    if not (box := mask.getbbox()):
        return None
    mask = mask.crop(box)
    across = _sums(ImageChops.difference(mask, ImageChops.offset(mask, 1, 0)))[0]
    down = _sums(ImageChops.difference(mask, ImageChops.offset(mask, 0, 1)))[1]
    if not (bands := spacing.block_bands(across, down)):
        return None
    rows = _symbols(_sampled(mask, bands, has_lines=False))
    return None if _UNCLEAR in "".join(rows) else Tiling(rows, bands[0], bands[1], *box[:2])


def _outer_walls(ink: Image.Image) -> Box | None:
    """The box of the longest lines. Little may lie outside it: a caption, or an arrow."""
    across, down = _sums(ink)
    xs, ys = (
        [n for n, s in enumerate(sums) if s > 0.4 * top]
        for sums, top in ((across, max(across)), (down, max(down)))
    )
    if not xs or not ys:
        return None
    left, right, top, bottom = xs[0], xs[-1] + 1, ys[0], ys[-1] + 1
    is_alone = min(sum(across[left:right]) / sum(across), sum(down[top:bottom]) / sum(down)) > 0.85
    return (left, top, right, bottom) if is_alone else None


def _sums(image: Image.Image) -> tuple[bytes, bytes]:
    """The mean of each column, and of each row."""
    return image.reduce((1, image.height)).tobytes(), image.reduce((image.width, 1)).tobytes()


def _sampled(ink: Image.Image, axes: list[list[Band]], has_lines: bool) -> Image.Image:
    """One pixel a tile: the most ink across a line, and the mean over the middle of any other."""
    for bands in reversed(axes):
        strips = Image.new("L", (ink.width, len(bands)))
        for number, (start, end) in enumerate(bands):
            trim = (end - start) / 5
            first, last = (
                int(start + trim + 0.5),
                max(int(end - trim + 0.5), int(start + trim + 1.5)),
            )
            if has_lines and number % 2 == 0 and end - start < 5:
                lines = range(int(start), math.ceil(end))
                strip = reduce(
                    ImageChops.lighter, (ink.crop((0, y, ink.width, y + 1)) for y in lines)
                )
            else:
                strip = ink.crop((0, first, ink.width, last)).reduce((1, last - first))
            strips.paste(strip, (0, number))
        ink = strips.transpose(Image.Transpose.TRANSPOSE)
    return ink


def _symbols(tiles: Image.Image) -> list[str]:
    text = tiles.tobytes().translate(_SYMBOLS).decode()
    return [text[start : start + tiles.width] for start in range(0, len(text), tiles.width)]
