"""Looks up the call stack, variables and output that a recorded program had at any step."""

from bisect import bisect_right
from dataclasses import dataclass
from operator import itemgetter

from game.maze.model import Cell
from game.replay.detail import UNSET, Write
from game.replay.trace import Trace

_LONGEST_VALUE = 60  # characters


@dataclass(frozen=True)
class Watched:
    """Variables with their values as text, and which of them have just changed."""

    variables: dict[str, str]
    changed: dict[str, str]  # those that the latest move changed, each with what it was


@dataclass(frozen=True)
class LiveCall(Watched):
    function: str
    line: int  # of the listing: where it is, or where it waits


class Inspection:
    """Looks up the calls, variables, marks and output of a recorded search at a given step.

    The last position is cached, because the next step asked for is usually near.
    """

    def __init__(self, trace: Trace) -> None:
        self._trace, self._detail = trace, trace.detail
        self._waiting_at = [0]  # for each live call, innermost first, its latest step
        self._marks: dict[Cell, str] = {}
        self._writes_made = 0
        self._output = 0, ""  # so many pieces, joined

    def depth(self, step: int) -> int:
        return self._detail.depths[self._detail.calls[step]]

    def call(self, step: int, depth: int, before: int) -> LiveCall:
        """Return the call that is on the stack at `depth` (0 is outermost) at this step.

        The result also says which of the call's variables have changed since the step `before`.
        """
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
        return LiveCall(now, _changed(earlier, now), detail.functions[call], detail.lines[at])

    def shared(self, step: int, before: int) -> Watched:
        """Return the values, at this step, of the globals and fields that the search changes.

        The result also says which of them have changed since the step `before`.
        """
        history = self._detail.shared
        earlier, now = (
            history[bisect_right(history, at, key=itemgetter(0)) - 1][1] for at in (before, step)
        )
        now = {name: text for name, text in now.items() if name in self._detail.shared_changing}
        return Watched(now, _changed(now | earlier, now))

    def latest_write(self, step: int, before: int) -> Write | None:
        """Return the last write to the grid after step `before` and up to `step`, or None."""
        made = bisect_right(self._detail.writes, step, key=lambda write: write.step)
        write = self._detail.writes[made - 1] if made else None
        return write if write and write.step > before else None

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
        return shortened(str(value), _LONGEST_VALUE)


def shortened(text: str, length: int) -> str:
    return text if len(text) <= length else text[: max(0, length - 1)] + "…"


def _changed(earlier: dict[str, str], now: dict[str, str]) -> dict[str, str]:
    return {name: earlier.get(name, "") for name in now if now[name] != earlier.get(name)}
