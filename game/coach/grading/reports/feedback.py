"""Builds the HTML feedback for a class: a page for each student, and an index for the teacher."""

from collections.abc import Iterable
from urllib.parse import quote

from game.coach.grading.grades import Grade
from game.coach.grading.reports.pages import as_html, document, html_table, student_page
from game.coach.grading.reports.records import class_summary
from game.coach.grading.reports.replays import Replays
from game.coach.grading.submissions.archives import no_device
from game.coach.grading.submissions.submission import Submission

INDEX = "index.html"


def page_names(submissions: Iterable[Submission]) -> list[str]:
    """Return a file name for each student's page. No two are alike, even if case is ignored."""
    taken = {INDEX}
    names = []
    for submission in submissions:
        stem = no_device(submission.plain_name)
        choices = [stem, f"{stem}-{submission.id or 2}"]
        choices += (f"{stem}-{number}" for number in range(3, len(taken) + 4))
        name = next(
            f"{choice}.html" for choice in choices if f"{choice}.html".casefold() not in taken
        )
        taken.add(name.casefold())
        names.append(name)
    return names


def feedback_pages(grades: list[Grade], replays: Replays) -> dict[str, str]:
    """The HTML of every page, by its file's name."""
    named = dict(zip(page_names(grade.submission for grade in grades), grades, strict=True))
    pages = {name: student_page(grade, replays) for name, grade in named.items()}
    return pages | {INDEX: _index(named)}


def _index(named: dict[str, Grade]) -> str:
    links = {
        name: f'<a href="{quote(name)}">{as_html(grade.submission.student)}</a>'
        for name, grade in named.items()
    }
    makers: dict[tuple[bool, str], list[str]] = {}
    for name, grade in named.items():
        for remark in grade.remarks if grade.graded else ():
            makers.setdefault((remark.finding.advice, remark.title), []).append(links[name])
    commonest = sorted(makers.items(), key=lambda item: (item[0][0], -len(item[1])))
    mistakes = [
        [
            as_html(title) + ' <span class="quiet">(advice)</span>' * is_advice,
            f'<meter max="{len(named)}" value="{len(students)}"></meter>{len(students)}',
            ", ".join(students),
        ]
        for (is_advice, title), students in commonest
    ]
    students = [[links[name], *_outcome(grade)] for name, grade in named.items()]
    summary = class_summary(list(named.values()))
    body = [f"<header><div><h1>The class</h1><p>{summary}</p></div></header>"]
    if mistakes:
        body += "<h2>Commonest mistakes</h2>", html_table(["Mistake", "Students", "Who"], mistakes)
    body += (
        "<h2>Students</h2>",
        html_table(["Student", "Result", "Score", "File", "Found"], students),
    )
    return document("The class", "\n".join(body))


def _outcome(grade: Grade) -> list[str]:
    if not grade.graded:
        return [
            f'<b class="advice">{grade.result}</b>',
            "",
            as_html(grade.file),
            as_html(grade.reason),
        ]
    result = f'<b class="{"pass" if grade.passed else "fault"}">{grade.result}</b>'
    found = [remark.title + " (advice)" * remark.finding.advice for remark in grade.remarks]
    return [
        result,
        str(grade.score),
        as_html(grade.file),
        as_html("; ".join(filter(None, [*found, grade.note]))),
    ]
