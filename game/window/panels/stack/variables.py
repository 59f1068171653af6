"""The variables of one call, with those that have just changed lit."""

from dataclasses import dataclass

from pygame import Rect

from game.maze.errors import printable
from game.replay.inspection import LiveCall
from game.replay.playhead import Playhead
from game.window.ui.widgets import Ui

_PAD = 5


@dataclass(frozen=True)
class _Chip:
    name: str
    value: str
    left: float
    line: int


class Variables:
    """Laid out first, since the stack must know how much room they take."""

    def __init__(
        self, ui: Ui, playhead: Playhead, depth: int, width: int, size: int, most_lines: int
    ) -> None:
        self._call = playhead.call_at(depth)
        self._size, self._pitch, self._step = size, round(1.65 * size), ui.advance(size)
        self._note = _note(playhead, self._call, depth)
        self._chips: list[_Chip] = []
        left, line, columns = 0.0, 0, int((width - 2 * _PAD) / self._step)
        variables = self._call.variables if self._call else {}
        for number, (name, value) in enumerate(variables.items()):
            value = _shortened(value, columns - len(name) - 3)
            if left and left + self._width(name, value) > width:
                if line + 1 >= most_lines:
                    self._note = f"and {len(variables) - number} more"
                    break
                left, line = 0, line + 1
            self._chips.append(_Chip(name, value, left, line))
            left += self._width(name, value) + 4
        if left and left + len(self._note) * self._step > width:
            line += 1
        self.height = (line + 1) * self._pitch + 2

    def draw(self, ui: Ui, rect: Rect) -> None:
        theme, size = ui.theme, self._size
        for chip in self._chips:
            top, width = rect.top + chip.line * self._pitch, self._width(chip.name, chip.value)
            box = Rect(rect.left + chip.left, top + 1, width, self._pitch - 2)
            changed = self._call is not None and chip.name in self._call.changed
            ui.box(box, theme.accent if changed else theme.panel, 4)
            inks = (theme.on_accent,) * 2 if changed else (theme.faint, theme.text)
            left = box.left + _PAD
            ui.text(f"{chip.name} =", (left, box.centery), size, inks[0])
            left_of_value = left + (len(chip.name) + 3) * self._step
            ui.text(chip.value, (left_of_value, box.centery), size, inks[1])
        middle = rect.bottom - 2 - self._pitch / 2
        if self._chips:
            ui.text(self._note, (rect.right, middle), size, theme.accent, "midright", rect.width)
        else:
            ui.text(self._note, (rect.left, middle), size, theme.faint, width=rect.width)

    def _width(self, name: str, value: str) -> float:
        return (len(name) + 3 + len(value)) * self._step + 2 * _PAD


def _shortened(value: str, columns: int) -> str:
    value = printable(value)
    return value if len(value) <= columns else value[: max(0, columns - 1)] + "…"


def _note(playhead: Playhead, call: LiveCall | None, depth: int) -> str:
    listing = playhead.trace.algorithm.listing
    if not playhead.has_detail:
        return "This far in, lines and variables are not kept"
    if call and listing and call.line and depth < playhead.live_calls - 1:
        return f"waits at line {listing.locate(call.line)[1]}"
    return "" if call and call.variables else "no variables"
