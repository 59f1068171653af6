"""A dialog box that opens over the window, to ask a question or show a menu or a form."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from typing import Protocol

from pygame import BLEND_RGB_MULT, Rect

from game.window.ui.canvas import GAP, cut
from game.window.ui.commands import Command
from game.window.ui.mouse import Spot
from game.window.ui.text_box import TextBox
from game.window.ui.widgets import Ui

Column = list[str | Command]  # headings and rows

_PAD, _TITLE, _ROW, _FIELD, _BUTTON, _LINE = 16, 30, 25, 32, 34, 19

Choose = Callable[[Command], None]


class Body(Protocol):
    """The interface for custom contents of a dialog, shown in place of the usual menu rows."""

    size: tuple[int, int]  # that it would like; a small window gives it less

    def draw(self, ui: Ui, rect: Rect, choose: Choose) -> None: ...

    def press(self, key: str, choose: Choose) -> bool:
        """Handle a key. Return whether it was used."""


@dataclass
class Dialog:
    """A box with a title and any of: a message, menu rows, text fields and buttons.

    Enter presses the first button. Buttons and rows close it; tick boxes leave it open.
    """

    title: str
    message: str = ""
    columns: Callable[[], list[Column]] = list
    fields: list[TextBox] = field(default_factory=list)
    buttons: list[Command] = field(default_factory=list)
    body: Body | None = None
    column_width: int = 240
    focus: int = 0
    problem: str = ""  # why the last button did not work

    def draw(self, ui: Ui, choose: Choose, close: Callable[[], None]) -> None:
        ui.surface.fill((110, 110, 125), special_flags=BLEND_RGB_MULT)
        ui.listen(Spot(ui.surface.get_rect(), close))
        columns = self.columns()
        room = ui.area.inflate(-2 * GAP, -2 * GAP)
        rows = max(map(len, columns), default=0)
        table = len(columns) * (self.column_width + GAP), rows * _ROW
        wanted = self.body.size if self.body else table
        width = min(room.width, max(wanted[0], 540) + 2 * _PAD)
        words = self.problem or self.message
        heights = [
            min(14, len(ui.wrap(words, width - 2 * _PAD, 15))) * _LINE if words else 0,
            len(self.fields) * (_FIELD + 4),
            _BUTTON if self.buttons else 0,
        ]
        height = 2 * _PAD + _TITLE + sum(h + GAP for h in (*heights, wanted[1]) if h)
        frame = Rect(0, 0, width, min(height, room.height))
        frame.center = room.center
        ui.panel(frame, ui.theme.accent)
        ui.listen(Spot(ui.on_screen(frame)))

        inside = frame.inflate(-2 * _PAD, -2 * _PAD)
        title = cut(inside, "top", _TITLE)
        ui.icon_button(cut(title, "right", _TITLE), Command("Close", close, ("Esc",)), "close")
        ui.lettering(self.title, title.midleft, 2.4, ui.theme.accent)
        if self.buttons:
            self._draw_buttons(ui, cut(inside, "bottom", _BUTTON), choose)
        if words:
            ink = ui.theme.dead if self.problem else None
            ui.paragraph(words, cut(inside, "top", heights[0]), 15, ink)
        for number, box in reversed(list(enumerate(self.fields))):
            line = cut(inside, "bottom", _FIELD, 4)
            ui.text(box.label, cut(line, "left", 130).midleft, 13, ui.theme.faint)
            box.draw(ui, line, number == self.focus, partial(self.move_focus, number))
        if self.body:
            self.body.draw(ui, inside, choose)
        for number, column in enumerate(columns):
            strip = cut(inside, "left", (inside.width + GAP) // (len(columns) - number) - GAP)
            if number:
                ui.box(Rect(strip.left - GAP // 2, strip.top, 1, strip.height), ui.theme.edge)
            _draw_column(ui, strip, column, min(_ROW, strip.height // rows), choose)

    @property
    def focused_box(self) -> TextBox | None:
        return self.fields[self.focus] if self.fields else None

    def press(self, key: str, choose: Choose) -> bool:
        """Handle a key press. Return False if the key may still be used as a shortcut.

        That happens only in a menu: a dialog with no buttons and no text fields.
        """
        if self.body and self.body.press(key, choose):
            return True
        if key == "Enter" and self.buttons:
            choose(self.buttons[0])
        elif key == "Tab" and self.fields:
            self.move_focus(self.focus + 1)
        elif box := self.focused_box:
            box.press(key)
        return bool(self.buttons or self.fields)

    def move_focus(self, number: int) -> None:
        self.focus = number % len(self.fields)
        self.fields[self.focus].selected = True

    def _draw_buttons(self, ui: Ui, row: Rect, choose: Choose) -> None:
        for number, command in enumerate(self.buttons):
            rect = cut(row, "right", max(90, int(len(command.label) * ui.advance(13)) + 24))
            ui.button(rect, command._replace(action=partial(choose, command)), lit=not number)


def _draw_column(ui: Ui, strip: Rect, column: Column, pitch: int, choose: Choose) -> None:
    for item in column:
        rect = cut(strip, "top", pitch, 0)
        if isinstance(item, str):
            draw_heading(ui, rect, item)
        else:
            ui.row(rect, item._replace(action=partial(choose, item)))


def draw_heading(ui: Ui, rect: Rect, words: str) -> None:
    ui.text(words.upper(), (rect.left + 5, rect.centery + 2), 12, ui.theme.keyword)
