"""The `template` command: prints or saves a starter file for students to write their solver in."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from game.cli import options
from game.cli.grading.assignment_options import add_assignment, as_typed, assignment_of, settings_of
from game.cli.inputs import read_text
from game.cli.terminal import SUCCESS, refuse_to_replace
from game.coach.grading.reports.replays import command_line
from game.coach.grading.template import template
from game.maze.errors import printable
from game.maze.saving import saving


def add_options(parser: ArgumentParser) -> None:
    options.add_output(parser, required=False)
    add_assignment(parser)
    options.add_reading(parser)


def run(arguments: Namespace) -> int:
    settings = settings_of(arguments)
    assignment = assignment_of(settings)
    name = Path(arguments.output or "mine.py").name
    if stated := as_typed(arguments):
        advice = f"Test it with:  {command_line(['grade', name, *stated])}"
    else:
        advice = f"Watch it run with:  {command_line(['m1', '--solver', name])}"
    own = settings.template  # the file that the assignment hands out
    text = read_text(own) if own else template(assignment, printable(advice))
    if not arguments.output:
        print(text, end="")
        return SUCCESS
    refuse_to_replace(Path(arguments.output), arguments.force)
    with saving(Path(arguments.output)) as file:
        file.write(text.encode())
    return SUCCESS
