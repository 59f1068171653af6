"""Draws variables and their values, and highlights those that have just changed."""

import re
from difflib import SequenceMatcher
from typing import NamedTuple

from pygame import Rect

from game.replay.inspection import Watched, shortened
from game.window.ui.text import in_columns
from game.window.ui.widgets import Ui

SHARED = "shared"  # the note beside data that no call owns
_PAD = 5
_TOKEN = re.compile(r"\([^()]*\)|-?\w+|\W")


class _Chip(NamedTuple):
    name: str
    value: str
    left: float
    line: int


class Variables:
    """Variables laid out in small boxes. The stack needs their height before it draws them."""

    def __init__(
        self, ui: Ui, watched: Watched, note: str, width: int, size: int, most_lines: int
    ) -> None:
        self._watched, self._note = watched, note
        self._size, self._pitch, self._step = size, round(1.65 * size), ui.advance(size)
        self._chips: list[_Chip] = []
        left, line, columns = 0.0, 0, int((width - 2 * _PAD) / self._step)
        for number, (name, value) in enumerate(watched.variables.items()):
            value = shortened(in_columns(value), columns - len(in_columns(name)) - 3)
            if left and left + self._width(name, value) > width:
                if line + 1 >= most_lines:
                    self._note = f"and {len(watched.variables) - number} more"
                    break
                left, line = 0, line + 1
            self._chips.append(_Chip(name, value, left, line))
            left += self._width(name, value) + 4
        if left and left + len(self._note) * self._step > width:
            if self._note == SHARED:  # that is not worth a line of its own
                self._note = ""
            line += bool(self._note)
        self.height = (line + 1) * self._pitch + 2

    def draw(self, ui: Ui, rect: Rect) -> None:
        theme, size = ui.theme, self._size
        for chip in self._chips:
            top, width = rect.top + chip.line * self._pitch, self._width(chip.name, chip.value)
            self._draw_chip(ui, Rect(rect.left + chip.left, top + 1, width, self._pitch - 2), chip)
        middle = rect.bottom - 2 - self._pitch / 2
        if self._chips:
            ui.text(self._note, (rect.right, middle), size, theme.accent, "midright", rect.width)
        else:
            ui.text(self._note, (rect.left, middle), size, theme.faint, width=rect.width)

    def _draw_chip(self, ui: Ui, box: Rect, chip: _Chip) -> None:
        """Draw one variable in its box, highlighted if the value has changed.

        In a list, a set or a dictionary, only the new parts are highlighted.
        """
        theme, is_changed = ui.theme, chip.name in self._watched.changed
        before = in_columns(self._watched.changed.get(chip.name, ""))
        is_edited = before[:1] in ("[", "{") and before[0] == chip.value[:1]
        is_whole = is_changed and not is_edited
        ui.box(box, theme.accent if is_whole else theme.panel, 4)
        if is_edited:
            ui.box(box, theme.accent, 4, outline=1)
        ink = theme.on_accent if is_whole else theme.accent if is_edited else theme.faint
        left = box.left + _PAD + self._step
        left += ui.text(f"{chip.name} =", (box.left + _PAD, box.centery), self._size, ink)
        for piece, is_new in _pieces(before, chip.value) if is_edited else [(chip.value, is_whole)]:
            if is_new:
                ui.box(Rect(left, box.top, len(piece) * self._step + 1, box.height), theme.accent)
            ink = theme.on_accent if is_new else theme.text
            left += ui.text(piece, (left, box.centery), self._size, ink)

    def _width(self, name: str, value: str) -> float:
        return (len(in_columns(name)) + 3 + len(value)) * self._step + 2 * _PAD


def _pieces(before: str, now: str) -> list[tuple[str, bool]]:
    """Split the text `now` into (piece, is_new) pairs, by comparing it with the text `before`."""
    old, new = _TOKEN.findall(before), _TOKEN.findall(now)
    edits = SequenceMatcher(None, old, new, autojunk=False).get_opcodes()
    return [("".join(new[a:b]), edit != "equal") for edit, _, _, a, b in edits if a < b]
