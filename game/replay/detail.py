"""Stores what a debugger would show of a search: each line run, variables, marks and output.

A *step* is a line that is about to run, or an event. Steps count from 0, before anything has
happened. Past the budget, the events are the only steps.
"""

from array import array
from bisect import bisect_right
from typing import NamedTuple

from game.maze.model import Cell

MOST_MOMENTS = 200_000  # so at least the first 100,000 calls
MOST_STEPS = 5_000_000

UNSET = object()  # the value of a variable that has none yet
Variables = tuple[tuple[str, ...], tuple[object, ...]]  # names, and their values
NO_VARIABLES: Variables = (), ()


class Write(NamedTuple):
    step: int  # the first at which it shows
    cell: Cell
    text: str
    replaced: str | None


class Detail:
    def __init__(self) -> None:
        # For each step: the call that is running, its line and its variables.
        self.calls = array("I", [0])
        self.lines = array("H", [0])
        self.variables = [NO_VARIABLES]
        # For each call, counted from 1: its function, and the step at which its caller waits.
        self.functions = [""]
        self.callers = array("I", [0])
        self.depths = array("I", [0])

        self.event_steps = array("I", [0])  # by moment
        self.answers: dict[int, str] = {}  # by moment, in the program's own words
        self.wordings: dict[int, str] = {}  # past the budget, by Answer: the program may say 0
        self.writes: list[Write] = []
        self.shared: list[tuple[int, dict[str, str]]] = [(0, {})]  # each from a step on
        self.shared_changing: set[str] = set()  # the rest are constants, and are not shown
        self.printed: list[str] = []
        self.printed_steps = array("Q")
        self.is_cut_short = False
        self.forgotten_at = 0  # the moment from which a loop's stack or queue is not known, if any

    @property
    def last_moment(self) -> int:
        """The last moment for which lines and variables were kept."""
        return len(self.event_steps) - 1

    def step_of(self, moment: int) -> int:
        if moment <= self.last_moment:
            return self.event_steps[moment]
        return len(self.calls) - 1 + moment - self.last_moment

    def moment_of(self, step: int) -> int:
        """Return the latest moment that has been reached at this step."""
        if step < len(self.calls):
            return bisect_right(self.event_steps, step) - 1
        return self.last_moment + step - (len(self.calls) - 1)
