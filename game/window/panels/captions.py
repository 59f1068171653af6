"""Says in plain words what has just happened, and why."""

from game.maze.directions import NAMES, direction
from game.replay import events as ev
from game.replay.playhead import Playhead
from game.search.solution import Solution

_REASONS = {
    ev.OFF_GRID: "is off the grid",
    ev.HIT_WALL: "is a wall",
    ev.HIT_VISITED: "has been visited already",
    ev.DEAD_END: "is a dead end",
    ev.AT_FINISH: "is the finish",
    ev.FOUND: "leads to the finish",
}
_BUILDING = {
    ev.CARVE: "Carve out {cell}",
    ev.BUILD: "Put up a wall at {cell}",
    ev.STRIDE: "Go on to the untouched room at {cell}",
    ev.CHAMBER: "A new call: divide the chamber that starts at {cell}",
    ev.MEASURE: "It reaches to {cell}. If it is more than a corridor, wall it in two",
    ev.UNWIND: "Nothing is left to do from {cell}: return",
}


def steps_in_words(steps: int) -> str:
    return f"{steps:,} step{'s' * (steps != 1)}"


def headline(solution: Solution) -> str:
    return "No path" if solution.steps is None else f"Solved in {steps_in_words(solution.steps)}"


def caption(playhead: Playhead) -> str:
    trace, state = playhead.trace, playhead.state
    kind, cell = state.kind, trace.lattice.cell(state.tally.focus)
    if kind == ev.NOTHING:
        return "" if trace.builds else "Is there a way from the start to the finish?"
    if kind <= ev.PROBE:
        return _call(playhead)
    if kind <= ev.FOUND:
        return _return(playhead)
    if kind == ev.ENQUEUE:
        new = trace.lattice.cell(state.tally.event >> ev.KIND_BITS)
        if not state.tally.explored:
            return f"The queue begins with the start, {new}"
        return f"{new} is open, and next to {cell}: add it to the queue"
    if kind == ev.DEQUEUE:
        why = "has waited longest" if trace.name == "bfs" else "looks the most promising"
        return f"{cell} {why}: take it from the queue. It is {steps_in_words(state.steps)} out"
    if kind == ev.TRACE_BACK:
        return f"The finish is reached. Follow the way back to the start: {cell}"
    if kind == ev.UNWIND and trace.name == "wilson":
        return f"The walk gives up {cell}: it is carved, or was part of a loop"
    return _BUILDING[kind].format(cell=cell)


def _call(playhead: Playhead) -> str:
    *callers, cell = map(playhead.trace.lattice.cell, playhead.state.stack[-2:])
    if not callers:
        return f"The first call: can the finish be reached from {cell}?"
    letter = direction(callers[0], cell)
    way = f"try {NAMES[letter]}: " if letter else ""
    return f"From {callers[0]}, {way}a new call, on {cell}"


def _return(playhead: Playhead) -> str:
    trace, state = playhead.trace, playhead.state
    cell, answer = trace.lattice.cell(state.tally.focus), state.tally.event >> ev.KIND_BITS
    reason = _REASONS[state.kind]
    if state.kind == ev.AT_FINISH and cell != trace.maze.finish:
        reason = "is next to the finish"
    # A student's solver may answer for no good reason, and the caption must not invent one.
    doubtful = state.kind == (ev.DEAD_END if state.tally.found else ev.FOUND)
    if doubtful or (answer > ev.TRUE and state.kind == ev.DEAD_END):
        reason = "is done with"
    to = f" to {trace.lattice.cell(state.stack[-1])}" if state.stack else ""
    return f"{cell} {reason}: return {ev.ANSWER_NAMES[answer]}{to}"
