"""Draws the parts that panels share: a title bar with buttons, a scroll bar, and dividers."""

from pygame import Rect

from game.window.ui.canvas import GAP, cut
from game.window.ui.commands import Command
from game.window.ui.mouse import Drag, Spot
from game.window.ui.widgets import Ui

Buttons = dict[str, Command]  # by their words

TITLE_HEIGHT = 26
_LEAST_PANEL = 70
_SNAP = 8  # this near to its usual place, a divider goes back to following the layout


def draw_frame(ui: Ui, rect: Rect) -> tuple[Rect, Rect]:
    """Draw a panel's frame. Return two rectangles: one for the title, and one for the contents."""
    ui.panel(rect)
    inside = rect.inflate(-4, -4)
    return cut(inside, "top", TITLE_HEIGHT, 0).inflate(-14, 0), inside


def draw_title(ui: Ui, bar: Rect, title: str) -> None:
    cut(bar, "left", int(ui.text(title.upper(), bar.midleft, 12, ui.theme.accent)))


def draw_buttons(ui: Ui, bar: Rect, buttons: Buttons, leaving: int = 0) -> None:
    """Draw buttons at the right of `bar`, last one first, skipping any that do not fit."""
    for words, command in reversed(buttons.items()):
        width = int(len(words) * ui.advance(12)) + 14
        if width <= bar.width - leaving:
            ui.quiet_button(cut(bar, "right", width, 3).inflate(0, -4), command, words)


def draw_scroll_bar(ui: Ui, rect: Rect, first: int, shown: int, count: int) -> None:
    if count > shown:
        height = max(8, rect.height * shown // count)
        top = rect.top + (rect.height - height) * first // (count - shown)
        ui.box(Rect(rect.right - 4, top, 3, height), ui.theme.faint, 1)


class Divider:
    """The gap between two panels, which can be dragged."""

    def __init__(self, name: str, side: str) -> None:
        self._name, self._side = name, side
        self._is_upright = side in ("left", "right")
        self._share: float | None = None

    def cut(self, ui: Ui, area: Rect, usual: int) -> Rect:
        """Return a panel's rectangle, cut from one side of `area`, and draw the divider next to it.

        `area` shrinks to what is left. The panel's size is `usual` until the divider is dragged.
        """
        length, edge = area.width if self._is_upright else area.height, getattr(area, self._side)
        least = min(_LEAST_PANEL * (4 if self._is_upright else 1), length // 3)
        size = usual if self._share is None else round(self._share * length)
        size = max(min(least, usual), min(size, length - least))
        rest = area.copy()
        panel = cut(rest, self._side, size, 0)
        gap = cut(rest, self._side, GAP, 0)
        area.update(rest)

        def move(drag: Drag) -> None:
            if drag.has_moved:
                inward = 1 if self._side in ("left", "top") else -1
                wanted = inward * (drag.at[not self._is_upright] / ui.scale - edge) - GAP / 2
                self._share = None if abs(wanted - usual) < _SNAP else wanted / length

        if ui.mouse:
            ui.listen(Spot(ui.on_screen(gap), drag=move, name=self._name))
            is_held = ui.mouse.held is not None and ui.mouse.held.name == self._name
            is_live = is_held or ui.pointer_in(ui.on_screen(gap))
            grip = Rect((0, 0), (2, 36) if self._is_upright else (36, 2))
            grip.center = gap.center
            ink = ui.theme.accent if is_live else ui.theme.edge
            ui.box(grip.inflate(2, 2) if is_live else grip, ink, 2)
        return panel
