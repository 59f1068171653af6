"""The panel under the maze that shows messages about a student's program, such as its faults."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from pygame import Rect

from game.replay.playhead import Playhead
from game.window.panels import frame
from game.window.panels.panel import Panel, PanelOptions
from game.window.ui.canvas import cut
from game.window.ui.mouse import Spot
from game.window.ui.scrolling import Scrolling
from game.window.ui.theme import Colour
from game.window.ui.widgets import Ui

_SIZE, _LEAST_SIZE, _BUTTON_SIZE = 14, 12, 12
_MARGINS, _FRAME = 30, frame.TITLE_HEIGHT + 8  # across, with room for a scroll bar; and down
_MOST_OF_HEIGHT = 0.45  # the maze keeps the rest, and longer notes scroll


@dataclass(frozen=True)
class Note:
    tag: str  # a word or two, which say what kind of note it is
    words: str
    ink: Colour
    buttons: frame.Buttons = field(default_factory=dict)
    is_grave: bool = False  # its tag is filled, so that colour is not all that sets it apart
    unfold: Callable[[], object] | None = None  # until this is done, it shows only its beginning
    is_new: bool = False  # the user has just asked for it, so it is scrolled into view


class _Row(NamedTuple):
    note: Note
    words: str
    has_tag: bool
    has_buttons: bool


@dataclass(eq=False)
class NotesPanel(Panel):
    name = "notes"

    title: str
    notes: Sequence[Note]
    buttons: frame.Buttons
    scrolling: Scrolling

    def usual_height(self, ui: Ui, area: Rect, playhead: Playhead, options: PanelOptions) -> int:
        most = int(area.height * _MOST_OF_HEIGHT)
        size, rows = self._fitted(ui, area.width, most, options.zoom)
        return _FRAME + min(len(rows), (most - _FRAME) // _pitch(size)) * _pitch(size)

    def draw(self, ui: Ui, rect: Rect, playhead: Playhead, options: PanelOptions) -> None:
        bar, inside = frame.draw_frame(ui, rect)
        frame.draw_title(ui, bar, self.title)
        frame.draw_buttons(ui, bar, self.buttons)
        size, rows = self._fitted(ui, rect.width, rect.height, options.zoom)
        for number, row in enumerate(rows):
            if row.note.is_new:
                self.scrolling.show(number)
        cut(inside, "left", 8, 0)
        cut(inside, "top", 2, 0)
        for number, place in self.scrolling.rows(ui, inside, len(rows), _pitch(size)):
            _draw_row(ui, place, rows[number], size)

    def _fitted(self, ui: Ui, width: int, height: int, zoom: float) -> tuple[int, list[_Row]]:
        """Return the largest size of text at which the notes fit, or the least, and their rows."""
        for size in range(max(round(_SIZE * zoom), _LEAST_SIZE), _LEAST_SIZE - 1, -1):
            rows = [row for note in self.notes for row in _rows(ui, note, width - _MARGINS, size)]
            if _FRAME + len(rows) * _pitch(size) <= height:
                break
        return size, rows


def _rows(ui: Ui, note: Note, width: int, size: int) -> list[_Row]:
    """Wrap a note into rows. Its tag begins the first, and its buttons end the last."""
    words = " " * (len(note.tag) + 2) + note.words
    lines = [words] if note.unfold else ui.wrap(words, width, size)
    buttons = sum(_button_width(ui, name) + 4 for name in note.buttons)
    if buttons and len(lines[-1]) * ui.advance(size) + buttons > width:
        lines = [*lines, ""]
    return [_Row(note, line, n == 1, n == len(lines)) for n, line in enumerate(lines, 1)]


def _draw_row(ui: Ui, rect: Rect, row: _Row, size: int) -> None:
    note, theme, ink = row.note, ui.theme, ui.theme.text
    if note.unfold:
        ui.listen(Spot(ui.on_screen(rect), note.unfold, name=note.words))
        ink = ink if ui.pointer_in(ui.on_screen(rect)) else theme.faint
    rect = Rect(rect.left, rect.top + 1, rect.width - 4, rect.height - 2)
    if row.has_tag:
        tag = Rect(rect.topleft, ((len(note.tag) + 1) * ui.advance(size), rect.height))
        ui.box(tag, note.ink, 4, outline=0 if note.is_grave else 1)
        tag_ink = theme.on_accent if note.is_grave else note.ink
        ui.text(note.tag.upper(), tag.center, size - 2, tag_ink, "center")
    ui.text(row.words, rect.midleft, size, ink, width=rect.width)
    for name, command in reversed(note.buttons.items()) if row.has_buttons else ():
        ui.quiet_button(cut(rect, "right", _button_width(ui, name), 4), command, name)


def _pitch(size: int) -> int:
    return size + 8


def _button_width(ui: Ui, name: str) -> int:
    return int(len(name) * ui.advance(_BUTTON_SIZE)) + 14
