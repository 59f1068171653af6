"""The `solve` command: solves mazes, and prints each result in the terminal."""

import json
import sys
from argparse import ArgumentParser, Namespace
from functools import partial
from itertools import chain
from typing import TYPE_CHECKING

from game.cli import options
from game.cli.inputs import mazes_in, solver_of
from game.cli.report import report, solution_fields
from game.cli.terminal import BAD_INPUT, FAILURE, SUCCESS, complain
from game.maze.errors import BacktrackError
from game.maze.model import Maze
from game.maze.reading.source import STDIN, source_name
from game.search.algorithms import solve

if TYPE_CHECKING:
    from game.coach.following.printed import Printout
    from game.coach.running.program import Program


def add_options(parser: ArgumentParser) -> None:
    parser.add_argument("files", nargs="*", metavar="FILE", help="mazes; stdin with none, or -")
    parser.add_argument("--json", action="store_true", help="print one line of JSON a maze")
    options.add_searching(parser)


def run(arguments: Namespace) -> int:
    names = arguments.files or [STDIN]
    solver = solver_of(arguments, names)
    status = SUCCESS
    for name in names:
        if name == STDIN and sys.stdin and sys.stdin.isatty():
            complain("type or paste a maze, then press Ctrl-D (on Windows, Ctrl-Z and Enter)")
        try:
            mazes = mazes_in(name, arguments)
            status = max(status, report_mazes(source_name(name), mazes, solver, arguments))
        except BacktrackError as error:
            complain(error)
            status = BAD_INPUT
    return status


def report_mazes(
    source: str, mazes: list[Maze], solver: "Program | Printout | None", arguments: Namespace
) -> int:
    status, as_json = SUCCESS, getattr(arguments, "json", False)
    for number, maze in enumerate(mazes, 1):
        if arguments.maze not in (None, number):
            continue
        label = f"{source} ({number} of {len(mazes)})" if len(mazes) > 1 else source
        if solver:
            from game.cli import reviews  # the coach is slow to import, and seldom wanted

            review = reviews.review_solver(solver, maze)
            fields = partial(reviews.solver_fields, source, number, review.runs[0], maze)
            pieces = reviews.report_solver(label, review, maze)
            is_solved = bool(review.runs[0].answer and not review.runs[0].faults)
        else:
            solution = solve(maze, arguments.algorithm, arguments.order)
            fields = partial(solution_fields, source, number, solution)
            pieces = report(label, solution)
            is_solved = solution.solved
        for piece in [json.dumps(fields())] if as_json else chain(pieces, [""]):
            print(piece)
        status = status if is_solved else FAILURE
    return status
