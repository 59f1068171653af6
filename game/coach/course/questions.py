"""Makes a chapter's quiz questions, and works out their answers from the recorded search."""

from collections.abc import Callable, Collection
from dataclasses import dataclass
from enum import Enum, auto

from game.jobs import run_to_end
from game.maze.directions import NAMES, direction
from game.maze.errors import MazeError
from game.maze.lattice import MARK_BITS, WALL_BIT
from game.maze.model import Cell
from game.replay import events as ev
from game.replay import lookahead
from game.replay.playhead import Playhead

Reply = Cell | int | str  # a cell, a call by its depth from 0, or one of the choices

ASKS = "next call", "next step", "returns", "does next", "gets the answer", "variable NAME"
_CALL_AGAIN = "Make another call"
_WHY_IT_RETURNS = {
    ev.OFF_GRID: "{cell} is outside the maze, where there is no path",
    ev.HIT_WALL: "{cell} is a wall, and no path goes through a wall",
    ev.HIT_VISITED: "{cell} has been visited already, so there is nothing new to find there",
    ev.AT_FINISH: "{cell} is the finish itself",
    ev.DEAD_END: "Every way out of {cell} gives False, and there is none left to try",
    ev.FOUND: "One way out of {cell} gives True, and one is enough",
}


class Pick(Enum):
    CELL = auto()
    CALL = auto()
    CHOICE = auto()


@dataclass(frozen=True)
class Question:
    pick: Pick
    right: Reply
    reason: str
    shown_at: int  # the moment at which the run has given the answer
    choices: tuple[str, ...] = ()
    why_not: Callable[[Reply], str] = lambda _: ""
    caller: Cell = (0, 0)  # of the cell that is to be picked

    def explain(self, reply: Reply) -> str:
        return (
            self.reason if reply == self.right else f"{self.why_not(reply)} {self.reason}".strip()
        )


def question_at(playhead: Playhead, ask: str) -> Question:
    """Build the kind of quiz question that `ask` names, about the search's current step.

    This moves the playhead, which is the position in the run.
    """
    if not playhead.state.stack:
        raise MazeError("no call is running here, so there is nothing to ask: add a run_to")
    match ask.split():
        case ["next", "call"]:
            return _next_cell(playhead, ev.CALLS)
        case ["next", "step"]:
            return _next_cell(playhead, {ev.ENTER})
        case ["returns"]:
            return _returns(playhead)
        case ["does", "next"]:
            return _does_next(playhead)
        case ["gets", "the", "answer"]:
            return _gets_the_answer(playhead)
        case ["variable", name]:
            return _variable(playhead, name)
    raise MazeError(f"it cannot ask {ask!r}; use {', '.join(ASKS)}")


def _next_cell(playhead: Playhead, kinds: Collection[int]) -> Question:
    moment = _found(lookahead.next_of(playhead, *kinds), "no such call comes after this")
    playhead.seek(moment - 1)
    trace, state, counts_bumps = playhead.trace, playhead.state, ev.PROBE in kinds
    caller, right = _cell(playhead, -1), trace.lattice.cell(trace.event_at(moment)[0])
    order = ", ".join(NAMES[letter] for letter in trace.order)

    def tile(cell: Cell) -> int:
        return state.tiles[trace.lattice.index(*cell)] if trace.ground.is_inside(cell) else WALL_BIT

    def why_not(cell: Reply) -> str:
        assert isinstance(cell, tuple)
        if not counts_bumps and tile(cell) & WALL_BIT:
            return f"The runner cannot go into a wall: a call on {cell} just returns False."
        if not counts_bumps and tile(cell) & MARK_BITS:
            return f"{cell} is not new: the runner has been there."
        if cell == caller:
            return "That call is running already. It asks about its neighbours."
        if not (letter := direction(caller, cell)):
            return f"A call asks only about the four cells next to its own, and not about {cell}."
        if state.returned(state.held - 1, letter):
            return f"It has tried {NAMES[letter]} already."
        return f"{NAMES[letter].title()} must wait for its turn: the order is {order}."

    way = NAMES.get(direction(caller, right) or "", str(right))
    if not counts_bumps:
        reason = f"From {caller}, the first way that is open and new is {way}, to {right}."
    elif trace.ground.is_inside(right) and tile(right) & WALL_BIT:
        reason = f"From {caller} it tries {way}. Even a wall gets a call of its own."
    else:
        reason = f"From {caller} it tries {way}, so the call is on {right}."
    return Question(Pick.CELL, right, reason, moment, why_not=why_not, caller=caller)


