"""Grades solvers on a list of mazes, on every core."""

import os
import signal
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from itertools import repeat
from typing import NamedTuple

from game.coach.findings import CRASH, Finding
from game.coach.grading.suite import Case
from game.coach.review import judge
from game.coach.student import Script
from game.maze.errors import MazeError
from game.search.algorithms import solve
from game.search.solution import Solution


class Failure(NamedTuple):
    finding: Finding
    case: Case | None  # the smallest maze that shows it


class Grade(NamedTuple):
    solver: str
    mazes_passed: int
    failures: list[Failure]  # one for each kind of fault

    @property
    def faults(self) -> list[str]:
        return [failure.finding.code for failure in self.failures]


def grade_all(names: list[str], cases: list[Case]) -> Iterator[Grade]:
    """Grades in the order of `names`."""
    cases = sorted(cases, key=lambda case: case.maze.rows * case.maze.cols)
    truths = [solve(case.maze, "bfs") for case in cases]
    # Every file is read before any is run, so that none can tamper with another.
    scripts = [_read(name) for name in names]
    workers = min(len(names), os.cpu_count() or 1, 61)  # Windows allows no more
    pool = ProcessPoolExecutor(workers, initializer=_leave_interrupts_to_parent)
    try:
        yield from pool.map(_grade, scripts, repeat(cases), repeat(truths))
    finally:
        pool.shutdown(cancel_futures=True)


def _leave_interrupts_to_parent() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)


def _read(name: str) -> Script | Grade:
    try:
        return Script.read(name)
    except MazeError as error:
        return Grade(name, 0, [Failure(Finding(CRASH, error.cause, 0, 0), None)])


def _grade(script: Script | Grade, cases: list[Case], truths: list[Solution]) -> Grade:
    if isinstance(script, Grade):
        return script
    failures: dict[str, Failure] = {}
    passed = 0
    for case, findings in zip(cases, judge(script, truths), strict=False):
        passed += not findings
        for finding in findings:
            failures.setdefault(finding.code, Failure(finding, case))
    return Grade(script.name, passed, list(failures.values()))
