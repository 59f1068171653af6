"""Runs a submission on the suite, and writes what was found into its grade."""

from dataclasses import dataclass
from pathlib import Path

from game.coach.diagnosis.findings import CRASH, NEVER_MARKS, TOO_SLOW, Finding
from game.coach.diagnosis.review import Review
from game.coach.diagnosis.run import Run
from game.coach.grading.assignment import Assignment
from game.coach.grading.grades import Grade, Picture, Remark
from game.coach.grading.handover import Handover
from game.coach.grading.probing import run_on_our_maze
from game.coach.grading.shown_path import path_not_shown
from game.coach.grading.shrinking import shrink
from game.coach.grading.suite import Case, has_ring, spelled_out
from game.coach.grading.trials import Trials
from game.coach.grading.wording import OTHER_MAZE
from game.jobs import Work
from game.maze.model import Maze

_ENDLESS = NEVER_MARKS, TOO_SLOW
_MOST_ENDLESS = 3  # each costs as much as the rest of the suite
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
        cases = sorted(self.assignment.cases, key=lambda case: _size(case.maze))
        unfinished = endless = 0
        self.trials.has_timed_out = False
        for number, case in enumerate(cases):
            findings, run = yield from self._try(case.maze)
            failed = self._record(findings, case, run)
            if run and run.limit and not failed:
                unfinished += 1
            else:
                grade.mazes_passed += not failed
                endless += any(finding.code in _ENDLESS for finding in findings)
            yield 0.9 * number / len(cases)
            if failed and (endless == _MOST_ENDLESS or self.trials.has_timed_out):
                if untried := len(cases) - number - 1:
                    grade.notes.append(f"stopped, with {untried} mazes untried")
                break
        grade.mazes = len(cases) - unfinished
        if unfinished:
            grade.notes.append(f"judged on the {grade.mazes} mazes that it finished")
        if not grade.mazes:
            grade.reason = "it finished none of the mazes"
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
        if not (run := run_on_our_maze(review)):
            return [_instead_of_a_run(review)], None
        if self.assignment.must_show_path and not (run.faults or run.limit):
            fault = path_not_shown(run, maze, self.grade.handover.symbols)
            return [*filter(None, [fault]), *run.findings], run
        return run.findings, run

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


def _instead_of_a_run(review: Review) -> Finding:
    if problem := review.problem:
        message = f"It did not get as far as searching this maze: {problem.cause}."
        return Finding(CRASH, message, Path(problem.source).name, problem.line)
    return Finding(OTHER_MAZE, "The grid that it searched is not the one that it was given.")


def _picture(run: Run | None, finding: Finding) -> Picture | None:
    if not (run and run.board):
        return None
    stack, visited = run.picture(finding.moment)
    board = run.board
    return Picture(tuple(board.grid), board.start, board.finish, tuple(stack), frozenset(visited))
