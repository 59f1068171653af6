"""The `grade` command: marks the maze solvers that a class of students has handed in."""

from argparse import ArgumentParser, Namespace
from dataclasses import replace
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from game.cli import options
from game.cli.grading import inputs, outputs
from game.cli.grading.assignment_options import add_assignment, as_typed, assignment_of, settings_of
from game.cli.terminal import BAD_INPUT, FAILURE, SUCCESS, complain, with_progress
from game.coach.grading.assignment import Assignment
from game.coach.grading.grades import Grade
from game.coach.grading.marking import grade
from game.coach.grading.reports.gradebook import Gradebook
from game.coach.grading.reports.replays import Replays
from game.coach.grading.submissions.submission import Submission
from game.coach.grading.workers import on_every_core, stopping_once


def add_options(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("submissions", nargs="+", metavar="PATH", help="a class's zip or folder, or single files")
    add("--mazes", nargs="+", action="extend", default=[], help="files or folders to add")
    add(
        "--seed",
        type=options.whole_number_from(0),
        metavar="N",
        help="varies the suite's random mazes",
    )
    add("--student", metavar="NAME", help="only this student, by name or id")
    add("--replay", metavar="MAZE", help="watch one student's program on this maze")
    add(
        "--maze",
        type=options.whole_number_from(1),
        metavar="N",
        help="of several to replay, the Nth",
    )
    outputs.add_outputs(parser)
    add_assignment(parser)
    options.add_running(parser)
    options.add_reading(parser)


def run(arguments: Namespace) -> int:
    settings = settings_of(arguments)
    gives_feedback = bool(arguments.feedback or arguments.gradescope)
    assignment = replace(assignment_of(settings), finds_lines=gives_feedback)
    gradebook = Gradebook(Path(settings.gradebook), settings.column) if settings.gradebook else None
    temporary = partial(TemporaryDirectory, prefix="backtrack-", ignore_cleanup_errors=True)
    with stopping_once(), temporary() as scratch:
        submissions = inputs.submissions(settings, assignment, Path(scratch))
        if arguments.replay:
            from game.cli.grading.replaying import replay  # pygame is slow to import

            return replay(submissions, assignment, arguments)
        outputs.refuse_to_lose_work(arguments, submissions)
        grades = _grade_all(submissions, assignment, Path(scratch))
    outputs.write(grades, Replays(as_typed(arguments)), arguments, gradebook)
    if spoilt := sum(grade.is_machine_fault for grade in grades):
        complain(f"{spoilt} could not be graded because of this machine; mend it and grade again")
        return BAD_INPUT
    return SUCCESS if all(grade.passed for grade in grades) else FAILURE


def _grade_all(submissions: list[Submission], assignment: Assignment, scratch: Path) -> list[Grade]:
    work = on_every_core(partial(grade, assignment=assignment, scratch=scratch), submissions)
    label = f"Grading {len(submissions)} submission{'s' * (len(submissions) > 1)}"
    killed = "through no fault of the student's: the process that graded it was ended"
    return [
        result or Grade(submission, killed, needs_review=True, is_machine_fault=True)
        for submission, result in zip(submissions, with_progress(label, work), strict=True)
    ]
