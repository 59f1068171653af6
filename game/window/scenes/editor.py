"""The editor, in which the user draws a maze."""

import math
from collections.abc import Callable
from functools import partial

from pygame import Rect

from game.jobs import Job
from game.maze.model import Cell, parse_size
from game.replay.algorithm import ENDS
from game.search.algorithms import shortest_path
from game.search.solution import Solution
from game.window.board.board import BoardCommands
from game.window.board.contents import BoardContents
from game.window.context import Context, Scene, modes
from game.window.document.draft import Draft
from game.window.panels.caption_panel import CAPTION_HEIGHT, draw_caption
from game.window.panels.captions import steps_in_words
from game.window.panels.maze_panel import draw_maze_panel
from game.window.scenes.parts.shared_commands import SharedCommands
from game.window.ui.canvas import cut
from game.window.ui.commands import Command, CommandSet
from game.window.ui.dialog import Dialog
from game.window.ui.mouse import Drag
from game.window.ui.text_box import TextBox
from game.window.ui.widgets import BAR_HEIGHT, Ui

_CHECKED_MID_STROKE = 100_000  # tiles; a larger maze is checked when the stroke ends
_GRIP = 9  # layout units around an end that pick it up, however small the tiles


class EditorScene(Scene):
    mouse_help = (
        "Drag from a passage to draw walls, and from a wall to erase. Drag S or F to move it. "
        "The wheel zooms, and the right button pans."
    )

    def __init__(self, context: Context, mode: modes.Editor) -> None:
        self.context = context
        self.draft = context.document.draft = context.document.draft or Draft(context.document.maze)
        self._committed = self._checked = self.draft.version
        self._check: Job[Solution] = Job(shortest_path(context.document.maze))
        self._carried: Cell | None = None  # the end that is being dragged, by where it was
        self._carried_to: Cell = (0, 0)
        self._pen: Cell | None = None  # where the stroke has got to
        self._drawing = True  # or erasing

    def enter(self) -> None:
        self.context.panels.board.on_stroke = self._stroke

    def commit(self) -> None:
        if self._committed != self.draft.version:
            self._committed = self.draft.version
            self.context.document.edit(self.draft.maze())

    def commands(self) -> list[Command]:
        return [*EditCommands(self.context, self.draft), *BoardCommands(self.context.panels.board)]

    def update(self, seconds: float) -> bool:
        waiting = self._pen is not None and len(self.draft.tiles) > _CHECKED_MID_STROKE
        if self._checked != self.draft.version and not waiting:
            self.commit()
            self._checked, self._check = (
                self.draft.version,
                Job(shortest_path(self.context.document.maze)),
            )
        return not waiting and not self._check.done and self._check.run(0.008)

    def draw(self, ui: Ui, area: Rect) -> None:
        self._draw_buttons(ui, cut(area, "bottom", BAR_HEIGHT, 2))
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
        contents = BoardContents(draft.lattice, draft.tiles, start, finish, draft.version)
        draw_maze_panel(
            ui,
            area,
            self.context.panels.board,
            contents,
            f"Editing {self.context.document.title}",
            ENDS,
        )

    def _draw_buttons(self, ui: Ui, bar: Rect) -> None:
        commands = EditCommands(self.context, self.draft)
        ui.arcade_button(cut(bar, "left", 100, 4), commands.solve, "SOLVE", lit=True)
        ui.arcade_button(cut(bar, "left", 80, 4), commands.stop, "DONE")
        ui.arcade_button(cut(bar, "left", 80, 12), SharedCommands(self.context).save, "SAVE")
        ui.icon_button(cut(bar, "left", 34, 2), commands.undo, "undo")
        ui.icon_button(cut(bar, "left", 34, 12), commands.redo, "redo")
        ui.button(cut(bar, "left", 60), commands.blank, "Blank")
        lattice = self.draft.lattice
        for words, fewer, more in (
            (f"{lattice.cols} cols", commands.narrower, commands.wider),
            (f"{lattice.rows} rows", commands.shorter, commands.taller),
        ):
            ui.icon_button(cut(bar, "right", 30, 2), more, "plus")
            ui.button(cut(bar, "right", 92, 2), commands.size, words)
            ui.icon_button(cut(bar, "right", 30, 12), fewer, "minus")

    def _stroke(self, drag: Drag) -> None:
        draft, camera = self.draft, self.context.panels.board.camera
        rows, cols = draft.lattice.rows, draft.lattice.cols
        cell = camera.cell_at(drag.at)
        inside = max(0, min(cell[0], rows - 1)), max(0, min(cell[1], cols - 1))
        if drag.kind == "press":
            self._carried = self._end_under(drag)
            self._pen, self._drawing = cell, cell != inside or not draft.is_wall(cell)
        if self._carried:
            self._carried_to = inside if drag.has_moved else self._carried
        elif self._pen:
            # Far outside a maze of tiny tiles, a stroke would be millions of cells long.
            target = max(-1, min(cell[0], rows)), max(-1, min(cell[1], cols))
            draft.paint(target if drag.kind == "press" else self._pen, target, self._drawing)
            self._pen = target
        if drag.kind == "release":
            if self._carried:
                draft.move_end(self._carried, self._carried_to)
            draft.close_change()
            self._carried = self._pen = None

    def _end_under(self, drag: Drag) -> Cell | None:
        camera = self.context.panels.board.camera
        for end in self.draft.start, self.draft.finish:
            near = math.dist(camera.centre_of(*end), drag.at) < _GRIP * camera.unit
            if end == camera.cell_at(drag.at) or (near and camera.tile < _GRIP * camera.unit):
                return end
        return None


class EditCommands(CommandSet):
    def __init__(self, context: Context, draft: Draft) -> None:
        rows, cols = draft.lattice.rows, draft.lattice.cols

        def change(label: str, action: Callable[[], None], *keys: str, can: bool = True) -> Command:
            def make() -> None:
                context.mouse.let_go()
                action()

            return Command(label, make, keys, can, repeats=True)

        def resize(label: str, key: str, rows: int, cols: int) -> Command:
            return change(label, partial(draft.resize, rows, cols), key, can=rows * cols > 1)

        self.solve = Command("Solve it", partial(context.go, modes.Watch(playing=True)), ("Enter",))
        self.stop = Command("Stop editing", partial(context.go, modes.Watch()), ("Esc",))
        self.undo = change("Undo", draft.undo, "Ctrl+Z", can=bool(draft.undos))
        self.redo = change("Redo", draft.redo, "Ctrl+Y", "Ctrl+Shift+Z", can=bool(draft.redos))
        blank = change("Start from blank", draft.blank, "Delete", "Backspace")
        self.blank = blank._replace(repeats=False)
        self.size = Command("Type a size", partial(_ask_for_size, context, draft), ("S",))
        self.shorter = resize("One row fewer", "Up", rows - 1, cols)
        self.taller = resize("One row more", "Down", rows + 1, cols)
        self.narrower = resize("One column fewer", "Left", rows, cols - 1)
        self.wider = resize("One column more", "Right", rows, cols + 1)


def _ask_for_size(context: Context, draft: Draft) -> None:
    box = TextBox("Rows x columns", f"{draft.lattice.rows}x{draft.lattice.cols}")
    box.selected = True
    resize = Command("Resize", lambda: draft.resize(*parse_size(box.text)))
    context.ask(Dialog("Size", "", list, [box], [resize, Command("Cancel", lambda: None)]))
