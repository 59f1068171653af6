"""Draws the characters of a maze file, such as `#` and `.`, on their cells in the window."""

from collections import Counter
from collections.abc import Sequence
from itertools import cycle, product

import pygame

from game.maze.model import Cell
from game.window.board.camera import Camera
from game.window.ui.theme import blend
from game.window.ui.widgets import Ui

_SMALLEST_WRITING = 12  # layout units


class CellLabels:
    def __init__(self, rows: Sequence[str]) -> None:
        self._rows, text = rows, "".join(rows)
        ranks = {ord(s): min(rank, 255) for rank, (s, _) in enumerate(Counter(text).most_common())}
        pixels = text.translate(ranks).encode("latin-1")
        self._image = pygame.image.frombytes(pixels, (len(rows[0]), len(rows)), "P")

    def tint(self, ui: Ui, camera: Camera, lit: Cell | None) -> None:
        """Colour each cell by its symbol, so that the shape shows at any size."""
        theme, (rows, cols) = ui.theme, camera.visible()
        rare = cycle((theme.thread, theme.path, theme.dead, theme.keyword))
        inks = [theme.floor, theme.faint, *(next(rare) for _ in range(254))]
        self._image.set_palette([blend(theme.floor, ink, 0.35) for ink in inks])
        seen = self._image.subsurface(cols.start, rows.start, len(cols), len(rows))
        area = camera.rect_of(rows, cols)
        with ui.clipped(camera.view):
            ui.surface.blit(pygame.transform.scale(seen, area.size), area)
            if lit:
                frame = camera.rect_of(*(range(side, side + 1) for side in lit))
                pygame.draw.rect(ui.surface, theme.accent, frame, ui.pixels(2), ui.pixels(5))

    def write(self, ui: Ui, camera: Camera, unwritten: str, covered: Cell | None) -> None:
        tile = camera.tile / ui.scale
        if tile < _SMALLEST_WRITING:
            return
        with ui.clipped(camera.view):
            for row, col in product(*camera.visible()):
                if (symbol := self._rows[row][col]) not in unwritten and (row, col) != covered:
                    x, y = camera.centre_of(row, col)
                    at = x / ui.scale, y / ui.scale
                    ui.text(symbol, at, max(10, min(28, tile // 2)), anchor="center")
