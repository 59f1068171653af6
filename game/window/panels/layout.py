"""Divides the window's space among the panels, and draws them. The exporter uses this too."""

from functools import cache, cached_property

from pygame import Rect

from game.replay.playhead import Playhead
from game.window.board.board import Board
from game.window.panels import maze_panel
from game.window.panels.code.panel import USUAL_WIDTH, CodePanel, width_for
from game.window.panels.frame import Divider
from game.window.panels.output_panel import OutputPanel
from game.window.panels.panel import CODE, TREE, Panel, PanelOptions, Slot
from game.window.panels.stack.panel import StackPanel
from game.window.ui.canvas import GAP
from game.window.ui.widgets import Ui

_STACK_WIDTH, _LEAST_SIDE = 480, 400
_LEAST_MAIN = 340  # with less height than this, nothing more goes under the main panel


class Panels:
    def __init__(self) -> None:
        self.board = Board()
        self._panels = CodePanel(), StackPanel(), OutputPanel(), maze_panel.MazePanel(self.board)
        self._shown: list[Panel] = []
        self._divider = cache(Divider)  # each remembers where it was dragged to

    def update(self, playhead: Playhead) -> bool:
        """Give each panel time for background work. Return whether any needs drawing again."""
        return sum(panel.update(playhead) for panel in self._shown) > 0

    def draw(self, ui: Ui, area: Rect, playhead: Playhead, options: PanelOptions) -> None:
        placed = self._place(ui, area.copy(), playhead, options)
        self._shown = list(placed)
        for panel, rect in placed.items():
            panel.draw(ui, rect, playhead, options)

    @cached_property
    def _tree(self) -> Panel:
        from game.window.panels.tree.panel import TreePanel  # the first frame seldom needs it

        return TreePanel()

    def _place(
        self, ui: Ui, area: Rect, playhead: Playhead, options: PanelOptions
    ) -> dict[Panel, Rect]:
        """Give each panel its rectangle. The main panel comes last, so it is drawn last."""
        slots: dict[Slot, list[Panel]] = {slot: [] for slot in Slot}
        tree = self._tree if TREE in options.shown or not playhead.trace.ground else None
        for panel in filter(None, [options.aside, *self._panels, tree]):
            if slot := panel.slot(playhead, options):
                slots[slot].append(panel)
                panel.light(ui, playhead, options)
        placed = {}
        if beside := slots[Slot.BESIDE]:
            width = _side_width(area, playhead, options)
            side = self._divider("divider beside the maze", "right").cut(ui, area, width)
            for panel in beside[:-1]:
                divider = self._divider(f"divider under the {panel.name}", "top")
                height = panel.usual_height(ui, side, playhead, options)
                placed[panel] = divider.cut(ui, side, height)
            placed[beside[-1]] = side
        for panel in slots[Slot.UNDER]:
            if area.height >= _LEAST_MAIN or panel is options.aside:
                divider = self._divider(f"divider over the {panel.name}", "bottom")
                height = min(panel.usual_height(ui, area, playhead, options), area.height * 3 // 5)
                placed[panel] = divider.cut(ui, area, height)
        return placed | {slots[Slot.MAIN][0]: area}


def _side_width(area: Rect, playhead: Playhead, options: PanelOptions) -> int:
    """Return the width of the right-hand column of panels.

    The column is made wider only if the maze cannot use the extra space.
    """
    has_code, ground = CODE in options.shown, playhead.trace.ground
    usual = USUAL_WIDTH if has_code else _STACK_WIDTH
    fair = min(usual, area.width * (49 if has_code else 42) // 100)
    if not ground:  # a tree can use any width that the code does not
        listing = playhead.trace.algorithm.listing
        wanted = width_for(listing) * options.zoom if listing and has_code else fair
        return int(min(max(wanted, _LEAST_SIDE), usual * max(1, options.zoom), area.width // 2))
    needed = maze_panel.width_for(area.height, ground.rows, ground.cols)
    return min(int(usual * max(1, options.zoom)), max(fair, area.width - needed - GAP))
