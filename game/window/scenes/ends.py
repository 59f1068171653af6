"""A maze that lacks only its ends gets them from two clicks."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from pygame import Rect

from game.maze.lattice import Lattice
from game.maze.model import WALL, Cell, Maze
from game.maze.reading.ends import MissingEndsError
from game.window.board.scenery import Scenery
from game.window.panels.maze_panel import ENDS, draw_maze_panel
from game.window.panels.stage import CAPTION_HEIGHT, draw_caption
from game.window.scenes.scene import Scene
from game.window.ui.canvas import cut
from game.window.ui.commands import Command, Commands
from game.window.ui.widgets import Ui

if TYPE_CHECKING:
    from game.window.app import App


class PickEnds(Scene):
    def __init__(self, app: App, lacking: MissingEndsError) -> None:
        super().__init__(app)
        self.name, self.grid = Path(lacking.source).name, lacking.grid
        self.lattice = Lattice(len(self.grid), len(self.grid[0]))
        self.tiles = self.lattice.tiles(self.grid)
        self.start: Cell | None = None

    def enter(self) -> None:
        self.app.stage.board.on_click = self._pick
        self.app.stage.board.camera.fit()

    def commands(self) -> Commands:
        return {
            "cancel": Command("Cancel", self.app.watch, ("Esc",)),
            **self.app.stage.board.commands(),
        }

    def when_maze_is_ready(self, action: Callable[[], object]) -> None:
        self.app.tell("First click the start and the finish.")

    def draw(self, ui: Ui, area: Rect, commands: Commands) -> None:
        strip = cut(area, "bottom", CAPTION_HEIGHT)
        ui.button(cut(strip, "right", 90).inflate(0, -14), commands["cancel"])
        banner = "Now click the finish" if self.start else "Click the start"
        draw_caption(ui, strip, "The file does not say where it is.", banner, ui.theme.accent)
        scenery = Scenery(self.lattice, self.tiles, self.start, None)
        draw_maze_panel(ui, area, self.app.stage.board, scenery, self.name, ENDS)

    def _pick(self, cell: Cell) -> None:
        if self.grid[cell[0]][cell[1]] == WALL:
            self.app.tell(f"{cell} is a wall. Click a passage.")
        elif self.start in (None, cell):
            self.start = None if self.start else cell
        elif self.start:
            self.app.desk.open(self.name, [Maze(self.grid, self.start, cell)])
            self.app.watch()
