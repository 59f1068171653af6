"""Finds which installed Python a student uses, since that is the one that has their packages."""

import json
import os
import shutil
import subprocess
import sys
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from game.coach.running.language import MachineError
from game.coach.running.python import interpreter_info

CHOICE = "BACKTRACK_PYTHON"  # the environment variable that `--python` sets
OLDEST = 3, 10

_ACTIVE = "VIRTUAL_ENV", "CONDA_PREFIX"
_INSIDE_AN_ENVIRONMENT = "bin/python", "Scripts/python.exe", "python.exe"
_PATIENCE = 30  # seconds


@dataclass(frozen=True)
class Interpreter:
    executable: str
    version: list[int]
    modules: list[str]  # that it can import
    libraries: list[str]  # the files and folders that it needs
    user_base: str  # where `pip install --user` puts packages

    @property
    def is_too_old(self) -> bool:
        return tuple(self.version) < OLDEST


def choose_interpreter(folder: Path | None, imports: Collection[str]) -> Interpreter:
    """Choose the Python that was asked for, or else the first that has all the `imports`."""
    if choice := os.environ.get(CHOICE):
        if not (chosen := _describe(_executable(choice))):
            raise MachineError(f"cannot start {choice} as a Python 3; check --python")
        return _new_enough(chosen)
    found = []
    for candidate in filter(None, map(_describe, _candidates(folder))):
        found.append(candidate)
        if not candidate.is_too_old and set(imports) <= set(candidate.modules):
            return candidate
    most_complete = max(
        found, key=lambda each: (len(set(imports) & set(each.modules)), not each.is_too_old)
    )
    return _new_enough(most_complete)


def _new_enough(python: Interpreter) -> Interpreter:
    if python.is_too_old:
        has, needed = (".".join(map(str, version)) for version in (python.version, OLDEST))
        raise MachineError(
            f"its Python, {python.executable}, is {has}, and Backtrack can follow a program only "
            f"in {needed} or later; name a newer one with --python"
        )
    return python


def _candidates(folder: Path | None) -> Iterator[str]:
    """Yield Pythons to try: the active one, one beside the program, ours, and the PATH's."""
    active = (Path(os.environ[name]) for name in _ACTIVE if os.environ.get(name))
    beside = (folder / name for name in (".venv", "venv") if folder)
    for environment in *active, *beside:
        if os.path.isdir(environment) and not environment.samefile(sys.prefix):  # noqa: PTH112
            yield _executable(str(environment))
    yield sys.executable
    ours = Path(sys.executable).parent  # which `uv run` puts first on the PATH
    others = os.pathsep.join(each for each in os.get_exec_path() if Path(each) != ours)
    yield from filter(None, (shutil.which(name, path=others) for name in ("python3", "python")))


def _executable(name: str) -> str:
    """Return the Python inside an environment's folder, or `name` if it is no such folder."""
    inside = (Path(name, each) for each in _INSIDE_AN_ENVIRONMENT)
    return str(next(filter(os.path.isfile, inside), name))


@cache
def _ours() -> Interpreter:
    return Interpreter(**interpreter_info.describe())


def _describe(executable: str) -> Interpreter | None:
    """Ask a Python for its version and packages. Return None if it does not work."""
    if executable == sys.executable:
        return _ours()
    try:
        printed = subprocess.check_output(
            [executable, interpreter_info.__file__],
            stdin=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            timeout=_PATIENCE,
        )
        return Interpreter(**json.loads(printed.splitlines()[-1]))
    except (OSError, subprocess.SubprocessError, ValueError, IndexError):
        return None
