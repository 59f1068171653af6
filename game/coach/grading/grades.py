"""What the grader makes of one submission."""

from dataclasses import dataclass, field

from game.coach.diagnosis.findings import Finding
from game.coach.grading.handover import Handover
from game.coach.grading.submissions.submission import Submission
from game.coach.grading.suite import Case
from game.coach.running.program import Launch
from game.maze.model import Cell, Maze


@dataclass(frozen=True)
class SearchPicture:
    """A search at one moment."""

    grid: tuple[str, ...]
    start: Cell | None
    finish: Cell | None
    stack: tuple[Cell, ...]
    visited: frozenset[Cell]


@dataclass(frozen=True)
class Remark:
    finding: Finding
    case: Case | None = None  # None if it was not seen on a maze of ours
    picture: SearchPicture | None = None


@dataclass
class Grade:
    submission: Submission
    reason: str = ""  # why it could not be graded
    is_machine_fault: bool = False
    mazes: int = 0
    mazes_passed: int = 0
    remarks: list[Remark] = field(default_factory=list)  # one of each kind, the commonest first
    failing: list[Remark] = field(default_factory=list)  # one for each maze that it failed
    notes: list[str] = field(default_factory=list)
    handover: Handover | None = None  # None if it was judged on its own mazes
    code: dict[str, str] = field(default_factory=dict)  # its sources, by name

    @property
    def graded(self) -> bool:
        return not self.reason

    @property
    def passed(self) -> bool:
        return self.graded and self.mazes_passed == self.mazes

    @property
    def score(self) -> int | None:
        """Out of 100, and rounded down: only a pass gets full marks."""
        return 100 * self.mazes_passed // self.mazes if self.graded else None

    @property
    def faults(self) -> list[str]:
        return [remark.finding.code for remark in self.remarks if not remark.finding.advice]

    @property
    def advice(self) -> list[str]:
        return [remark.finding.code for remark in self.remarks if remark.finding.advice]

    @property
    def note(self) -> str:
        return "; ".join(self.notes)

    @property
    def summary(self) -> str:
        if not self.graded:
            return f"Not graded: {self.reason.rstrip('.')}."
        count = f"{self.mazes_passed} of {self.mazes} maze{'s' * (self.mazes != 1)}"
        return f"Right on {count}{f' ({self.note})' if self.notes else ''}."

    def launch(self, maze: Maze) -> Launch:
        """Hands it a maze as the grader did."""
        return self.handover.launch(maze) if self.handover else Launch.solver(maze)
