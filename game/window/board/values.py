"""Draws a grid of a program's own values, such as a sudoku, in place of a maze."""

import math
from functools import lru_cache
from itertools import pairwise, product

import pygame
from pygame import Rect, Surface

from game.maze import lattice as lt
from game.maze.model import Cell
from game.replay.ground import Values
from game.window.board.camera import Camera
from game.window.board.contents import BoardContents
from game.window.ui import text
from game.window.ui.theme import Colour, Theme, blend

_BLANKS = frozenset(["", " ", ".", "_", "-", "0", "-1", "False", "false", "None", "null"])
_SMALLEST_TILE = 12  # pixels; anything smaller is a plain square with no writing
_SMALLEST_WRITING = 8
_LONGEST_HOP = 2  # cells; a call that is further from its caller is not joined to it
_SMOOTHING = 3  # tiles are drawn this many times too large, and then shrunk


def draw_given(surface: Surface, camera: Camera, values: Values, theme: Theme) -> None:
    """Draw a grid's values, such as a sudoku's clues, as they were before the program began."""
    rows, cols = camera.visible()
    offset = -camera.view.left, -camera.view.top
    frame = camera.rect_of(rows, cols).move(offset)
    for reach, share in (6, 0.1), (4, 0.25), (2, 1):  # a glow, like that of a maze's walls
        around = frame.inflate(2 * round(reach * camera.unit), 2 * round(reach * camera.unit))
        pygame.draw.rect(surface, blend(theme.panel, theme.wall, share), around, 0, 2 * reach)
    surface.fill(theme.floor, frame)
    skip = math.ceil(1 / camera.tile)
    for row, col in product(rows[::skip], cols[::skip]):
        look = _given_look(values[row][col], (row + col) % 2 == 0, theme)
        if camera.tile < _SMALLEST_TILE:  # there is room only for its brighter edge
            look = look[0], look[2], look[2], look[3]
        _draw_tile(surface, _rect(camera, (row, col)).move(offset), values[row][col], look)
    if box := _sudoku_box(values):
        for top, left in product(range(0, len(values), box), repeat=2):
            outline = camera.rect_of(range(top, top + box), range(left, left + box)).move(offset)
            pygame.draw.rect(surface, theme.wall, outline.inflate(2, 2), 2)


def draw_changes(surface: Surface, camera: Camera, contents: BoardContents, theme: Theme) -> None:
    """Draw the values that the program has written, and mark the cell of each unfinished call."""
    values, (rows, cols) = contents.values, camera.visible()
    written = {
        (row, col): value
        for (row, col), value in (contents.written or {}).items()
        if value != values[row][col] and row in rows and col in cols
    }
    ink = theme.path if contents.solved else theme.thread
    lit = theme.floor, ink, blend(theme.floor, ink, 0.45), theme.on_accent
    for cell, value in written.items():
        _draw_tile(surface, rect := _rect(camera, cell), value, lit)
        covered, pixels = values[cell[0]][cell[1]], rect.width // 4
        if covered not in _BLANKS and len(covered) == 1 and pixels >= _SMALLEST_WRITING:
            was = text.render(covered, pixels, theme.on_accent)  # such as a letter that is in use
            surface.blit(was, rect.move(rect.width // 7, rect.width // 12))
    if camera.tile >= _SMALLEST_TILE:
        for row, col in product(rows, cols):
            mark = contents.tiles[contents.lattice.index(row, col)] & lt.MARK_BITS
            if mark >= lt.QUEUED and (row, col) not in written:
                _outline(
                    surface,
                    camera,
                    (row, col),
                    theme.path if mark == lt.PATH else theme.thread,
                    1.5,
                )
        for caller, callee in pairwise(contents.thread):
            _join(surface, camera, caller, callee, theme.thread)
    if contents.erased:
        cell, value = contents.erased
        rect = _rect(camera, cell)
        hollow = theme.floor, blend(theme.floor, theme.dead, 0.12), theme.dead, theme.dead
        _draw_tile(surface, rect, value, hollow)
        slash = rect.inflate(-rect.width // 2, -rect.height // 2)
        pygame.draw.line(
            surface, theme.dead, slash.bottomleft, slash.topright, rect.width // 20 + 1
        )
    elif contents.in_hand:
        _outline(surface, camera, contents.in_hand, theme.text, 3)


_Look = tuple[Colour, Colour, Colour, Colour]  # the floor, and a tile's fill, edge and writing


def _given_look(value: str, is_light: bool, theme: Theme) -> _Look:
    if value in _BLANKS:
        fill = blend(theme.floor, theme.wall_inside, 0.5 if is_light else 0.2)
        return theme.floor, fill, fill, theme.faint
    return theme.floor, blend(theme.wall_inside, theme.wall, 0.12), theme.wall, theme.text


def _draw_tile(surface: Surface, rect: Rect, value: str, look: _Look) -> None:
    if rect.width < _SMALLEST_TILE:
        surface.fill(look[1], rect)
    else:
        surface.blit(_tile(value, rect.width, look), rect)


@lru_cache(512)
def _tile(value: str, size: int, look: _Look) -> Surface:
    floor, fill, edge, ink = look
    side = size * _SMOOTHING
    large = Surface((side, side), pygame.SRCALPHA)
    large.fill((*floor, 0))
    face = large.get_rect().inflate(-side // 9, -side // 9)
    pygame.draw.rect(large, edge, face, border_radius=side // 6)
    pygame.draw.rect(large, fill, face.inflate(-side // 16, -side // 16), border_radius=side // 7)
    tile, value = pygame.transform.smoothscale(large, (size, size)), text.in_columns(value)
    pixels = int(min(0.4 if value in _BLANKS else 0.56, 1.2 / max(1, len(value))) * size)
    if pixels >= _SMALLEST_WRITING:
        writing = text.render(value, pixels, ink)
        tile.blit(writing, writing.get_rect(center=(size // 2, size // 2)))
    return tile


def _rect(camera: Camera, cell: Cell) -> Rect:
    return camera.rect_of(range(cell[0], cell[0] + 1), range(cell[1], cell[1] + 1))


def _outline(surface: Surface, camera: Camera, cell: Cell, ink: Colour, width: float) -> None:
    rect, pixels = _rect(camera, cell), round(width * camera.unit)
    grow = 2 * pixels - rect.width // 9 - 2
    pygame.draw.rect(surface, ink, rect.inflate(grow, grow), pixels, rect.width // 6)


def _join(surface: Surface, camera: Camera, one: Cell, other: Cell, ink: Colour) -> None:
    """Draw a line from one tile to another, stopping short of the writing on each."""
    if 0 < max(abs(one[0] - other[0]), abs(one[1] - other[1])) <= _LONGEST_HOP:
        start, end = (pygame.Vector2(camera.centre_of(*cell)) for cell in (one, other))
        clear = (end - start).normalize() * 0.43 * camera.tile
        pygame.draw.line(surface, ink, start + clear, end - clear, max(2, int(camera.tile / 16)))


def _sudoku_box(values: Values) -> int:
    """Return the side of a sudoku's boxes (3 for a 9x9 grid), or 0 if this is no sudoku."""
    box = math.isqrt(len(values))
    if box * box != len(values) or len(values) != len(values[0]):
        return 0
    given = {value for row in values for value in row} - _BLANKS
    return box if len(given) > box and all(map(str.isdigit, given)) else 0
