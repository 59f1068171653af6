"""One row for each live call, innermost on top; or, for the other searches, their queue."""

from contextlib import suppress

from pygame import Rect

from game.maze.directions import direction
from game.maze.lattice import MARK_BITS, THREAD
from game.maze.model import Cell
from game.replay import events as ev
from game.replay.algorithm import Holds
from game.replay.playhead import Playhead
from game.window.ui.canvas import cut
from game.window.ui.commands import Command
from game.window.ui.mouse import Spot
from game.window.ui.widgets import Ui

_TITLE, _ROW, _SIZE = 28, 20, 13
_WAITING, _RUNNING = 0, -1
_ANSWERS = {  # a word for each state of a direction, and a sign for when words do not fit
    _WAITING: ("waits", "·"),
    _RUNNING: ("trying", "▶"),
    ev.OFF_GRID: ("edge", "|"),
    ev.HIT_WALL: ("wall", "#"),
    ev.HIT_VISITED: ("seen", "v"),
    ev.DEAD_END: ("False", "✕"),
    ev.AT_FINISH: ("True", "✓"),
    ev.FOUND: ("True", "✓"),
}


class StackPanel:
    def __init__(self) -> None:
        self.hovered: Cell | None = None
        self._skipped = 0  # rows scrolled off the top
        self._depth_found = 0  # where the last search for a hovered cell ended

    def draw(
        self, ui: Ui, rect: Rect, playhead: Playhead, lit: Cell | None, buttons: dict[str, Command]
    ) -> None:
        ui.panel(rect)
        ui.listen(Spot(ui.on_screen(rect), wheel=self._wheel, name="stack"))
        inside = rect.inflate(-12, -6)
        bar = cut(inside, "top", _TITLE, 2)
        for words, command in reversed(buttons.items()):
            width = int(len(words) * ui.advance(13)) + 14
            ui.button(cut(bar, "right", width, 3).inflate(0, -3), command, words)
        algorithm = playhead.trace.algorithm
        is_queue, title = algorithm.holds is Holds.QUEUE, algorithm.holds.value.upper()
        ui.text(title, (bar.left + 4, bar.centery), 12, ui.theme.accent, width=bar.width)

        self.hovered = None
        held, room = playhead.state.held, inside.height // _ROW
        if not held:
            ui.text("empty", (inside.left + 4, inside.top + _ROW / 2), _SIZE, ui.theme.faint)
        room = max(0, room - (held > room))
        self._skipped = first = max(0, min(self._skipped, held - room))
        if lit and not is_queue and (depth := self._depth_of(lit, playhead)) is not None:
            place = held - 1 - depth
            if not first <= place < first + room:
                first = max(0, min(place - room // 2, held - room))
        places = range(first, min(held, first + room))
        queued = algorithm.queue_view(playhead.state, places.stop) if algorithm.queue_view else []
        entries = [(n + 1, queued[n][0]) for n in places] if is_queue else _stack(playhead, places)
        for number, index in entries:
            cell = playhead.trace.lattice.cell(index)
            row = cut(inside, "top", _ROW, 0)
            if ui.pointer_in(ui.on_screen(row)):
                self.hovered = cell
            if cell in (lit, self.hovered):
                ui.box(row, ui.theme.raised, 4)
                ui.box(row, ui.theme.accent, 4, outline=1)
            self._draw_label(ui, row, number, cell, playhead)
            if is_queue:
                ui.text(
                    queued[number - 1][1],
                    row.midleft,
                    _SIZE,
                    ui.theme.faint,
                    width=row.width,
                )
            elif not algorithm.builds:
                _draw_answers(ui, row, number - 1, playhead)
            elif corner := playhead.state.notes[number - 1]:
                words = f"to {playhead.trace.lattice.cell(corner)}"
                ui.text(words, row.midleft, _SIZE, ui.theme.faint, width=row.width)
        if len(places) < held and inside.height >= _ROW:
            folded = (first, "above"), (held - places.stop, "below")
            words = "… " + ", ".join(f"{count:,} more {side}" for count, side in folded if count)
            at = inside.left + 4, inside.top + _ROW / 2
            ui.text(words, at, 12, ui.theme.faint, width=inside.width)

    def _draw_label(self, ui: Ui, row: Rect, number: int, cell: Cell, playhead: Playhead) -> None:
        """Takes the room that it needs off the left of `row`."""
        lattice, step = playhead.trace.lattice, ui.advance(_SIZE)
        digits = max(2, len(str(playhead.state.held)))
        ui.text(
            str(number),
            cut(row, "left", int(digits * step) + 4).midright,
            _SIZE,
            ui.theme.faint,
            "midright",
        )
        widest = max(len(str(cell)), len(str((lattice.rows, lattice.cols))))
        ui.text(str(cell), cut(row, "left", int(widest * step), 6).midleft, _SIZE)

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
        """The further down, the longer the stride, so that any depth is within reach."""
        self._skipped -= round(turn * max(2, self._skipped // 8))


def _stack(playhead: Playhead, places: range) -> list[tuple[int, int]]:
    stack = playhead.state.stack
    return [(len(stack) - place, stack[-1 - place]) for place in places]


def _draw_answers(ui: Ui, row: Rect, depth: int, playhead: Playhead) -> None:
    state, theme, order = playhead.state, ui.theme, playhead.trace.order
    pair = [playhead.trace.lattice.cell(index) for index in state.stack[depth : depth + 2]]
    running = direction(*pair) if pair[1:] else None
    if not pair[1:] and state.kind == ev.PROBE:
        ui.text("a base case", (row.left + 4, row.centery), _SIZE, theme.dead, width=row.width)
        return
    width = min(100, row.width // len(order))
    size = next((s for s in (_SIZE, 12, 11) if 8 * ui.advance(s) + 5 <= width), 0)
    for letter in order:
        answer = _RUNNING if letter == running else state.returned(depth, letter)
        word, sign = _ANSWERS[answer]
        words = f"{letter} {word}" if size else letter + sign
        chip = cut(row, "left", width - 2, 2).inflate(0, -2)
        ink = {_WAITING: theme.faint, _RUNNING: theme.on_accent}.get(answer, theme.dead)
        if answer == _RUNNING:
            ui.box(chip, theme.thread, 4)
        ink = theme.path if answer >= ev.AT_FINISH else ink
        ui.text(words, (chip.left + 3, chip.centery), size or _SIZE, ink)
