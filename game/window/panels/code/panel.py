"""The panel that shows the running file, with the current line highlighted."""

from bisect import bisect_left, bisect_right
from functools import lru_cache, partial

from pygame import Rect

from game.replay import events as ev
from game.replay.listing import Listing, Source
from game.replay.playhead import Playhead
from game.window.panels import frame
from game.window.panels.code.outline import outline_of
from game.window.panels.code.rows import Row, coloured, lines_of, wrapped
from game.window.panels.panel import CODE, Panel, PanelOptions, Slot
from game.window.ui.canvas import cut
from game.window.ui.commands import Command
from game.window.ui.mouse import Spot
from game.window.ui.theme import Colour, blend
from game.window.ui.widgets import Ui

USUAL_WIDTH = 608  # for 71 characters of the usual size
LINE_PITCH = 17.5
_SIZE = 14
_LEAST_STACK, _USUAL_STACK = 150, 240  # high enough for four calls, and for eight
_MARGINS = 16  # so that the longest line stays clear of the edge


class CodePanel(Panel):
    name = CODE

    def __init__(self) -> None:
        self._listing: Listing | None = None
        self._file = 0  # the one in view
        self._followed = -1  # the line that it was last scrolled to
        self._top = 0.0  # the first row in view
        self._layout_key: object = None
        self._rows: list[Row] = []
        self._size, self._pitch, self._gutter = _SIZE, LINE_PITCH, 3

    def slot(self, playhead: Playhead, options: PanelOptions) -> Slot | None:
        return Slot.BESIDE if CODE in options.shown and playhead.trace.algorithm.listing else None

    def usual_height(self, ui: Ui, area: Rect, playhead: Playhead, options: PanelOptions) -> int:
        """Return the height of the whole file, or less if the stack would have too little room."""
        self._lay_out(ui, area.width, playhead, options)
        height = int(frame.TITLE_HEIGHT + len(self._rows) * self._pitch) + 9
        # Our listing is just the function. A student's file has more, which can scroll away.
        least = _USUAL_STACK if playhead.trace.algorithm.is_students else _LEAST_STACK
        if height > area.height - least * options.zoom:
            return max(area.height * 11 // 20, area.height - int(_USUAL_STACK * options.zoom))
        return height

    def draw(self, ui: Ui, rect: Rect, playhead: Playhead, options: PanelOptions) -> None:
        self._lay_out(ui, rect.width, playhead, options)
        assert self._listing
        lit = options.lit_line or ((playhead.line, ui.theme.thread) if playhead.line else None)
        buttons, on_line = options.buttons.get(CODE, {}), options.on_click.get(CODE)
        bar, inside = frame.draw_frame(ui, rect)
        self._draw_title(ui, bar, playhead, buttons, lit is None or lit[0] == playhead.line)
        room = max(1, int((inside.height - 2) / self._pitch))
        self._follow(_line_to_show(playhead, options), room)
        ui.listen(Spot(ui.on_screen(inside), wheel=self._wheel, name="code"))
        first = int(self._top)
        shown = self._rows[first : first + room]
        for line in dict.fromkeys(row.line for row in shown):
            indices = [index for index, row in enumerate(shown) if row.line == line]
            top, bottom = (int(inside.top + p * self._pitch) for p in (indices[0], indices[-1] + 1))
            band = Rect(inside.left, top + 1, inside.width, bottom - top)
            number = self._listing.number(self._file, line)
            if on_line and number:
                click = partial(on_line, number)
                ui.listen(Spot(ui.on_screen(band), click, wheel=self._wheel, name=f"line {line}"))
                if ui.pointer_in(ui.on_screen(band)):
                    ui.box(band, ui.theme.raised, 3)
            ink = ui.theme.faint
            if lit and lit[0] == number:
                ui.box(band, blend(ui.theme.panel, lit[1], 0.14), 3)
                ui.box(band, ink := lit[1], 3, outline=1)
            self._draw_line(ui, band, [shown[index] for index in indices], ink)
        frame.draw_scroll_bar(ui, inside, first, room, len(self._rows))

    def _lay_out(self, ui: Ui, width: int, playhead: Playhead, options: PanelOptions) -> None:
        """Choose the file that has the highlighted line, and wrap that file's lines to `width`."""
        listing, line = playhead.trace.algorithm.listing, _line_to_show(playhead, options)
        assert listing
        if listing is not self._listing or line != self._followed:
            self._listing, self._followed = listing, -1
            self._file = listing.sources.index(listing.locate(line)[0])
        if (key := (listing, self._file, width, options.zoom, ui.scale)) != self._layout_key:
            if not self._is_browsing(line):
                self._followed = -1
            self._layout_key = key
            self._wrap(ui, width, options.zoom, listing.sources[self._file])

    def _draw_line(self, ui: Ui, band: Rect, rows: list[Row], ink: Colour) -> None:
        step = ui.advance(self._size)
        left = band.left + self._gutter * step + 2
        for index, row in enumerate(rows):
            middle = band.top + (index + 0.5) * self._pitch - 0.5
            if not row.is_continued:
                ui.text(str(row.line), (left - step + 1, middle), self._size - 2, ink, "midright")
            ui.image(coloured(row, ui.pixels(self._size), ui.theme), (left, middle), "midleft")

    def _draw_title(
        self, ui: Ui, bar: Rect, playhead: Playhead, buttons: frame.Buttons, shows_now: bool
    ) -> None:
        """Draw the title bar: the file's name, the buttons, and what has just been returned."""
        assert self._listing
        theme, sources = ui.theme, self._listing.sources
        frame.draw_title(ui, bar, "code")
        frame.draw_buttons(ui, bar, buttons, leaving=250)
        if shows_now and playhead.at_event and (answer := playhead.answer):
            inks = {ev.Answer.TRUE: theme.path, ev.Answer.FALSE: theme.dead}
            words = f"returns {answer}"
            width = min(int(len(words) * ui.advance(12)) + 14, bar.width // 2 + 20)
            chip = cut(bar, "right", width).inflate(0, -6)
            ui.box(chip, inks.get(ev.Answer(playhead.state.tally.subject), theme.accent), 5)
            ui.text(words, chip.center, 12, theme.on_accent, "center", width - 6)
        name = sources[self._file].name
        algorithm = playhead.trace.algorithm
        if not algorithm.is_students:
            name = "our generator" if algorithm.builds else "our solver"
        if len(sources) > 1 and ui.mouse:
            words = f"{name} ({self._file + 1} of {len(sources)})"
            width = min(bar.width, int(len(words) * ui.advance(12)) + 14)
            command = Command("Next file", self._turn_to_next_file)
            ui.quiet_button(cut(bar, "left", width).inflate(0, -4), command, words)
        else:
            ui.text(name, bar.midleft, 12, theme.faint, width=bar.width)

    def _wrap(self, ui: Ui, width: int, zoom: float, source: Source) -> None:
        lines, wanted = lines_of(source), round(_SIZE * zoom)
        self._gutter = max(2, len(str(len(lines)))) + 1
        longest = max((len(line.text) for line in lines), default=0)

        def columns(size: int) -> int:
            return max(16, int((width - _MARGINS) / ui.advance(size)) - self._gutter)

        # Slightly smaller letters are better than a broken line.
        sizes = range(wanted, round(0.86 * wanted) - 1, -1)
        self._size = next((size for size in sizes if columns(size) >= longest), wanted)
        self._pitch = LINE_PITCH * zoom
        self._rows = [row for line in lines for row in wrapped(line, columns(self._size))]

    def _is_browsing(self, line: int) -> bool:
        """Tell whether the user has chosen to view a file other than the one with this line."""
        listing = self._listing
        return bool(listing and listing.locate(line)[0] is not listing.sources[self._file])

    def _follow(self, number: int, room: int) -> None:
        """Scroll so that line `number` is in view, with its function's first line if both fit."""
        assert self._listing
        if number != self._followed:
            self._followed, (source, line) = number, self._listing.locate(number)
            first = bisect_left(self._rows, line, key=lambda row: row.line)
            end = bisect_right(self._rows, line, key=lambda row: row.line)
            end = min(end + room // 8, len(self._rows))  # with a little of what comes next
            if not (self._top <= first and end <= self._top + room):
                above = range(min(first, len(self._rows) - 1), max(-1, end - room - 1), -1)
                firsts = (n for n in above if not self._rows[n].is_continued)
                heads = (n for n in firsts if self._rows[n].line in outline_of(source).functions)
                self._top = next(heads, first - room // 2)
        self._top = max(0, min(self._top, len(self._rows) - room))

    def _turn_to_next_file(self) -> None:
        assert self._listing
        self._file, self._top = (self._file + 1) % len(self._listing.sources), 0

    def _wheel(self, turn: float) -> None:
        self._top -= 2 * turn


@lru_cache(1)
def width_for(listing: Listing) -> int:
    """Return how wide the code panel must be to show this code without wrapping a line."""
    longest = max((len(line) for source in listing.sources for line in source.lines), default=0)
    return USUAL_WIDTH * (longest + 4) // 76


def _line_to_show(playhead: Playhead, options: PanelOptions) -> int:
    """Return the number of the line to keep in view: usually the line that is running.

    Before the run begins, that is the first line that will run.
    """
    if options.lit_line:
        return options.lit_line[0]
    return playhead.line or (playhead.trace.line_at(1) if playhead.trace.length else 0)
