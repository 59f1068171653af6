"""A text box in which the user can type and edit one line."""

from collections.abc import Callable

from pygame import Rect

from game.window.ui.mouse import Spot
from game.window.ui.widgets import Ui

_LONGEST = 1000


class TextBox:
    def __init__(self, label: str, text: str = "", hint: str = "") -> None:
        self.label, self.hint = label, hint
        self.text = text
        self.caret = len(text)
        self.selected = False  # all of it, so that typing replaces it

    def set(self, text: str) -> None:
        self.text, self.caret, self.selected = text, len(text), False

    def type(self, typed: str) -> None:
        if self.selected:
            self.set("")
        typed = "".join(filter(str.isprintable, typed))[: max(0, _LONGEST - len(self.text))]
        self.text = self.text[: self.caret] + typed + self.text[self.caret :]
        self.caret += len(typed)

    def press(self, key: str) -> None:
        moves = {"Left": self.caret - 1, "Right": self.caret + 1, "Home": 0, "End": len(self.text)}
        if key in moves:
            self.caret, self.selected = max(0, min(moves[key], len(self.text))), False
        elif key == "Ctrl+A":
            self.selected = True
        elif key in ("Backspace", "Delete") and self.selected:
            self.set("")
        elif key == "Delete" or (key == "Backspace" and self.caret):
            self.caret -= key == "Backspace"
            self.text = self.text[: self.caret] + self.text[self.caret + 1 :]

    def draw(self, ui: Ui, rect: Rect, focused: bool, focus: Callable[[], object]) -> None:
        theme = ui.theme
        ui.listen(Spot(ui.on_screen(rect), focus, name=self.label))
        ui.box(rect, theme.floor, 6)
        ui.box(rect, theme.accent if focused else theme.edge, 6, outline=2 if focused else 1)
        left, step = rect.left + 8, ui.advance(13)
        columns = max(1, int((rect.width - 16) / step))
        first = max(0, self.caret - columns)
        shown = self.text[first : first + columns]
        if focused and self.selected and shown:
            ui.box(Rect(left, rect.top + 6, len(shown) * step, rect.height - 12), theme.raised)
        ink = theme.text if shown else theme.faint
        ui.text(shown or self.hint, (left, rect.centery), 13, ink, width=rect.width - 12)
        if focused:
            caret = Rect(left + (self.caret - first) * step, rect.top + 6, 2, rect.height - 12)
            ui.box(caret, theme.accent)
