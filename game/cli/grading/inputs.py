"""Collects the inputs of the `grade` command: the students' files, and the teacher's own mazes."""

from argparse import Namespace
from collections.abc import Iterator
from glob import glob
from pathlib import Path

from game.cli.inputs import mazes_in
from game.cli.terminal import complain
from game.coach.grading.assignment import Assignment
from game.coach.grading.submissions.litter import files_under
from game.coach.grading.submissions.roll import Roll
from game.coach.grading.submissions.submission import Submission
from game.coach.grading.suite import Case
from game.coach.running.confinement.own_files import source_name
from game.maze.bundled import locate
from game.maze.errors import MazeError


def submissions(settings: Namespace, assignment: Assignment, scratch: Path) -> list[Submission]:
    paths = [locate(name) for name in expanded(settings.submissions)]
    if settings.gradescope and (paths[1:] or not source_name(paths[0])):
        return [Submission.of_everything(paths)]
    teachers = *expanded(settings.mazes or []), *expanded(settings.starter or [])
    teachers += settings.output, settings.feedback
    left_out = frozenset(Path(name).resolve() for name in teachers if name)
    roll = Roll(scratch, left_out, frozenset(path.name for path in assignment.starters))
    roll.read(paths)
    if wanted := settings.student:
        found = [each for each in roll.submissions if each.answers_to(wanted)]
        if not found:
            raise MazeError(f"no student has the name or id {wanted!r}")
        return found
    if not roll.submissions:
        raise MazeError("there is no submission in it", source=" ".join(settings.submissions))
    if roll.passed_over:
        complain(f"not taken for students: {', '.join(roll.passed_over)}")
    return roll.submissions


def teachers_cases(settings: Namespace) -> Iterator[Case]:
    for given in expanded(settings.mazes or []):
        folder = locate(given)
        names = sorted(map(str, files_under(folder))) if folder.is_dir() else [given]
        if not names:
            raise MazeError("this folder holds no files", source=given)
        for name in names:
            mazes = mazes_in(name, settings)
            for number, maze in enumerate(mazes, 1):
                which = [f"--maze={number}"] * (len(mazes) > 1)
                yield Case(name, maze, (*reading_as_typed(settings), *which))


def reading_as_typed(arguments: Namespace) -> list[str]:
    """Turn the parsed options for reading a maze, such as --wall, back into command-line text."""
    values = {name: getattr(arguments, name) for name in ("wall", "start", "finish")}
    return [
        f"--{name}={value if isinstance(value, str) else ','.join(map(str, value))}"
        for name, value in values.items()
        if value
    ]


def expanded(names: list[str]) -> Iterator[str]:
    """Expand wildcards such as *.py into file names, which the shells of Windows do not do."""
    for name in names:
        found = [name] if locate(name).exists() else sorted(glob(name))  # noqa: PTH207
        if not found:
            raise MazeError("there is no such file or folder", source=name)
        yield from found
