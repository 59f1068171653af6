"""Draws a zoomed-out maze, in which each tile is just a few pixels of plain colour."""

import math
from functools import cache
from itertools import repeat

import pygame
from pygame import Surface

from game.maze import lattice as lt
from game.window.board.camera import Camera
from game.window.board.contents import GUIDE, BoardContents
from game.window.ui.theme import Colour, Theme, blend

_CLEAR = 255, 0, 255  # the colour of no mark
_THINNEST_MARK = 1.6  # pixels
_BANDS = 12
_STRIP = 4096  # bytes in one line of the surfaces that `_spread` makes


def draw_walls(surface: Surface, camera: Camera, contents: BoardContents, theme: Theme) -> None:
    """Draw the visible walls as plain colour. `surface` is the camera's view."""
    rows, cols = camera.visible()
    # An odd stride sees rooms and walls alike; an even one could see only one of the two.
    down, right = (int(0.5 / size) | 1 for size in (camera.tile_height, camera.tile_width))
    starts = (contents.lattice.index(row, cols.start) for row in rows[::down])
    lines = [contents.tiles[start : start + len(cols) : right] for start in starts]
    # Below a few pixels the walls are a texture, toned down so that the marks stand out.
    crisp = camera.tile >= 4
    wall = theme.wall if crisp else blend(theme.floor, theme.wall, 0.7)
    image = _image(
        b"".join(lines),
        len(lines),
        [wall if tile & lt.WALL_BIT else theme.floor for tile in range(256)],
    )
    area = camera.rect_of(rows, cols).move(-camera.view.left, -camera.view.top)
    scale = pygame.transform.scale if crisp else pygame.transform.smoothscale
    surface.blit(scale(image, area.size), area)


class MarkedWalls:
    """A cached picture of the walls and marks. Only bands of rows that change are drawn again."""

    def __init__(self, walls: Surface) -> None:
        self._walls, self._picture = walls, walls.copy()
        self._look: object = None
        self._drawn: dict[int, list[bytearray]] = {}  # each band's tiles, by its first row

    def picture(self, camera: Camera, contents: BoardContents, theme: Theme) -> Surface:
        rows, cols = camera.visible()
        block = _block(camera.tile_height, len(rows))
        height = block * math.ceil(len(rows) / _BANDS / block)
        layers = [layer for layer in (contents.tiles, contents.guide) if layer]
        if self._look != (look := (contents.solved, len(layers))):
            self._look, self._drawn = look, {}
        bands = (range(top, min(top + height, rows.stop)) for top in rows[::height])
        changed = [band for band in bands if self._take_changes(band, layers, contents.lattice)]
        if not changed:
            return self._picture
        span = range(changed[0].start, changed[-1].stop)
        pictures = [_marks(camera, contents, layer, span, theme) for layer in layers]
        for band in changed:
            area = camera.rect_of(band, cols).move(-camera.view.left, -camera.view.top)
            self._picture.blit(self._walls, area, area)
            top, lines = (band.start - span.start) // block, math.ceil(len(band) / block)
            for marks in pictures:
                part = marks.subsurface(0, top, marks.get_width(), lines)
                part = pygame.transform.scale(part, area.size)
                part.set_colorkey(_CLEAR)
                self._picture.blit(part, area)
        return self._picture

    def _take_changes(self, band: range, layers: list[bytearray], lattice: lt.Lattice) -> bool:
        """Tell whether the tiles in a band of rows have changed, and keep a copy for next time."""
        first, end = lattice.index(band.start, -1), lattice.index(band.stop, -1)
        drawn = self._drawn.get(band.start)
        if drawn and all(map(bytearray.startswith, layers, drawn, repeat(first))):
            return False
        self._drawn[band.start] = [layer[first:end] for layer in layers]
        return True


def _block(tile: float, visible: int) -> int:
    """Return how many tiles, each `tile` pixels wide, a mark must cover to be visible."""
    return min(visible, math.ceil(_THINNEST_MARK / tile))


def _marks(
    camera: Camera, contents: BoardContents, tiles: bytearray, rows: range, theme: Theme
) -> Surface:
    """Draw the marks of some rows. Tiles that share a pixel show their most important mark."""
    cols = camera.visible()[1]
    down, right = _block(camera.tile_height, len(rows)), _block(camera.tile_width, len(cols))
    stride, first = contents.lattice.stride, contents.lattice.index(rows.start, cols.start)
    band = _spread(memoryview(tiles)[first : first + len(rows) * stride], stride, down)
    # Lines are padded to whole blocks, so that no mark spreads in from the line below.
    width, padding = len(cols), bytes(-len(cols) % right)
    starts = range(0, len(rows) * stride, down * stride)
    lines = padding.join([*(band[start : start + width] for start in starts), b""])
    blocks = bytes(_spread(memoryview(lines), 1, right))[: len(lines) : right]
    return _image(blocks, len(starts), _palette(theme, contents.solved))


def _spread(tiles: memoryview, step: int, count: int) -> memoryview:
    """Return a copy of `tiles` in which each byte is the largest of a group of `count` bytes.

    The group for byte `i` is bytes `i`, `i + step`, `i + 2 * step` and so on. Python has no quick
    way to do that, but pygame's "lighten" blend does, if the bytes are treated as a picture. Each
    pass doubles how far the values have spread.
    """
    strips = -(-len(tiles) // _STRIP)
    spread = memoryview(bytearray().join([tiles, bytes(_STRIP + step * count)]))

    def picture(offset: int) -> Surface:
        data = spread[offset : offset + strips * _STRIP]
        return pygame.image.frombuffer(data, (_STRIP // 4, strips), "RGBA")

    reach = 1
    while reach < count:
        further = min(reach, count - reach)
        picture(0).blit(picture(further * step), (0, 0), special_flags=pygame.BLEND_RGBA_MAX)
        reach += further
    return spread


def _image(tiles: bytes, height: int, palette: list[Colour]) -> Surface:
    indexed = pygame.image.frombuffer(tiles, (len(tiles) // height, height), "P")
    indexed.set_palette(palette)
    image = Surface(indexed.get_size(), depth=32)
    image.blit(indexed, (0, 0))
    return image


@cache
def _palette(theme: Theme, solved: bool) -> list[Colour]:
    left_behind = blend(theme.floor, theme.explored, 0.55) if solved else theme.explored
    colours = {
        lt.EXPLORED: left_behind,
        lt.DEAD: left_behind,
        lt.QUEUED: left_behind if solved else theme.thread,
        lt.THREAD: theme.thread,
        lt.PATH: theme.path,
        GUIDE: theme.guide,
    }
    return [colours.get(tile & lt.MARK_BITS, _CLEAR) for tile in range(256)]
