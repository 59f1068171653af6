"""The widget that shows a maze on the screen, and lets the user zoom it and drag it about."""

from collections.abc import Callable
from functools import partial

import pygame
from pygame import Rect

from game.maze.model import Cell
from game.window.board.contents import BoardContents
from game.window.board.view import View
from game.window.ui.commands import Command, CommandSet, Group
from game.window.ui.mouse import Drag, Pixel, Spot
from game.window.ui.widgets import Ui

_MINIMAP = 130
_ZOOM_STEP = 1.3


class Board:
    def __init__(self) -> None:
        self._view, self._minimap = View(least_piece=18), View(least_piece=9)
        self.camera = self._view.camera
        self.following = True
        self.on_click: Callable[[Cell], object] | None = None
        self.on_stroke: Callable[[Drag], None] | None = None  # takes the left button from panning
        self._runner_was: tuple[float, float] | None = None
        self._minimap_is_low = True

    def draw(self, ui: Ui, rect: Rect, contents: BoardContents, lit: Cell | None = None) -> None:
        camera, view, lattice = self.camera, ui.on_screen(rect), contents.lattice
        camera.aim(view, lattice.rows, lattice.cols, ui.scale)
        runner = (contents.runner.row, contents.runner.col) if contents.runner else None
        if self.following and runner and runner != self._runner_was:
            camera.keep_in_view(runner[1] + 0.5, runner[0] + 0.5)
        self._runner_was = runner
        ui.listen(
            Spot(view, drag=self._drag, wheel=lambda turn: self._wheel(ui, turn), name="maze")
        )
        with ui.clipped(view):
            self._view.draw(ui, contents, lit or self.hovered(ui))
        if camera.zoom:
            self._draw_minimap(ui, rect, contents)

    def hovered(self, ui: Ui) -> Cell | None:
        pointer = ui.pointer_in(self.camera.view)
        return pointer and self._cell_in_maze(pointer)

    def _draw_minimap(self, ui: Ui, board: Rect, contents: BoardContents) -> None:
        rows, cols = self.camera.rows, self.camera.cols
        side = min(_MINIMAP, board.height // 3) / max(rows, cols)
        frame = Rect(0, 0, max(24, cols * side) + 10, max(24, rows * side) + 10)
        inside = board.inflate(-12, -12)
        frame.bottomright = inside.bottomright
        if self.following and self._runner_was:  # it keeps out of the runner's way
            corner = ui.on_screen(frame).inflate(self.camera.tile, self.camera.tile)
            self._minimap_is_low = not corner.collidepoint(self.camera.centre_of(*self._runner_was))
        if not self._minimap_is_low:
            frame.top = inside.top
        ui.panel(frame, ui.theme.accent)
        camera, view = self._minimap.camera, ui.on_screen(frame.inflate(-8, -8))
        camera.aim(view, rows, cols, ui.scale)
        with ui.clipped(view):
            self._minimap.draw(ui, contents)
            seen = camera.rect_of(*self.camera.visible()).inflate(4, 4).clip(view)
            pygame.draw.rect(ui.surface, ui.theme.text, seen, ui.pixels(1.5))

        def look(drag: Drag) -> None:
            self.following = False
            self.camera.look_at(*camera.point_at(drag.at))

        ui.listen(Spot(ui.on_screen(frame), drag=look, name="minimap"))

    def _cell_in_maze(self, pixel: Pixel) -> Cell | None:
        row, col = self.camera.cell_at(pixel)
        return (row, col) if 0 <= row < self.camera.rows and 0 <= col < self.camera.cols else None

    def toggle_follow(self) -> None:
        self.following, self._runner_was = not self.following, None

    def zoom_on_runner(self, factor: float) -> None:
        self.camera.zoom_by(factor, self.camera.view.center)
        self._runner_was = None

    def _wheel(self, ui: Ui, turn: float) -> None:
        if pointer := ui.pointer_in(self.camera.view):
            self.camera.zoom_by(_ZOOM_STEP ** max(-10, min(turn, 10)), pointer)
            runner = self._runner_was and self.camera.centre_of(*self._runner_was)
            if runner and not self.camera.view.collidepoint(runner):
                self.following = False  # the user wants to look at something else

    def _drag(self, drag: Drag) -> None:
        if self.on_stroke and drag.button == pygame.BUTTON_LEFT:
            self.on_stroke(drag)
        elif drag.kind == "move" and drag.has_moved and self.camera.zoom:
            self.following = False
            self.camera.pan(drag.before[0] - drag.at[0], drag.before[1] - drag.at[1])
        elif drag.kind == "release" and not drag.has_moved and drag.button == pygame.BUTTON_LEFT:
            cell = self._cell_in_maze(drag.at)
            if cell and self.on_click:
                self.on_click(cell)


class BoardCommands(CommandSet):
    def __init__(self, board: Board) -> None:
        command, zoomed = partial(Command, group=Group.BOARD), board.camera.zoom is not None
        closer, further = (partial(board.zoom_on_runner, _ZOOM_STEP**by) for by in (2, -2))
        self.zoom_in = command("Zoom in", closer, ("Z",), repeats=True)
        self.zoom_out = command("Zoom out", further, ("X",), zoomed, repeats=True)
        self.fit = command("Fit the maze", board.camera.fit, ("F",), zoomed)
        self.follow = command("Follow the runner", board.toggle_follow, ("L",), on=board.following)
