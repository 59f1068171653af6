"""The maze on the screen, with zoom, pan and a minimap."""

from collections.abc import Callable
from types import ModuleType

import pygame
from pygame import Rect, Surface

from game.maze.model import Cell
from game.window.board import close_up, overview
from game.window.board.camera import Camera
from game.window.board.scenery import Scenery
from game.window.ui import sprites
from game.window.ui.commands import Command, Commands
from game.window.ui.mouse import Drag, Pixel, Spot
from game.window.ui.widgets import Ui

_SMALLEST_SPRITE = 9  # layout units; smaller tiles are drawn as plain colours
_SMALLEST_PIECE = 18  # the runner and the two ends never shrink below this
_MINIMAP = 130
_ZOOM_STEP = 1.3


class Picture:
    """A maze as one camera sees it. The walls are drawn again only when they have moved."""

    def __init__(self) -> None:
        self.camera = Camera()
        self._walls = Surface((0, 0))
        self._walls_key: object = None

    def draw(self, ui: Ui, scenery: Scenery, least_piece: float = _SMALLEST_PIECE) -> None:
        camera = self.camera
        large = camera.tile >= max(4, _SMALLEST_SPRITE * ui.scale)
        painter: ModuleType = close_up if large and camera.is_square else overview
        key = camera.key, ui.theme, painter, scenery.lattice, scenery.walls_version
        if key != self._walls_key:
            self._walls, self._walls_key = Surface(camera.view.size), key
            self._walls.fill(ui.theme.panel)
            painter.draw_walls(self._walls, camera, scenery, ui.theme)
            edge = camera.rect_of(*camera.visible(1)).move(-camera.view.left, -camera.view.top)
            pygame.draw.rect(self._walls, ui.theme.edge, edge.inflate(2, 2), 1)
        ui.surface.blit(self._walls, camera.view)
        for layer in filter(None, (scenery.tiles, scenery.guide)):
            painter.draw_marks(ui.surface, camera, scenery, layer, ui.theme)
        self._draw_pieces(ui, scenery, max(int(camera.tile), ui.pixels(least_piece)))

    def _draw_pieces(self, ui: Ui, scenery: Scenery, size: int) -> None:
        camera, runner = self.camera, scenery.runner
        pieces: list[tuple[str, tuple[float, float] | None]] = [
            ("start", scenery.start),
            ("finish", scenery.finish),
        ]
        if runner:
            pieces.append((runner.sprite, runner[:2]))
            if runner.tether and size == camera.tile:
                ends = camera.centre_of(*runner.tether), camera.centre_of(*runner[:2])
                width = round(size * close_up.THREAD_WIDTH)
                pygame.draw.line(ui.surface, ui.theme.thread, *ends, width)
        for name, place in pieces:
            if place and camera.view.inflate(size, size).collidepoint(
                at := camera.centre_of(*place)
            ):
                if size > 1.5 * camera.tile:  # a plate sets it off from the marks around it
                    pygame.draw.circle(ui.surface, ui.theme.text, at, 0.62 * size)
                    pygame.draw.circle(ui.surface, ui.theme.floor, at, 0.54 * size)
                sprite = sprites.piece(name, size, ui.theme)
                ui.surface.blit(sprite, sprite.get_rect(center=at))


