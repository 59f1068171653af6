"""Holds the files that one student handed in, and copies them to a folder where they can be run."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from tempfile import TemporaryDirectory

from game.coach.grading.submissions.archives import MOST_FILES, free_name, is_zip, unzip
from game.coach.grading.submissions.litter import files_under
from game.coach.running.confinement.own_files import (
    MAX_FILE_BYTES,
    copy_file,
    own_files,
    source_name,
)
from game.coach.running.java.building import libraries
from game.coach.running.java.sources import JavaFile, Shelf, find_program
from game.maze.errors import MazeError

MAX_BYTES = 64 << 20


class DoubtError(MazeError):
    """Raised when work cannot be scored but may not be at fault, so the teacher must look at it."""


@dataclass
class Submission:
    student: str
    source: str  # where it came from, as the teacher would name it
    origin: str  # the folder or zip in which the teacher would find it again
    # Files, folders and zips, each with the name that its copy gets.
    parts: list[tuple[Path, str]] = field(default_factory=list)
    program: str = ""  # the copy of the file to run, if that file was named or handed in alone
    id: str = ""
    site: str = ""  # the course site that gave the id
    late: bool = False
    borrowed: list[str] = field(default_factory=list)  # parts that only lay beside the program
    doubt: str = ""  # about whose work it is, or which files are the work
    notes: list[str] = field(default_factory=list)

    @staticmethod
    def of_everything(paths: list[Path]) -> "Submission":
        """Return one submission that holds all these files, folders and zips."""
        parts = [(path, "" if path.is_dir() else path.name) for path in paths]
        return Submission(student_named(paths[0]), str(paths[0]), str(paths[0]), parts)

    @staticmethod
    def of_program(path: Path) -> "Submission":
        """Return a submission of one program file, with the files beside it that it uses."""
        root, files = path.absolute().parent, files_used(path)
        if path.suffix.lower() == ".java":
            root = JavaFile.read(files[0]).root
            files += (file.path for file in find_program(files[0]))
            files += filter(Path.is_file, libraries(root))
        names = {
            file: (file.relative_to(root).as_posix() if root in file.parents else file.name)
            for file in files
        }
        program, *borrowed = names.values()
        parts = list(names.items())
        return Submission(
            student_named(path), str(path), str(path), parts, program, borrowed=borrowed
        )

    def answers_to(self, name: str) -> bool:
        return name in (self.id, self.student, self.plain_name)

    @property
    def plain_name(self) -> str:
        """The student's name, made safe for a file's name and for any shell."""
        return re.sub(r"[^\w -]+", "_", self.student)[-60:].strip(" _-") or "student"

    def copy_into(self, folder: Path) -> None:
        """Copy the submission's files into `folder`, unpacking zips. No file replaces another."""
        room = MAX_BYTES
        parts = [(path, folder / name) for path, name in self.parts]
        with TemporaryDirectory(dir=folder.parent) as temporary:
            for number, (path, target) in enumerate(parts):  # it grows as they are opened
                if path.is_dir():
                    parts += [(file, target / file.relative_to(path)) for file in files_under(path)]
                elif is_zip(path):
                    unpacked = Path(temporary, str(number))
                    for doubt in unzip(path, unpacked, room).values():
                        raise DoubtError(doubt)
                    room -= sum(file.stat().st_size for file in files_under(unpacked))
                    parts.append((unpacked, target.with_suffix("")))
                elif (size := path.stat().st_size) <= MAX_FILE_BYTES or _is_code(path):
                    copy_file(path, free_name(runnable(target)))  # a larger one is a video, say
                    room -= 0 if path.is_relative_to(temporary) else size
                if room < 0 or len(parts) > MOST_FILES:
                    limit = f"{MAX_BYTES >> 20} MB and {MOST_FILES:,} files"
                    raise DoubtError(f"it is past the limit of {limit}")


def runnable(path: Path) -> Path:
    """Return the path with a name that will run, such as maze.py for maze.py.txt."""
    return path.with_name(source_name(path) or path.name)


def files_used(program: Path) -> list[Path]:
    """List a program's file, and the source files and mazes near it that the program needs."""
    program = program.absolute()
    with suppress(MazeError, OSError):  # running it will say what is wrong
        if program.suffix.lower() == ".java":
            sources = [file.path for file in Shelf().program(JavaFile.read(program))]
            return list(dict.fromkeys([*sources, *own_files(program)]))
        return own_files(program)
    return [program]


def add_starter_files(starters: Sequence[Path], folder: Path) -> None:
    """Copy the starter files that the student did not hand in to each folder of their code."""
    sources = [file for file in files_under(folder) if source_name(file)]
    handed_in = {source.name for source in sources}
    for home in {source.parent for source in sources}:
        for starter in starters:
            if not (starter.name in handed_in or (home / starter.name).exists()):
                copy_file(starter, home / starter.name)


def student_named(path: Path) -> str:
    """Return the student's name from a path: "ada" for ada/, ada.zip or ada/__main__.py."""
    name = path.absolute().name if path.is_dir() else runnable(path).stem
    return path.absolute().parent.name if name == "__main__" else name


def _is_code(path: Path) -> bool:
    return bool(source_name(path)) or path.suffix == ".jar"
