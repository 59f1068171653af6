"""Draws row and column numbers along the top and the left of the maze."""

from collections.abc import Iterator
from itertools import count

from game.maze.model import Cell
from game.window.board.camera import Camera
from game.window.ui.theme import Colour
from game.window.ui.widgets import Ui

HEIGHT = 8  # with the camera's margin, enough for a line of numbers
_SIZE, _LARGE_SIZE, _LARGE_TILE = 11, 13, 34


def width_for(rows: int) -> int:
    return 7 * len(str(rows - 1)) - 2


def draw_rulers(ui: Ui, camera: Camera, lit: dict[Cell | None, Colour]) -> None:
    """Draw the row and column numbers, with those of the `lit` cells in colour."""
    rows, cols = camera.visible()
    view, scale = camera.view, ui.scale
    size = _LARGE_SIZE if camera.tile >= _LARGE_TILE * scale and not camera.zoom else _SIZE
    left, top = max(view.left, camera.origin[0]) / scale, max(view.top, camera.origin[1]) / scale
    widest = (len(str(cols.stop - 1)) * ui.advance(size) + 6) * scale
    inks = {cell[0]: ink for cell, ink in lit.items() if cell}
    for row in _numbered(rows, camera.tile_height, (size + 3) * scale):
        if view.top <= (y := camera.centre_of(row, 0)[1]) <= view.bottom - size * scale / 2:
            ui.text(
                str(row), (left - 4, y / scale), size, inks.get(row, ui.theme.faint), "midright"
            )
    inks = {cell[1]: ink for cell, ink in lit.items() if cell}
    for col in _numbered(cols, camera.tile_width, widest):
        if view.left <= (x := camera.centre_of(0, col)[0]) <= view.right - widest / 2 + 6 * scale:
            at = x / scale, top - size / 2 - 3
            ui.text(str(col), at, size, inks.get(col, ui.theme.faint), "center")


def _numbered(visible: range, tile: float, room: float) -> range:
    """Return the rows or columns to number: all if they fit, or else every 10th, for example."""
    every = 1 if tile >= room else next(n for n in _round_numbers() if n * tile >= 2 * room)
    return range(-(-visible.start // every) * every, visible.stop, every)


def _round_numbers() -> Iterator[int]:
    return (digit * 10**power for power in count() for digit in (1, 2, 5))
