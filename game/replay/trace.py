"""Stores the events of one search (its *trace*). A *moment* is the number of events so far."""

from array import array
from collections.abc import Iterator, Sequence
from itertools import repeat
from typing import NamedTuple

from game.maze.directions import COMPASS
from game.maze.lattice import Lattice
from game.maze.model import Cell
from game.replay import events as ev
from game.replay.algorithm import Algorithm, Holds
from game.replay.detail import Detail
from game.replay.events import Event
from game.replay.ground import Ground
from game.replay.state import State

_KINDS = 32  # an event is stored as one number: its cell or answer times this, plus its kind


class GivenPath(NamedTuple):
    """The path that a student's program gave as its answer. It may hold walls and jumps."""

    cells: Sequence[Cell]
    first_wrong: int | None = None  # an index into `cells`


class Trace:
    def __init__(self, ground: Ground, algorithm: Algorithm, order: str = COMPASS) -> None:
        self.ground, self.algorithm, self.order = ground, algorithm, order
        self.lattice = Lattice(ground.rows, ground.cols)
        self.detail = Detail()
        self.given_path: GivenPath | None = None
        # A loop reports passes, but is shown by its changes: our moment for each of its own.
        self.reported_moments = array("I")
        self._events = array("I")
        self._lines = array("H")

    @property
    def length(self) -> int:
        return len(self._events)

    @property
    def nbytes(self) -> int:
        """The bytes that the events take, without the lines and variables of detail.py."""
        return self._events.__sizeof__() + self._lines.__sizeof__()

    @property
    def has_tree(self) -> bool:
        return self.algorithm.holds is Holds.CALLS

    @property
    def suits_a_worksheet(self) -> bool:
        return self.ground.is_maze and (self.has_tree or not self.algorithm.is_students)

    def moment_for(self, reported: int) -> int | None:
        """Convert an event's number as the student's program reported it to its number here.

        The result is None if that event has not been recorded.
        """
        if self.has_tree:
            return reported
        index = max(0, reported - 1)
        return self.reported_moments[index] if index < len(self.reported_moments) else None

    def first_state(self) -> State:
        return State(self.lattice, self.ground, self.has_tree and not self.algorithm.builds)

    def add(self, kind: int, subject: int, line: int) -> None:
        self._events.append(subject * _KINDS + kind)
        self._lines.append(line)

    def turn_last_call_away(self) -> None:
        """Change the last recorded call from one that entered its cell to one that was refused."""
        self._events[-1] += ev.PROBE - ev.ENTER

    def events(self, after: int, until: int) -> Iterator[Event]:
        """Return the recorded events that come after moment `after`, up to moment `until`."""
        return map(divmod, self._events[after:until], repeat(_KINDS))

    def event_at(self, moment: int) -> Event:
        """Return event number `moment`, counting from 1."""
        return divmod(self._events[moment - 1], _KINDS) if moment else (0, ev.NOTHING)

    def kind_at(self, moment: int) -> int:
        return self.event_at(moment)[1]

    def line_at(self, moment: int) -> int:
        """Return the number of the line of code that caused event number `moment`, or 0."""
        return self._lines[moment - 1] if moment else 0
