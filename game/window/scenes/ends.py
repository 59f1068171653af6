"""A maze that lacks only its ends gets them from two clicks."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from pygame import Rect

from game.maze.lattice import Lattice
from game.maze.model import WALL, Cell, Maze
from game.replay.algorithm import ENDS
from game.window.board.board import BoardCommands
from game.window.board.contents import BoardContents
from game.window.context import Context, Scene, places
from game.window.panels.caption_panel import CAPTION_HEIGHT, draw_caption
from game.window.panels.maze_panel import draw_maze_panel
from game.window.ui.canvas import cut
from game.window.ui.commands import Command
from game.window.ui.widgets import Ui


class PickEnds(Scene):
    def __init__(self, context: Context, place: places.PickEnds) -> None:
        self.context = context
        self.name, self.grid = Path(place.lacking.source).name, place.lacking.grid
        self.lattice = Lattice(len(self.grid), len(self.grid[0]))
        self.tiles = self.lattice.tiles(self.grid)
        self.start: Cell | None = None
        self._cancel = Command("Cancel", partial(context.go, places.Watch()), ("Esc",))

    def enter(self) -> None:
        self.context.panels.board.on_click = self._pick
        self.context.panels.board.camera.fit()

    def commands(self) -> list[Command]:
        return [self._cancel, *BoardCommands(self.context.panels.board)]

    def when_maze_is_ready(self, action: Callable[[], object]) -> None:
        self.context.tell("First click the start and the finish.")

    def draw(self, ui: Ui, area: Rect) -> None:
        strip = cut(area, "bottom", CAPTION_HEIGHT)
        ui.button(cut(strip, "right", 90).inflate(0, -14), self._cancel)
        banner = "Now click the finish" if self.start else "Click the start"
        draw_caption(ui, strip, "The file does not say where it is.", banner, ui.theme.accent)
        contents = BoardContents(self.lattice, self.tiles, self.start, None)
        draw_maze_panel(ui, area, self.context.panels.board, contents, self.name, ENDS)

    def _pick(self, cell: Cell) -> None:
        if self.grid[cell[0]][cell[1]] == WALL:
            self.context.tell(f"{cell} is a wall. Click a passage.")
        elif self.start in (None, cell):
            self.start = None if self.start else cell
        elif self.start:
            self.context.document.open(self.name, [Maze(self.grid, self.start, cell)])
            self.context.go(places.Watch())
