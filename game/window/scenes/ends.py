"""A maze that the reader could not settle gets its wall and its ends from the user's clicks."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from pygame import Rect

from game.maze.lattice import Lattice
from game.maze.model import PASSAGE, WALL, Cell
from game.maze.reading.undecided import grid_of
from game.replay.algorithm import ENDS
from game.window.board.board import BoardCommands
from game.window.board.contents import BoardContents
from game.window.board.symbols import Symbols
from game.window.context import Context, Scene, places
from game.window.dialogs import opening
from game.window.document.files import own_file
from game.window.panels.caption_panel import CAPTION_HEIGHT, draw_caption
from game.window.panels.maze_panel import draw_maze_panel
from game.window.ui.canvas import cut
from game.window.ui.commands import Command
from game.window.ui.widgets import Ui


class PickEnds(Scene):
    def __init__(self, context: Context, place: places.PickEnds) -> None:
        self.context, self._undecided = context, place.lacking
        self._name, self._rows = Path(place.lacking.source).name, place.lacking.symbols
        self._lattice = Lattice(len(self._rows), len(self._rows[0]))
        self._symbols = Symbols(self._rows)
        self._start: Cell | None = None
        self._set_wall(place.lacking.wall)
        self._cancel = Command("Cancel", partial(context.go, places.Watch()), ("Esc",))

    def enter(self) -> None:
        self.context.panels.board.on_click = self._pick
        self.context.panels.board.camera.fit()

    def commands(self) -> list[Command]:
        return [self._cancel, self._back_command(), *BoardCommands(self.context.panels.board)]

    def when_maze_is_ready(self, action: Callable[[], object]) -> None:
        self.context.tell(f"First click {'a wall, ' * (not self._wall)}the start and the finish.")

    def draw(self, ui: Ui, area: Rect) -> None:
        strip, board = cut(area, "bottom", CAPTION_HEIGHT), self.context.panels.board
        for command in self._cancel, self._back_command():
            ui.button(cut(strip, "right", 90).inflate(0, -14), command)
        banner, words = "Click a wall", "The file does not show which symbol that is."
        if self._wall:
            banner = "Now click the finish" if self._start else "Click the start"
            words = "The file does not say where it is."
        draw_caption(ui, strip, words, banner, ui.theme.accent)
        contents = BoardContents(self._lattice, self._tiles, self._start, None, self._wall)
        draw_maze_panel(ui, area, board, contents, self._name, ENDS * bool(self._wall))
        if not self._wall:
            self._symbols.tint(ui, board.camera, board.hovered(ui))
        unwritten = self._wall + PASSAGE * bool(self._wall)
        self._symbols.write(ui, board.camera, unwritten, self._start)

    def _back_command(self) -> Command:
        def back() -> None:
            if not self._start:
                self._set_wall("")
            self._start = None

        return Command("Back", back, ("Backspace", "Ctrl+Z"), bool(self._wall))

    def _set_wall(self, wall: str) -> None:
        self._wall, self._grid = wall, grid_of(self._rows, wall)
        self._tiles = self._lattice.tiles(self._grid)

    def _pick(self, cell: Cell) -> None:
        if not self._wall:
            self._set_wall(self._rows[cell[0]][cell[1]])
        elif self._grid[cell[0]][cell[1]] == WALL:
            self.context.tell(f"{cell} is a wall. Click a passage.")
        elif self._start in (None, cell):
            self._start = None if self._start else cell
        elif self._start:
            maze = self._undecided.finish_reading(self._wall, self._start, cell)
            opening.show_mazes(self.context, self._name, [maze], own_file(self._undecided.source))
