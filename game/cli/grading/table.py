"""Formats a class's grades as a table for the terminal."""

from collections.abc import Iterator

from game.cli.terminal import BOLD, GREEN, RED, YELLOW, paint, quoted
from game.coach.grading.grades import Grade, Remark
from game.coach.grading.reports.records import class_summary
from game.coach.grading.reports.replays import Replays
from game.maze.errors import printable

_MAX_SHOWN_CELLS = 2000


def table(grades: list[Grade], replays: Replays) -> Iterator[str]:
    """Yield the lines to print: each student's faults and advice, and then a table of the marks."""
    for grade in grades:
        for remark in grade.remarks:
            yield from _remark(grade, remark, replays)
    rows = [_row(grade) for grade in sorted(grades, key=lambda grade: not grade.graded)]
    columns = [name for name in rows[0] if any(row[name] for row in rows)]
    widths = {name: max(len(name), *(len(row[name]) for row in rows)) for name in columns}
    yield paint("  ".join(name.ljust(widths[name]) for name in columns).rstrip(), BOLD)
    for row in rows:
        cells = {name: row[name].ljust(widths[name]) for name in columns}
        colour = {"pass": GREEN, "FAIL": RED}.get(row["Result"], YELLOW)
        yield "  ".join((cells | {"Result": paint(cells["Result"], colour)}).values()).rstrip()
    yield f"\n{class_summary(grades)}"


def _row(grade: Grade) -> dict[str, str]:
    notes = [grade.reason, *["late"] * grade.submission.late, grade.note]
    row = {
        "Student": grade.submission.student,
        "Id": grade.submission.id,
        "File": grade.file,
        "Result": grade.result.replace("fail", "FAIL"),
        "Score": f"{grade.score:5}" if grade.graded else "",
        "Mazes": f"{grade.mazes_passed}/{grade.mazes}".rjust(5) if grade.graded else "",
        "Lost": ", ".join(mark.thing for mark in grade.marks if mark.earned < mark.points),
        "Faults": ", ".join(grade.faults),
        "Advice": ", ".join(grade.advice),
        "Note": "; ".join(filter(None, notes)),
    }
    return {name: printable(text) for name, text in row.items()}


def _remark(grade: Grade, remark: Remark, replays: Replays) -> Iterator[str]:
    finding = remark.finding
    yield f"{paint(printable(grade.submission.student), BOLD)}: {printable(str(finding))}"
    if finding.traceback:
        yield quoted(finding.traceback)
    if remark.case and not finding.advice:
        maze = remark.case.maze
        yield f"  Smallest failing maze: {printable(remark.case.name)}".rstrip()
        if maze.rows * maze.cols <= _MAX_SHOWN_CELLS:
            yield quoted(str(maze))
    if command := replays.for_teacher(grade, remark):
        yield f"  Replay: {printable(command)}"
    yield ""
