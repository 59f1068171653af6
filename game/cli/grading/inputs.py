"""What `grade` is given: submissions, and the teacher's own mazes."""

from argparse import Namespace
from collections.abc import Iterator
from glob import glob
from pathlib import Path

from game.cli.grading.assignment_options import reading_as_typed
from game.cli.inputs import mazes_in
from game.cli.terminal import complain
from game.coach.grading.assignment import Assignment
from game.coach.grading.submissions.litter import files_under
from game.coach.grading.submissions.roll import Roll
from game.coach.grading.submissions.submission import Submission
from game.coach.grading.suite import Case
from game.maze.bundled import locate
from game.maze.errors import MazeError


def submissions(arguments: Namespace, assignment: Assignment, scratch: Path) -> list[Submission]:
    paths = [locate(name) for name in _expanded(arguments.submissions)]
    if arguments.gradescope:
        return [Submission.of_everything(paths) if paths[1:] else Submission.of_program(paths[0])]
    teachers = *_expanded(arguments.mazes), arguments.output, arguments.feedback
    left_out = frozenset(Path(name).resolve() for name in teachers if name)
    roll = Roll(scratch, assignment.function, left_out)
    roll.read(paths)
    if wanted := arguments.student:
        found = [each for each in roll.submissions if each.answers_to(wanted)]
        if not found:
            raise MazeError(f"no student has the name or id {wanted!r}")
        return found
    if not roll.submissions:
        raise MazeError("there is no submission in it", source=" ".join(arguments.submissions))
    if roll.passed_over:
        complain(f"not taken for students: {', '.join(roll.passed_over)}")
    return roll.submissions


def teachers_cases(arguments: Namespace) -> Iterator[Case]:
    for given in _expanded(arguments.mazes):
        folder = locate(given)
        names = sorted(map(str, files_under(folder))) if folder.is_dir() else [given]
        if not names:
            raise MazeError("this folder holds no files", source=given)
        for name in names:
            mazes = mazes_in(name, arguments)
            for number, maze in enumerate(mazes, 1):
                which = [f"--maze={number}"] * (len(mazes) > 1)
                yield Case(name, maze, (*reading_as_typed(arguments), *which))


def _expanded(names: list[str]) -> Iterator[str]:
    """The shells of Windows leave *.py to the program."""
    for name in names:
        found = [name] if locate(name).exists() else sorted(glob(name))  # noqa: PTH207
        if not found:
            raise MazeError("there is no such file or folder", source=name)
        yield from found
