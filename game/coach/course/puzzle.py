"""Reads a Find the bug puzzle: a solver with a bug, and the fixes to try."""

import re
from dataclasses import dataclass
from pathlib import Path

from game.coach.course.solvers import read_code
from game.coach.course.toml_table import TomlTable, errors_in
from game.maze.bundled import bundled
from game.maze.errors import MazeError
from game.maze.model import Maze

_FIXES = range(2, 5)
_USUAL_MARKS = "xo"  # for the path, and for a dead end
_OPENING_DOCSTRING = re.compile(r'\A""".*?"""\n+', re.DOTALL)


@dataclass(frozen=True)
class Fix:
    words: str
    code: str  # the whole solver, with the fix made
    line: int  # the first that differs


@dataclass(frozen=True)
class Puzzle:
    path: Path
    title: str
    symptom: str
    hint: str
    lesson: str
    maze: Maze
    code: str
    guilty: list[int]  # any of these lines will do, and the first is the best
    fixes: list[Fix]
    path_mark: str
    dead_end_mark: str


def puzzle_paths() -> list[Path]:
    return sorted((bundled("levels") / "puzzles").glob("*.toml"))


def read_puzzle(path: Path) -> Puzzle:
    """Read a puzzle from its TOML file.

    The file's line numbers include the solver's docstring, which the student is not shown.
    """
    with errors_in(path.name):
        table = TomlTable.read(path, "title symptom hint lesson maze solver marks guilty fix")
        whole = read_code(path.parent / table.get("solver", str))
        if len(marks := table.get("marks", str, _USUAL_MARKS)) != 2:
            raise MazeError("marks is two symbols: one for the path, and one for a dead end")
        code = _with_marks(_OPENING_DOCSTRING.sub("", whole), marks)
        numbers = range(whole.count("\n") - code.count("\n") + 1, whole.count("\n") + 1)
        guilty = [_shown_number(str(line), numbers) for line in table.list_of("guilty", int)]
        if not guilty:
            raise MazeError("guilty is missing")
        fixes = []
        for number, values in enumerate(table.list_of("fix", dict), 1):
            with errors_in(f"fix {number}"):
                fixes.append(_fix(TomlTable(values, "say line"), code, numbers))
        if len(fixes) not in _FIXES:
            raise MazeError(f"it needs from {_FIXES[0]} to {_FIXES[-1]} of [[fix]]")
        title, symptom, hint, lesson = map(table.words, ("title", "symptom", "hint", "lesson"))
        maze = table.maze()
        return Puzzle(path, title, symptom, hint, lesson, maze, code, guilty, fixes, *marks)


def _with_marks(code: str, marks: str) -> str:
    """Return the solver's code with the two symbols in `marks` in place of "x" and "o"."""
    table = str.maketrans(_USUAL_MARKS, marks)
    return re.sub(f'"[{_USUAL_MARKS}]+"', lambda string: string[0].translate(table), code)


def _fix(table: TomlTable, code: str, numbers: range) -> Fix:
    changes = table.get("line", dict)
    if not (changes and all(isinstance(text, str) for text in changes.values())):
        raise MazeError("give each line that changes as line.NUMBER = 'its new code'")
    changed = {_shown_number(number, numbers): text for number, text in changes.items()}
    lines = (changed.get(number, old + "\n") for number, old in enumerate(code.splitlines(), 1))
    fixed = "".join(line.removesuffix("\n") + "\n" for line in lines if line)
    return Fix(table.words("say"), fixed, min(changed))


def _shown_number(number: str, numbers: range) -> int:
    if number not in (names := list(map(str, numbers))):
        raise MazeError(f"the solver has no code on line {number}")
    return names.index(number) + 1
