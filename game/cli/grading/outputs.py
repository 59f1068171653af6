"""Prints or saves the results of the `grade` command: a table, CSV, JSON or pages of feedback."""

import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from game.cli import options
from game.cli.grading.table import table
from game.cli.terminal import complain, refuse_to_replace
from game.coach.answers.printout import without_colour
from game.coach.grading.grades import Grade
from game.coach.grading.reports.feedback import INDEX, feedback_pages, page_names
from game.coach.grading.reports.gradebook import Gradebook
from game.coach.grading.reports.gradescope import results_json
from game.coach.grading.reports.records import csv_table, json_lines
from game.coach.grading.reports.replays import Replays
from game.coach.grading.submissions.submission import Submission
from game.maze.errors import MazeError
from game.maze.saving import saving


def add_outputs(parser: ArgumentParser) -> None:
    add = parser.add_mutually_exclusive_group().add_argument
    add("--json", action="store_true", help="one line of JSON a student")
    add("--csv", action="store_true", help="a table for a spreadsheet")
    add("--gradescope", action="store_true", help="results.json; every PATH is one student's")
    add("--gradebook", metavar="CSV", help="Canvas's or Moodle's export, to be filled in")
    parser.add_argument("--column", default="", metavar="NAME", help="the one that takes the marks")
    options.add_output(parser, required=False)
    parser.add_argument("--feedback", metavar="FOLDER", help="write a page for each student here")


def refuse_to_lose_work(arguments: Namespace, submissions: list[Submission]) -> None:
    """Raise an error if saving the grades would overwrite a file. Call this before grading."""
    if arguments.output:
        output = Path(arguments.output)
        refuse_to_replace(output, arguments.force)
        if not output.absolute().parent.is_dir():
            raise MazeError("cannot save: there is no such folder", source=arguments.output)
    if arguments.feedback:
        folder = Path(arguments.feedback)
        if folder.exists() and not folder.is_dir():
            raise MazeError("this is a file; --feedback takes a folder", source=arguments.feedback)
        for name in INDEX, *page_names(submissions):
            refuse_to_replace(folder / name, arguments.force)


def write(
    grades: list[Grade], replays: Replays, arguments: Namespace, gradebook: Gradebook | None
) -> None:
    """Print or save the grades in the format asked for. With -o, also print the table."""
    record = _filled_in(gradebook, grades) if gradebook else _record(grades, replays, arguments)
    if arguments.output:
        plain = without_colour("\n".join([*table(grades, replays), ""]))
        _save(Path(arguments.output), record or plain.encode())
    if arguments.feedback:
        Path(arguments.feedback).mkdir(parents=True, exist_ok=True)
        for name, page in feedback_pages(grades, replays).items():
            _save(Path(arguments.feedback, name), page.encode())
    if record and not arguments.output:
        sys.stdout.buffer.write(record)
    else:
        print(*table(grades, replays), sep="\n")


def _record(grades: list[Grade], replays: Replays, arguments: Namespace) -> bytes | None:
    """Return the grades as text in the chosen format, such as CSV or JSON; None for the table."""
    suffix = Path(arguments.output or "").suffix.lower()
    if arguments.gradescope:
        if grades[0].needs_review:  # with no results, Gradescope gives no mark
            raise MazeError(grades[0].summary)
        return results_json(grades[0], replays)
    if arguments.csv or (suffix == ".csv" and not arguments.json):
        return csv_table(grades, replays)
    return json_lines(grades, replays) if arguments.json or suffix in (".json", ".jsonl") else None


def _filled_in(gradebook: Gradebook, grades: list[Grade]) -> bytes:
    if unplaced := gradebook.fill(grades):
        names = ", ".join(grade.submission.student for grade in unplaced)
        complain(f"enter these by hand, as no one row of the gradebook has their id: {names}")
    return bytes(gradebook)


def _save(path: Path, content: bytes) -> None:
    with saving(path) as file:
        file.write(content)
