"""Writes the file in which a student begins a solver of their own."""

from itertools import count
from pathlib import Path

from game.coach.grading.template import template
from game.maze.errors import SaveError

_NAME = "mine.py"  # as the template calls itself


def write_starter(folder: Path) -> Path:
    """Write the starter file, and return its path: mine.py or, if that exists, mine2.py etc."""
    numbers, path = count(2), folder / _NAME
    while True:
        try:
            with path.open("x", encoding="utf-8") as file:
                file.write(template().replace(_NAME, path.name))
            return path
        except OSError as error:
            if not (isinstance(error, FileExistsError) or path.is_dir()):  # as Windows has it
                raise SaveError(f"cannot write it: {error.strerror}", source=str(path)) from error
        path = folder / f"mine{next(numbers)}.py"
