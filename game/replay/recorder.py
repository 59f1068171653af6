"""Writes a trace from what a program does, ours or a student's."""

from game.maze.directions import direction
from game.maze.lattice import WALL_BIT
from game.maze.model import Cell
from game.replay import events as ev
from game.replay.detail import MOST_MOMENTS, MOST_STEPS, NO_VARIABLES, Variables, Write
from game.replay.events import Answer
from game.replay.trace import Trace

_TRUE = Answer.TRUE.value
_ENTERED = 1  # a tile of ours, which is otherwise 0 or a wall


class Recorder:
    def __init__(self, trace: Trace) -> None:
        self.trace = trace
        self.detailed = True
        self.latest_line = 0
        self._detail = trace.detail
        self._call = 0  # the one that is running
        self._variables = NO_VARIABLES
        self._marks: dict[Cell, str] = {}
        self._tiles = bytearray(trace.ground.tiles)
        self._newest: Cell | None = None  # the cell of a call that has made no call yet
        self._newest_index = 0

    # Detail

    def line(self, number: int, variables: Variables | None = None) -> None:
        """This line of the running call is about to run."""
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
        if self.detailed:
            step = len(self._detail.calls)
            self._detail.writes.append(Write(step, cell, text, self._marks.get(cell)))
            self._marks[cell] = text

    def printed(self, text: str) -> None:
        self._detail.printed.append(text)
        self._detail.printed_steps.append(self._detail.step_of(self.trace.length + 1))

    def end_detail(self) -> None:
        """From here on, a line only says where the next event comes from."""
        self.detailed, self._detail.is_cut_short = False, True

    def begin(self, function: str, variables: Variables, line: int = 0) -> None:
        """A call begins, with no event. `line` is where its function is defined."""
        if self.detailed:
            detail = self._detail
            detail.functions.append(function)
            detail.callers.append(len(detail.calls) - 1)
            detail.depths.append(detail.depths[self._call] + 1)
            self._call, self._variables = len(detail.functions) - 1, variables
            if not self.latest_line:  # the first call comes from no line of the listing
                self.latest_line = line

    def end(self) -> int:
        """The running call ends, with no event. Answer the line where its caller has waited."""
        detail = self._detail
        waiting_at = detail.callers[self._call]
        self._call, self._variables = detail.calls[waiting_at], detail.variables[waiting_at]
        return detail.lines[waiting_at]

    # Events

    def happened(self, kind: int, subject: int, line: int = 0) -> None:
        """An event, from the latest line. `line` is where the running call stands afterwards."""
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
        """`line` is where the function is defined."""
        lattice = self.trace.lattice
        if self._newest and self._newest_index < lattice.size:
            self._tiles[self._newest_index] |= _ENTERED
        self._newest = cell
        self._newest_index = index = lattice.index(cell[0], cell[1]) if cell else lattice.no_cell
        if self.detailed:
            self.begin(function, variables, line)
            self.happened(ev.ENTER, index, line)
        else:
            self.trace.add(ev.ENTER, index, self.latest_line)

    def returned(self, answer: int, shown: str = "") -> None:
        """`answer` is an Answer, and `shown` the value as the program would write it."""
        kind = ev.FOUND if answer == _TRUE else ev.DEAD_END
        if cell := self._newest:
            self._newest = None
            kind = self._base_case(cell, answer == _TRUE) or kind
        if self.detailed:
            if shown:
                self._detail.answers[self.trace.length + 1] = shown
            self.happened(kind, answer, self.end())
        else:
            self.trace.add(kind, answer, self.latest_line)

    def _base_case(self, cell: Cell, is_true: bool) -> int | None:
        """Why a call that made no call of its own returned, if its cell tells."""
        ground, index = self.trace.ground, self._newest_index
        tile = self._tiles[index] if index < len(self._tiles) else WALL_BIT
        if is_true:
            looked_ahead = not tile and ground.finish and direction(cell, ground.finish)
            return ev.AT_FINISH if cell == ground.finish or looked_ahead else None
        if not tile:
            self._tiles[index] = _ENTERED
            return None
        self.trace.turn_last_call_away()
        if not tile & WALL_BIT:
            return ev.HIT_VISITED
        lattice = self.trace.lattice
        is_inside = 0 <= cell[0] < lattice.rows and 0 <= cell[1] < lattice.cols
        return ev.HIT_WALL if is_inside else ev.OFF_GRID
