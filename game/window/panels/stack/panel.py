"""The panel with a row for each call on the stack, newest on top, or for each cell in a queue."""

from contextlib import suppress
from functools import partial

from pygame import Rect

from game.maze.lattice import MARK_BITS, THREAD
from game.maze.model import Cell
from game.replay.algorithm import Holds
from game.replay.inspection import LiveCall, Watched
from game.replay.playhead import Playhead
from game.window.panels import frame
from game.window.panels.panel import STACK, TREE, VARIABLES, Panel, PanelOptions, Slot
from game.window.panels.stack import rows
from game.window.panels.stack.variables import SHARED, Variables
from game.window.ui.canvas import cut
from game.window.ui.mouse import Spot
from game.window.ui.widgets import Ui

_SIZE, _ROW, _FOLD = 13, 20, 15
_CALLS_WAIT = "Empty. Each call waits here, with variables of its own, until it returns."
_CELLS_WAIT = "Empty. Cells that have been found wait here for their turn."


class StackPanel(Panel):
    name = STACK

    def __init__(self) -> None:
        self._hovered: Cell | None = None
        self._selection: tuple[Playhead, int, int] | None = None  # with a depth and its cell
        self._selected_at = 0  # the step at which that was clicked
        self._skipped = 0  # rows scrolled off the top
        self._depth_found = 0  # where the last search for a hovered cell ended

    def slot(self, playhead: Playhead, options: PanelOptions) -> Slot | None:
        gives_way = TREE in options.shown and playhead.trace.ground and playhead.trace.has_tree
        return Slot.BESIDE if STACK in options.shown and not gives_way else None

    def light(self, ui: Ui, playhead: Playhead, options: PanelOptions) -> None:
        """Highlight the line at which the call that the user clicked is waiting.

        The highlight lasts until the run moves to another step.
        """
        depth = self._selected(playhead) if self._selected_at == playhead.step else None
        if depth is not None and depth < playhead.live_calls - 1:
            waiting = playhead.call_at(depth)
            options.lit_line = (waiting.line, ui.theme.accent) if waiting else None

    def draw(self, ui: Ui, rect: Rect, playhead: Playhead, options: PanelOptions) -> None:
        bar, inside = frame.draw_frame(ui, rect)
        frame.draw_title(ui, bar, playhead.trace.algorithm.holds.value or "variables")
        frame.draw_buttons(ui, bar, options.buttons.get(STACK, {}))
        self._hovered = None
        self._draw_rows(ui, inside, playhead, options)
        depth = self._selected(playhead)
        selected = None if depth is None else rows.cell_at(playhead, depth)
        options.lit_cell = self._hovered or selected or options.lit_cell

    def _selected(self, playhead: Playhead) -> int | None:
        """Return the depth of the call that the user clicked, or None once it has returned."""
        if self._selection:
            run, depth, index = self._selection
            if run is playhead and playhead.state.stack[depth : depth + 1].count(index):
                return depth
        self._selection = None
        return None

    def _draw_rows(self, ui: Ui, rect: Rect, playhead: Playhead, options: PanelOptions) -> None:
        lit, zoom, on_call = options.lit_cell, options.zoom, options.on_click.get(STACK)
        ui.listen(Spot(ui.on_screen(rect), wheel=self._wheel, name="stack"))
        rect, size, pitch = rect.inflate(-8, -2), round(_SIZE * zoom), round(_ROW * zoom)
        held, holds = playhead.state.held, playhead.trace.algorithm.holds
        selected = self._selected(playhead)
        opened = max(0, playhead.live_calls - 1, held - 1) if selected is None else selected
        variables, view = None, playhead.trace.algorithm.queue_view
        if VARIABLES in options.shown and playhead.step and playhead.trace.algorithm.listing:
            depth, lines = opened if holds is Holds.CALLS else 0, max(1, rect.height // pitch // 3)
            if (shared := playhead.shared).variables:
                card = Variables(ui, shared, SHARED, rect.width - 30, size, lines)
                _draw_card(ui, cut(rect, "top", card.height + 4, 2), card)
            call = playhead.call_at(depth)
            note = _note(playhead, call, depth)
            variables = Variables(ui, call or Watched({}, {}), note, rect.width - 30, size, lines)
            if holds is not Holds.CALLS:  # it is one long call
                _draw_card(ui, cut(rect, "top", variables.height + 4, 2), variables)
                variables = None
        if not held:
            words = _when_empty(playhead)
            ui.paragraph(words, cut(rect, "top", 2 * pitch).inflate(-8, 0), size, ui.theme.faint)
            return
        room = rect.height - (variables.height if variables else 0)
        if held * pitch > room:
            room -= _FOLD
        in_view = self._rows_in_view(playhead, max(0, room // pitch), lit)
        if view:
            for number, (index, note) in enumerate(view(playhead.state, in_view.stop)):
                if number in in_view:
                    row, cell = cut(rect, "top", pitch, 0), playhead.trace.lattice.cell(index)
                    self._light(ui, row, cell, lit)
                    rows.draw_number(ui, row, number + 1, playhead, size)
                    rows.draw_waiting(ui, row, cell, note, playhead, size)
        else:
            for depth in (held - 1 - number for number in in_view):
                is_open = variables is not None and depth == opened
                row = cut(
                    rect, "top", pitch + (variables.height if variables and is_open else 0), 0
                )
                if variables and is_open:
                    _draw_card(ui, row, variables, is_selected=selected is not None)
                self._light(ui, row, rows.cell_at(playhead, depth), lit)
                click = partial(on_call or partial(self._select, playhead), depth)
                ui.listen(Spot(ui.on_screen(row), click, None, self._wheel, f"call {depth + 1}"))
                row.height = pitch
                rows.draw_number(ui, row, depth + 1, playhead, size)
                rows.draw_call(ui, row, depth, playhead, size)
        if len(in_view) < held and rect.height >= _FOLD:
            folded = (in_view.start, "above"), (held - in_view.stop, "below")
            words = "… " + ", ".join(f"{count:,} more {side}" for count, side in folded if count)
            at = rect.left + 4, rect.top + min(pitch, rect.height) / 2
            ui.text(words, at, 12, ui.theme.faint, width=rect.width)

    def _rows_in_view(self, playhead: Playhead, room: int, lit: Cell | None) -> range:
        """Return the numbers of the rows to show (0 is the top), including cell `lit`'s row."""
        held = playhead.state.held
        self._skipped = first = max(0, min(self._skipped, held - room))
        if lit and (depth := self._depth_of(lit, playhead)) is not None:
            number = held - 1 - depth
            if not first <= number < first + room:
                first = max(0, min(number - room // 2, held - room))
        return range(first, min(held, first + room))

    def _light(self, ui: Ui, row: Rect, cell: Cell | None, lit: Cell | None) -> None:
        is_hovered = ui.pointer_in(ui.on_screen(row))
        if is_hovered:
            self._hovered = cell
        if is_hovered or (cell and cell == lit):
            ui.box(row, ui.theme.accent, 5, outline=1)

    def _select(self, playhead: Playhead, depth: int) -> None:
        """Select the call that was clicked, or deselect that call if it is already selected."""
        is_new = depth != self._selected(playhead) and depth < playhead.state.held
        self._selection = (playhead, depth, playhead.state.stack[depth]) if is_new else None
        self._selected_at = playhead.step

    def _depth_of(self, cell: Cell, playhead: Playhead) -> int | None:
        if not playhead.trace.ground.is_inside(cell):  # the board has yet to draw a new maze
            return None
        stack, index = playhead.state.stack, playhead.trace.lattice.index(*cell)
        if playhead.state.tiles[index] & MARK_BITS == THREAD:
            if stack[self._depth_found : self._depth_found + 1].count(index):
                return self._depth_found
            with suppress(ValueError):  # a generator's thread also covers doors
                self._depth_found = stack.index(index)
                return self._depth_found
        return None

    def _wheel(self, turn: float) -> None:
        """Scroll the rows for a turn of the mouse wheel.

        Scrolling is faster far down the stack, so that any depth can be reached.
        """
        self._skipped -= round(turn * max(2, self._skipped // 8))


def _when_empty(playhead: Playhead) -> str:
    is_over = playhead.moment and playhead.at_end
    if playhead.trace.has_tree:
        return "Empty again: every call has returned." if is_over else _CALLS_WAIT
    if not playhead.knows_what_waits:
        return f"This far in, the {playhead.trace.algorithm.holds.value} is not kept."
    if playhead.trace.algorithm.queue_view:
        return "Empty again." if is_over else _CELLS_WAIT
    return ""


def _note(playhead: Playhead, call: LiveCall | None, depth: int) -> str:
    """Write the remark that goes beside a call's variables."""
    listing = playhead.trace.algorithm.listing
    if not playhead.has_detail:
        return "This far in, lines and variables are not kept"
    if call and listing and call.line and depth < playhead.live_calls - 1:
        return f"waits at line {listing.locate(call.line)[1]}"
    return "" if call and call.variables else "no variables"


def _draw_card(ui: Ui, card: Rect, variables: Variables, is_selected: bool = False) -> None:
    ui.box(card, ui.theme.raised, 5)
    if is_selected:
        ui.box(card, ui.theme.accent, 5, outline=1)
    top = card.bottom - variables.height - 1
    variables.draw(ui, Rect(card.left + 24, top, card.width - 30, variables.height))
