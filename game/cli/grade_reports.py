"""Grades as a table, as JSON, or for a spreadsheet."""

import csv
import io
import json
import re
import shlex
import sys

from game.cli.terminal import BOLD, GREEN, RED, paint, quoted
from game.coach.grading.classes import Failure, Grade
from game.maze.errors import printable

_MAX_SHOWN_CELLS = 2000


def print_table(grades: list[Grade], mazes: int) -> None:
    names = [printable(grade.solver) for grade in grades]
    width = max(len("Solver"), *map(len, names))
    print(paint(f"{'Solver':{width}}  Result  {'Mazes':>7}  Faults", BOLD))
    for name, grade in zip(names, grades, strict=True):
        result = paint("FAIL", RED) if grade.failures else paint("pass", GREEN)
        score = f"{grade.mazes_passed}/{mazes}"
        print(f"{name:{width}}  {result}    {score:>7}  {', '.join(grade.faults)}".rstrip())
    for name, grade in zip(names, grades, strict=True):
        for failure in grade.failures:
            _print_failure(name, grade, failure)
    passed = sum(not grade.failures for grade in grades)
    print(f"\n{passed} of {len(grades)} passed.")


def _print_failure(name: str, grade: Grade, failure: Failure) -> None:
    print(f"\n{paint(name, BOLD)}: {printable(str(failure.finding))}")
    if failure.finding.traceback:
        print(quoted(failure.finding.traceback))
    if failure.case:
        maze = failure.case.maze
        print(f"  Smallest failing maze: {printable(failure.case.name)}")
        if maze.rows * maze.cols <= _MAX_SHOWN_CELLS:
            print(quoted(str(maze)))
        print(f"  Replay: {printable(_replay(grade, failure))}")


def print_json(grades: list[Grade], mazes: int) -> None:
    for grade in grades:
        findings = [
            {
                **failure.finding._asdict(),
                "maze": str(failure.case.maze) if failure.case else None,
                "replay": _replay(grade, failure) or None,
            }
            for failure in grade.failures
        ]
        fields = {"solver": grade.solver, "passed": not grade.failures, "faults": grade.faults}
        fields |= {"mazes": mazes, "mazes_passed": grade.mazes_passed, "findings": findings}
        print(json.dumps(fields))


def print_csv(grades: list[Grade], mazes: int) -> None:
    table = io.StringIO()
    writer = csv.writer(table)
    writer.writerow(["solver", "passed", "mazes_passed", "mazes", "faults", "message", "replay"])
    for grade in grades:
        first = grade.failures[0] if grade.failures else None
        texts = [str(first.finding), _replay(grade, first)] if first else ["", ""]
        counts = ["no" if first else "yes", grade.mazes_passed, mazes]
        cells = map(_as_text, [" ".join(grade.faults), *texts])
        writer.writerow([_as_text(grade.solver), *counts, *cells])
    # Excel takes a file for UTF-8 only if it begins with a BOM, which other readers trip on.
    text = table.getvalue()
    sys.stdout.buffer.write(text.encode("ascii" if text.isascii() else "utf-8-sig"))


def _as_text(cell: str) -> str:
    """Keep a spreadsheet from taking a cell for a formula, a number or a date."""
    cell = printable(cell)
    risky = cell.lstrip().startswith(tuple("=+-@")) or not re.search(r"[^\W\d]{2}|^$", cell)
    return f"'{cell}" if risky else cell


def _replay(grade: Grade, failure: Failure) -> str:
    if not failure.case:
        return ""
    name = failure.case.name
    maze = f"./{name}" if name.startswith("-") else name
    solver = f"./{grade.solver}" if grade.solver.startswith("-") else grade.solver
    return shlex.join(["python", "-m", "game", maze, *failure.case.options, "--solver", solver])
