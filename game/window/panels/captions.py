"""Writes the sentence under the maze that explains the latest step of the search."""

from game.maze.directions import NAMES, direction
from game.maze.lattice import WALL_BIT
from game.maze.model import Cell
from game.replay import events as ev
from game.replay.inspection import LiveCall
from game.replay.playhead import Playhead
from game.search.solution import Solution
from game.window.panels.code.outline import outline_of
from game.window.panels.code.rows import lines_of


def steps_in_words(steps: int) -> str:
    return f"{steps:,} step{'s' * (steps != 1)}"


def headline(solution: Solution) -> str:
    return "No path" if solution.steps is None else f"Solved in {steps_in_words(solution.steps)}"


def caption(playhead: Playhead) -> str:
    trace, state = playhead.trace, playhead.state
    kind, cell = state.kind, trace.lattice.cell(state.tally.focus)
    cell_is_unknown = state.tally.focus == trace.lattice.no_cell
    if trace.ground.values and not (playhead.has_detail or playhead.at_end):
        return "This far in, what it writes is not kept. The end shows how the board was left."
    if not playhead.at_event:
        return line_caption(playhead)
    if kind == ev.NOTHING and not trace.ground.is_maze:
        waits = "Each call waits for the calls that it makes."
        return waits if trace.has_tree else "Cells wait for their turn, and are taken one by one."
    if kind in ev.CALLS | ev.RETURNS and (trace.ground.values or cell_is_unknown):
        return _latest_write(playhead) + _without_a_cell(playhead)
    if kind in ev.CALLS:
        return _call(playhead)
    if kind in ev.RETURNS:
        return _return(playhead)
    new = cell if kind == ev.TAKE else trace.lattice.cell(state.tally.subject)
    steps = steps_in_words(state.steps)
    words = trace.algorithm.captions[kind].format(cell=cell, new=new, steps=steps)
    remark = kind == ev.TAKE and remark_on(playhead, cell)
    return f"{words}: it is {remark}" if remark else words


def remark_on(playhead: Playhead, cell: Cell) -> str:
    """Return "off the grid", "a wall" or "the finish" if the cell is one of those, or else ""."""
    ground = playhead.trace.ground
    if not ground.is_inside(cell):
        return "off the grid"
    if playhead.state.tiles[playhead.trace.lattice.index(*cell)] & WALL_BIT:
        return "a wall"
    return "the finish" if cell == ground.finish else ""


def call_in_words(call: LiveCall | None) -> str:
    if not call:
        return "a call"
    variables = ", ".join(f"{name} = {value}" for name, value in call.variables.items())
    return f"{call.function} with {variables}" if variables else call.function


def _latest_write(playhead: Playhead) -> str:
    ground, write = playhead.trace.ground, playhead.latest_write
    if not (write and ground.values):
        return ""
    if write.replaced and write.replaced != write.text == ground.value_at(write.cell):
        return f"Take {write.replaced} back from {write.cell}. "
    return f"Write {write.text} at {write.cell}. "


def _without_a_cell(playhead: Playhead) -> str:
    innermost = call_in_words(playhead.call_at(playhead.state.held - 1))
    if playhead.state.kind in ev.CALLS:
        return f"A new call: {innermost}" if playhead.has_detail else "A new call"
    answer = f" {playhead.answer}" * (playhead.state.tally.subject != ev.Answer.NONE)
    if not playhead.state.held:
        return f"The first call returns{answer}"
    return f"Return{answer} to {innermost}"


def _call(playhead: Playhead) -> str:
    *callers, cell = map(playhead.trace.lattice.cell, playhead.state.stack[-2:])
    if playhead.trace.lattice.no_cell in playhead.state.stack[-2:]:
        return f"A new call, on {cell}"
    if not callers:
        return f"The first call: can the finish be reached from {cell}?"
    letter = direction(callers[0], cell)
    way = f"try {NAMES[letter]}: " if letter else ""
    return f"From {callers[0]}, {way}a new call, on {cell}"


def _return(playhead: Playhead) -> str:
    trace, state = playhead.trace, playhead.state
    cell, answer = trace.lattice.cell(state.tally.focus), state.tally.subject
    reason = trace.algorithm.captions[state.kind]
    if state.kind == ev.AT_FINISH and cell != trace.ground.finish:
        reason = "{cell} is next to the finish"
    # A student's solver may answer for no good reason, and the caption must not invent one.
    doubtful = state.kind == (ev.DEAD_END if state.tally.found else ev.FOUND)
    if doubtful or (answer > ev.Answer.TRUE and state.kind == ev.DEAD_END):
        reason = "{cell} is done with"
    to = f" to {trace.lattice.cell(state.stack[-1])}" if state.stack else ""
    return f"{reason.format(cell=cell)}: return {playhead.answer}{to}"


def line_caption(playhead: Playhead) -> str:
    listing, detail, step = playhead.trace.algorithm.listing, playhead.trace.detail, playhead.step
    if not listing or not playhead.line:
        return ""
    source, line = listing.locate(playhead.line)
    rows = lines_of(source)
    words = f"Next, line {line}: {rows[line - 1].code.strip()}"
    earlier_source, earlier = listing.locate(detail.lines[step - 1])
    if earlier_source is source and detail.calls[step - 1] == detail.calls[step]:
        was_true = outline_of(source).was_true(earlier, line)
        if was_true is not None:
            return f"Line {earlier} is {'true' if was_true else 'false'}. {words}"
    return words
