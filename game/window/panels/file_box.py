"""The box in the header that opens a file by its name, and completes it as it is typed."""

import os
from collections.abc import Callable
from functools import partial

from pygame import Rect

from game.maze.bundled import levels, locate
from game.window.platform.folders import is_folder_name, names_in, split_name
from game.window.ui.canvas import cut
from game.window.ui.commands import Command
from game.window.ui.mouse import Pixel, Spot
from game.window.ui.text_box import TextBox
from game.window.ui.widgets import Ui

Opener = Callable[[str], None]

_MOST_ROWS, _ROW, _LIST_WIDTH = 8, 24, 330
_LABEL, _HINT = "File", "file name"


class FileBox:
    """The text box for a file's name. It is empty unless a name is being typed or corrected."""

    def __init__(self) -> None:
        self.box = TextBox(_LABEL, hint=_HINT)
        self.focused = False
        self.submitted = ""
        self._completed: str | None = None  # the text that `_names` complete
        self._names: list[str] = []
        self._chosen = -1
        self._covered: list[Rect] = []  # pixels

    def focus(self) -> None:
        if not self.focused:
            self._edit("")

    def reopen(self) -> None:
        """Put the last name back in the box, so that the user can correct it."""
        self._edit(self.submitted)

    def covers(self, pixel: Pixel) -> bool:
        return any(rect.collidepoint(pixel) for rect in self._covered)

    def press(self, key: str, open_file: Opener) -> None:
        names, typed = self._completions(), self.box.text
        if key in ("Up", "Down") and names:
            self._chosen = max(-1, min(self._chosen + (1 if key == "Down" else -1), len(names) - 1))
        elif key == "Tab" and names:
            shared = os.path.commonprefix(names)  # noqa: RUF071
            is_new = self._chosen < 0 and len(shared) > len(typed)
            self.box.set(shared if is_new else names[max(0, self._chosen)])
        elif key == "Enter" and (self._chosen >= 0 or (len(names) == 1 and not _exists(typed))):
            self._take(names[self._chosen], open_file)
        elif key == "Enter":
            self._submit(typed, open_file)
        else:
            self.box.press(key)

    def draw(self, ui: Ui, rect: Rect, open_file: Opener) -> None:
        """Draw the box and, below `rect`, its list of completions."""
        self._covered = [ui.on_screen(rect)]
        box = self.box if self.focused else TextBox(_LABEL, hint=_HINT)
        box.draw(ui, rect, self.focused, self.focus)
        if self.focused and self._completions():
            self._draw_list(ui, rect, open_file)

    def _draw_list(self, ui: Ui, box: Rect, open_file: Opener) -> None:
        first = max(0, self._chosen + 1 - _MOST_ROWS)
        shown = self._names[first : first + _MOST_ROWS]
        frame = Rect(box.left, box.bottom + 3, _LIST_WIDTH, (len(shown) + 1) * _ROW + 8)
        frame.clamp_ip(ui.area)
        ui.panel(frame, ui.theme.accent)
        ui.listen(Spot(ui.on_screen(frame)))
        self._covered.append(ui.on_screen(frame))
        inside = frame.inflate(-8, -8)
        for number, name in enumerate(shown, first):
            row = cut(inside, "top", _ROW, 0)
            if number == self._chosen:
                ui.box(row, ui.theme.raised, 5)
                ui.box(row, ui.theme.accent, 5, outline=1)
            label = name.removeprefix(split_name(self.box.text)[0])
            ui.row(row, Command(label, partial(self._take, name, open_file)))
        more = len(self._names) - first - len(shown)
        words = "Tab completes" + (f"; {more:,} more" if more else "")
        ui.text(words, (inside.left + 5, inside.centery), 12, ui.theme.faint)

    def _completions(self) -> list[str]:
        if self.box.text != self._completed:
            self._completed, self._chosen = self.box.text, -1
            self._names = _completions(self.box.text)
        return self._names

    def _take(self, name: str, open_file: Opener) -> None:
        if is_folder_name(name):
            self.box.set(name)
        else:
            self._submit(name, open_file)

    def _submit(self, name: str, open_file: Opener) -> None:
        self.focused, self.submitted = False, name
        open_file(name)

    def _edit(self, text: str) -> None:
        self.focused, self._completed = True, None
        self.box.set(text)


def _completions(typed: str) -> list[str]:
    """List the names that complete what is typed: the user's own files, then our levels."""
    if not typed:
        return []
    folder, start = split_name(typed)
    own = [folder + name for name in names_in(locate(folder), start)]
    return own + [name for name in levels() if name.startswith(typed) and name not in own]


def _exists(name: str) -> bool:
    return os.path.exists(locate(os.path.expanduser(name)))  # noqa: PTH110, PTH111
