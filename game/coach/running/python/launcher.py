"""Builds the command that starts a process for a student's Python program, and its requests."""

import json
from collections.abc import Sequence
from dataclasses import replace
from functools import cache, partial
from pathlib import Path

from game.coach.running.confinement.own_files import packages_needed
from game.coach.running.language import ChildJob, Language, Launcher, SourceFile
from game.coach.running.python.child import main
from game.coach.running.python.interpreters import choose_interpreter
from game.jobs import Work, in_thread

# The child imports nothing from its working folder, or from the folder that holds our package.
_BOOT = (
    "import sys; sys.path[:] = filter(None, sys.path); "
    "game = sys.modules['game'] = type(sys)('game'); game.__path__ = sys.argv[1:2]; "
    f"from {main.__name__} import main; main(*sys.argv[2:])"
)


@cache
def python_in(folder: Path) -> Language:
    """Return the `Language` for a Python program, using any virtual environment in `folder`."""
    prepare = partial(_prepare, home=folder)
    return replace(PYTHON, prepare=prepare, prepare_edits=partial(_prepare_edits, home=folder))


def _prepare(
    program: Path, scratch: Path, writable: Path | None, home: Path | None = None
) -> Work[Launcher]:
    python = yield from in_thread(partial(choose_interpreter, home, packages_needed(program)))
    package = Path(__file__).parents[3]
    command = [python.executable, "-c", _BOOT, *map(str, (package, program, writable or ""))]
    if not writable:
        return Launcher(command, _request)
    environment = {"PYTHONHASHSEED": "0", "PYTHONUSERBASE": python.user_base}
    return Launcher(command, _request, (), environment, [package, *map(Path, python.libraries)])


def _prepare_edits(
    program: Path,
    scratch: Path,
    writable: Path | None,
    function: str,
    sources: Sequence[SourceFile],
    home: Path | None = None,
) -> Work[Launcher]:
    """Return a launcher that can run the program with any one of our trial fixes applied."""
    from game.coach.running.python.edits import edits_for  # only a faulty program needs it

    launcher = yield from _prepare(program, scratch, writable, home)
    edits = yield from in_thread(partial(edits_for, function, sources))
    texts = [{"source": edit.source, "text": text} for edit, text in edits]
    request = partial(_request, texts=texts)
    return replace(launcher, request=request, edits=[edit for edit, _ in edits])


def _request(job: ChildJob, texts: Sequence[dict[str, str]] = ()) -> bytes:
    edit = None if job.edit is None else texts[job.edit]
    return json.dumps(vars(job) | {"edit": edit}, default=vars).encode() + b"\n"


PYTHON = Language(
    name="python",
    prepare=_prepare,
    prepare_edits=_prepare_edits,
    true="True",
    false="False",
    none="None",
    function="function",
    too_deep="RecursionError",
    out_of_range=("IndexError",),
    missing=("ModuleNotFoundError", "ImportError", "FileNotFoundError"),
)
