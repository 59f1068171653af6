"""Draws the part of a maze that is in view: walls, marks, the runner, the start and the finish."""

from itertools import product

import pygame
from pygame import Rect, Surface

from game.maze.model import Cell
from game.window.board import close_up, overview, values
from game.window.board.camera import Camera
from game.window.board.contents import BoardContents
from game.window.board.given_path import draw_given_path
from game.window.board.thin_walls import picture_of_thin_walls
from game.window.ui import sprites
from game.window.ui.text import in_columns
from game.window.ui.theme import Colour
from game.window.ui.widgets import Ui

_SMALLEST_SPRITE = 9  # layout units; smaller tiles are drawn as plain colours
_SMALLEST_WRITING, _SMALLEST_TAG = 12, 9


class View:
    def __init__(self, least_piece: int) -> None:
        self.camera = Camera()
        self._least_piece = least_piece  # the runner and the ends never shrink below this
        self._walls = Surface((0, 0))
        self._thin_walls: Surface | None = None
        self._walls_key: object = None
        self._marked: overview.MarkedWalls | None = None

    def draw(self, ui: Ui, contents: BoardContents, lit: Cell | None = None) -> None:
        if contents.values:
            self._draw_values(ui, contents)
        else:
            self._draw_maze(ui, contents)
        if lit:
            self._draw_frame(ui, lit, lit, ui.theme.accent)

    def _draw_values(self, ui: Ui, contents: BoardContents) -> None:
        camera = self.camera
        if (key := (camera.key, ui.theme, contents.lattice)) != self._walls_key:
            self._walls, self._walls_key = Surface(camera.view.size), key
            self._walls.fill(ui.theme.panel)
            values.draw_given(self._walls, camera, contents.values, ui.theme)
        ui.surface.blit(self._walls, camera.view)
        values.draw_changes(ui.surface, camera, contents, ui.theme)

    def _draw_maze(self, ui: Ui, contents: BoardContents) -> None:
        camera = self.camera
        large = camera.is_square and camera.tile >= max(4, _SMALLEST_SPRITE * ui.scale)
        painter = close_up if large else overview
        # The walls are drawn again only when they have moved or changed.
        key = camera.key, ui.theme, large, contents.lattice, contents.walls_version
        if key != self._walls_key:
            self._walls, self._walls_key = Surface(camera.view.size), key
            self._walls.fill(ui.theme.panel)
            painter.draw_walls(self._walls, camera, contents, ui.theme)
            edge = camera.rect_of(*camera.visible(1)).move(-camera.view.left, -camera.view.top)
            pygame.draw.rect(self._walls, ui.theme.edge, edge.inflate(2, 2), 1)
            thin = contents.thin_walls
            self._thin_walls = picture_of_thin_walls(camera, thin, ui.theme) if thin else None
            self._marked = None if large else overview.MarkedWalls(self._walls)
        if self._marked:
            ui.surface.blit(self._marked.picture(camera, contents, ui.theme), camera.view)
        else:
            ui.surface.blit(self._walls, camera.view)
            for layer in filter(None, (contents.tiles, contents.guide)):
                close_up.draw_marks(ui.surface, camera, contents, layer, ui.theme)
        if self._thin_walls:  # over the marks, since those of small tiles fill them
            ui.surface.blit(self._thin_walls, camera.view)
        if contents.chamber:
            self._draw_frame(ui, *contents.chamber, ui.theme.thread)
        if contents.probed:
            self._draw_frame(ui, contents.probed, contents.probed, ui.theme.dead)
        if path := contents.given_path:
            draw_given_path(ui, camera, path)
            if path.first_wrong is not None:
                wrong = path.cells[path.first_wrong]
                self._draw_frame(ui, wrong, wrong, ui.theme.text)
        self._draw_pieces(ui, contents)
        if contents.written and camera.tile >= _SMALLEST_WRITING * ui.scale:
            self._draw_writing(ui, contents.written)

    def _draw_writing(self, ui: Ui, written: dict[Cell, str]) -> None:
        """Draw each value that the program wrote into the grid, as a label in its tile's corner.

        A value that is too long is shown as its first letter, or as `…`.
        """
        tile = self.camera.tile / ui.scale
        for cell in product(*self.camera.visible()):
            if (words := written.get(cell)) is not None:
                words = in_columns(words.strip("'\""))
                if len(words) * ui.advance(_SMALLEST_TAG) + 4 > tile:
                    words = words[0] if words[:1].isalpha() else "…"
                size = min(round(0.36 * tile), 22, int(1.4 * tile / max(1, len(words))))
                size = max(_SMALLEST_TAG, size)
                x, y = self.camera.corner_of(cell[0], cell[1] + 1)
                tag = Rect(0, 0, len(words) * ui.advance(size) + 4, size + 2)
                tag.topright = round(x / ui.scale) - 1, round(y / ui.scale) + 1
                ui.box(tag, ui.theme.keyword, 3)
                ui.text(words, tag.center, size, ui.theme.on_accent, "center")

    def _draw_frame(self, ui: Ui, first: Cell, last: Cell, colour: Colour) -> None:
        rows, cols = (range(a, b + 1) for a, b in zip(first, last, strict=True))
        frame = self.camera.rect_of(rows, cols).inflate(4, 4).clip(self.camera.view.inflate(20, 20))
        pygame.draw.rect(ui.surface, colour, frame, ui.pixels(2), ui.pixels(5))

    def _draw_pieces(self, ui: Ui, contents: BoardContents) -> None:
        camera, runner = self.camera, contents.runner
        size = max(int(camera.tile), ui.pixels(self._least_piece))
        ends = {"start": contents.start, "finish": contents.finish}
        pieces = {name: camera.centre_of(*cell) for name, cell in ends.items() if cell}
        if runner:
            pieces[runner.sprite] = at = camera.centre_of(runner.row, runner.col)
            if not (-1 < runner.row < camera.rows and -1 < runner.col < camera.cols):
                # A student's solver has walked off the maze. Keep its runner in sight.
                pieces[runner.sprite] = (
                    Rect(at, (0, 0)).clamp(camera.view.inflate(-size, -size)).center
                )
            if runner.tether and size == camera.tile:
                width = round(size * close_up.THREAD_WIDTH)
                pygame.draw.line(
                    ui.surface, ui.theme.thread, camera.centre_of(*runner.tether), at, width
                )
        for name, at in pieces.items():
            if camera.view.inflate(size, size).collidepoint(at):
                if size > 1.5 * camera.tile:  # a plate sets it off from the marks around it
                    pygame.draw.circle(ui.surface, ui.theme.text, at, 0.62 * size)
                    pygame.draw.circle(ui.surface, ui.theme.floor, at, 0.54 * size)
                sprite = sprites.piece(name, size, ui.theme)
                ui.surface.blit(sprite, sprite.get_rect(center=at))
