"""Writes a class's grades as JSON, or as CSV for a spreadsheet."""

import csv
import io
import json
import re
from collections import Counter
from dataclasses import asdict

from game.coach.grading.assignment import THINGS
from game.coach.grading.grades import Grade
from game.coach.grading.reports.replays import Replays
from game.maze.errors import printable


def class_summary(grades: list[Grade]) -> str:
    results = Counter(grade.result for grade in grades)
    others = {"review": "to review", "not graded": "could not be graded"}
    counts = [f" {results[result]} {words}." for result, words in others.items() if results[result]]
    return f"{results['pass']} of {len(grades)} passed.{''.join(counts)}"


def json_lines(grades: list[Grade], replays: Replays) -> bytes:
    return "".join(f"{json.dumps(_record(grade, replays))}\n" for grade in grades).encode()


def _record(grade: Grade, replays: Replays) -> dict[str, object]:
    findings = [
        {
            **asdict(remark.finding),
            "maze": str(remark.case.maze) if remark.case else None,
            "replay": replays.for_teacher(grade, remark) or None,
        }
        for remark in grade.remarks
    ]
    return {
        "solver": grade.submission.source,
        "student": grade.submission.student,
        "id": grade.submission.id or None,
        "late": grade.submission.late,
        "file": grade.file or None,
        "graded": grade.graded,
        "review": grade.needs_review,
        "reason": grade.reason or None,
        "passed": grade.passed,
        "score": grade.score,
        "points": {mark.thing: [mark.earned, mark.points] for mark in grade.marks},
        "unchecked": grade.unchecked,
        "mazes": grade.mazes,
        "mazes_passed": grade.mazes_passed,
        "faults": grade.faults,
        "advice": grade.advice,
        "note": grade.note or None,
        "findings": findings,
    }


def csv_table(grades: list[Grade], replays: Replays) -> bytes:
    things = [thing for thing in THINGS if any(m.thing == thing for g in grades for m in g.marks)]
    rows = [_row(grade, replays, things) for grade in grades]
    table = io.StringIO()
    csv.writer(table).writerows([rows[0], *(row.values() for row in rows)])
    # Excel takes a file for UTF-8 only if it begins with a BOM, which other readers trip on.
    text = table.getvalue()
    return text.encode("ascii" if text.isascii() else "utf-8-sig")


def _row(grade: Grade, replays: Replays, things: list[str]) -> dict[str, object]:
    """Return one student's row of the spreadsheet, by column name.

    Spreadsheets rely on the order, so a new column goes at the end.
    """
    submission = grade.submission
    first = grade.remarks[0] if grade.remarks and not grade.passed else None
    # A gradebook matches on the id, so it stays a number unless a spreadsheet would spoil that.
    is_plain_number = re.fullmatch(r"[1-9]\d{0,10}", submission.id)
    earned = {mark.thing: f"{mark.earned:g}" for mark in grade.marks}
    return {
        "solver": _as_text(submission.source),
        "passed": _yes_or_no(grade.passed),
        "mazes_passed": grade.mazes_passed,
        "mazes": grade.mazes,
        "faults": " ".join(grade.faults),
        "message": _as_text(str(first.finding)) if first else "",
        "replay": _as_text(replays.for_teacher(grade, first)) if first else "",
        "student": _as_text(submission.student),
        "id": submission.id if is_plain_number else _as_text(submission.id),
        "score": grade.score,
        "graded": _yes_or_no(grade.graded),
        "reason": _as_text(grade.reason),
        "advice": " ".join(grade.advice),
        "late": _yes_or_no(submission.late),
        "note": _as_text(grade.note),
        "file": _as_text(grade.file),
        "review": _yes_or_no(grade.needs_review),
        **{f"points_{thing}": earned.get(thing) for thing in things},
    }


def _yes_or_no(truth: bool) -> str:
    return "yes" if truth else "no"


def _as_text(cell: str) -> str:
    """Return a cell's text, escaped so that a spreadsheet sees no formula, number or date."""
    cell = printable(cell)
    risky = cell.lstrip().startswith(tuple("=+-@")) or not re.search(r"[^\W\d]{2}|^$", cell)
    return f"'{cell}" if risky else cell
