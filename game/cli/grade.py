"""`grade`: run a class's solvers on a suite of mazes."""

from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from pathlib import Path

from game.cli import grade_reports, options
from game.cli.inputs import mazes_in
from game.cli.terminal import FAILURE, SUCCESS, with_progress
from game.coach.grading.classes import Grade, grade_all
from game.coach.grading.suite import Case, suite
from game.jobs import Work
from game.maze.bundled import locate
from game.maze.errors import MazeError


def add_options(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("solvers", nargs="+", metavar="SOLVER", help="Python files, or folders of them")
    add("--mazes", nargs="+", action="extend", default=[], help="files or folders to add")
    add(
        "--seed",
        type=options.whole_number_from(0),
        default=1,
        metavar="N",
        help="varies the suite's random mazes",
    )
    add = parser.add_mutually_exclusive_group().add_argument
    add("--json", action="store_true", help="print one line of JSON a solver")
    add("--csv", action="store_true", help="print a table for a spreadsheet")
    options.add_reading(parser)


def run(arguments: Namespace) -> int:
    names = list(dict.fromkeys(_files(arguments.solvers, "*.py")))
    cases = suite(arguments.seed) + list(_own_cases(arguments))
    grades = with_progress(f"Grading {len(names)} solvers", _collect(names, cases))
    if arguments.json:
        grade_reports.print_json(grades, len(cases))
    elif arguments.csv:
        grade_reports.print_csv(grades, len(cases))
    else:
        grade_reports.print_table(grades, len(cases))
    return FAILURE if any(grade.failures for grade in grades) else SUCCESS


def _collect(names: list[str], cases: list[Case]) -> Work[list[Grade]]:
    grades = []
    for grade in grade_all(names, cases):
        grades.append(grade)
        yield len(grades) / len(names)
    return grades


def _files(names: list[str], pattern: str) -> Iterator[str]:
    """The files named, and those anywhere inside the folders named."""
    for name in names:
        folder = locate(name)
        if not folder.exists():
            raise MazeError("there is no such file or folder", source=name)
        if not folder.is_dir():
            yield name
            continue
        inside = [path for path in folder.rglob(pattern) if _is_handed_in(path, folder)]
        if not inside:
            raise MazeError(f"this folder holds no {pattern} files", source=name)
        yield from map(str, sorted(inside))


def _is_handed_in(path: Path, folder: Path) -> bool:
    """Leave out what editors, zip tools and virtual environments put there."""
    parts = path.relative_to(folder).parts
    return path.is_file() and not any(p.startswith((".", "__")) or p == "venv" for p in parts)


def _own_cases(arguments: Namespace) -> Iterator[Case]:
    flags = []
    for option in "wall", "start", "finish":
        if value := getattr(arguments, option):
            text = value if isinstance(value, str) else f"{value[0]},{value[1]}"
            flags.append(f"--{option}={text}")
    for name in _files(arguments.mazes, "*"):
        mazes = mazes_in(name, arguments)
        for number, maze in enumerate(mazes, 1):
            yield Case(name, maze, (*flags, *[f"--maze={number}"] * (len(mazes) > 1)))
