"""Collects the faults that a student's program shows on each test maze, for marks and feedback."""

from collections import Counter

from game.coach.diagnosis.findings import Finding
from game.coach.diagnosis.run import Run
from game.coach.grading.grades import Remark, SearchPicture
from game.coach.grading.points import OTHER_MAZE, Result
from game.coach.grading.suite import Case


class Tally:
    """The results of one program on each maze so far. With `strict`, advice counts as a fault."""

    def __init__(self, strict: bool) -> None:
        self.results: list[Result] = []
        self._strict = strict
        self._remarks: dict[tuple[bool, str], Remark] = {}  # by whether it is advice, and its code

    @property
    def fault_counts(self) -> Counter[str]:
        return Counter(code for result in self.results for code in result.faults)

    def add(
        self, case: Case | None, findings: list[Finding], run: Run | None, way: str = ""
    ) -> None:
        """Record the program's result on one maze.

        For feedback, one finding of each kind is kept: the first that has a line number, if any
        has.
        """
        faults = frozenset(found.code for found in findings if self._strict or not found.advice)
        self.results.append(Result(case, faults, bool(run and run.limit), has_searched(run), way))
        for found in findings:
            known = self._remarks.get((found.advice, found.code))
            if not known or (found.line and not known.finding.line):
                remark = Remark(found, case, _picture(run, found), way)
                self._remarks[found.advice, found.code] = remark

    def remarks(self) -> list[Remark]:
        """The faults, commonest first, and then any advice that is not among the faults."""
        counts, remarks = self.fault_counts, self._remarks
        if 2 * counts[OTHER_MAZE] > len(self.results):  # whatever else it does follows from that
            return [remarks[False, OTHER_MAZE]]
        kinds = sorted(remarks, key=lambda kind: (kind[0], -counts[kind[1]]))
        return [remarks[kind] for kind in kinds if not (kind[0] and (False, kind[1]) in remarks)]


def has_searched(run: Run | None) -> bool:
    """Tell whether a program really searched: it made more than one call, or it used a loop."""
    return bool(run and (run.calls > 1 or run.kind == "loop"))


def _picture(run: Run | None, finding: Finding) -> SearchPicture | None:
    if not (run and (board := run.board)):
        return None
    stack, visited = run.picture(finding.moment)
    return SearchPicture(board.grid, board.start, board.finish, tuple(stack), frozenset(visited))
