"""`solve`: report on mazes in the terminal."""

import sys
from argparse import ArgumentParser, Namespace
from typing import TYPE_CHECKING

from game.cli import options
from game.cli.inputs import mazes_in, student_of
from game.cli.report import json_line, report
from game.cli.terminal import BAD_INPUT, FAILURE, SUCCESS, complain, with_progress
from game.maze.errors import MazeError
from game.maze.model import Maze
from game.maze.reading.source import STDIN, source_name
from game.search.algorithms import solve

if TYPE_CHECKING:
    from game.coach.student import Student


def add_options(parser: ArgumentParser) -> None:
    parser.add_argument("files", nargs="*", metavar="FILE", help="mazes; stdin with none, or -")
    parser.add_argument("--json", action="store_true", help="print one line of JSON a maze")
    options.add_searching(parser)


def run(arguments: Namespace) -> int:
    names = arguments.files or [STDIN]
    student = student_of(arguments, names)
    status = SUCCESS
    for name in names:
        if name == STDIN and sys.stdin and sys.stdin.isatty():
            complain("type or paste a maze, then press Ctrl-D (on Windows, Ctrl-Z and Enter)")
        try:
            mazes = mazes_in(name, arguments)
            status = max(status, report_mazes(source_name(name), mazes, student, arguments))
        except MazeError as error:
            complain(error)
            status = BAD_INPUT
    return status


def report_mazes(
    source: str, mazes: list[Maze], student: "Student | None", arguments: Namespace
) -> int:
    status = SUCCESS
    for number, maze in enumerate(mazes, 1):
        if arguments.maze not in (None, number):
            continue
        if student:
            from game.coach.review import review_student

            review = with_progress("Running the solver", review_student(student, maze))
            solution, solved = review.solution, review.ending.answer and not review.findings
        else:
            review, solution = None, solve(maze, arguments.algorithm, arguments.order)
            solved = solution.solved
        if getattr(arguments, "json", False):
            print(json_line(source, number, solution, review))
        else:
            label = f"{source} ({number} of {len(mazes)})" if len(mazes) > 1 else source
            for piece in report(label, solution, review):
                print(piece)
            print()
        status = status if solved else FAILURE
    return status
