"""The Open dialog: recent files on the left, and a folder on the right."""

import os
from functools import partial
from pathlib import Path

import platformdirs
from pygame import Rect

from game.window.context import Context
from game.window.dialogs import opening
from game.window.document.files import typed_name, working_folder
from game.window.platform.folders import is_folder_name, names_in, split_name
from game.window.ui.canvas import cut
from game.window.ui.commands import Command
from game.window.ui.dialog import Choose, Dialog, draw_heading
from game.window.ui.mouse import Spot
from game.window.ui.scrolling import Scrolling
from game.window.ui.text_box import TextBox
from game.window.ui.widgets import Ui

_ROW, _SIDE = 25, 220


def show_browser(context: Context) -> None:
    browser = Browser(context)
    buttons = [Command("Open", browser.open_typed), Command("Cancel", lambda: None)]
    browser.dialog = Dialog("Open", "", list, [browser.box], buttons, browser)
    context.ask(browser.dialog)


class Browser:
    size = 760, 430
    dialog: Dialog

    def __init__(self, context: Context) -> None:
        self._context = context
        self._recent = [path for path in context.remembered.recent_files if os.path.exists(path)]  # noqa: PTH110
        self._usual_folders = _usual_folders()
        self.box = TextBox("Name or path", hint="a maze, a picture of one, or a program")
        self._folder = context.document.path.parent if context.document.path else working_folder()
        self._listed: tuple[Path, str] | None = None  # the folder and the start of the names
        self._names: list[str] = []
        self._chosen = -1
        self._scrolling = Scrolling()

    def open_typed(self) -> None:
        """Open the file or folder that is selected in the list, or else the one that was typed.

        Part of a name is enough if only one name begins that way.
        """
        folder, start = self._list()
        path = folder / start
        if self._chosen >= 0 or (start and len(self._names) == 1 and not os.path.exists(path)):  # noqa: PTH110
            path = folder / self._names[self._chosen]
        if os.path.isfile(path):  # noqa: PTH113
            self._open(path)
            return
        self._context.ask(self.dialog)
        if os.path.isdir(path):  # noqa: PTH112
            self._go(path)
        else:
            self.dialog.problem = f"There is no {path.name} in this folder."

    def press(self, key: str, choose: Choose) -> bool:
        folder, _ = self._list()
        if key in ("Up", "Down") and self._names:
            by = 1 if key == "Down" else -1
            self._chosen = max(0, min(self._chosen + by, len(self._names) - 1))
            self._scrolling.show(self._chosen)
        elif key == "Tab" and self._names:
            self._folder = folder
            self.box.set(self._names[max(0, self._chosen)])
        else:
            return False
        return True

    def draw(self, ui: Ui, rect: Rect, choose: Choose) -> None:
        self._draw_side(ui, cut(rect, "left", _SIDE, 12))
        folder, _ = self._list()
        bar = cut(rect, "top", 28, 4)
        up = Command("Up a folder", partial(self._go, folder.parent), (), folder.parent != folder)
        ui.button(cut(bar, "left", 44), up, "Up")
        ui.text(_tail(str(folder), bar.width / ui.advance(13)), bar.midleft, 13, ui.theme.faint)
        ui.box(rect, ui.theme.floor, 6)
        ui.box(rect, ui.theme.edge, 6, outline=1)
        if not self._names:
            ui.text("Nothing here", rect.center, 13, ui.theme.faint, "center")
        for number, row in self._scrolling.rows(ui, rect.inflate(-8, -8), len(self._names), _ROW):
            name = self._names[number]
            if number == self._chosen:
                ui.box(row, ui.theme.raised, 5)
            whole, sign = row.copy(), cut(row, "left", 24, 0)
            click = partial(self._click, number, choose)
            ui.listen(Spot(ui.on_screen(sign), click))
            ui.row(row, Command(name, click))
            _draw_sign(ui, sign, is_folder_name(name))
            if number == self._chosen:
                ui.box(whole, ui.theme.accent, 5, outline=1)

    def _click(self, number: int, choose: Choose) -> None:
        """Choose a name at the first click, and open it at the second."""
        if number == self._chosen:
            choose(self.dialog.buttons[0])
        else:
            self._chosen = number

    def _draw_side(self, ui: Ui, rect: Rect) -> None:
        draw_heading(ui, cut(rect, "top", _ROW, 0), "Go to")
        for words, folder in self._usual_folders.items():
            ui.row(cut(rect, "top", _ROW, 0), Command(words, partial(self._go, folder)))
        draw_heading(ui, cut(rect, "top", _ROW, 0), "Recent")
        if not self._recent:
            ui.text("None yet", (rect.left + 5, rect.top + _ROW / 2), 13, ui.theme.faint)
        names = [path.name for path in self._recent]
        for path in self._recent[: rect.height // _ROW]:
            label = path.name + f" in {path.parent.name}" * (names.count(path.name) > 1)
            ui.row(cut(rect, "top", _ROW, 0), Command(label, partial(self._open, path)))

    def _list(self) -> tuple[Path, str]:
        """Update the list of names to match what is typed."""
        typed_folder, start = split_name(typed_name(self.box.text))
        listed = Path(os.path.normpath(self._folder / typed_folder)), start
        if listed != self._listed:
            self._listed, self._names, self._chosen = listed, names_in(*listed), -1
            self._scrolling, self.dialog.problem = Scrolling(), ""
        return listed

    def _go(self, folder: Path) -> None:
        self._folder, self._listed = folder, None
        self.box.set("")

    def _open(self, path: Path) -> None:
        self._context.close_dialog()
        opening.open_file(self._context, str(path))


def _usual_folders() -> dict[str, Path]:
    folders = {
        "Working folder": working_folder(),
        "Home folder": Path(os.path.expanduser("~")),  # noqa: PTH111
        "Desktop": platformdirs.user_desktop_path(),
        "Documents": platformdirs.user_documents_path(),
        "Downloads": platformdirs.user_downloads_path(),
    }
    return {words: folder for words, folder in folders.items() if os.path.isdir(folder)}  # noqa: PTH112


def _tail(words: str, columns: float) -> str:
    return words if len(words) <= columns else "…" + words[1 - int(columns) :]


def _draw_sign(ui: Ui, rect: Rect, is_folder: bool) -> None:
    x, y = rect.center
    if is_folder:
        ui.box(Rect(x - 7, y - 6, 7, 4), ui.theme.thread, 1)
        ui.box(Rect(x - 7, y - 4, 15, 10), ui.theme.thread, 2)
    else:
        ui.box(Rect(x - 5, y - 7, 11, 14), ui.theme.faint, 2, outline=1)
