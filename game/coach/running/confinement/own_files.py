"""Which of the files beside a program belong to it, and a scratch copy of them."""

import ast
import codecs
import re
import sys
import warnings
from collections.abc import Iterator
from pathlib import Path

from game.maze.errors import MazeError
from game.maze.reading import parse_mazes
from game.maze.reading.sheet import UndecidedError
from game.text import decode_text

MAX_FILE_BYTES = 1 << 20

_MOST_SYMBOLS = 5
_SOURCE_NAME = re.compile(r"(.+)\.(py|java)(\.txt)?", re.IGNORECASE)
_JAVA_TEXT = re.compile(r'//.*|/\*(?s:.*?)(?:\*/|\Z)|"(?:\\.|[^"\\\n])*"')
_QUOTED_FILE_NAME = re.compile(r"""["']([\w ./\\-]{1,100}\.\w{1,5})["']""")


def source_name(path: Path) -> str | None:
    """What a source file must be called to run: maze.py for maze.PY or maze.py.txt."""
    match = _SOURCE_NAME.fullmatch(path.name)
    return f"{match[1]}.{match[2].lower()}" if match else None


def read_source(path: Path) -> bytes:
    """A source as Python and javac can take it, which is not in UTF-16."""
    with path.open("rb") as file:
        data = file.read(MAX_FILE_BYTES + 1)
    if len(data) > MAX_FILE_BYTES:
        raise MazeError(f"past the limit of {MAX_FILE_BYTES >> 20} MB", source=path.name)
    # Only UTF-16 holds zero bytes. Any other source may declare its own encoding, so it stays.
    return decode_text(data).encode() if b"\0" in data else data.removeprefix(codecs.BOM_UTF8)


def own_files(program: Path) -> list[Path]:
    """The program, the sources beside it that it uses, and the mazes that those name."""
    folder = program.parent
    found = [program]
    for path in found:
        if not (name := source_name(path)) and path != program:
            continue
        source = read_source(path)
        text = source.decode(errors="replace")
        is_java = bool(name and name.endswith(".java"))
        used = _classes_used(text, folder) if is_java else _modules_used(source, folder)
        for other in *used, *_mazes_named(text, folder):
            if other not in found and _is_inside(other, folder):
                found.append(other)
    return found


def copy_program(program: Path, into: Path) -> Path:
    """Copy a program's own files, and answer where the program itself now is."""
    copies = [
        copy_file(path, into / path.relative_to(program.parent)) for path in own_files(program)
    ]
    return copies[0]


def copy_file(path: Path, target: Path) -> Path:
    """A source gets a name and an encoding that will run."""
    name = source_name(target)
    target = target.with_name(name or target.name)
    target.parent.mkdir(parents=True, exist_ok=True)
    target.write_bytes(read_source(path) if name else path.read_bytes())
    return target


def files_named(text: str) -> list[str]:
    """The names in quotes that could be of files in the program's folder."""
    names = _QUOTED_FILE_NAME.findall(text)
    return sorted({name for name in names if ".." not in name and not name.startswith(("/", "\\"))})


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


def _is_inside(path: Path, folder: Path) -> bool:
    return path.is_file() and path.resolve().is_relative_to(folder.resolve())


def parse_python(source: bytes) -> ast.Module | None:
    """None if it is not Python. Running it will say what is wrong."""
    try:
        with warnings.catch_warnings(action="ignore"):
            return ast.parse(source)
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return None


def modules_imported(source: bytes) -> set[str]:
    """The first part of each name: "mazes" for `from mazes.grid import Grid`."""
    names = set()
    tree = parse_python(source) if b"import" in source else None
    for node in ast.walk(tree) if tree else ():
        if isinstance(node, ast.ImportFrom) and node.module:
            names.add(node.module.partition(".")[0])
        elif isinstance(node, ast.Import | ast.ImportFrom):
            names.update(alias.name.partition(".")[0] for alias in node.names)
    return names - sys.stdlib_module_names  # a classmate's random.py hides nothing


def _modules_used(source: bytes, folder: Path) -> Iterator[Path]:
    for name in sorted(modules_imported(source)):
        yield folder / f"{name}.py"
        yield from sorted((folder / name).rglob("*.py"))


def _classes_used(text: str, folder: Path) -> Iterator[Path]:
    code = _JAVA_TEXT.sub(" ", text)
    declared = re.findall(r"\b(?:class|interface|enum|record)\s+(\w+)", code)
    words = set(re.findall(r"\w+", code)).difference(declared)
    return (path for path in sorted(folder.glob("*.java")) if path.stem in words)


def _mazes_named(text: str, folder: Path) -> Iterator[Path]:
    """Only mazes: naming the teacher's marks.csv does not make it one's own."""
    return filter(is_maze_file, (folder / name for name in files_named(text)))
