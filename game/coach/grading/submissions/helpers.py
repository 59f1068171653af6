"""Tells students from helpers, where all of their files lie in one folder."""

import re
from contextlib import suppress
from pathlib import Path

from game.coach.running.confinement.own_files import is_maze_file, own_files, read_source
from game.maze.errors import MazeError

_TEST = re.compile(r"tests?\b.*|test_.*|.*_tests?\.\w+|.*Tests?(er)?\.java|(conftest|setup)\.py")
_NAMED_LIKE_CODE = re.compile(
    r"help|util|lib|common|core|tool|impl|logic|algo|solv|maze|grid|search|path|recurs|backtrack",
    re.IGNORECASE,
)
_ABOUT_A_PROJECT = re.compile(r"(readme|licen[cs]e|requirements|makefile|__init__)\b", re.I)
_PAPERWORK = re.compile(r".*\.(csv|xlsx|json|md|html|toml|cfg|ini|ya?ml|xml|log|lock)", re.I)


def is_about_a_project(path: Path) -> bool:
    return bool(_ABOUT_A_PROJECT.match(path.name))


def is_test(path: Path) -> bool:
    return bool(_TEST.fullmatch(path.name))


def is_paperwork(path: Path) -> bool:
    """A list of marks, a README, a maze or a folder of mazes."""
    if path.is_dir():
        inside = list(path.iterdir())
        return bool(inside) and all(file.is_file() and is_maze_file(file) for file in inside)
    return is_about_a_project(path) or bool(_PAPERWORK.fullmatch(path.name)) or is_maze_file(path)


def files_by_student(programs: list[Path], function: str) -> dict[Path, list[Path]]:
    """Each program that is a student's, with its own files. A classmate's are never among them."""
    used = {program: _own_files(program) for program in programs}
    # A test of the programs beside it is no student, and makes none of them a helper.
    students = [program for program in programs if not (is_test(program) and used[program][1:])]
    for program in list(students):
        is_used = any(program in used[other] for other in students if other != program)
        if is_used and not _is_a_solution(program, program.name, function):
            students.remove(program)
    return {
        student: [
            student,
            *(
                path
                for path in _less_classmates_folders(used[student], function)
                if path not in students
            ),
        ]
        for student in students
    }


def _less_classmates_folders(files: list[Path], function: str) -> list[Path]:
    """A folder that is no package and holds a solution is a classmate's, whoever imports it."""
    top = files[0].parent
    tops = {path: top / path.relative_to(top).parts[0] for path in files}
    classmates = {
        folder
        for path, folder in tops.items()
        if folder != path
        and not (folder / "__init__.py").exists()
        and _is_a_solution(path, folder.name, function)
    }
    return [path for path in files if tops[path] not in classmates]


def _own_files(program: Path) -> list[Path]:
    with suppress(MazeError, OSError):  # copying it will say what is wrong
        return own_files(program)
    return [program]


def _is_a_solution(path: Path, name: str, function: str) -> bool:
    """Does it do the whole assignment, under what may be a person's name?"""
    if _NAMED_LIKE_CODE.search(name):
        return False
    with suppress(MazeError, OSError):
        return bool(re.search(rf"\b(def|boolean) {function}\(".encode(), read_source(path)))
    return False
