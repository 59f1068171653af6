"""The `export` command: saves a picture or GIF of a search, a worksheet or a call tree."""

import math
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from contextlib import suppress
from pathlib import Path
from typing import Any

from game.cli import options
from game.cli.inputs import one_maze, solver_of
from game.cli.terminal import SUCCESS, complain, refuse_to_replace, with_progress
from game.maze.errors import MazeError
from game.maze.reading.source import source_name
from game.memory import collector_paused
from game.replay.recording import Recording
from game.replay.searching import SEARCHES
from game.search.algorithms import RECURSIVE, solve
from game.search.solution import Solution
from game.window.export.picture import SVG, Picture
from game.window.export.writing import export_picture
from game.window.ui.theme import THEMES

_SLOWEST_PACE = 0.01  # moments a second


def add_options(parser: ArgumentParser) -> None:
    parser.usage = (
        "%(prog)s MAZE -o FILE [options]\n"
        "       %(prog)s --program PROGRAM -o FILE [options] [-- ARGS]"
    )
    add, moment = parser.add_argument, options.whole_number_from(0)
    add("args", nargs="*", metavar="MAZE", help="a maze file, a level such as m2, or - for stdin")
    options.add_output(parser, required=True)
    add("--at", "--to", type=moment, metavar="N", help="the moment to show or to stop at")
    add("--blank", dest="at", action="store_const", const=0, help="unsolved; the same as --at 0")
    add("--from", dest="first", type=moment, default=0, metavar="N", help="a GIF's first moment")
    add("--pace", type=_pace, metavar="N", help="a GIF's moments a second, such as 0.5 or 15")
    add("--theme", choices=THEMES, default="arcade", help="the colours (default arcade)")
    add("--size", type=options.size, metavar="WIDTHxHEIGHT", help="in pixels")
    add("--panels", action="store_true", help="with the code, the stack and the caption")
    add("--no-panels", dest="panels", action="store_false", help="the maze alone (the default)")
    add("--tree", action="store_true", help="the call tree; in an SVG, that alone")
    add("--marks", action="store_true", help="show what the program writes into its grid")
    add("--title", metavar="TEXT", default="", help="in place of the file's name")
    options.add_searching(parser)
    add = parser.add_argument_group("for a program with its own maze, or with none").add_argument
    add("--program", metavar="PROGRAM", help="run it as `run` does, with your own rights")
    add("--input", action="append", metavar="TEXT", help="a line to type; repeat it for more")
    add("--seed", type=moment, metavar="N", help="seed its random numbers")
    add("--run", dest="which", type=options.whole_number_from(1), metavar="N", help="its Nth run")


def run(arguments: Namespace) -> int:
    _check_subject(arguments)
    picture = Picture(
        Path(arguments.output),
        Path(arguments.program or source_name(arguments.args[0])).absolute().name,
        THEMES[arguments.theme],
        arguments.size,
        arguments.at,
        arguments.first,
        arguments.pace,
        arguments.panels,
        arguments.tree,
        arguments.marks,
        arguments.title,
    )
    refuse_to_replace(picture.path, arguments.force)
    recording, solution = _record(arguments, picture)
    with collector_paused():
        note = with_progress("Exporting", export_picture(recording, picture, solution))
    if note:
        complain(f"{note} Choose one with --from and --to.")
    return SUCCESS


def _record(arguments: Namespace, picture: Picture) -> tuple[Recording[Any], Solution | None]:
    """Run and record the search to draw. Also solve the maze if a worksheet's answers need that.

    The code that runs a student's program is slow to import, so it is imported only on need.
    """
    if arguments.program:
        from game.cli.student_recordings import record_program

        return record_program(arguments), None
    [arguments.file] = arguments.args
    if arguments.file.lower().endswith((".py", ".java")):
        complain(f"{arguments.file} is read as a maze; to run it, put --program before it")
    solver, maze = solver_of(arguments, arguments.args), one_maze(arguments)
    if solver:
        from game.cli.student_recordings import record_solver

        return record_solver(solver, maze), None
    is_key = picture.suffix == SVG and picture.at is None and not picture.tree
    solution = solve(maze, arguments.algorithm, arguments.order) if is_key else None
    return SEARCHES[arguments.algorithm].record(maze, arguments.order), solution


def _pace(text: str) -> float:
    with suppress(ValueError):
        if _SLOWEST_PACE <= float(text) < math.inf:
            return float(text)
    raise ArgumentTypeError(f"give moments a second, from {_SLOWEST_PACE} up; not {text!r}")


def _check_subject(arguments: Namespace) -> None:
    if arguments.program:
        if arguments.solver or arguments.trace or arguments.algorithm != RECURSIVE:
            raise MazeError("--program brings its own search; to give one a maze, use --solver")
    elif len(arguments.args) != 1:
        raise MazeError("name one maze, or a program with --program")
    elif arguments.input or arguments.which or arguments.seed is not None:
        raise MazeError("--input, --seed and --run go with --program")
