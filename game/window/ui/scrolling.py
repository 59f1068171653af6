"""Scrolls a list of rows that is too long for its rectangle."""

from collections.abc import Iterator

from pygame import Rect

from game.window.ui.canvas import cut
from game.window.ui.mouse import Drag, Spot
from game.window.ui.widgets import Ui

_ROWS_A_TURN = 3


class Scrolling:
    def __init__(self) -> None:
        self._first, self._fitting = 0, 1

    def show(self, number: int) -> None:
        self._first = max(number + 1 - self._fitting, min(self._first, number))

    def rows(self, ui: Ui, rect: Rect, count: int, pitch: int) -> Iterator[tuple[int, Rect]]:
        """Yield the number and rectangle of each row in view, and let the wheel scroll them."""
        self._fitting = max(1, rect.height // pitch)
        self._first = max(0, min(self._first, count - self._fitting))
        spots = ui.mouse.spots if ui.mouse else []
        earlier = len(spots)
        ui.listen(Spot(ui.on_screen(rect)))
        if count > self._fitting:
            self._draw_bar(ui, cut(rect, "right", 12, 2), count)
        for number in range(self._first, min(count, self._first + self._fitting)):
            yield number, cut(rect, "top", pitch, 0)
        spots[earlier:] = [spot._replace(wheel=self._turn) for spot in spots[earlier:]]

    def _turn(self, turns: float) -> None:
        self._first -= round(_ROWS_A_TURN * turns)

    def _draw_bar(self, ui: Ui, track: Rect, count: int) -> None:
        pixels = ui.on_screen(track)

        def drag(drag: Drag) -> None:
            middle = count * (drag.at[1] - pixels.top) / pixels.height
            self._first = round(middle - self._fitting / 2)

        ui.listen(Spot(pixels, drag=drag, name="scroll bar"))
        thumb = Rect(track.left + 3, 0, 6, max(20, track.height * self._fitting // count))
        slack = track.height - thumb.height
        thumb.top = track.top + slack * self._first // (count - self._fitting)
        ui.box(thumb, ui.theme.faint, 3)
