"""Finds which files in a student's folder belong to their program, and copies those files."""

import ast
import json
import sys
import warnings
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from importlib import import_module
from itertools import islice
from pathlib import Path, PureWindowsPath

from game.coach.running.python import notebooks
from game.maze.errors import MazeError
from game.maze.reading import parse_mazes
from game.maze.reading.sheet import UndecidedError

MAX_FILE_BYTES = 1 << 20

_SOURCE_SUFFIXES = ".py", ".java", notebooks.SUFFIX
_MAX_NOTEBOOK_BYTES = 32 << 20  # it holds its pictures too
_MOST_SYMBOLS = 5
_LONGEST_NAME = 100
_MOST_ASSETS, _MOST_ASSET_BYTES = 1000, 64 << 20


def source_name(path: Path) -> str | None:
    """Return the name that a source file needs in order to run, or None if it is not source.

    For example, maze.PY and maze.py.txt both give maze.py.
    """
    if path.suffix.lower() == ".txt":
        path = Path(path.stem)
    return path.stem + path.suffix.lower() if path.suffix.lower() in _SOURCE_SUFFIXES else None


def read_source(path: Path) -> bytes:
    """Read a source file of limited size. UTF-16 is turned into UTF-8, so that it will run."""
    most = _MAX_NOTEBOOK_BYTES if path.suffix == notebooks.SUFFIX else MAX_FILE_BYTES
    with path.open("rb") as file:
        data = file.read(most + 1)
    if len(data) > most:
        raise MazeError(f"past the limit of {most >> 20} MB", source=path.name)
    encoding = json.detect_encoding(data)
    return data if encoding == "utf-8" else data.decode(encoding, "replace").encode()


def own_files(program: Path) -> list[Path]:
    """List the program's file, the source files that it uses, and the maze files they name.

    Only mazes: naming the teacher's marks.csv does not make it one's own.
    """
    sources = _own_sources(program)
    names = (name for path in sources for name in files_named(path.name, read_source(path)))
    named = (program.parent / name for name in dict.fromkeys(names))
    return sources + [
        path for path in named if _is_inside(path, program.parent) and is_maze_file(path)
    ]


def assets(program: Path, cwd: Path) -> Iterator[Path]:
    """Yield the data files, such as pictures and sounds, that a program's code names.

    If the code names a folder, the files in that folder are included. Use this only for a trusted
    program.
    """
    sources = _own_sources(program)
    texts = (text for path in sources for text in _texts(path.name, read_source(path)))
    tops = {PureWindowsPath(text).parts[0] for text in texts if _could_be_a_path(text)}
    named = (home / top for home in {program.parent, cwd} for top in sorted(tops))
    room = _MOST_ASSET_BYTES
    for top in named:
        with suppress(OSError, ValueError):  # no file can have such a name
            for path in top, *islice(top.rglob("*"), _MOST_ASSETS):
                if path.is_file() and not source_name(path) and path.stat().st_size <= room:
                    room -= path.stat().st_size
                    yield path


def packages_needed(program: Path) -> set[str]:
    """Return the packages that a program imports, leaving out its own files and Python's."""
    with suppress(MazeError, OSError):  # running it will say what is wrong
        sources = _own_sources(program)
        imported = (modules_imported(read_source(path), path.name) for path in sources)
        own = {Path(path.relative_to(program.parent).parts[0]).stem for path in sources}
        return set().union(*imported) - own
    return set()


def copy_program(program: Path, into: Path) -> Path:
    """Copy a program's own files into a folder, and return the path of the program's copy."""
    copies = [
        copy_file(path, into / path.relative_to(program.parent)) for path in own_files(program)
    ]
    return copies[0]


def copy_file(path: Path, target: Path) -> Path:
    """Copy a file, and return the copy's path.

    A source file's name and encoding are corrected, so that the copy will run.
    """
    name = source_name(target)
    target = target.with_name(name or target.name)
    target.parent.mkdir(parents=True, exist_ok=True)
    target.write_bytes(read_source(path) if name else path.read_bytes())
    return target


def files_named(name: str, source: bytes) -> list[str]:
    """List the string literals in source code that could be the names of files in its folder."""
    texts = filter(_could_be_a_path, _texts(name, source))
    return sorted({text for text in texts if PureWindowsPath(text).suffix[1:].isalnum()})


def is_maze_file(path: Path) -> bool:
    if source_name(path) or not path.is_file():
        return False
    try:
        parse_mazes(read_source(path))
    except UndecidedError as grid:  # so is a table of marks, but that has many symbols
        rows = grid.symbols
        return min(len(rows), len(rows[0])) > 2 and len(set("".join(rows))) <= _MOST_SYMBOLS
    except (MazeError, OSError):
        return False
    return True


def parse_python(source: bytes, name: str = "") -> ast.Module | None:
    """Return the syntax tree of a file or a notebook, or None if it cannot be parsed."""
    try:
        if name.endswith(notebooks.SUFFIX):
            source = "\n".join(notebooks.read_cells(name, source).values()).encode()
        with warnings.catch_warnings(action="ignore"):
            return ast.parse(source)
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return None


def modules_imported(source: bytes, name: str = "") -> set[str]:
    """Return the top-level modules that a source imports, other than Python's own."""
    names = set()
    for node in _nodes(name, source):
        if isinstance(node, ast.ImportFrom) and node.module:
            names.add(node.module.partition(".")[0])
        elif isinstance(node, ast.Import | ast.ImportFrom):
            names.update(alias.name.partition(".")[0] for alias in node.names)
    return names - sys.stdlib_module_names  # a classmate's random.py hides nothing


def _own_sources(program: Path) -> list[Path]:
    folder, found = program.parent, [program]
    if _is_java(program.name):
        java = import_module("game.coach.running.java.sources")  # slow to import
        used = (file.path for file in java.Shelf().program(java.JavaFile.read(program)))
        return found + [path for path in used if path != program and _is_inside(path, folder)]
    for path in found:
        for name in sorted(modules_imported(read_source(path), path.name)):
            for other in folder / f"{name}.py", *sorted((folder / name).rglob("*.py")):
                if other not in found and _is_inside(other, folder):
                    found.append(other)
    return found


@lru_cache(4)  # a file is asked in turn for its imports, its mazes and its pictures
def _nodes(name: str, source: bytes) -> list[ast.AST]:
    tree = parse_python(source, name)
    return list(ast.walk(tree)) if tree else []


def _texts(name: str, source: bytes) -> list[str]:
    """List the string literals in a source file."""
    if _is_java(name):
        java = import_module("game.coach.running.java.syntax")  # slow to import
        strings = java.find_nodes(source.decode(errors="replace"), "(string_literal) @it")["it"]
        return [java.text_of(string).strip('"').replace("\\\\", "\\") for string in strings]
    constants = (node.value for node in _nodes(name, source) if isinstance(node, ast.Constant))
    return [value for value in constants if isinstance(value, str)]


def _could_be_a_path(text: str) -> bool:
    """Tell whether a string could be a relative path that stays inside its folder."""
    is_plain = all(letter.isalnum() or letter in " _./\\-%{}" for letter in text)
    if len(text) > _LONGEST_NAME or not is_plain or not text.strip(" ./\\"):
        return False
    return ".." not in text and not PureWindowsPath(text).anchor


def _is_java(name: str) -> bool:
    return (source_name(Path(name)) or "").endswith(".java")


def _is_inside(path: Path, folder: Path) -> bool:
    return path.is_file() and path.resolve().is_relative_to(folder.resolve())
