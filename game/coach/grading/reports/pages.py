"""Builds one student's HTML page of feedback. Their own text is always escaped with `as_html`."""

import re
from functools import cache
from html import escape
from pathlib import Path

from game.coach.grading.grades import Grade, Remark
from game.coach.grading.reports.drawing import drawing
from game.coach.grading.reports.replays import Replays
from game.maze.errors import printable

_LINES_AROUND = 10
_MOST_LINES = 2000  # of each file
_LEGEND = "Orange line: the calls still open. Red ring: the latest call. Dots: cells visited."


def as_html(text: str) -> str:
    return "\n".join(escape(printable(line.expandtabs(4))) for line in text.splitlines())


def document(heading: str, body: str) -> str:
    """Return a complete HTML page, which needs no other file and may load or run nothing."""
    policy = "default-src 'none'; style-src 'unsafe-inline'"
    return (
        '<!DOCTYPE html>\n<html lang="en">\n<meta charset="utf-8">\n'
        f'<meta http-equiv="Content-Security-Policy" content="{policy}">\n'
        '<meta name="viewport" content="width=device-width, initial-scale=1">\n'
        f"<title>{as_html(heading)}</title>\n<style>\n{_style()}</style>\n{body}\n</html>\n"
    )


def html_table(headings: list[str], rows: list[list[str]]) -> str:
    lines = ["".join(f"<th>{heading}</th>" for heading in headings)]
    lines += ["".join(f"<td>{cell}</td>" for cell in row) for row in rows]
    return "<table>\n" + "".join(f"<tr>{line}</tr>\n" for line in lines) + "</table>"


@cache
def _style() -> str:
    return Path(__file__).with_name("feedback.css").read_text(encoding="utf-8")


def student_page(grade: Grade, replays: Replays) -> str:
    student = grade.submission.student
    score = f"{grade.score}<small> / 100</small>" if grade.graded else ""
    parts = [
        f"<header><div><h1>{as_html(student)}</h1><p>{as_html(grade.summary)}</p></div>"
        f'<p class="score {"pass" if grade.passed else "fault"}">{score}</p></header>'
    ]
    if grade.marks:
        parts.append(_points(grade))
    if grade.passed and not grade.remarks:
        parts.append('<h2 class="pass">No mistakes were found</h2>')
    parts += [_section(remark, grade, replays) for remark in grade.remarks]
    if left := "".join(f"<li>{as_html(thing)}</li>" for thing in grade.unchecked):
        parts.append(f"<h2>Not checked, and left to your teacher</h2><ul>{left}</ul>")
    if grade.code:
        parts.append("<h2>Your code</h2>")
    for name, text in grade.code.items():
        marked = {r.finding.line for r in grade.remarks if _file_of(r, grade) == name}
        listing = _listing(text, range(1, _MOST_LINES + 1), marked)
        parts.append(f"<details><summary>{as_html(name)}</summary>{listing}</details>")
    return document(f"Feedback for {student}", "\n".join(parts))


def _points(grade: Grade) -> str:
    """Return the HTML table of the points earned for each thing that the assignment asks for."""
    rows = [
        [
            mark.title,
            f'<b class="{"pass" if mark.earned == mark.points else "fault"}">{mark.earned:g}</b>'
            f"&nbsp;/&nbsp;{mark.points}",
            f'<span class="quiet">{mark.detail}</span>',
        ]
        for mark in grade.marks
    ]
    given = as_html(str(grade.handover or "by changing the walls in its own grid"))
    total = sum(mark.points for mark in grade.marks)
    scaled = f" The score is its share of these {total} points." * (total != 100)
    return (
        f"<h2>Points</h2>{html_table(['What was asked', 'Points', 'Why'], rows)}"
        f'<p class="quiet">Each maze was given {given}.{scaled}</p>'
    )


def _section(remark: Remark, grade: Grade, replays: Replays) -> str:
    finding = remark.finding
    kind, heading = "advice" if finding.advice else "fault", remark.title
    parts = [
        f'<section><h2><span class="tag {kind}">{kind}</span>{as_html(heading)}</h2>',
        f'<p>{as_html(finding.message)}</p><div class="evidence">',
    ]
    name = _file_of(remark, grade)
    if finding.line and name:
        near = range(finding.line - _LINES_AROUND, finding.line + _LINES_AROUND + 1)
        parts.append(
            f'<figure class="code"><figcaption>{as_html(name)}, line {finding.line}</figcaption>'
            f"{_listing(grade.code[name], near, {finding.line})}</figure>"
        )
    if remark.picture:
        picture = drawing(remark.picture)
        parts.append(f'<figure class="maze">{picture}<figcaption>{_LEGEND}</figcaption></figure>')
    elif remark.case:
        parts.append(f"<pre>{remark.case.maze}</pre>")
    parts.append("</div>")
    # A file that is not the student's own is never quoted.
    if name and (edit := finding.edit):
        parts.append(f"<p>Every maze comes out right if this:</p><pre>{as_html(edit.before)}</pre>")
        parts.append(f"<p>becomes:</p><pre>{as_html(edit.after)}</pre>")
    if name and finding.traceback:
        error = as_html(finding.traceback)
        parts.append(f"<details><summary>The error in full</summary><pre>{error}</pre></details>")
    if command := replays.for_student(grade, remark):
        parts.append(f'<p class="quiet">Watch it happen:</p><pre>{as_html(command)}</pre>')
    return "\n".join(parts) + "</section>"


def _file_of(remark: Remark, grade: Grade) -> str | None:
    """Return the name of the student's file that a remark is about, or None if it is not theirs."""
    wanted = "/" + remark.finding.source.replace("\\", "/")
    return next((name for name in grade.code if f"/{name}".endswith(wanted)), None)


def _listing(text: str, shown: range, marked: set[int]) -> str:
    lines = [
        f'<{tag} data-line="{number}">{as_html(line)}</{tag}>'
        for number, line in enumerate(re.split(r"\r\n|\r|\n", text.rstrip()), 1)
        if number in shown and (tag := "mark" if number in marked else "span")
    ]
    return f"<pre>{''.join(lines)}</pre>"
