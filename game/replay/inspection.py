"""Reads the detail of a trace at any step: the live calls, the marks and the output."""

from bisect import bisect_right
from dataclasses import dataclass

from game.maze.model import Cell
from game.replay.detail import UNSET
from game.replay.trace import Trace

_LONGEST_VALUE = 60  # characters


@dataclass(frozen=True)
class LiveCall:
    function: str
    line: int  # of the listing: where it is, or where it waits
    variables: dict[str, str]
    changed: frozenset[str]  # by the latest move


class Inspection:
    """It keeps what it worked out for one step, since the next is usually close by."""

    def __init__(self, trace: Trace) -> None:
        self._trace, self._detail = trace, trace.detail
        self._waiting_at = [0]  # for each live call, innermost first, its latest step
        self._marks: dict[Cell, str] = {}
        self._writes_made = 0
        self._output = 0, ""  # so many pieces, joined

    def depth(self, step: int) -> int:
        return self._detail.depths[self._detail.calls[step]]

    def call(self, step: int, depth: int, before: int) -> LiveCall:
        """The call at a depth, from 0. What has changed is judged against the step `before`."""
        detail, above = self._detail, self.depth(step) - 1 - depth
        if self._waiting_at[0] != step:
            self._waiting_at = [step]
        while len(self._waiting_at) <= above:
            self._waiting_at.append(detail.callers[detail.calls[self._waiting_at[-1]]])
        at = self._waiting_at[above]
        call, now = detail.calls[at], self._variables(at)
        earlier = now
        if detail.calls[before] == call:
            earlier = self._variables(before)
        elif detail.callers[call] >= before:  # it has just begun
            earlier = {}
        changed = frozenset(name for name in now if now[name] != earlier.get(name))
        return LiveCall(detail.functions[call], detail.lines[at], now, changed)

    def marks(self, step: int) -> dict[Cell, str]:
        writes = self._detail.writes
        wanted = bisect_right(writes, step, key=lambda write: write.step)
        for write in writes[self._writes_made : wanted]:
            self._marks[write.cell] = write.text
        for write in reversed(writes[wanted : self._writes_made]):
            if write.replaced is None:
                del self._marks[write.cell]
            else:
                self._marks[write.cell] = write.replaced
        self._writes_made = wanted
        return self._marks

    def output(self, step: int) -> str:
        count = bisect_right(self._detail.printed_steps, step)
        if count != self._output[0]:
            self._output = count, "".join(self._detail.printed[:count])
        return self._output[1]

    def _variables(self, step: int) -> dict[str, str]:
        names, values = self._detail.variables[step]
        pairs = zip(names, values, strict=False)  # the last names may have no values yet
        return {name: self._text(name, value) for name, value in pairs if value is not UNSET}

    def _text(self, name: str, value: object) -> str:
        if name in self._trace.algorithm.cell_variables and isinstance(value, int):
            value = self._trace.lattice.cell(value)
        text = str(value)
        return text if len(text) <= _LONGEST_VALUE else text[: _LONGEST_VALUE - 1] + "…"