class Board:
    def __init__(self) -> None:
        self._picture, self._minimap = Picture(), Picture()
        self.camera = self._picture.camera
        self.following = True
        self.on_click: Callable[[Cell], object] | None = None
        self.on_stroke: Callable[[Drag], None] | None = None  # takes the left button from panning
        self._runner_was: object = None

    def commands(self) -> Commands:
        camera = self.camera
        zoomed = camera.zoom is not None

        def zoom(factor: float) -> Callable[[], None]:
            return lambda: self._zoom_on_runner(factor)

        return {
            "zoom in": Command("Zoom in", zoom(_ZOOM_STEP**2), ("Z",), repeats=True),
            "zoom out": Command("Zoom out", zoom(_ZOOM_STEP**-2), ("X",), zoomed, repeats=True),
            "fit": Command("Fit the maze", camera.fit, ("F",), zoomed),
            "follow": Command("Follow the runner", self._toggle_follow, ("L",), on=self.following),
        }

    def draw(self, ui: Ui, rect: Rect, scenery: Scenery, lit: Cell | None = None) -> None:
        camera, view, lattice = self.camera, ui.on_screen(rect), scenery.lattice
        camera.aim(view, lattice.rows, lattice.cols, ui.scale)
        runner = scenery.runner and scenery.runner[:2]
        if self.following and runner and runner != self._runner_was:
            camera.keep_in_view(runner[1] + 0.5, runner[0] + 0.5)
        self._runner_was = runner
        ui.listen(
            Spot(view, drag=self._drag, wheel=lambda turn: self._wheel(ui, turn), name="maze")
        )
        with ui.clipped(view):
            self._picture.draw(ui, scenery)
            for corners, colour in (
                (scenery.chamber, ui.theme.thread),
                (scenery.probed and (scenery.probed, scenery.probed), ui.theme.dead),
                ((cell := lit or self.hovered(ui)) and (cell, cell), ui.theme.accent),
            ):
                if corners:
                    (top, left), (bottom, right) = corners
                    frame = camera.rect_of(range(top, bottom + 1), range(left, right + 1))
                    frame = frame.inflate(4, 4).clip(view.inflate(20, 20))
                    pygame.draw.rect(ui.surface, colour, frame, ui.pixels(2), ui.pixels(5))
        if camera.zoom:
            self._draw_minimap(ui, rect, scenery)

    def hovered(self, ui: Ui) -> Cell | None:
        pointer = ui.pointer_in(self.camera.view)
        return pointer and self._cell_in_maze(pointer)

    def _draw_minimap(self, ui: Ui, board: Rect, scenery: Scenery) -> None:
        rows, cols = self.camera.rows, self.camera.cols
        side = min(_MINIMAP, board.height // 3) / max(rows, cols)
        frame = Rect(0, 0, max(24, cols * side) + 10, max(24, rows * side) + 10)
        frame.bottomright = board.right - 6, board.bottom - 6
        ui.panel(frame, ui.theme.accent)
        camera, view = self._minimap.camera, ui.on_screen(frame.inflate(-8, -8))
        camera.aim(view, rows, cols, ui.scale)
        with ui.clipped(view):
            self._minimap.draw(ui, scenery, least_piece=9)
            seen = camera.rect_of(*self.camera.visible()).inflate(4, 4).clip(view)
            pygame.draw.rect(ui.surface, ui.theme.text, seen, ui.pixels(1.5))

        def look(drag: Drag) -> None:
            self.following = False
            self.camera.look_at(*camera.point_at(drag.at))

        ui.listen(Spot(ui.on_screen(frame), drag=look, name="minimap"))

    def _cell_in_maze(self, pixel: Pixel) -> Cell | None:
        row, col = self.camera.cell_at(pixel)
        return (row, col) if 0 <= row < self.camera.rows and 0 <= col < self.camera.cols else None

    def _toggle_follow(self) -> None:
        self.following, self._runner_was = not self.following, None

    def _zoom_on_runner(self, factor: float) -> None:
        self.camera.zoom_by(factor, self.camera.view.center)
        self._runner_was = None

    def _wheel(self, ui: Ui, turn: float) -> None:
        if pointer := ui.pointer_in(self.camera.view):
            self.camera.zoom_by(_ZOOM_STEP ** max(-10, min(turn, 10)), pointer)

    def _drag(self, drag: Drag) -> None:
        if self.on_stroke and drag.button == pygame.BUTTON_LEFT:
            self.on_stroke(drag)
        elif drag.stage == "move" and drag.has_moved and self.camera.zoom:
            self.following = False
            self.camera.pan(drag.before[0] - drag.at[0], drag.before[1] - drag.at[1])
        elif drag.stage == "release" and not drag.has_moved and drag.button == pygame.BUTTON_LEFT:
            cell = self._cell_in_maze(drag.at)
            if cell and self.on_click:
                self.on_click(cell)
