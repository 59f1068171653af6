"""Draws a zoomed-in maze, with a sprite (a small image) for each wall and mark in view."""

import re

from pygame import Surface

from game.maze import lattice as lt
from game.maze.directions import COMPASS, OFFSETS
from game.window.board.camera import Camera
from game.window.board.contents import GUIDE, BoardContents
from game.window.ui import sprites
from game.window.ui.mouse import Pixel
from game.window.ui.theme import Colour, Theme, blend

Stamp = tuple[Surface, int, int]  # a sprite, and its place from the tile's top left corner

THREAD_WIDTH = 0.17  # of a tile
_MARKED = re.compile(rb"[\x10-\xff]")
_IS_WALL = bytes(bool(tile & lt.WALL_BIT) for tile in range(256))


def draw_walls(surface: Surface, camera: Camera, contents: BoardContents, theme: Theme) -> None:
    """Draw the visible walls as sprites. `surface` is the camera's view."""
    tile, lattice = int(camera.tile), contents.lattice
    rows, cols = camera.visible(margin=1)
    left, top = camera.corner_of(rows.start, cols.start)
    left, top = left - camera.view.left, top - camera.view.top
    surface.set_clip((left, top, len(cols) * tile, len(rows) * tile))
    outside = bytes(len(cols) + 2)
    firsts = (lattice.index(row, cols.start) for row in rows)
    inside = [
        b"\0" + contents.tiles[at : at + len(cols)].translate(_IS_WALL) + b"\0" for at in firsts
    ]
    frames, dot = sprites.walls(tile, theme), sprites.piece("dot", tile, theme)
    xs = range(left - tile // 2, left + (len(cols) + 1) * tile, tile)
    for number, (above, below) in enumerate(
        zip([outside, *inside], [*inside, outside], strict=True)
    ):
        y = top + number * tile - tile // 2
        corners = zip(xs, above, above[1:], below, below[1:], strict=False)
        surface.blits(
            [(frames[a + 2 * b + 4 * c + 8 * d], (x, y)) for x, a, b, c, d in corners], False
        )
    for number, line in enumerate(inside):
        open_cols = (col for col, is_wall in enumerate(line[1:-1]) if not is_wall)
        surface.blits([(dot, (left + col * tile, top + number * tile)) for col in open_cols], False)
    surface.set_clip(None)


def draw_marks(
    surface: Surface, camera: Camera, contents: BoardContents, tiles: bytearray, theme: Theme
) -> None:
    tile = int(camera.tile)
    rows, cols = camera.visible(margin=1)
    entering = contents.runner.entering if contents.runner else -1
    corners: dict[int, list[Pixel]] = {}
    for row in rows:
        first = contents.lattice.index(row, cols.start)
        left, top = camera.corner_of(row, cols.start)
        for match in _MARKED.finditer(tiles, first, first + len(cols)):
            if (at := match.start()) != entering:
                corners.setdefault(tiles[at], []).append((left + (at - first) * tile, top))
    stamps = {value: _stamps(value, tile, contents.solved, theme) for value in sorted(corners)}
    for layer in range(3):  # glow, then line, then whatever sits on the line
        for value, layers in stamps.items():
            if stamp := layers[layer]:
                sprite, right, down = stamp
                surface.blits([(sprite, (x + right, y + down)) for x, y in corners[value]], False)


def _stamps(value: int, tile: int, solved: bool, theme: Theme) -> list[Stamp | None]:
    mark, way = value & lt.MARK_BITS, value & lt.DIRECTION_BITS

    def piece(name: str, alpha: int = 255) -> Stamp:
        return sprites.piece(name, tile, theme, alpha), 0, 0

    def lit(colour: Colour, width: float) -> list[Stamp | None]:
        glow = blend(theme.floor, colour, 0.18)
        return [_link(way, tile, width + 0.16, glow), _link(way, tile, width, colour)]

    if mark == lt.THREAD:
        return [*lit(theme.thread, THREAD_WIDTH), None]
    if mark == lt.PATH:
        return [*lit(theme.path, 0.2), piece("bead")]
    if mark == lt.DEAD:
        return [None, None, piece("cross", 165 if solved else 255)]
    if mark == GUIDE:
        return [None, _link(way, tile, 0.05, theme.guide), piece("diamond")]
    stem = _link(way, tile, 0.06, theme.explored)
    return [stem, None, piece("ring" if mark == lt.QUEUED else "seen")]


def _link(way: int, tile: int, share: float, colour: Colour) -> Stamp:
    """Make the line from a tile's centre back to the tile that it was entered from."""
    width = max(1, round(tile * share))
    width += (tile - width) % 2  # so that it can be centred exactly
    down, right = OFFSETS[COMPASS[way]] if way < lt.NOWHERE else (0, 0)
    sprite = sprites.capsule((width + tile * abs(right), width + tile * abs(down)), colour)
    inset = (tile - width) // 2
    return sprite, inset - tile * max(0, right), inset - tile * max(0, down)
