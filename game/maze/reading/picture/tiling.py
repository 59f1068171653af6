"""Cuts a picture's ink into tiles of wall and passage, or finds that it is no grid."""

import math
import re
from dataclasses import dataclass
from functools import cached_property, reduce
from itertools import pairwise, product
from statistics import median

from PIL import Image, ImageChops, ImageFilter

from game.maze.directions import neighbours
from game.maze.model import PASSAGE, WALL, Cell
from game.maze.reading.picture import spacing
from game.maze.reading.picture.colours import Layers
from game.maze.reading.picture.spacing import Band

Box = tuple[int, int, int, int]

_UNCLEAR = "?"
_HALF_AND_OVER = [0] * 128 + [255] * 128
_FAINT_OR_FIRM = [0] * 56 + [128] * 46 + [255] * 154  # a thin line is often grey
_GREY = [0] * 102 + [255] * 110 + [0] * 44
_SYMBOLS = (PASSAGE * 80 + _UNCLEAR * 106 + WALL * 70).encode()  # by how much of a tile is ink
_BLURRED = 5  # pixels; blur can turn the whole of a smaller tile grey
SMALL = 24  # pixels; a picture no larger can only be one pixel a cell


@dataclass(frozen=True)
class Tiling:
    rows: list[str]
    across: list[Band]
    down: list[Band]
    left: int  # where in the picture the bands are counted from
    top: int
    side: int = 0  # in pixels, if every tile is a square of one colour

    def holds(self, tile: str, cell: Cell) -> bool:
        is_inside = 0 <= cell[0] < len(self.down) and 0 <= cell[1] < len(self.across)
        return is_inside and self.rows[cell[0]][cell[1]] == tile

    def box(self, cell: Cell) -> tuple[float, float, float, float]:
        """Where a tile is in the picture."""
        (top, bottom), (left, right) = self.down[cell[0]], self.across[cell[1]]
        return self.left + left, self.top + top, self.left + right, self.top + bottom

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

    @cached_property
    def is_framed(self) -> bool:
        """Is it walled in by a wall like the rest, rather than by a margin?"""
        outer = [bands[side] for bands in (self.across, self.down) for side in (0, -1)]
        inner = self.across[2:-1:2] + self.down[2:-1:2] or outer
        is_as_thick = abs(_width(outer) - _width(inner)) <= _width(inner) / 5 + 1
        tiles = "".join(self.rows[:: len(self.rows) // 50 | 1])
        has_room = 6 * tiles.count(PASSAGE) > len(tiles)
        return self.is_walled_in and is_as_thick and has_room and PASSAGE in self.rows[1]

    @property
    def has_narrow_corridors(self) -> bool:
        """At one pixel a tile, anything is a tiling. A maze has corridors one tile wide."""
        lines = "\n".join(self.rows[:: len(self.rows) // 23 + 1])
        return 5 * lines.count(WALL + PASSAGE + WALL) > lines.count(PASSAGE + WALL)

    @cached_property
    def room(self) -> float:
        """How many pixels wide a corridor is."""
        return self.side or _width(self.across[1:-1:2] + self.down[1:-1:2] or self.across)

    @cached_property
    def roominess(self) -> float:
        """How many times as wide as a wall a corridor is."""
        walls = self.across[2:-1:2] + self.down[2:-1:2]
        return self.room / _width(walls) if walls else 1


def _width(bands: list[Band]) -> float:
    return median(end - start for start, end in bands)


def find_tiling(layers: Layers, shade: str) -> Tiling | None:
    """The tiles, if this shade is the wall: exact blocks, or thin walls, or rough blocks."""
    firm = layers.ink(shade, _HALF_AND_OVER)
    if not (box := firm.getbbox()):
        return None
    # Checking every pixel is slow, so only blocks that look like a maze are checked.
    for is_checked in False, True:
        exact = _exact_blocks(firm, box, is_checked)
        has_two_gaps = exact.border.count(PASSAGE) == exact.gaps == 2
        if (layers.is_sharp or exact.side > 2) + has_two_gaps + exact.has_narrow_corridors < 2:
            break
        if exact.side == 1:
            return exact
    else:
        return exact
    if rooms := _thin_walls(layers.ink(shade, _FAINT_OR_FIRM)):
        return rooms
    if (rough := _rough_blocks(firm, box)) and rough.has_narrow_corridors:
        return rough
    exact = _exact_blocks(firm, box)
    has_wide_gaps = exact.is_walled_in and exact.border.count(PASSAGE) > 2 * exact.gaps
    if has_wide_gaps and not exact.has_narrow_corridors:
        return None  # thin walls whose rooms we could not find
    return exact if exact.side > 2 or (layers.is_sharp and max(firm.size) <= SMALL) else None


def whole_tiling(layers: Layers, shade: str) -> Tiling:
    """All of the picture, margin and all."""
    return _exact_blocks(layers.ink(shade, _HALF_AND_OVER), (0, 0, *layers.grey.size))


def stray_mark(tiling: Tiling, layers: Layers, shade: str) -> Cell | None:
    """A tile that would pass for wall, though the picture shows it to be unlike the others."""
    if tiling.roominess > 2:  # among thin walls, a solid room is as dark as they and has no way in
        rows = (row for row in range(1, len(tiling.down), 2) if WALL in tiling.rows[row][1::2])
        rooms = product(rows, range(1, len(tiling.across), 2))
        for room in (room for room in rooms if tiling.holds(WALL, room)):
            is_open = any(tiling.holds(PASSAGE, near) for near in neighbours(room))
            if is_open or _GREY[layers.ink_in(tiling.box(room), shade)]:
                return room
        return None
    greys = layers.ink(shade, _GREY)
    if not greys.getbbox() or not (tiling.side or layers.is_sharp or tiling.room >= _BLURRED):
        return None
    greys = greys.crop((tiling.left, tiling.top, *greys.size))
    tiles = _sampled(greys, [tiling.across, tiling.down], has_lines=False)
    at = "".join(_symbols(tiles)).find(WALL)
    return divmod(at, tiles.width) if at >= 0 else None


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
    across, down = (list[Band](pairwise(range(0, size + 1, side))) for size in mask.size)
    return Tiling(_symbols(tiles), across, down, *box[:2], side)


def _thin_walls(shades: Image.Image) -> Tiling | None:
    """Rooms with walls between them: R by C of them become 2R+1 by 2C+1 tiles."""
    right, bottom = shades.size
    sides = [(0, y, right, y + 1) for y in (0, bottom - 1)]
    sides += [(x, 0, x + 1, bottom) for x in (0, right - 1)]
    edges = {side: shades.crop(side).tobytes() for side in sides}
    bare = [side for side, edge in edges.items() if 2 * edge.count(0) > len(edge)]
    if not any(any(edges[side]) for side in bare):
        return _lattice(shades)
    closed = shades.copy()
    for side in bare:  # walls run off the picture, so its edge stands for the outer wall
        closed.paste(255, side)
    if tiling := _lattice(closed):
        return tiling
    tiling = _lattice(shades)  # or it was only an arrow that reached the edge
    return tiling if tiling and tiling.is_walled_in and tiling.gaps else None


def _lattice(shades: Image.Image) -> Tiling | None:
    sums = mean_ink(shades)
    if not (box := _outer_walls(*sums)):
        return None
    if box != (0, 0, *shades.size):
        shades = shades.crop(box)
        sums = mean_ink(shades)
    if not (bands := spacing.room_bands(*map(spacing.wall_lines, sums))):
        return None
    tiles = _sampled(shades, bands, has_lines=True)
    rows = _symbols(tiles)
    rooms = "".join(row[1::2] for row in rows[1::2])
    doors = "".join(row[1 - n % 2 :: 2] for n, row in enumerate(rows))  # the tiles beside rooms
    is_table = doors.count(PASSAGE) < len(rooms) / 2 or rooms.count(WALL) > len(rooms) / 10
    if is_table or _UNCLEAR in doors or rooms.count(_UNCLEAR) > 2:  # two rooms may hold a letter
        return None
    tiling = Tiling(_with_posts(tiles), bands[0], bands[1], *box[:2])
    is_too_fine = doors.count(PASSAGE) > 0.6 * len(doors) and not tiling.has_narrow_corridors
    return tiling if tiling.is_enclosed and not is_too_fine else None  # or rooms may lie beyond it


def _with_posts(tiles: Image.Image) -> list[str]:
    """A wall ends in a post, though many are drawn without, and a path must not slip through."""
    levels, near = bytearray(tiles.tobytes()), tiles.filter(ImageFilter.MaxFilter(3)).tobytes()
    for start in range(0, len(levels), 2 * tiles.width):
        posts = slice(start, start + tiles.width, 2)
        levels[posts] = near[posts]
    rows = _symbols(Image.frombytes("L", tiles.size, levels))
    return [row.replace(_UNCLEAR, PASSAGE) for row in rows]


def _rough_blocks(mask: Image.Image, box: Box) -> Tiling | None:
    """Equal blocks that scaling or JPEG has left a little uneven."""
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
