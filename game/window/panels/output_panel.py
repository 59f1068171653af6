"""The panel that shows what the program has printed so far."""

from itertools import chain, islice

from pygame import Rect

from game.replay.playhead import Playhead
from game.window.panels import frame
from game.window.panels.panel import Panel, PanelOptions, Slot
from game.window.ui.mouse import Spot
from game.window.ui.widgets import Ui

_SIZE, _PITCH, _USUAL_LINES, _WIDEST = 13, 16, 4, 400


class OutputPanel(Panel):
    name = "output"

    def __init__(self) -> None:
        self._output = ""
        self._back = 0.0  # lines scrolled up from the newest

    def slot(self, playhead: Playhead, options: PanelOptions) -> Slot | None:
        return Slot.UNDER if playhead.trace.detail.printed else None

    def usual_height(self, ui: Ui, area: Rect, playhead: Playhead, options: PanelOptions) -> int:
        """Return a height based on the whole run's output, not just the output so far.

        That keeps the maze from moving as lines appear.
        """
        letters = islice(chain.from_iterable(playhead.trace.detail.printed), _WIDEST)
        lines = min("".join(letters).removesuffix("\n").count("\n") + 1, _USUAL_LINES)
        return frame.TITLE_HEIGHT + round(lines * _PITCH * options.zoom) + 8

    def draw(self, ui: Ui, rect: Rect, playhead: Playhead, options: PanelOptions) -> None:
        zoom = options.zoom
        bar, inside = frame.draw_frame(ui, rect)
        frame.draw_title(ui, bar, "output")
        ui.listen(Spot(ui.on_screen(inside), wheel=self._wheel, name="output"))
        if (output := playhead.output) != self._output:
            self._output, self._back = output, 0
        if not output:
            ui.text("nothing printed yet", bar.midleft, 12, ui.theme.faint, width=bar.width)
            return
        output, pitch = output.removesuffix("\n"), _PITCH * zoom
        room, count = max(1, int((inside.height - 2) / pitch)), output.count("\n") + 1
        self._back = max(0, min(self._back, count - room))
        back = int(self._back)
        lines = output.rsplit("\n", room + back)[-room - back :][:room]
        for index, line in enumerate(lines):
            at = inside.left + 7, inside.top + (index + 0.5) * pitch
            line = line[:_WIDEST].rstrip().expandtabs()
            ui.text(line, at, round(_SIZE * zoom), width=inside.width - 14)
        frame.draw_scroll_bar(ui, inside, count - room - back, room, count)

    def _wheel(self, turn: float) -> None:
        self._back += turn * max(1, self._back // 8)
