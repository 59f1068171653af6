"""Finds which .java files make up a program, from their syntax trees.

A student's folder often holds other exercises too, some unfinished and some with classes of the
same name. So a program is the file with `main`, the files whose classes it names, and so on.
"""

import os
from collections import defaultdict
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from game.coach.running.java.syntax import find_nodes, text_of
from game.coach.running.language import ProgramError
from game.text import decode_text

_PATTERNS = """
    (package_declaration [(identifier) (scoped_identifier)] @package)
    (program (_ ["class" "interface" "enum" "record" "@interface"] name: (identifier) @class))
    (method_declaration type: (void_type) name: (identifier) @void_method)
    [(identifier) (type_identifier)] @word
    (import_declaration (_) @prefix (asterisk))
    (scoped_identifier scope: (_) @prefix)
    (scoped_type_identifier . (_) @prefix)
    (field_access object: [(identifier) (field_access)] @prefix)
    [(ERROR) (MISSING)] @error
"""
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
    def _found(self) -> defaultdict[str, set[str]]:
        found = find_nodes(self.text, _PATTERNS).items()
        return defaultdict(set, {name: set(map(text_of, nodes)) for name, nodes in found})

    @property
    def package(self) -> str:
        return min(self._found["package"], default="")

    @property
    def classes(self) -> set[str]:
        """The names of the file's top-level classes, which are the ones other files can use.

        A syntax error may hide the class that is named after the file, so that one is assumed.
        """
        return self._found["class"] | ({self.path.stem} if self._found["error"] else set())

    @property
    def words(self) -> set[str]:
        return self._found["word"]

    @property
    def packages(self) -> set[str]:
        """The packages that this file may use: its own, and `a` and `a.b` if it names `a.b.C`."""
        dotted = (name for name in self._found["prefix"] if name.replace(".", "").isidentifier())
        return {self.package, *dotted}

    @property
    def has_main(self) -> bool:
        return "main" in self._found["word" if self._found["error"] else "void_method"]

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
