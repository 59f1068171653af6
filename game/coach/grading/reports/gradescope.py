"""Writes one student's grade as the results.json file that the Gradescope site reads.

The format: https://gradescope-autograders.readthedocs.io/en/latest/specs/
"""

import json

from game.coach.grading.grades import Grade, Remark
from game.coach.grading.reports.replays import Replays


def results_json(grade: Grade, replays: Replays) -> bytes:
    """Return results.json: the score, and a test for each thing marked and for each finding."""
    worth = 100 / sum(mark.points for mark in grade.marks) if grade.marks else 0
    things = [
        {
            "name": mark.title,
            "score": round(mark.earned * worth, 2),
            "max_score": round(mark.points * worth, 2),
            "status": "passed" if mark.earned == mark.points else "failed",
            "output": mark.detail,
        }
        for mark in grade.marks
    ]
    unchecked = "".join(f"\nLeft to your teacher: {thing}" for thing in grade.unchecked)
    results = {
        "score": grade.score or 0,
        "output": grade.summary + unchecked,
        # Gradescope would otherwise read some of these as HTML.
        **dict.fromkeys(["output_format", "test_output_format", "test_name_format"], "text"),
        "tests": [*things, *(_test(remark, grade, replays) for remark in grade.remarks)],
    }
    return f"{json.dumps(results, indent=2)}\n".encode()


def _test(remark: Remark, grade: Grade, replays: Replays) -> dict[str, object]:
    """Return a finding as a Gradescope test worth no points, which explains the points lost."""
    finding = remark.finding
    place = f"{finding.source}, line {finding.line}: " if finding.line else ""
    paragraphs = [place + finding.message, finding.traceback.rstrip()]
    if edit := finding.edit:
        paragraphs.append(f"Change:\n{edit.before}\nto:\n{edit.after}")
    if remark.case:
        paragraphs.append(f"On this maze:\n{remark.case.maze}")
    if command := replays.for_student(grade, remark):
        paragraphs.append(f"Watch it happen:\n{command}")
    return {
        "name": f"Advice: {remark.title}" if finding.advice else remark.title,
        "score": 0,
        "max_score": 0,
        "status": "passed" if finding.advice and grade.passed else "failed",
        "output": "\n\n".join(filter(None, paragraphs)),
    }
