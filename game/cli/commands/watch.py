"""The default command: shows a maze in the window or, with no display, prints its solution."""

import stat
from argparse import ArgumentParser, Namespace
from dataclasses import replace
from functools import partial
from pathlib import Path

from game import __version__
from game.cli import options
from game.cli.commands.solve import report_mazes
from game.cli.inputs import reading_of, solver_of
from game.cli.stdin import stdin_mode, wait_for_stdin
from game.cli.terminal import SUCCESS, complain
from game.cli.window import WAIT_BEFORE_WINDOW, first_document, open_window
from game.generate.recipe import Recipe, fresh_seed
from game.jobs import Job, Work, in_thread, run_to_end
from game.maze.bundled import locate
from game.maze.errors import EmptyError
from game.maze.reading.sheet import Reading, UndecidedError
from game.maze.reading.source import STDIN, source_name
from game.window import dialogs
from game.window.context import Context
from game.window.dialogs import opening
from game.window.document.document import Document
from game.window.document.files import own_file
from game.window.platform.display import NoDisplayError
from game.window.ui.theme import THEMES

_WAIT_WITH_NO_WINDOW = 5  # seconds, for a pipe that may never speak


def add_options(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("file", nargs="?", metavar="FILE", help="a maze or a program, a level such as m2, or -")
    add("--version", action="version", version=f"backtrack {__version__}")
    add("--theme", choices=THEMES, help="the colours (default as last time)")
    add("--present", action="store_true", help="full screen, for a projector")
    add("--no-tests", action="store_true", help="do not test a program on other mazes")
    options.add_randomness(parser)
    options.add_searching(parser)


def run(arguments: Namespace) -> int:
    solver = solver_of(arguments, [arguments.file])
    may_be_program = arguments.file and locate(arguments.file).suffix != ".txt"
    if may_be_program and not solver and dialogs.programs.is_program(arguments.file):
        student = dialogs.programs.student_for(arguments.file)
        if not student.handover:
            from game.cli.commands.run import run as run_program

            usual: dict[str, object] = {"args": [], "input": [], "json": False, "show_edit": False}
            return run_program(Namespace(**vars(arguments), program=arguments.file, **usual))
        solver, arguments.file = student.program, None
    seed = fresh_seed() if arguments.seed is None else arguments.seed
    recipe = Recipe(seed=seed, solvable=arguments.solvable)
    document = replace(
        first_document(), order=arguments.order, algorithm=arguments.algorithm, recipe=recipe
    )
    piped, lacking = None, None
    try:
        piped = _open_first_maze(document, arguments)
    except UndecidedError as error:
        lacking = error
    if solver:
        from game.window.document.student import Student

        document.student = Student.solver(solver)
    document.recipe = replace(document.recipe, solvable=True)  # for the Random button
    try:
        app = open_window(document, arguments.theme, arguments.present)
    except NoDisplayError as error:
        if lacking:
            raise lacking from None
        if piped and piped.run(_WAIT_WITH_NO_WINDOW) and piped.result:
            document.open(source_name(STDIN), piped.result.mazes)
        complain(f"{error}, so here is the report on {document.name} instead")
        source = source_name(arguments.file or document.name)
        return report_mazes(source, document.mazes, solver, arguments)
    app.context.preferences.tests = not arguments.no_tests
    if lacking:
        opening.refused(app.context, lacking)
    if piped:
        app.context.tasks.wait_for(piped.rest(), partial(_show_late_arrival, app.context))
    opening.offer_course(app.context)
    app.run()
    return SUCCESS


def _open_first_maze(document: Document, arguments: Namespace) -> Job[Reading | None] | None:
    """Open the maze that the window starts with. If stdin is slow, return the job reading it."""
    name, page = arguments.file, (arguments.maze or 1) - 1
    if name:
        own, reading = None if name == STDIN else own_file(name), reading_of(name, arguments)
        document.open(Path(source_name(name)).name, reading.mazes, own, page, reading.inferred)
    elif arguments.seed is not None or arguments.solvable:
        from game.generate.styles import generate

        document.open(str(document.recipe), [run_to_end(generate(document.recipe))])
    elif (mode := stdin_mode()) and STDIN not in (arguments.trace, arguments.solver):
        job = Job(_read_stdin(arguments))
        if not job.run(float("inf") if stat.S_ISREG(mode) else WAIT_BEFORE_WINDOW):
            return job
        if job.result:
            document.open(source_name(STDIN), job.result.mazes, None, page, job.result.inferred)
        elif stat.S_ISREG(mode):
            raise EmptyError(source=source_name(STDIN))
    return None


def _read_stdin(arguments: Namespace) -> Work[Reading | None]:
    yield from wait_for_stdin()
    try:
        return (yield from in_thread(partial(reading_of, STDIN, arguments)))
    except EmptyError:
        return None


def _show_late_arrival(context: Context, reading: Reading | None) -> None:
    if reading:
        opening.show_reading(context, source_name(STDIN), None, reading)
