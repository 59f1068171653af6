"""Cuts a picture of a maze into a grid of tiles, and decides which tiles are wall."""

import math
import re
from dataclasses import dataclass
from functools import cached_property, reduce
from itertools import pairwise
from statistics import median

from PIL import Image, ImageChops

from game.maze.directions import neighbours
from game.maze.model import PASSAGE, WALL, Cell
from game.maze.reading.picture import measuring
from game.maze.reading.picture.colours import Layers
from game.maze.reading.picture.measuring import UNCLEAR, Band, mean_ink, median_width, symbols

Box = tuple[int, int, int, int]

_HALF_AND_OVER = [0] * 128 + [255] * 128
_FAINT_OR_FIRM = [0] * 56 + [128] * 46 + [255] * 154  # a thin line is often grey
_SOLID_BAR = 200  # of 255, which leaves room for lettering


@dataclass(frozen=True)
class Tiling:
    """A picture cut into tiles of wall and passage, and the pixels that each one covers."""

    rows: list[str]
    across: list[Band]
    down: list[Band]
    left: int  # where in the picture the bands are counted from
    top: int
    side: int = 0  # in pixels, if every tile is a square of one colour

    def holds(self, tile: str, cell: Cell) -> bool:
        is_inside = 0 <= cell[0] < len(self.down) and 0 <= cell[1] < len(self.across)
        return is_inside and self.rows[cell[0]][cell[1]] == tile

    def is_on_border(self, cell: Cell) -> bool:
        return cell[0] in (0, len(self.down) - 1) or cell[1] in (0, len(self.across) - 1)

    def box(self, cell: Cell) -> tuple[float, float, float, float]:
        """Return a tile's left, top, right and bottom edges, in pixels."""
        (top, bottom), (left, right) = self.down[cell[0]], self.across[cell[1]]
        return self.left + left, self.top + top, self.left + right, self.top + bottom

    def sample(self, ink: Image.Image) -> list[str]:
        """Return the rows of wall and passage that another image shows, cut into the same tiles."""
        ink = ink.crop((self.left, self.top, *ink.size))
        return symbols(measuring.sampled(ink, [self.across, self.down], has_lines=False))

    @cached_property
    def border(self) -> str:
        """The outer tiles, clockwise from the top left."""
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
    def has_inside(self) -> bool:
        """Whether the maze has an outer wall, and is more than one room wide and high."""
        return self.is_walled_in and min(len(self.across), len(self.down)) > 3

    @cached_property
    def is_framed(self) -> bool:
        """Whether the maze has a true outer wall, as thick as its other walls, and not a margin."""
        outer = [bands[side] for bands in (self.across, self.down) for side in (0, -1)]
        inner = self.across[2:-1:2] + self.down[2:-1:2] or outer
        is_as_thick = abs(median_width(outer) - median_width(inner)) <= median_width(inner) / 5 + 1
        tiles = "".join(self.rows[:: len(self.rows) // 50 | 1])
        has_room = 6 * tiles.count(PASSAGE) > len(tiles)
        return self.is_walled_in and is_as_thick and has_room and PASSAGE in self.rows[1]

    @property
    def has_narrow_corridors(self) -> bool:
        """Whether the corridors are one tile wide, as is usual in a maze."""
        lines = "\n".join(self.rows[:: len(self.rows) // 23 + 1])
        return 5 * lines.count(WALL + PASSAGE + WALL) > lines.count(PASSAGE + WALL)

    @cached_property
    def room(self) -> float:
        """How many pixels wide a corridor is."""
        return self.side or median_width(self.across[1:-1:2] + self.down[1:-1:2] or self.across)

    @cached_property
    def roominess(self) -> float:
        """The width of a corridor divided by the width of a wall."""
        walls = self.across[2:-1:2] + self.down[2:-1:2]
        return self.room / median_width(walls) if walls else 1


def find_tiling(layers: Layers, shade: str) -> Tiling | None:
    """Return the picture cut into tiles, with `shade` as the wall, or None if no grid shows.

    It tries exact square blocks, then thin walls between rooms, and then uneven blocks.
    """
    firm = layers.ink(shade, _HALF_AND_OVER)
    if not (box := firm.getbbox()):
        return None
    # Checking every pixel is slow, so only blocks that look like a maze are checked.
    for is_checked in False, True:
        exact = _exact_blocks(firm, box, is_checked)
        has_two_gaps = exact.border.count(PASSAGE) == exact.gaps == 2
        has_two_gaps &= exact.is_walled_in and not layers.paint  # a blot can make a gap
        if (layers.is_sharp or exact.side > 2) + has_two_gaps + exact.has_narrow_corridors < 2:
            break
        if exact.side == 1:
            return exact
    else:
        return exact
    if rooms := _thin_walls(_without_banner(layers.ink(shade, _FAINT_OR_FIRM))):
        return rooms
    if (rough := _rough_blocks(firm, box)) and rough.has_narrow_corridors:
        return rough
    exact = _exact_blocks(firm, box)
    has_wide_gaps = exact.is_walled_in and exact.border.count(PASSAGE) > exact.gaps > 1
    if has_wide_gaps and not exact.has_narrow_corridors:
        return None  # thin walls whose rooms we could not find
    return exact if layers.is_tiny or (exact.side > 2 and layers.is_sharp) else None


def whole_tiling(layers: Layers, shade: str) -> Tiling:
    """Cut the whole picture, margin included, into a grid of wall and passage tiles."""
    return _exact_blocks(layers.ink(shade, _HALF_AND_OVER), (0, 0, *layers.grey.size))


def _exact_blocks(mask: Image.Image, box: Box, is_checked: bool = True) -> Tiling:
    """Cut the picture into the largest equal squares that are each of one colour.

    The squares may be single pixels.
    """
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
    return Tiling(symbols(tiles), across, down, *box[:2], side)


def _without_banner(shades: Image.Image) -> Image.Image:
    """Crop off the solid bar that picture libraries add below a drawing."""
    width, height = shades.size
    foot = shades.crop((0, height * 4 // 5, width, height)).reduce((width, 1)).tobytes()
    _, lane, bar = foot.rpartition(b"\0")
    is_banner = lane and len(bar) > width / 100 and median(bar) > _SOLID_BAR
    return shades.crop((0, 0, width, height - len(bar))) if is_banner else shades


def _thin_walls(shades: Image.Image) -> Tiling | None:
    """Return the tiles of a maze drawn with thin walls, or None if the picture is not one.

    R by C rooms become 2R+1 by 2C+1 tiles.
    """
    right, bottom = shades.size
    sides = [(0, y, right, y + 1) for y in (0, bottom - 1)]
    sides += [(x, 0, x + 1, bottom) for x in (0, right - 1)]
    edges = {side: shades.crop(side).tobytes() for side in sides}
    bare = [side for side, edge in edges.items() if 2 * edge.count(0) > len(edge)]
    if not any(any(edges[side]) for side in bare):
        return _rooms_and_walls(shades)
    closed = shades.copy()
    for side in bare:  # walls run off the picture, so its edge stands for the outer wall
        closed.paste(255, side)
    if tiling := _rooms_and_walls(closed):
        return tiling
    tiling = _rooms_and_walls(shades)  # or it was only an arrow that reached the edge
    return tiling if tiling and tiling.is_walled_in and tiling.gaps else None


def _rooms_and_walls(shades: Image.Image) -> Tiling | None:
    sums = mean_ink(shades)
    if not (box := _outer_walls(*sums)):
        return None
    if box != (0, 0, *shades.size):
        shades = shades.crop(box)
        sums = mean_ink(shades)
    if not (bands := measuring.room_bands(*map(measuring.wall_lines, sums))):
        return None
    tiles = measuring.sampled(shades, bands, has_lines=True)
    rows = symbols(tiles)
    rooms = "".join(row[1::2] for row in rows[1::2])
    doors = "".join(row[1 - n % 2 :: 2] for n, row in enumerate(rows))  # the tiles beside rooms
    is_table = doors.count(PASSAGE) < len(rooms) / 2 or rooms.count(WALL) > len(rooms) / 10
    if is_table or UNCLEAR in doors or rooms.count(UNCLEAR) > 2:  # two rooms may hold a letter
        return None
    tiling = Tiling(_with_posts(tiles), bands[0], bands[1], *box[:2])
    is_too_fine = doors.count(PASSAGE) > 0.6 * len(doors) and not tiling.has_narrow_corridors
    return tiling if tiling.is_enclosed and not is_too_fine else None  # or rooms may lie beyond it


def _with_posts(tiles: Image.Image) -> list[str]:
    """Return the rows of tiles, with the corner at each end of a wall filled in as wall.

    Otherwise a path could slip through a corner that was not drawn.
    """
    width, height = tiles.size
    shifted = (tiles.crop((x, y, x + width, y + height)) for y, x in neighbours((0, 0)))
    levels, near = bytearray(tiles.tobytes()), reduce(ImageChops.lighter, shifted, tiles).tobytes()
    for start in range(0, len(levels), 2 * width):
        posts = slice(start, start + width, 2)
        levels[posts] = near[posts]
    rows = symbols(Image.frombytes("L", tiles.size, levels))
    return [row.replace(UNCLEAR, PASSAGE) for row in rows]


def _rough_blocks(mask: Image.Image, box: Box) -> Tiling | None:
    """Cut a blurred or scaled picture into equal blocks. Return None if they are unclear."""
    mask = mask.crop(box)
    across = mean_ink(ImageChops.difference(mask, ImageChops.offset(mask, 1, 0)))[0]
    down = mean_ink(ImageChops.difference(mask, ImageChops.offset(mask, 0, 1)))[1]
    if not (bands := measuring.block_bands(across, down)):
        return None
    rows = symbols(measuring.sampled(mask, bands, has_lines=False))
    return None if UNCLEAR in "".join(rows) else Tiling(rows, bands[0], bands[1], *box[:2])


def _outer_walls(across: bytes, down: bytes) -> Box | None:
    """Return the box formed by the maze's outer walls, which are the picture's longest lines.

    Return None if more than a caption or an arrow lies outside that box.
    """
    least = 0.4 * max(across), 0.4 * max(down)
    xs = [x for x, ink in enumerate(across) if ink > least[0]]
    ys = [y for y, ink in enumerate(down) if ink > least[1]]
    if not xs or not ys:
        return None
    left, right, top, bottom = xs[0], xs[-1] + 1, ys[0], ys[-1] + 1
    is_alone = min(sum(across[left:right]) / sum(across), sum(down[top:bottom]) / sum(down)) > 0.85
    return (left, top, right, bottom) if is_alone else None
