"""Draws one row of the stack panel: a call, and what its call in each direction has returned."""

from pygame import Rect

from game.maze.directions import NAMES, direction
from game.maze.model import Cell
from game.replay import events as ev
from game.replay.playhead import Playhead
from game.window.panels.captions import call_in_words, remark_on
from game.window.ui.canvas import cut
from game.window.ui.widgets import Ui

_UNTRIED, _RUNNING = 0, -1
_ANSWERS = {
    _UNTRIED: "",
    _RUNNING: "trying",
    ev.OFF_GRID: "edge",
    ev.HIT_WALL: "wall",
    ev.HIT_VISITED: "seen",
    ev.DEAD_END: "False",
    ev.AT_FINISH: "True",
    ev.FOUND: "True",
}
# A student's function may return a path, or nothing at all.
_STUDENTS_ANSWERS = _ANSWERS | {ev.DEAD_END: "no way", ev.AT_FINISH: "found", ev.FOUND: "found"}
_IN_FULL, _IN_BRIEF = len("north trying "), len("N trying ")


def cell_at(playhead: Playhead, depth: int) -> Cell | None:
    index, lattice = playhead.state.stack[depth], playhead.trace.lattice
    return None if index == lattice.no_cell else lattice.cell(index)


def draw_number(ui: Ui, row: Rect, number: int, playhead: Playhead, size: int) -> None:
    """Draw a row's number at the left of `row`, and shrink `row` to the space that is left."""
    digits = max(2, len(str(playhead.state.held)))
    room = cut(row, "left", int(digits * ui.advance(size)) + 4)
    ui.text(str(number), room.midright, size, ui.theme.faint, "midright")


def draw_cell(ui: Ui, row: Rect, cell: Cell, playhead: Playhead, size: int) -> None:
    lattice = playhead.trace.lattice
    widest = max(len(str(cell)), len(str((lattice.rows, lattice.cols))))
    ui.text(str(cell), cut(row, "left", int(widest * ui.advance(size))).midleft, size)


def draw_waiting(ui: Ui, row: Rect, cell: Cell, note: str, playhead: Playhead, size: int) -> None:
    """Draw the row for a cell in a queue: the cell, any remark such as "a wall", and `note`."""
    draw_cell(ui, row, cell, playhead, size)
    if remark := playhead.trace.algorithm.is_students and remark_on(playhead, cell):
        ink = ui.theme.path if cell == playhead.trace.ground.finish else ui.theme.dead
        cut(row, "left", int(ui.text(remark, row.midleft, size, ink)))
    ui.text(note, row.midleft, size, ui.theme.faint, width=row.width)


def draw_call(ui: Ui, row: Rect, depth: int, playhead: Playhead, size: int) -> None:
    trace, step = playhead.trace, ui.advance(size)
    cell, call, base_case = cell_at(playhead, depth), playhead.call_at(depth), _base_case(playhead)
    is_innermost = depth == playhead.state.held - 1
    cell = cell if trace.ground.is_maze else None  # the compass means nothing on a board
    if not cell:
        room, words = row.width - step * (len(base_case) + 3) * is_innermost, call_in_words(call)
        if len(words) * step > room:
            words = words.replace(" with ", " ", 1).replace(" = ", "=")
        cut(row, "left", int(ui.text(words, row.midleft, size, width=room)), 16)
    else:
        # A student's function may take its arguments in another order, or take others.
        name = call.function + " at " * trace.algorithm.is_students if call else ""
        rest = row.width - (len(name) + len("(00, 00) ")) * step
        in_full = _fitted(ui, _IN_FULL, (rest + len(name) * step) / 4, size)
        if _fitted(ui, _IN_FULL if in_full else _IN_BRIEF, rest / 4, size):  # words come first
            cut(row, "left", int(ui.text(name, row.midleft, size, ui.theme.faint)), 0)
        draw_cell(ui, row, cell, playhead, size)
    if trace.algorithm.builds:
        if corner := playhead.state.notes[depth]:
            words = f"to {trace.lattice.cell(corner)}"
            ui.text(words, row.midleft, size, ui.theme.faint, width=row.width)
    elif is_innermost and base_case:
        ink = ui.theme.dead if playhead.state.kind == ev.PROBE else ui.theme.path
        ui.text(base_case, (row.left + 3, row.centery), size, ink, width=row.width - 3)
    elif cell:
        _draw_answers(ui, row, depth, cell, playhead, size)


def _base_case(playhead: Playhead) -> str:
    """Return the label for the innermost call if it is about to hit a base case, or ""."""
    if playhead.state.kind not in ev.CALLS or playhead.moment == playhead.trace.length:
        return ""
    coming, cell = playhead.trace.kind_at(playhead.moment + 1), cell_at(playhead, -1)
    if coming == ev.AT_FINISH and cell == playhead.trace.ground.finish:
        return "a base case: the finish"
    is_base = playhead.state.kind == ev.PROBE or coming == ev.AT_FINISH
    has_no_maze = not cell and not playhead.trace.ground  # on a board it may have tried a lot
    return "a base case" if is_base or (has_no_maze and coming in ev.RETURNS) else ""


def _fitted(ui: Ui, characters: int, width: float, size: int) -> int:
    """Return the largest font size, up to `size`, at which `characters` characters fit `width`.

    The result is 0 if the font would have to shrink by more than about 15%.
    """
    sizes = range(size, round(0.85 * size) - 1, -1)
    return next((each for each in sizes if characters * ui.advance(each) <= width + 2), 0)


def _draw_answers(ui: Ui, row: Rect, depth: int, cell: Cell, playhead: Playhead, size: int) -> None:
    state, theme = playhead.state, ui.theme
    callee = cell_at(playhead, depth + 1) if depth + 1 < state.held else None
    running = callee and direction(cell, callee)
    answers = {
        letter: _RUNNING if letter == running else state.returned(depth, letter)
        for letter in playhead.trace.order
    }
    width = row.width // len(answers)
    if fitted := _fitted(ui, _IN_FULL, width, size) or _fitted(ui, _IN_BRIEF, width, size):
        size = fitted
    else:  # rather than shrink to signs, it tells only of the latest direction
        tried = [letter for letter in answers if answers[letter] != _UNTRIED]
        answers, width = {letter: answers[letter] for letter in tried[-1:]}, row.width
    in_full = _IN_FULL * ui.advance(size) <= width + 2
    said = _STUDENTS_ANSWERS if playhead.trace.algorithm.is_students else _ANSWERS
    for letter, answer in answers.items():
        words = f"{NAMES[letter] if in_full else letter} {said[answer]}".rstrip()
        chip = cut(row, "left", width, 0).inflate(0, -3)
        ink = theme.path if answer >= ev.AT_FINISH else theme.dead if answer else theme.faint
        if answer == _RUNNING:
            chip.width, ink = min(width, int(len(words) * ui.advance(size)) + 6), theme.on_accent
            ui.box(chip, theme.thread, 4)
        ui.text(words, (chip.left + 3, chip.centery), size, ink, width=width)
