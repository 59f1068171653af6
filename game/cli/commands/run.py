"""The `run` command: runs a student's program, reports on its search, and tests it further."""

import json
import sys
from argparse import ArgumentParser, Namespace
from contextlib import closing

from game.cli import options
from game.cli.reviews import report_review, run_fields, uncollected
from game.cli.terminal import SUCCESS, complain, with_progress
from game.coach.diagnosis.review import NOT_FOLLOWED, Review
from game.coach.running.child import Child
from game.coach.running.program import Launch, Program
from game.maze.errors import printable
from game.maze.reading.sheet import Hints


def add_options(parser: ArgumentParser) -> None:
    parser.usage = "%(prog)s PROGRAM [options] [-- ARGS]"
    add = parser.add_argument
    add("program", metavar="PROGRAM", help="a .py, .ipynb or .java file, or a project's folder")
    add("args", nargs="*", metavar="ARGS", help="the program's own arguments")
    add("--json", action="store_true", help="open no window, and print a line of JSON a run")
    add("--input", action="append", metavar="TEXT", help="a line to type; repeat it for more")
    add("--seed", type=options.whole_number_from(0), metavar="N", help="seed its random numbers")
    add("--no-tests", action="store_true", help="do not test it on other mazes")
    add("--show-edit", action="store_true", help="print the edit that mends it, if one is found")
    add("--theme", choices=("arcade", "projector"), help="the colours (default as last time)")
    add("--present", action="store_true", help="full screen, for a projector")
    add("--wall", metavar="CHARS", default="", help="its wall, if that is mistaken")
    add(
        "--finish", type=options.symbol_or_cell, metavar="WHERE", help="its exit: symbol or ROW,COL"
    )
    options.add_running(parser)


def run(arguments: Namespace) -> int:
    program = Program.find(arguments.program)
    typed = "".join(f"{text.removesuffix(chr(10))}\n" for text in arguments.input or ())
    launch = Launch(arguments.args, typed, arguments.seed, detail=False)
    hints = Hints(arguments.wall, None, arguments.finish)
    if not arguments.json:
        from game.cli import window  # pygame is slow to import

        if window.watch_program(program, launch, hints, arguments):
            return SUCCESS
    review = Review(program, launch, hints)
    converse(review)
    if not arguments.no_tests and any(run.kind in ("recursion", "loop") for run in review.runs):
        from game.coach.testing.tester import Tester  # only a maze's search needs it

        with_progress("Testing it on other mazes", Tester(review).work())
    return print_report(review, arguments.json, arguments.show_edit)


def in_terminal(review: Review, child: Child | None = None) -> int:
    """Run and diagnose the student's program without opening a window, and print the report."""
    converse(review, child)
    return print_report(review, as_json=False)


def print_report(review: Review, as_json: bool, shows_edit: bool = False) -> int:
    """Print what was found in the student's program, and return our exit status."""
    if as_json:
        for each in review.runs:
            print(json.dumps(run_fields(each)))
    else:
        for line in report_review(review, shows_edit):
            print(line)
    if review.problem:
        complain(review.problem)
    if as_json and review.status == NOT_FOLLOWED and (main := review.main_run):
        complain(f"{main.function}: {main.summary}")
    return review.status


def converse(review: Review, child: Child | None = None) -> None:
    """Run the student's program, passing it a line of our standard input whenever it asks."""
    shown, has_said_so = 0, False
    with uncollected(), closing(review.work(child, asks=not review.launch.maze)) as work:
        for _ in work:
            if review.prompt is not None:
                if sys.stdin and sys.stdin.isatty():
                    lines = review.output[shown:].expandtabs().split("\n")
                    print(*map(printable, lines), sep="\n", end="", file=sys.stderr, flush=True)
                    shown = len(review.output)
                review.answer(_read_line())
            elif review.is_waiting and any(each.solved is not None for each in review.runs):
                review.stop()
            elif review.is_waiting and not _awaits_a_person(review):
                review.stop(unpressed=True)
            elif review.is_waiting and not has_said_so:
                complain("waiting for you to start it in its own window")
                has_said_so = True


def _awaits_a_person(review: Review) -> bool:
    """Tell whether to wait for typed input: stdin is a terminal, and a search has yet to run."""
    recursions = {function.name for function in review.code.functions if not function.loop}
    has_done_all = recursions and recursions <= {each.function for each in review.runs}
    return bool(sys.stdin and sys.stdin.isatty() and not has_done_all)


def _read_line() -> str | None:
    line = sys.stdin.buffer.readline() if sys.stdin else b""
    return line.decode(sys.stdin.encoding, "replace").lstrip("\ufeff") if line else None
