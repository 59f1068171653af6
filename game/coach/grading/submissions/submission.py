"""One student's work, and a private copy of it."""

import re
from dataclasses import dataclass, field
from pathlib import Path
from tempfile import TemporaryDirectory

from game.coach.grading.submissions.archives import MOST_FILES, is_zip, unzip
from game.coach.grading.submissions.litter import files_under
from game.coach.running.confinement.own_files import (
    MAX_FILE_BYTES,
    copy_file,
    copy_program,
    own_files,
    source_name,
)
from game.coach.running.java.building import libraries
from game.coach.running.java.sources import JavaFile, find_program
from game.maze.errors import MazeError

MAX_BYTES = 64 << 20


@dataclass
class Submission:
    student: str
    source: str  # where it came from, as the teacher would name it
    origin: str  # the folder or zip in which the teacher would find it again
    id: str = ""
    late: bool = False
    # Files, folders and zips, each with the name that its copy gets.
    parts: list[tuple[Path, str]] = field(default_factory=list)
    program: Path | None = None  # the file to run, if it was handed in alone

    @staticmethod
    def of_program(path: Path) -> "Submission":
        """A folder, or a file with whatever it uses from the folder that it is in."""
        if path.is_dir() or is_zip(path):
            return Submission.of_everything([path])
        return Submission(student_named(path), str(path), str(path.parent), program=path)

    @staticmethod
    def of_everything(paths: list[Path]) -> "Submission":
        parts = [(path, "" if path.is_dir() else path.name) for path in paths]
        return Submission(student_named(paths[0]), str(paths[0]), str(paths[0].parent), parts=parts)

    def answers_to(self, name: str) -> bool:
        return name in (self.id, self.student, self.plain_name)

    @property
    def plain_name(self) -> str:
        """Safe in a file's name, and in any shell."""
        return re.sub(r"[^\w -]+", "_", self.student)[-60:].strip(" _-") or "student"

    def copy_into(self, folder: Path) -> Path | None:
        """Answers where the copy of `program` is."""
        if self.program and not self.parts:
            is_java = self.program.suffix == ".java"
            return (_copy_java if is_java else copy_program)(self.program, folder)
        room = MAX_BYTES
        parts = [(path, folder / name) for path, name in self.parts]
        with TemporaryDirectory(dir=folder.parent) as unpacked:
            for number, (path, target) in enumerate(parts):  # it grows as they are opened
                if path.is_dir():
                    parts += [(file, target / file.relative_to(path)) for file in files_under(path)]
                elif is_zip(path):
                    room -= unzip(path, Path(unpacked, str(number)), room)
                    parts.append((Path(unpacked, str(number)), target.with_suffix("")))
                elif (size := path.stat().st_size) <= MAX_FILE_BYTES or _is_code(path):
                    copy_file(path, target)  # anything larger is a report or a video
                    room -= 0 if path.is_relative_to(unpacked) else size
                if room < 0 or len(parts) > MOST_FILES:
                    raise MazeError(
                        f"it is past the limit of {MAX_BYTES >> 20} MB and {MOST_FILES:,} files"
                    )
        return folder / (source_name(self.program) or self.program.name) if self.program else None


def _is_code(path: Path) -> bool:
    return bool(source_name(path)) or path.suffix == ".jar"


def _copy_java(program: Path, into: Path) -> Path:
    """Its other packages may lie outside the folder that it is in."""
    program = program.absolute()
    root = JavaFile.read(program).root
    for path in *own_files(program), *(file.path for file in find_program(program)):
        copy_file(path, into / path.relative_to(root))
    for jar in filter(Path.is_file, libraries(root)):
        copy_file(jar, into / jar.name)
    return into / program.relative_to(root)


def student_named(path: Path) -> str:
    """ada, for ada/, ada.zip, ada.py.txt and ada/__main__.py."""
    name = path.absolute().name if path.is_dir() else Path(source_name(path) or path.name).stem
    return path.absolute().parent.name if name == "__main__" else name
