"""Asks the user to click the wall, start and finish of a maze whose file left them unclear."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from pygame import Rect

from game.maze.errors import MazeError
from game.maze.lattice import Lattice
from game.maze.model import PASSAGE, WALL, Cell, Maze
from game.maze.reading.sheet import Reading, UndecidedError, grid_of
from game.replay.algorithm import ENDS
from game.window.board.board import BoardCommands
from game.window.board.contents import BoardContents
from game.window.board.symbols import CellLabels
from game.window.context import Context, Scene, modes
from game.window.dialogs import opening
from game.window.document.files import own_file
from game.window.panels.caption_panel import CAPTION_HEIGHT, draw_caption
from game.window.panels.maze_panel import draw_maze_panel
from game.window.ui.canvas import cut
from game.window.ui.commands import Command
from game.window.ui.widgets import Ui


class PickEndsScene(Scene):
    def __init__(self, context: Context, mode: modes.PickEnds) -> None:
        self.context, self._source = context, mode.lacking.source
        self._name = Path(self._source).name
        self._first = mode.lacking
        self._cancel = Command("Cancel", partial(context.go, modes.Watch()), ("Esc",))
        self._ask(mode.lacking, mode.lacking.wall)

    def enter(self) -> None:
        self.context.panels.board.on_click = self._pick
        self.context.panels.board.camera.fit()

    def commands(self) -> list[Command]:
        return [self._cancel, self._back_command(), *BoardCommands(self.context.panels.board)]

    def when_maze_is_ready(self, action: Callable[[], object]) -> None:
        self.context.tell(f"First click the {self._wanted}.")

    def draw(self, ui: Ui, area: Rect) -> None:
        strip, board = cut(area, "bottom", CAPTION_HEIGHT), self.context.panels.board
        for command in self._cancel, self._back_command():
            ui.button(cut(strip, "right", 90).inflate(0, -14), command)
        banner, words = "Click a wall", "The file does not show what is wall and what is passage."
        if self._wall:
            banner = f"Click the {self._wanted}"
            words = f"The file does not say where the {self._wanted} is."
        draw_caption(ui, strip, words, banner, ui.theme.accent)
        contents = BoardContents(self._lattice, self._tiles, self._start, self._finish, self._wall)
        draw_maze_panel(ui, area, board, contents, self._name, ENDS * bool(self._wall))
        if not self._wall:
            self._symbols.tint(ui, board.camera, board.hovered(ui))
        unwritten = self._wall + self._passage * bool(self._wall)
        self._symbols.write(ui, board.camera, unwritten, self._start or self._finish)

    @property
    def _wanted(self) -> str:
        return "wall" if not self._wall else "finish" if self._start else "start"

    def _ask(self, undecided: UndecidedError, wall: str) -> None:
        self._undecided, self._wall, rows = undecided, wall, undecided.symbols
        self._start, self._finish = (undecided.start, undecided.finish) if wall else (None, None)
        self._lattice, self._symbols = Lattice(len(rows), len(rows[0])), CellLabels(rows)
        self._grid = grid_of(rows, wall)
        self._tiles = self._lattice.tiles(self._grid)
        middle = [symbol for symbol in "".join(rows[len(rows) // 2 :][:2]) if symbol not in wall]
        self._passage = max(set(middle), key=middle.count, default=PASSAGE)

    def _back_command(self) -> Command:
        def back() -> None:
            if self._start:
                self._start = None
            else:
                self._ask(self._first, "")

        return Command("Back", back, ("Backspace", "Ctrl+Z"), bool(self._wall))

    def _pick(self, cell: Cell) -> None:
        if not self._wall:
            self._pick_wall(self._undecided.symbols[cell[0]][cell[1]])
        elif self._grid[cell[0]][cell[1]] == WALL:
            self.context.tell(f"{cell} is a wall. Click a passage.")
        elif cell == self._start:
            self._start = None
        elif self._start:
            self._open(Reading([Maze(self._grid, self._start, cell)], ""))
        elif self._finish and cell != self._finish:
            self._open(Reading([Maze(self._grid, cell, self._finish)], ""))
        else:
            self._start, self._finish = cell, None

    def _pick_wall(self, symbol: str) -> None:
        """Read the maze again, treating the symbol that the user clicked as the wall."""
        try:
            self._open(self._undecided.with_wall(symbol))
        except UndecidedError as undecided:
            self._ask(undecided, undecided.wall)
        except MazeError as error:
            self.context.tell(f"With that as the wall, {error.cause}", is_problem=True)

    def _open(self, reading: Reading) -> None:
        path = own_file(self._source)
        opening.show_mazes(self.context, self._name, reading.mazes, path, 0, reading.inferred)
