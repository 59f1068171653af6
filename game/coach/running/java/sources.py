"""Finds which .java files make up a program, from their text and without a compiler.

A student's folder often holds other exercises too, some unfinished and some with classes of the
same name. So a program is the file with `main`, the files whose classes it names, and so on.
"""

import os
import re
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from game.coach.running.language import ProgramError
from game.text import decode_text

NOT_CODE = re.compile(
    r"""//.*|/\*[\s\S]*?\*/|"{3}(?:\\[\s\S]|[^\\])*?"{3}|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'"""
)
_PACKAGE = re.compile(r"\bpackage\s+([\w.]+)\s*;")
_BRACE_OR_CLASS = re.compile(r"[{}]|\b(?:class|interface|enum|record)\s+([\w$]+)")
_DOTTED_NAME = re.compile(r"(?<![\w$])[\w$]+(?:\.[\w$*]+)+")
_MAIN = re.compile(r"\bvoid\s+main\s*\(")
_MOST_NAMED = 8


@dataclass(frozen=True)
class JavaFile:
    path: Path
    text: str
    is_garbled: bool = False  # some of its bytes could not be decoded

    @classmethod
    def read(cls, path: Path) -> "JavaFile":
        try:
            data = path.read_bytes()
        except OSError as error:
            raise ProgramError(f"cannot read it: {error.strerror}", source=str(path)) from error
        text = decode_text(data).replace("\r\n", "\n").replace("\r", "\n")
        return cls(path, text, text.count("\ufffd") > data.count("\ufffd".encode()))

    @property
    def name(self) -> str:
        return f"{self.path.stem}.java"  # javac takes no Maze.JAVA

    @cached_property
    def code(self) -> str:
        """The text without its comments and strings."""
        return NOT_CODE.sub(" ", self.text)

    @cached_property
    def package(self) -> str:
        match = _PACKAGE.search(self.code)
        return match[1] if match else ""

    @cached_property
    def classes(self) -> set[str]:
        """The names of the file's top-level classes, which are the ones other files can use."""
        names, depth = set(), 0
        for match in _BRACE_OR_CLASS.finditer(self.code):
            if not match[1]:
                depth += 1 if match[0] == "{" else -1
            elif depth <= 0:
                names.add(match[1])
        return names

    @cached_property
    def words(self) -> set[str]:
        return set(re.findall(r"[\w$]+", self.code))

    @cached_property
    def packages(self) -> set[str]:
        """The packages whose classes this file may use.

        These are the file's own package and, if the code has a name like `a.b.C`, `a` and `a.b`.
        """
        names = (name.split(".") for name in set(_DOTTED_NAME.findall(self.code)))
        return {self.package} | {
            ".".join(parts[:length]) for parts in names for length in range(1, len(parts))
        }

    @property
    def has_main(self) -> bool:
        return bool(_MAIN.search(self.code))

    @property
    def root(self) -> Path:
        """The folder where the file's package folders begin: src for src/mazes/Maze.java.

        If the folders do not match the package's name, this is the folder that holds the file.
        """
        folder = self.path.parent
        parts = tuple(self.package.split("."))
        return folder.parents[len(parts) - 1] if folder.parts[-len(parts) :] == parts else folder


class Shelf:
    """The Java files around a program. Each folder is read once, and only if it is needed."""

    def __init__(self) -> None:
        self._folders: dict[Path, list[JavaFile]] = {}

    def files_in(self, folder: Path) -> list[JavaFile]:
        if folder not in self._folders:
            paths = sorted(filter(is_java_file, folder.glob("*")))
            self._folders[folder] = [JavaFile.read(path) for path in paths]
        return self._folders[folder]

    def files_under(self, top: Path) -> list[JavaFile]:
        files = []
        for folder, subfolders, _ in os.walk(top):
            subfolders[:] = sorted(name for name in subfolders if not name.startswith("."))
            files += self.files_in(Path(folder))
        return files

    def program(self, first: JavaFile) -> list[JavaFile]:
        """List the file `first`, and every file that it needs."""
        files = [first]
        declared = {(first.package, name) for name in first.classes}
        for file in files:
            for other in self._in_sight_of(file):
                offered = {(other.package, name) for name in other.classes}
                if other.classes & file.words and not offered & declared:
                    files.append(other)
                    declared |= offered
        return files

    def _in_sight_of(self, file: JavaFile) -> list[JavaFile]:
        """List the files whose classes this file could use, the likeliest first."""
        folders = {file.root.joinpath(*package.split(".")) for package in file.packages}
        nearby = [
            other
            for folder in sorted(folders | {file.path.parent})
            for other in self.files_in(folder)
            if other.package in file.packages
        ]
        return sorted(nearby, key=lambda other: other.path.stem not in other.classes & file.words)


def is_java_file(path: Path) -> bool:
    return path.suffix.lower() == ".java" and not path.name.startswith(".") and path.is_file()


def find_program(path: Path) -> list[JavaFile]:
    """List the files of the program at `path` (a file or a folder), the one with `main` first.

    A file with no `main` stands for the one program that uses it, or failing that for itself.
    """
    shelf, place = Shelf(), path.absolute()
    if not place.is_dir():
        named = JavaFile.read(place)
        users = [] if named.has_main else programs_using(named)
        return users[0] if len(users) == 1 else shelf.program(named)
    files = shelf.files_under(place)
    if not files:
        raise ProgramError("there is no .java file in this folder", source=str(path))
    mains = [file for file in files if file.has_main]
    programs = _outermost([shelf.program(file) for file in mains or files])
    if len(programs) > 1 and mains:
        raise ProgramError(several_programs(programs), source=str(path))
    return programs[0]


def programs_using(file: JavaFile) -> list[list[JavaFile]]:
    shelf = Shelf()
    around = shelf.files_under(file.root) if file.package else shelf.files_in(file.path.parent)
    programs = (shelf.program(other) for other in around if other.has_main)
    return _outermost([files for files in programs if file in files])


def several_programs(programs: list[list[JavaFile]]) -> str:
    names = [files[0].path.relative_to(files[0].root).as_posix() for files in programs]
    shown = [*names[:_MOST_NAMED], "..."] if len(names) > _MOST_NAMED else names
    return f"there are several programs; name the file of one: {', '.join(shown)}"


def _outermost(programs: list[list[JavaFile]]) -> list[list[JavaFile]]:
    """Return the programs that are not part of a larger one in the list.

    For example, a helper class with a `main` only for testing is left out.
    """
    return [one for one in programs if not any(set(one) < set(other) for other in programs)]
