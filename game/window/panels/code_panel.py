"""The source that is running, with its current line lit."""

from bisect import bisect_left

from pygame import Rect

from game.replay import events as ev
from game.replay.listing import Listing
from game.replay.playhead import Playhead
from game.window.panels.source_text import Row, coloured, rows_of
from game.window.ui.canvas import cut
from game.window.ui.mouse import Spot
from game.window.ui.widgets import Ui

_SIZES = range(16, 10, -1)
_TITLE, _GUTTER, _LINE_PITCH = 28, 4, 1.24
_USUAL_WIDTH = 72  # characters; longer lines wrap, rather than shrink all the others


class CodePanel:
    def __init__(self) -> None:
        self._top = 0.0  # the first row in view
        self._line_was = -1
        self._layout_key: object = None
        self._size = 0
        self._rows: list[Row] = []

    def wanted_height(self, ui: Ui, width: int, listing: Listing) -> int:
        self._lay_out(ui, width, listing)
        return int(_TITLE + len(self._rows) * self._size * _LINE_PITCH) + 10

    def draw(self, ui: Ui, rect: Rect, playhead: Playhead, blamed: int = 0) -> None:
        """`blamed` is a line to light in place of the running one."""
        listing = playhead.trace.algorithm.listing
        if not listing:
            return
        ui.panel(rect)
        inside = rect.inflate(-4, -4)
        self._draw_title(ui, cut(inside, "top", _TITLE, 0).inflate(-16, 0), listing, playhead)
        self._lay_out(ui, rect.width, listing)
        line = blamed or playhead.line
        pitch = self._size * _LINE_PITCH
        room = max(1, int((inside.height - 2) / pitch))
        self._scroll_to(line, room)
        ui.listen(Spot(ui.on_screen(rect), wheel=self._wheel))
        first, step = int(self._top), ui.advance(self._size)
        shown, lit_ink = (
            self._rows[first : first + room],
            ui.theme.dead if blamed else ui.theme.thread,
        )
        if lit := [place for place, row in enumerate(shown) if row.line == line]:
            top = round(inside.top + lit[0] * pitch) + 1  # clear of the descenders above
            band = Rect(inside.left, top, inside.width, len(lit) * pitch + 1)
            ui.box(band, ui.theme.raised)
            ui.box(band, lit_ink, outline=1)
        for place, row in enumerate(shown):
            middle = inside.top + (place + 0.5) * pitch
            if not first + place or self._rows[first + place - 1].line != row.line:
                label, ink = ("▶", lit_ink) if row.line == line else (str(row.line), ui.theme.faint)
                ui.text(label, (inside.left + 3 * step, middle), self._size - 1, ink, "midright")
            image = coloured(row, ui.pixels(self._size), ui.theme)
            ui.place(image, (inside.left + _GUTTER * step, middle), "midleft")
        if len(self._rows) > room:
            share = inside.height / len(self._rows)
            thumb = Rect(inside.right - 5, inside.top + first * share, 3, max(6, room * share - 4))
            ui.box(thumb, ui.theme.faint, 1)

    def _draw_title(self, ui: Ui, bar: Rect, listing: Listing, playhead: Playhead) -> None:
        state, theme = playhead.state, ui.theme
        words, ink = "", theme.thread
        if state.kind <= ev.PROBE:
            words = "row={}, col={}".format(*playhead.trace.lattice.cell(state.tally.focus))
        elif state.kind <= ev.FOUND:
            answer = state.tally.subject
            words = f"returns {playhead.answer}"
            ink = theme.path if answer == ev.Answer.TRUE else theme.dead
        if words:
            chip = cut(bar, "right", int(len(words) * ui.advance(13)) + 14).inflate(0, -8)
            ui.box(chip, ink, 5)
            ui.text(words, chip.center, 13, theme.on_accent, "center")
        bar.left += int(ui.text("CODE ", bar.midleft, 12, theme.accent))
        ui.text(listing.sources[0].name, bar.midleft, 12, theme.faint, width=bar.width - 40)

    def _lay_out(self, ui: Ui, width: int, listing: Listing) -> None:
        if (key := (listing.sources[0].lines, width, ui.scale)) == self._layout_key:
            return
        longest = min(_USUAL_WIDTH, max(map(len, listing.sources[0].lines)))
        for size in _SIZES:
            if (columns := int((width - 10) / ui.advance(size)) - _GUTTER) >= longest:
                break
        self._layout_key, self._size, self._line_was = key, size, -1
        self._rows = list(rows_of(listing.sources[0].lines, max(20, columns)))

    def _scroll_to(self, line: int, room: int) -> None:
        if line != self._line_was:
            self._line_was = line
            place = bisect_left(self._rows, line, key=lambda row: row.line)
            if not self._top <= place < self._top + room - 1:
                self._top = place - room // 2
        self._top = max(0, min(self._top, len(self._rows) - room))

    def _wheel(self, turn: float) -> None:
        self._top -= 2 * turn
