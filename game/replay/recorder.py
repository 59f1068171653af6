"""Records a running program's calls, returns, lines and variables, so that they can be replayed."""

from game.maze.directions import direction
from game.maze.lattice import WALL_BIT
from game.maze.model import Cell
from game.replay.detail import MOST_MOMENTS, MOST_STEPS, NO_VARIABLES, Variables, Write
from game.replay.events import (
    AT_FINISH,
    DEAD_END,
    ENTER,
    FOUND,
    HIT_VISITED,
    HIT_WALL,
    OFF_GRID,
    Answer,
)
from game.replay.trace import Trace

_TRUE = Answer.TRUE.value


class Recorder:
    def __init__(self, trace: Trace) -> None:
        self.trace = trace
        self.detailed = True
        self.latest_line = 0
        self._detail = trace.detail
        self._call = 0  # the one that is running
        self._variables = NO_VARIABLES
        self._marks: dict[Cell, str] = {}
        self._lattice = trace.lattice
        self._is_maze = trace.ground.is_maze  # on a board, no cell turns a call away
        self._refusals = _refusals(trace)
        self._newest: int | None = None  # the cell of a call that has made no call yet

    # Detail

    def line(self, number: int, variables: Variables | None = None) -> None:
        """Record that this line of the running call is about to run."""
        self.latest_line = number
        if self.detailed:
            if variables:
                self._variables = variables
            detail = self._detail
            detail.calls.append(self._call)
            detail.lines.append(number)
            detail.variables.append(self._variables)
            if len(detail.calls) > MOST_STEPS:
                self.end_detail()

    def assigned(self, variables: Variables) -> None:
        self._variables = variables

    def wrote(self, cell: Cell, text: str) -> None:
        step = len(self._detail.calls) if self.detailed else self._next_event_step
        self._detail.writes.append(Write(step, cell, text, self._marks.get(cell)))
        self._marks[cell] = text

    def shared(self, changes: dict[str, str]) -> None:
        """Record new values of the data that all calls share, such as a global list."""
        if self.detailed:
            detail, before = self._detail, self._detail.shared[-1][1]
            detail.shared.append((len(detail.calls), before | changes))
            detail.shared_changing.update(changes.keys() & before.keys())

    def printed(self, text: str) -> None:
        self._detail.printed.append(text)
        self._detail.printed_steps.append(self._next_event_step)

    @property
    def _next_event_step(self) -> int:
        return self._detail.step_of(self.trace.length + 1)

    def end_detail(self) -> None:
        """Stop keeping lines and variables. From here on, only events are recorded."""
        self.detailed, self._detail.is_cut_short = False, True

    def begin(self, function: str, variables: Variables = NO_VARIABLES, line: int = 0) -> None:
        """Begin a call without recording an event. `line` is where its function is defined."""
        if self.detailed:
            detail = self._detail
            detail.functions.append(function)
            detail.callers.append(len(detail.calls) - 1)
            detail.depths.append(detail.depths[self._call] + 1)
            self._call, self._variables = len(detail.functions) - 1, variables
            if not self.latest_line:  # the first call comes from no line of the listing
                self.latest_line = line

    def end(self) -> int:
        """End the running call without an event. Return the line where its caller waits."""
        detail = self._detail
        waiting_at = detail.callers[self._call]
        self._call, self._variables = detail.calls[waiting_at], detail.variables[waiting_at]
        return detail.lines[waiting_at]

    # Events

    def happened(self, kind: int, subject: int, line: int = 0) -> None:
        """Record an event, such as a call, as caused by the line of code that ran last.

        `line` is the line that the running call is on after the event, if that is another line.
        """
        self.trace.add(kind, subject, self.latest_line)
        if self.detailed:
            steps = self._detail.event_steps
            steps.append(len(self._detail.calls))
            self.line(line or self.latest_line)
            if len(steps) > MOST_MOMENTS:
                self.end_detail()

    def call(
        self, function: str, cell: Cell | None, variables: Variables = NO_VARIABLES, line: int = 0
    ) -> None:
        """Record a call, on a cell if it has one. `line` is where the function is defined."""
        if self._newest and not self._refusals[self._newest]:
            self._refusals[self._newest] = HIT_VISITED
        index = self._lattice.index(cell[0], cell[1]) if cell else self._lattice.no_cell
        while index >= len(self._refusals):  # it has strayed beyond the ring
            self._refusals.append(OFF_GRID)
        self._newest = index if cell and self._is_maze else None
        if self.detailed:
            self.begin(function, variables, line)
            self.happened(ENTER, index, line)
        else:
            self.trace.add(ENTER, index, self.latest_line)

    def returned(self, answer: int, shown: str = "") -> None:
        """Record a return. `answer` is an Answer, and `shown` is the value as text."""
        index, self._newest = self._newest, None
        if answer == _TRUE:
            kind = AT_FINISH if index is not None and self._sees_finish(index) else FOUND
        elif index is None:
            kind = DEAD_END
        elif kind := self._refusals[index]:
            self.trace.turn_last_call_away()
        else:
            kind, self._refusals[index] = DEAD_END, HIT_VISITED
        if shown and self._detail.wordings.setdefault(answer, shown) != shown:
            self._detail.wordings[answer] = "a value"
        if self.detailed:
            if shown:
                self._detail.answers[self.trace.length + 1] = shown
            self.happened(kind, answer, self.end())
        else:
            self.trace.add(kind, answer, self.latest_line)

    def _sees_finish(self, index: int) -> bool:
        """Tell whether a cell is the finish, or an open cell next to the finish.

        Some solvers stop as soon as they are next to the finish.
        """
        cell, finish = self._lattice.cell(index), self.trace.ground.finish
        return cell == finish or bool(
            finish and not self._refusals[index] and direction(cell, finish)
        )


def _refusals(trace: Trace) -> bytearray:
    """Return a byte for each cell that says why it cannot be entered: HIT_WALL, OFF_GRID or 0."""
    lattice = trace.lattice
    kinds = bytearray(trace.ground.tiles).replace(bytes([WALL_BIT]), bytes([HIT_WALL]))
    for side in lattice.ring():
        kinds[side] = bytes([OFF_GRID]) * len(kinds[side])
    return kinds
