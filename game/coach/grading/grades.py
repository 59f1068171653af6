"""The classes that hold one student's grade: the score, and the faults and advice behind it."""

from dataclasses import dataclass, field

from game.coach.diagnosis.findings import Finding
from game.coach.grading.handover import Handover
from game.coach.grading.points import BAD_MENU, OTHER_MAZE, Mark
from game.coach.grading.submissions.submission import Submission
from game.coach.grading.suite import Case
from game.maze.model import Cell

_TITLES = {
    OTHER_MAZE: "It does not search the maze that it is given",
    BAD_MENU: "Its menu does not do what was asked",
}


@dataclass(frozen=True)
class SearchPicture:
    """A snapshot of a search: the maze, the cells on the call stack and the cells visited."""

    grid: tuple[str, ...]
    start: Cell | None
    finish: Cell | None
    stack: tuple[Cell, ...]
    visited: frozenset[Cell]


@dataclass(frozen=True)
class Remark:
    """A fault or a piece of advice for the student, with the maze on which it was found."""

    finding: Finding
    case: Case | None = None  # None if it was not seen on a maze of ours
    picture: SearchPicture | None = None
    way: str = ""  # the way of input, if that is what went wrong

    @property
    def title(self) -> str:
        return _TITLES.get(self.finding.code) or self.finding.title


@dataclass
class Grade:
    submission: Submission
    reason: str = ""  # why it has no score
    needs_review: bool = False  # it has no score, and the student may not be to blame
    is_machine_fault: bool = False
    file: str = ""  # the program that was marked, within the submission
    handover: Handover | None = None  # None if the mazes were put into its own grid
    mazes: int = 0
    mazes_passed: int = 0
    marks: list[Mark] = field(default_factory=list)
    unchecked: list[str] = field(default_factory=list)  # what is left to the teacher
    remarks: list[Remark] = field(default_factory=list)  # one of each kind, the commonest first
    notes: list[str] = field(default_factory=list)
    code: dict[str, str] = field(default_factory=dict)  # the student's own sources, by name

    @property
    def graded(self) -> bool:
        return not self.reason

    @property
    def passed(self) -> bool:
        return self.score == 100

    @property
    def result(self) -> str:
        if self.graded:
            return "pass" if self.passed else "fail"
        return "review" if self.needs_review else "not graded"

    @property
    def score(self) -> int | None:
        """The percentage of the points earned, rounded down, or None if there is no grade."""
        if not self.graded:
            return None
        earned = sum(mark.earned for mark in self.marks)
        return int(100 * earned // sum(mark.points for mark in self.marks))

    @property
    def faults(self) -> list[str]:
        return self._codes(advice=False)

    @property
    def advice(self) -> list[str]:
        return self._codes(advice=True)

    @property
    def note(self) -> str:
        return "; ".join([*self.submission.notes, *self.notes])

    @property
    def summary(self) -> str:
        if not self.graded:
            verdict = "Left for the teacher to review" if self.needs_review else "Not graded"
            return f"{verdict}: {self.reason.rstrip('.')}."
        count = f"{self.mazes_passed} of {self.mazes} maze{'s' * (self.mazes != 1)}"
        return f"{self.file} is right on {count}{f' ({self.note})' if self.note else ''}."

    def _codes(self, advice: bool) -> list[str]:
        found = (remark.finding for remark in self.remarks)
        return list(dict.fromkeys(each.code for each in found if each.advice == advice))
