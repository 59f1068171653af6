"""The classes that describe a fault or advice, and the table of all diagnoses (checks).

To add one, write a function in this folder that looks at the evidence and yields what it sees, and
put `@diagnosis` above it.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from game.coach.diagnosis.answer import Answer, Terms
from game.coach.following.board import FollowedBoard
from game.coach.following.walk import Walk
from game.coach.running.language import Edit
from game.coach.running.program import Launch
from game.coach.running.transcript import Ending
from game.maze.model import Cell


@dataclass(frozen=True)
class Finding:
    """One thing to tell the student: a fault, or advice on code that works but could be better."""

    code: str
    message: str
    source: str = ""  # the file's name
    line: int = 0  # 0 if no one line is to blame
    moment: int = 0
    advice: bool = False
    traceback: str = ""
    maze: Sequence[str] | None = None  # the rows of the test that showed it; None for its own maze
    edit: Edit | None = None  # with which every test comes out right

    @property
    def title(self) -> str:
        return TABLE[self.code].title

    def __str__(self) -> str:
        return f"{self.code}{f', line {self.line}' if self.line else ''}: {self.message}"


@dataclass(frozen=True)
class Evidence:
    """The facts about one run that a diagnosis may use to look for a fault."""

    walk: Walk
    ending: Ending  # the program's, if that concerns this run
    launch: Launch
    terms: Terms
    answer: Answer

    @property
    def maze(self) -> FollowedBoard | None:
        """The run's board if it is a maze, and None for a sudoku or the like."""
        board = self.walk.board
        return board if board and board.is_searched else None

    def is_past_its_limit(self, path: Sequence[Cell]) -> bool:
        """Whether the program may miss this path by a rule of its own, such as a limit on steps."""
        terms, has_missed = self.terms, self.walk.arrival is None
        if terms.has_a_budget and has_missed and self.maze and not self.maze.is_given:
            return True
        return terms.most_steps is not None and len(path) - 1 > terms.most_steps


@dataclass(frozen=True)
class Symptom:
    """A problem that a diagnosis saw: a message, where in the code, and when in the run."""

    message: str
    place: int
    moment: int
    advice: bool = False
    traceback: str = ""


Check = Callable[[Evidence], Iterator[Symptom]]


@dataclass(frozen=True)
class Diagnosis:
    code: str
    title: str
    check: Check
    outranks: Sequence[str]  # as a fault, it is the cause of these, which are then left out


TABLE: dict[str, Diagnosis] = {}
OF_THE_PATH = (
    *("wrong-path", "wrong-length", "wrong-count"),
    *("dead-ends-marked", "path-not-shown", "not-shortest"),
)
# What follows from a search that has gone astray, or has stopped short.
WRONG_RESULTS = "ignored-return", "wrong-answer", "no-exit", "searches-on", *OF_THE_PATH


def diagnosis(code: str, title: str, outranks: Sequence[str] = ()) -> Callable[[Check], Check]:
    """Return a decorator that registers a check function in `TABLE`.

    Only the first symptom that the check yields is used.
    """

    def enter(check: Check) -> Check:
        TABLE[code] = Diagnosis(code, title, check, outranks)
        return check

    return enter


def at_call(walk: Walk, call: int, message: str, advice: bool = False) -> Symptom:
    return Symptom(message, walk.calls.places[call], walk.calls.began[call], advice)


def at_return(walk: Walk, call: int, message: str, advice: bool = False) -> Symptom:
    calls = walk.calls
    place = calls.end_places[call] or calls.places[call]
    return Symptom(message, place, calls.ended[call] or calls.moments, advice)


def in_steps(count: int) -> str:
    return f"{count:,} step{'s' * (count != 1)}"
