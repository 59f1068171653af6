"""Cuts a picture's ink into tiles of wall and passage, or finds that it is no grid."""

import math
import re
from dataclasses import dataclass
from functools import cached_property, reduce
from itertools import pairwise
from operator import ne
from statistics import median

from PIL import Image, ImageChops, ImageFilter

from game.maze.errors import MazeError
from game.maze.model import PASSAGE, WALL
from game.maze.reading.picture import spacing
from game.maze.reading.picture.colours import some_rows
from game.maze.reading.picture.spacing import Band

Box = tuple[int, int, int, int]

_UNCLEAR = "?"
_HALF_AND_OVER = [0] * 128 + [255] * 128
_FAINT_OR_FIRM = [0] * 56 + [128] * 46 + [255] * 154  # a thin line is often grey
_SYMBOLS = (PASSAGE * 80 + _UNCLEAR * 106 + WALL * 70).encode()  # by how much of a tile is ink
_SMALL_ROOM = 12  # pixels
SMALL = 24  # pixels; a picture no larger can only be one pixel a cell


@dataclass(frozen=True)
class Tiling:
    rows: list[str]
    across: list[Band]
    down: list[Band]
    left: int  # where in the picture the bands are counted from
    top: int
    side: int = 0  # in pixels, if every tile is a square of one colour

    def is_passage(self, row: int, col: int) -> bool:
        is_inside = 0 <= row < len(self.down) and 0 <= col < len(self.across)
        return is_inside and self.rows[row][col] == PASSAGE

    @cached_property
    def border(self) -> str:
        """The outer tiles, once round."""
        left, right = ("".join(row[side] for row in self.rows[1:-1]) for side in (0, -1))
        return self.rows[0] + right + self.rows[-1][::-1] + left[::-1]

    @property
    def gaps(self) -> int:
        return (self.border + self.border[0]).count(WALL + PASSAGE)

    @property
    def is_enclosed(self) -> bool:
        return 3 * self.border.count(PASSAGE) <= len(self.border)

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
        tiles = "".join(self.rows[:: len(self.rows) // 50 | 1])
        has_room = 6 * tiles.count(PASSAGE) > len(tiles)
        return self.is_walled_in and is_as_thick and has_room and PASSAGE in self.rows[1]

    @property
    def roominess(self) -> float:
        """How many times as wide as a wall a corridor is."""
        walls, rooms = (self.across[first:-1:2] + self.down[first:-1:2] for first in (2, 1))
        return _width(rooms) / _width(walls) if walls else 1


def _width(bands: list[Band]) -> float:
    return median(end - start for start, end in bands)


def find_tiling(ink: Image.Image, paint: Image.Image | None) -> Tiling | None:
    """`ink` is 255 for wall and 0 for passage. What is painted is no part of it."""
    firm = ink.point(_HALF_AND_OVER)
    if not (box := firm.getbbox()):
        return None
    is_sharp = _share(ink, 20, 235) < 1 / 50 and _share(paint, 255, 255) < 1 / 4
    # Checking every pixel is slow, so only blocks that look like a maze are checked.
    for is_checked in False, True:
        exact = _exact_blocks(firm, box, is_checked)
        has_two_gaps = exact.border.count(PASSAGE) == exact.gaps == 2
        if (is_sharp or exact.side > 2) + has_two_gaps + _has_narrow_corridors(exact) < 2:
            break
        if exact.side == 1:
            return exact
    else:
        return exact
    if rooms := _thin_walls(ink, paint):
        return rooms
    if (rough := _rough_blocks(firm)) and _has_narrow_corridors(rough):
        return rough
    exact = _exact_blocks(firm, box)
    return exact if exact.side > 2 or (is_sharp and max(ink.size) <= SMALL) else None


def whole_tiling(ink: Image.Image) -> Tiling:
    """All of the picture, margin and all."""
    return _exact_blocks(ink.point(_HALF_AND_OVER), (0, 0, *ink.size))


def _share(image: Image.Image | None, low: int, high: int) -> float:
    """How much of an image lies between two levels."""
    counts = some_rows(image).histogram() if image else [1]
    return sum(counts[low : high + 1]) / sum(counts)


def _exact_blocks(mask: Image.Image, box: Box, is_checked: bool = True) -> Tiling:
    """The largest squares that are each of one colour, if only single pixels."""
    mask = mask if box == (0, 0, *mask.size) else mask.crop(box)
    width, height = mask.size
    lines = (mask.crop((0, y, width, y + 1)).tobytes() for y in range(0, height, height // 7 + 1))
    runs = [len(run) for row in lines for run in re.findall(b"\0+|\xff+", row)]
    common = math.gcd(width, height, *runs)
    for side in (side for side in range(common, 0, -1) if common % side == 0):
        tiles = mask.resize((width // side, height // side), Image.Resampling.NEAREST)
        if side == 1 or not is_checked or tiles.resize(mask.size, Image.Resampling.NEAREST) == mask:
            break
    across, down = (list(pairwise(range(0, size + 1, side))) for size in mask.size)
    return Tiling(_symbols(tiles), [*across], [*down], *box[:2], side)


def _has_narrow_corridors(tiling: Tiling) -> bool:
    """At one pixel a tile, anything is a tiling. A maze has corridors one tile wide."""
    lines = "\n".join(tiling.rows[:: len(tiling.rows) // 23 + 1])
    return 5 * lines.count(WALL + PASSAGE + WALL) > lines.count(PASSAGE + WALL)


def _thin_walls(ink: Image.Image, paint: Image.Image | None) -> Tiling | None:
    """Rooms with walls between them: R by C of them become 2R+1 by 2C+1 tiles."""
    # A line of pixels is wall if any is ink, so blur and a shaky hand do no harm.
    shades = ink.point(_FAINT_OR_FIRM)
    if not (cut := _cut_sides(shades)):
        return _lattice(shades, paint)
    closed = shades.copy()
    for side in cut:  # the edge stands for the outer wall
        closed.paste(255, side)
    if tiling := _lattice(closed, paint):
        return tiling
    tiling = _lattice(shades, paint)  # or it was only an arrow that reached the edge
    return tiling if tiling and tiling.is_walled_in and tiling.gaps else None


def _lattice(shades: Image.Image, paint: Image.Image | None) -> Tiling | None:
    sums = mean_ink(shades)
    if not (box := _outer_walls(*sums)):
        return None
    if box != (0, 0, *shades.size):
        shades = shades.crop(box)
        sums = mean_ink(shades)
    if not (bands := spacing.room_bands(*map(spacing.wall_lines, sums))):
        return None
    tiles = _sampled(shades, bands, has_lines=True)
    is_smudged = False
    if paint:  # a wall that shows beside a dot goes on under it
        covered = _sampled(ImageChops.lighter(shades, paint.crop(box)), bands, has_lines=True)
        is_smudged = _is_smudged(tiles, covered, bands[0])
        tiles = Image.composite(covered, tiles, tiles.point(lambda ink: 255 * (ink >= 80)))
    rows = _symbols(tiles)
    rooms = "".join(row[1::2] for row in rows[1::2])
    doors = _doors(rows)
    if rooms.count(_UNCLEAR) > 2 or _UNCLEAR in doors:
        return None  # two rooms may hold a letter
    if doors.count(PASSAGE) < len(rooms) / 2 or rooms.count(WALL) > len(rooms) / 10:  # a table
        return None
    if is_smudged:
        raise MazeError("a coloured mark hides the walls around it; use a larger picture")
    tiling = Tiling(_with_posts(tiles), bands[0], bands[1], *box[:2])
    return tiling if tiling.is_enclosed else None  # or rooms may lie beyond the last line


def _cut_sides(ink: Image.Image) -> list[Box]:
    """The picture's edges that bear no wall, if any wall runs off them."""
    right, bottom = ink.size
    sides = [(0, y, right, y + 1) for y in (0, bottom - 1)]
    sides += [(x, 0, x + 1, bottom) for x in (0, right - 1)]
    edges = {side: ink.crop(side).tobytes() for side in sides}
    cut = [side for side, edge in edges.items() if 2 * edge.count(0) > len(edge)]
    return cut if any(any(edges[side]) for side in cut) else []


def _with_posts(tiles: Image.Image) -> list[str]:
    """A wall ends in a post, though many are drawn without, and a path must not slip through."""
    levels, near = bytearray(tiles.tobytes()), tiles.filter(ImageFilter.MaxFilter(3)).tobytes()
    for start in range(0, len(levels), 2 * tiles.width):
        posts = slice(start, start + tiles.width, 2)
        levels[posts] = near[posts]
    rows = _symbols(Image.frombytes("L", tiles.size, levels))
    return [row.replace(_UNCLEAR, PASSAGE) for row in rows]


def _doors(rows: list[str]) -> str:
    """The tiles beside a room, each of which is a wall or a way through."""
    return "".join(row[1 - n % 2 :: 2] for n, row in enumerate(rows))


def _is_smudged(bare: Image.Image, covered: Image.Image, bands: list[Band]) -> bool:
    """In small rooms a dot's blur may hide the walls around it. A solution covers far more."""
    hidden = sum(map(ne, _doors(_symbols(bare)), _doors(_symbols(covered))))
    return 0 < hidden <= 8 and _width(bands[::2]) / 2 < _width(bands[1::2]) < _SMALL_ROOM


def _rough_blocks(mask: Image.Image) -> Tiling | None:
    """Equal blocks that scaling or JPEG has left a little uneven."""
    if not (box := mask.getbbox()):
        return None
    mask = mask.crop(box)
    across = mean_ink(ImageChops.difference(mask, ImageChops.offset(mask, 1, 0)))[0]
    down = mean_ink(ImageChops.difference(mask, ImageChops.offset(mask, 0, 1)))[1]
    if not (bands := spacing.block_bands(across, down)):
        return None
    rows = _symbols(_sampled(mask, bands, has_lines=False))
    return None if _UNCLEAR in "".join(rows) else Tiling(rows, bands[0], bands[1], *box[:2])


def _outer_walls(across: bytes, down: bytes) -> Box | None:
    """The box of the longest lines. Little may lie outside it: a caption, or an arrow."""
    least = 0.4 * max(across), 0.4 * max(down)
    xs = [x for x, ink in enumerate(across) if ink > least[0]]
    ys = [y for y, ink in enumerate(down) if ink > least[1]]
    if not xs or not ys:
        return None
    left, right, top, bottom = xs[0], xs[-1] + 1, ys[0], ys[-1] + 1
    is_alone = min(sum(across[left:right]) / sum(across), sum(down[top:bottom]) / sum(down)) > 0.85
    return (left, top, right, bottom) if is_alone else None


def mean_ink(image: Image.Image) -> tuple[bytes, bytes]:
    """The mean of each column, and of each row."""
    strips = image.reduce((1, image.height // 200 + 1))  # in two steps it is twice as quick
    return strips.reduce((1, strips.height)).tobytes(), image.reduce((image.width, 1)).tobytes()


def _sampled(ink: Image.Image, axes: list[list[Band]], has_lines: bool) -> Image.Image:
    """One pixel a tile: the most ink across a line, and the mean over the middle of any other."""
    for bands in reversed(axes):
        room = _width(bands[1::2] or bands)
        strips = Image.new("L", (ink.width, len(bands)))
        for number, (start, end) in enumerate(bands):
            trim = (end - start) / 5
            first = min(max(0, int(start + trim + 0.5)), ink.height - 1)
            last = min(max(int(end - trim + 0.5), first + 1), ink.height)
            if has_lines and number % 2 == 0 and end - start < max(5, room / 4):
                ys = range(int(start), math.ceil(end)) if end - start < 5 else range(first, last)
                lines = ((0, y, ink.width, y + 1) for y in ys)
                strip = reduce(ImageChops.lighter, map(ink.crop, lines))
            else:
                strip = ink.reduce((1, last - first), (0, first, ink.width, last))
            strips.paste(strip, (0, number))
        ink = strips.transpose(Image.Transpose.TRANSPOSE)
    return ink


def _symbols(tiles: Image.Image) -> list[str]:
    text = tiles.tobytes().translate(_SYMBOLS).decode()
    return [text[start : start + tiles.width] for start in range(0, len(text), tiles.width)]
