"""The panel under the maze that shows messages about a student's program, such as its faults."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from pygame import Rect

from game.replay.playhead import Playhead
from game.window.panels import frame
from game.window.panels.panel import Panel, PanelOptions
from game.window.ui.canvas import cut
from game.window.ui.mouse import Spot
from game.window.ui.theme import Colour
from game.window.ui.widgets import Ui

_SIZE, _PITCH, _BUTTON_SIZE, _BUTTON_HEIGHT = 14, 19, 12, 22
_MARGIN, _BETWEEN = 8, 7


@dataclass(frozen=True)
class Note:
    tag: str  # a word or two, which say what kind of note it is
    words: str
    ink: Colour
    buttons: frame.Buttons = field(default_factory=dict)
    is_grave: bool = False  # its tag is filled, so that colour is not all that sets it apart
    unfold: Callable[[], object] | None = None  # until this is done, it shows only its beginning


@dataclass(eq=False)
class NotesPanel(Panel):
    name = "notes"

    title: str
    notes: Sequence[Note]
    buttons: frame.Buttons

    def usual_height(self, ui: Ui, area: Rect, playhead: Playhead, options: PanelOptions) -> int:
        return self._height(ui, area.width, options.zoom)

    def draw(self, ui: Ui, rect: Rect, playhead: Playhead, options: PanelOptions) -> None:
        bar, inside = frame.draw_frame(ui, rect)
        frame.draw_title(ui, bar, self.title)
        frame.draw_buttons(ui, bar, self.buttons)
        zoom = options.zoom
        while zoom > 0.75 and self._height(ui, rect.width, zoom) > rect.height:
            zoom -= 0.07
        with ui.clipped(ui.on_screen(inside)):
            inside = inside.inflate(-2 * _MARGIN, 0).move(0, 2)
            for block in self._blocks(ui, rect.width, zoom):
                block.draw(Rect(inside.topleft, (inside.width, block.height)))
                inside.top += block.height + _BETWEEN

    def _blocks(self, ui: Ui, width: int, zoom: float) -> list["_Block"]:
        return [_Block(ui, note, width - 2 * _MARGIN - 4, zoom) for note in self.notes]

    def _height(self, ui: Ui, width: int, zoom: float) -> int:
        blocks = self._blocks(ui, width, zoom)
        return frame.TITLE_HEIGHT + sum(block.height + _BETWEEN for block in blocks) + 8


class _Block:
    """One note, laid out for drawing: its tag, its wrapped text, and then its buttons."""

    def __init__(self, ui: Ui, note: Note, width: int, zoom: float) -> None:
        self._ui, self._note = ui, note
        self._size, self._pitch = round(_SIZE * zoom), round(_PITCH * zoom)
        self._tag_width = int((len(note.tag) + 1) * ui.advance(self._size))
        words = " " * (len(note.tag) + 2) + note.words
        self._lines = [words] if note.unfold else ui.wrap(words, width, self._size)
        self._widths = [int(len(name) * ui.advance(_BUTTON_SIZE)) + 14 for name in note.buttons]
        taken = sum(self._widths) + 4 * len(self._widths)
        is_full = taken and len(self._lines[-1]) * ui.advance(self._size) + taken > width
        self.height = len(self._lines) * self._pitch + (_BUTTON_HEIGHT + 2 if is_full else 0)

    def draw(self, rect: Rect) -> None:
        ui, note, theme = self._ui, self._note, self._ui.theme
        ink = theme.text
        if note.unfold:
            ui.listen(Spot(ui.on_screen(rect), note.unfold, name=note.words))
            ink = ink if ui.pointer_in(ui.on_screen(rect)) else theme.faint
        tag = Rect(rect.topleft, (self._tag_width, self._pitch))
        ui.box(tag, note.ink, 4, outline=0 if note.is_grave else 1)
        tag_ink = theme.on_accent if note.is_grave else note.ink
        ui.text(note.tag.upper(), tag.center, self._size - 2, tag_ink, "center")
        for number, line in enumerate(self._lines):
            at = rect.left, rect.top + (number + 0.5) * self._pitch
            ui.text(line, at, self._size, ink, width=rect.width)
        row = Rect(rect.left, rect.bottom - _BUTTON_HEIGHT + 2, rect.width, _BUTTON_HEIGHT)
        for width, (name, command) in reversed(
            list(zip(self._widths, note.buttons.items(), strict=True))
        ):
            ui.quiet_button(cut(row, "right", width, 4), command, name)
