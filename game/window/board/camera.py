"""Keeps track of which part of the maze is in view, and at what zoom."""

import math

from pygame import Rect

from game.maze.model import Cell
from game.window.ui.mouse import Pixel

_THINNEST = 14  # pixels; a maze of 1 by 40,000 is stretched to at least this


class Camera:
    def __init__(self) -> None:
        self.view = Rect(0, 0, 1, 1)
        self.rows = self.cols = 1
        self.unit = 1.0  # pixels to a layout unit
        self.zoom: float | None = None  # pixels to a tile; None fits the maze to the view
        self.centre = 0.0, 0.0  # x and y, in tiles
        self.tile = self.tile_width = self.tile_height = 1.0
        self.origin = 0, 0  # the pixel of the maze's top left corner

    def aim(self, view: Rect, rows: int, cols: int, unit: float) -> None:
        if (rows, cols) != (self.rows, self.cols):
            self.zoom = None
        self.view, self.rows, self.cols, self.unit = view, rows, cols, unit
        self._settle()

    @property
    def fitting_tile(self) -> float:
        width, height = (max(side / 2, side - 2 * self.margin) for side in self.view.size)
        return min(width / self.cols, height / self.rows, 110 * self.unit)

    @property
    def margin(self) -> float:
        """The gap in pixels around the maze, for sprites that stick out past the maze's edge."""
        return min(9 * self.unit, min(self.view.size) / 20)

    @property
    def is_square(self) -> bool:
        return self.tile_width == self.tile_height == self.tile

    @property
    def key(self) -> tuple[object, ...]:
        """A value that changes whenever the view is moved, resized or zoomed."""
        return self.view.size, self.view.topleft, self.origin, self.tile_width, self.tile_height

    def fit(self) -> None:
        self.zoom = None
        self._settle()

    def zoom_by(self, factor: float, at: Pixel) -> None:
        x, y = self.point_at(at)
        self.zoom = min((self.zoom or self.fitting_tile) * factor, 160 * self.unit)
        self._settle()
        self.centre = (
            x - (at[0] - self.view.centerx) / self.tile_width,
            y - (at[1] - self.view.centery) / self.tile_height,
        )
        self._settle()

    def pan(self, right: float, down: float) -> None:
        x, y = self.centre
        self.look_at(x + right / self.tile_width, y + down / self.tile_height)

    def look_at(self, x: float, y: float) -> None:
        self.centre = x, y
        self._settle()

    def keep_in_view(self, x: float, y: float) -> None:
        """Scroll the view as little as possible to keep (x, y) in the middle half of the view."""
        reach_x = self.view.width / self.tile_width / 4
        reach_y = self.view.height / self.tile_height / 4
        self.look_at(
            _clamp(self.centre[0], x - reach_x, x + reach_x),
            _clamp(self.centre[1], y - reach_y, y + reach_y),
        )

    def point_at(self, pixel: tuple[float, float]) -> tuple[float, float]:
        return (
            (pixel[0] - self.origin[0]) / self.tile_width,
            (pixel[1] - self.origin[1]) / self.tile_height,
        )

    def cell_at(self, pixel: Pixel) -> Cell:
        x, y = self.point_at((pixel[0] + 0.5, pixel[1] + 0.5))
        return math.floor(y), math.floor(x)

    def corner_of(self, row: float, col: float) -> Pixel:
        return (
            self.origin[0] + round(col * self.tile_width),
            self.origin[1] + round(row * self.tile_height),
        )

    def centre_of(self, row: float, col: float) -> Pixel:
        return self.corner_of(row + 0.5, col + 0.5)

    def rect_of(self, rows: range, cols: range) -> Rect:
        left, top = self.corner_of(rows.start, cols.start)
        right, bottom = self.corner_of(rows.stop, cols.stop)
        return Rect(left, top, max(1, right - left), max(1, bottom - top))

    def visible(self, margin: int = 0) -> tuple[range, range]:
        """Return the rows and the columns that are in view."""
        left, top = self.point_at(self.view.topleft)
        right, bottom = self.point_at(self.view.bottomright)
        return (
            range(max(0, int(top) - margin), min(self.rows, math.ceil(bottom) + margin)),
            range(max(0, int(left) - margin), min(self.cols, math.ceil(right) + margin)),
        )

    def _settle(self) -> None:
        if self.zoom and self.zoom <= self.fitting_tile * 1.001:
            self.zoom = None
        tile = self.zoom or self.fitting_tile
        self.tile = math.floor(tile) if tile >= 4 else tile  # whole pixels keep the lines even
        self.tile_width = max(self.tile, min(_THINNEST, self.view.width) / self.cols)
        self.tile_height = max(self.tile, min(_THINNEST, self.view.height) / self.rows)
        x = _centred(
            self.centre[0], self.cols, (self.view.width - 2 * self.margin) / self.tile_width
        )
        y = _centred(
            self.centre[1], self.rows, (self.view.height - 2 * self.margin) / self.tile_height
        )
        self.centre = x, y
        self.origin = (
            self.view.centerx - round(x * self.tile_width),
            self.view.centery - round(y * self.tile_height),
        )


def _clamp(value: float, least: float, most: float) -> float:
    return max(least, min(value, most))


def _centred(centre: float, tiles: int, in_view: float) -> float:
    """Return `centre`, limited so that the view does not scroll past the edge of the maze."""
    reach = max(0, (tiles - in_view) / 2)
    return _clamp(centre, tiles / 2 - reach, tiles / 2 + reach)
