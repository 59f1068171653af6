"""Drawing a maze."""

from __future__ import annotations

import math
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from pygame import Rect

from game.jobs import Job
from game.maze.model import Cell, parse_size
from game.search.algorithms import shortest_path
from game.search.solution import Solution
from game.window.board.scenery import Scenery
from game.window.draft import Draft
from game.window.panels.captions import steps_in_words
from game.window.panels.maze_panel import ENDS, draw_maze_panel
from game.window.panels.stage import CAPTION_HEIGHT, draw_caption
from game.window.scenes.scene import BAR_HEIGHT, Scene
from game.window.ui.canvas import cut
from game.window.ui.commands import Command, Commands
from game.window.ui.dialog import Dialog
from game.window.ui.mouse import Drag
from game.window.ui.text_box import TextBox
from game.window.ui.widgets import Ui

if TYPE_CHECKING:
    from game.window.app import App

_CHECKED_MID_STROKE = 100_000  # tiles; a larger maze is checked when the stroke ends
_GRIP = 9  # layout units around an end that pick it up, however small the tiles


class Editor(Scene):
    mouse_help = (
        "Drag from a passage to draw walls, and from a wall to erase. Drag S or F to move it. "
        "The wheel zooms, and the right button pans."
    )

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.draft = app.desk.draft = app.desk.draft or Draft(app.desk.maze)
        self._committed = self._checked = self.draft.version
        self._check: Job[Solution] = Job(shortest_path(app.desk.maze))
        self._carried: Cell | None = None  # the end that is being dragged, by where it was
        self._carried_to: Cell = (0, 0)
        self._pen: Cell | None = None  # where the stroke has got to
        self._drawing = True  # or erasing

    def enter(self) -> None:
        self.app.stage.board.on_stroke = self._stroke

    def commit(self) -> None:
        if self._committed != self.draft.version:
            self._committed = self.draft.version
            self.app.desk.edit(self.draft.maze())

    def commands(self) -> Commands:
        app, draft = self.app, self.draft
        rows, cols = draft.lattice.rows, draft.lattice.cols

        def resize(label: str, key: str, rows: int, cols: int) -> Command:
            return Command(
                label,
                partial(self._change, draft.resize, rows, cols),
                (key,),
                rows * cols > 1,
                repeats=True,
            )

        undo, redo = (partial(self._change, step) for step in (draft.undo, draft.redo))
        return {
            "solve": Command("Solve it", self._solve, ("Enter",)),
            "edit": Command("Stop editing", self._stop, ("Esc", "E"), on=True),
            "undo": Command("Undo", undo, ("Ctrl+Z",), bool(draft.undos), repeats=True),
            "redo": Command(
                "Redo", redo, ("Ctrl+Y", "Ctrl+Shift+Z"), bool(draft.redos), repeats=True
            ),
            "blank": Command("Start from blank", partial(self._change, draft.blank), ("Delete",)),
            "size": Command("Type a size", self._ask_for_size, ("S",)),
            "shorter": resize("One row fewer", "Up", rows - 1, cols),
            "taller": resize("One row more", "Down", rows + 1, cols),
            "narrower": resize("One column fewer", "Left", rows, cols - 1),
            "wider": resize("One column more", "Right", rows, cols + 1),
            **app.stage.board.commands(),
        }

    def update(self, seconds: float) -> bool:
        waiting = self._pen is not None and len(self.draft.tiles) > _CHECKED_MID_STROKE
        if self._checked != self.draft.version and not waiting:
            self.commit()
            self._checked, self._check = self.draft.version, Job(shortest_path(self.app.desk.maze))
        return not waiting and not self._check.done and self._check.run(0.008)

    def draw(self, ui: Ui, area: Rect, commands: Commands) -> None:
        self._draw_buttons(ui, cut(area, "bottom", BAR_HEIGHT, 2), commands)
        banner, ink = "Checking", ui.theme.faint
        if self._check.done and self._checked == self.draft.version:
            steps = self._check.result.steps
            banner, ink = "No path", ui.theme.dead
            if steps is not None:
                banner, ink = f"Path of {steps_in_words(steps)}", ui.theme.path
        words = "Drag to draw or erase walls. Drag S and F to move them."
        draw_caption(ui, cut(area, "bottom", CAPTION_HEIGHT, 2), words, banner, ink)
        draft = self.draft
        start, finish = (
            self._carried_to if e == self._carried else e for e in (draft.start, draft.finish)
        )
        scenery = Scenery(draft.lattice, draft.tiles, start, finish, draft.version)
        draw_maze_panel(
            ui, area, self.app.stage.board, scenery, f"Editing {self.app.desk.title}", ENDS
        )

    def _draw_buttons(self, ui: Ui, bar: Rect, commands: Commands) -> None:
        ui.arcade_button(cut(bar, "left", 84, 4), commands["solve"], "SOLVE", lit=True)
        ui.arcade_button(cut(bar, "left", 72, 4), commands["edit"]._replace(on=None), "DONE")
        ui.arcade_button(cut(bar, "left", 72, 12), commands["save"], "SAVE")
        ui.icon_button(cut(bar, "left", 34, 2), commands["undo"], "undo")
        ui.icon_button(cut(bar, "left", 34, 12), commands["redo"], "redo")
        ui.button(cut(bar, "left", 60), commands["blank"], "Blank")
        lattice = self.draft.lattice
        for words, fewer, more in (
            (f"{lattice.cols} cols", "narrower", "wider"),
            (f"{lattice.rows} rows", "shorter", "taller"),
        ):
            ui.icon_button(cut(bar, "right", 30, 2), commands[more], "plus")
            ui.button(cut(bar, "right", 92, 2), commands["size"], words)
            ui.icon_button(cut(bar, "right", 30, 12), commands[fewer], "minus")

    def _stop(self) -> None:
        self.app.dialog = None
        self.app.watch()

    def _solve(self) -> None:
        self.app.watch()
        self.app.commands()["solve"].action()

    def _change(self, change: Callable[..., None], *arguments: int) -> None:
        self.app.mouse.let_go()
        change(*arguments)

    def _ask_for_size(self) -> None:
        box = TextBox("Rows x columns", f"{self.draft.lattice.rows}x{self.draft.lattice.cols}")
        box.selected = True
        resize = Command("Resize", lambda: self.draft.resize(*parse_size(box.text)))
        self.app.ask(Dialog("Size", "", list, [box], [resize, Command("Cancel", lambda: None)]))

    def _stroke(self, drag: Drag) -> None:
        draft, camera = self.draft, self.app.stage.board.camera
        rows, cols = draft.lattice.rows, draft.lattice.cols
        cell = camera.cell_at(drag.at)
        inside = max(0, min(cell[0], rows - 1)), max(0, min(cell[1], cols - 1))
        if drag.stage == "press":
            self._carried = self._end_under(drag)
            self._pen, self._drawing = cell, cell != inside or not draft.is_wall(cell)
        if self._carried:
            self._carried_to = inside if drag.has_moved else self._carried
        elif self._pen:
            # Far outside a maze of tiny tiles, a stroke would be millions of cells long.
            target = max(-1, min(cell[0], rows)), max(-1, min(cell[1], cols))
            draft.paint(target if drag.stage == "press" else self._pen, target, self._drawing)
            self._pen = target
        if drag.stage == "release":
            if self._carried:
                draft.move_end(self._carried, self._carried_to)
            draft.close_change()
            self._carried = self._pen = None

    def _end_under(self, drag: Drag) -> Cell | None:
        camera = self.app.stage.board.camera
        for end in self.draft.start, self.draft.finish:
            near = math.dist(camera.centre_of(*end), drag.at) < _GRIP * camera.unit
            if end == camera.cell_at(drag.at) or (near and camera.tile < _GRIP * camera.unit):
                return end
        return None
