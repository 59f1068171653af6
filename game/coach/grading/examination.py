"""Runs a submission on the suite, and writes what was found into its grade."""

from collections import Counter
from dataclasses import dataclass

from game.coach.diagnosis.findings import Finding
from game.coach.diagnosis.run import Run
from game.coach.grading.assignment import Assignment
from game.coach.grading.evidence import findings_of
from game.coach.grading.grades import Grade, Remark, SearchPicture
from game.coach.grading.handover import Handover
from game.coach.grading.shrinking import shrink
from game.coach.grading.suite import Case, has_ring, spelled_out
from game.coach.grading.trials import Trials, run_on_our_maze
from game.coach.running.program import SOLVE
from game.jobs import Work
from game.maze.model import Maze

_MOST_STOPS = 3  # a run that has to be stopped costs as much as the rest of the suite
_SMALL = 25  # cells
_LONGEST_NAME = 400


@dataclass
class Examination:
    trials: Trials
    assignment: Assignment
    grade: Grade

    def on_the_suite(self, handover: Handover) -> Work[None]:
        grade = self.grade
        grade.handover = handover
        if handover.call and handover.call != (self.assignment.call or SOLVE):
            grade.notes.append(f"called {handover}")
        cases = sorted(self.assignment.cases, key=lambda case: _size(case.maze))
        unfinished = stops = 0
        self.trials.has_timed_out = False
        for number, case in enumerate(cases, 1):
            findings, run = yield from self._try(case.maze)
            failed = self._record(findings, case, run)
            was_stopped = self.trials.was_stopped
            unfinished += was_stopped and not failed
            stops += was_stopped and failed
            grade.mazes_passed += not (failed or was_stopped)
            yield 0.9 * number / len(cases)
            if stops == _MOST_STOPS and number < len(cases):
                grade.notes.append(f"stopped {stops} times, so {len(cases) - number} went untried")
                break
        grade.mazes = len(cases) - unfinished
        if unfinished:
            grade.notes.append(f"judged on the {grade.mazes} mazes that it finished")
        if not grade.mazes:
            grade.reason = "it finished none of the mazes"
        failures = Counter(remark.finding.code for remark in grade.failing)
        grade.remarks.sort(key=lambda r: (r.finding.advice, -failures[r.finding.code]))
        for number, remark in enumerate(grade.remarks):
            grade.remarks[number] = yield from self._on_a_smaller_maze(remark)

    def on_its_own(self, runs: list[Run]) -> None:
        self.grade.mazes = len(runs)
        self.grade.mazes_passed = sum(not self._record(run.findings, None, run) for run in runs)
        mazes = "maze" if len(runs) == 1 else f"{len(runs)} mazes"
        self.grade.notes.append(f"judged only on its own {mazes}")

    def _try(self, maze: Maze) -> Work[tuple[list[Finding], Run | None]]:
        assert self.grade.handover
        review = yield from self.trials.on_maze(self.grade.handover, maze)
        return findings_of(review, self.assignment.must_show_path), run_on_our_maze(review)

    def _record(self, findings: list[Finding], case: Case | None, run: Run | None) -> bool:
        """Keep the first finding of each kind. Answers whether these fail the maze."""
        grade = self.grade
        failing = [finding for finding in findings if self.assignment.strict or not finding.advice]
        if failing:
            grade.failing.append(Remark(failing[0], case))
        for finding in findings:
            if finding.code not in (grade.advice if finding.advice else grade.faults):
                grade.remarks.append(Remark(finding, case, _picture(run, finding)))
        # Advice gives way to a fault of the same kind.
        faults = grade.faults
        kept = (r for r in grade.remarks if not (r.finding.advice and r.finding.code in faults))
        grade.remarks = sorted(kept, key=lambda remark: remark.finding.advice)
        return bool(failing)

    def _on_a_smaller_maze(self, remark: Remark) -> Work[Remark]:
        case, smallest = remark.case, remark
        if remark.finding.advice or not (case and case.can_shrink and _size(case.maze) > _SMALL):
            return remark

        def still_fails(maze: Maze) -> Work[bool]:
            nonlocal smallest
            if self.trials.has_timed_out or (self.assignment.walled and not has_ring(maze)):
                return False
            findings, run = yield from self._try(maze)
            for finding in findings:
                if finding.code == remark.finding.code and not finding.advice:
                    smallest = Remark(finding, spelled_out(maze), _picture(run, finding))
                    return True
            return False

        yield from shrink(case.maze, still_fails)
        assert smallest.case
        return smallest if len(smallest.case.name) <= _LONGEST_NAME else remark


def _size(maze: Maze) -> int:
    return maze.rows * maze.cols


def _picture(run: Run | None, finding: Finding) -> SearchPicture | None:
    if not (run and run.board):
        return None
    stack, visited = run.picture(finding.moment)
    board = run.board
    return SearchPicture(
        tuple(board.grid), board.start, board.finish, tuple(stack), frozenset(visited)
    )