def _returns(playhead: Playhead) -> Question:
    cell = _cell(playhead, -1)
    playhead.seek(_return_of_running_call(playhead))
    why, answer = _WHY_IT_RETURNS[playhead.state.kind].format(cell=cell), playhead.answer
    choices = tuple(dict.fromkeys(("True", "False", answer)))
    return Question(
        Pick.CHOICE, answer, f"{why}. So the answer is {answer}.", playhead.moment, choices
    )


def _does_next(playhead: Playhead) -> Question:
    cell, moment = _cell(playhead, -1), playhead.moment + 1
    if moment > playhead.length:
        raise MazeError("the run stops here, so it does nothing next")
    playhead.seek(moment)
    if playhead.state.kind in ev.CALLS:
        right, new = _CALL_AGAIN, _cell(playhead, -1)
        way = NAMES.get(direction(cell, new) or "", str(new))
        reason = f"{cell} has no answer yet, and it has not tried {way}. So it makes another call."
    else:
        right = f"Return {playhead.answer}"
        why = _WHY_IT_RETURNS[playhead.state.kind].format(cell=cell)
        reason = f"{why}. So it returns {playhead.answer}."
    choices = tuple(dict.fromkeys(("Return True", "Return False", _CALL_AGAIN, right)))
    return Question(Pick.CHOICE, right, reason, moment, choices)


def _gets_the_answer(playhead: Playhead) -> Question:
    right, moment = _depth_of_caller(playhead), _return_of_running_call(playhead)

    def why_not(depth: Reply) -> str:
        assert isinstance(depth, int)
        if depth > right:
            return "That is the call that gives the answer."
        return f"{_cell(playhead, depth)} is waiting for {_cell(playhead, depth + 1)}."

    caller, callee = _cell(playhead, -2), _cell(playhead, -1)
    reason = (
        f"An answer goes to the call that asked, and it was {caller} that asked about {callee}."
    )
    return Question(Pick.CALL, right, reason, moment, why_not=why_not)


def _variable(playhead: Playhead, name: str) -> Question:
    """Return a question that asks for a variable's value in the caller of the running call.

    The variable's values in the other calls are the wrong choices.
    """
    caller = _depth_of_caller(playhead)
    calls = map(playhead.call_at, range(playhead.live_calls))
    values = {
        d: f"{name} = {call.variables[name]}"
        for d, call in enumerate(calls)
        if call and name in call.variables
    }
    if caller not in values:
        raise MazeError(f"the call that gets the answer has no variable {name!r}")
    choices = sorted([*dict.fromkeys([values[caller], *reversed(values.values())])][:4])
    if len(choices) < 2:
        raise MazeError(f"{name} is the same in every call here, so there is nothing to choose")

    def why_not(value: Reply) -> str:
        owner = max(depth for depth in values if values[depth] == value)
        return f"That is the {name} of the call on {_cell(playhead, owner)}."

    right, moment = values[caller], _return_of_running_call(playhead)
    reason = f"The call on {_cell(playhead, caller)} has kept its own {name}. There, {right}."
    return Question(Pick.CHOICE, right, reason, moment, tuple(choices), why_not)


def _cell(playhead: Playhead, depth: int) -> Cell:
    return playhead.trace.lattice.cell(playhead.state.stack[depth])


def _depth_of_caller(playhead: Playhead) -> int:
    if playhead.state.held < 2:
        raise MazeError("only the first call is running here, and no call waits for its answer")
    return playhead.state.held - 2


def _return_of_running_call(playhead: Playhead) -> int:
    return _found(lookahead.step_out(playhead), "the call that is running here never returns")


def _found(search: lookahead.Found, problem: str) -> int:
    if (moment := run_to_end(search)) is None:
        raise MazeError(problem)
    return moment
