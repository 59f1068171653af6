"""Opens the window from the command line, and prints the window's reports in the terminal."""

import stat
from argparse import Namespace
from functools import partial
from typing import TYPE_CHECKING

from game.cli.inputs import read_text
from game.cli.report import brief_report
from game.cli.stdin import stdin_mode, wait_for_stdin
from game.cli.terminal import discard_output
from game.jobs import Job, Work, in_thread
from game.maze.bundled import COURSE_LEVELS, levels
from game.maze.reading import read_mazes
from game.maze.reading.sheet import Hints
from game.maze.reading.source import STDIN
from game.search.solution import Solution
from game.window.app import App
from game.window.context import Context
from game.window.document.document import Document
from game.window.document.preferences import Preferences
from game.window.platform.display import NoDisplayError
from game.window.scenes.parts.presenting import toggle_presenting

if TYPE_CHECKING:
    from game.coach.diagnosis.review import Review
    from game.coach.running.program import Launch, Program
    from game.window.document.student import Student

WAIT_BEFORE_WINDOW = 0.15  # seconds, for a pipe that may never speak


def first_document() -> Document:
    return Document(COURSE_LEVELS[0], read_mazes(str(levels()[COURSE_LEVELS[0]])))


def open_window(document: Document, theme: str | None, presenting: bool) -> App:
    app = App(document, Preferences.at_start(theme), _print_report)
    if presenting:
        toggle_presenting(app.context)
    return app


def watch_program(program: "Program", launch: "Launch", hints: Hints, arguments: Namespace) -> bool:
    """Show a student's program running in the window. Return False if there is no display."""
    from game.window.document.student import Student

    document = first_document()
    document.student = student = Student(program, None, launch, hints)
    try:
        app = open_window(document, arguments.theme, arguments.present)
    except NoDisplayError:
        return False
    app.context.preferences.tests = not arguments.no_tests
    if mode := stdin_mode():
        job, answer = Job(_piped_lines()), partial(_answer, app.context, student)
        if job.run(float("inf") if stat.S_ISREG(mode) else WAIT_BEFORE_WINDOW):
            student.answers += job.result
        else:
            app.context.tasks.wait_for(job.rest(), answer)
    app.run()
    return True


def _piped_lines() -> Work[list[str]]:
    yield from wait_for_stdin()
    return (yield from in_thread(partial(read_text, STDIN))).splitlines()


def _answer(context: Context, student: "Student", lines: list[str]) -> None:
    """Pass lines that came late on stdin to the student's program, and close its input dialog."""
    if lines:
        student.answers += lines
        context.close_dialog()


def _print_report(source: str, outcome: "Solution | Review") -> None:
    if isinstance(outcome, Solution):
        pieces = brief_report(source, outcome)
    else:
        from game.cli.reviews import report_review, report_solver  # slow to import

        if (maze := outcome.launch.maze) and outcome.runs[0].walked_given:
            pieces = report_solver(source, outcome, maze, briefly=True)
        else:
            pieces = report_review(outcome)
    try:
        print(*pieces, sep="\n", end="\n\n", flush=True)
    except OSError:  # the terminal has gone, which is no reason for the window to go
        discard_output()
