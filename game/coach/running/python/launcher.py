"""Python as a language that can be followed."""

import json
import sys
from pathlib import Path

from game.coach.running.language import ChildJob, Language, Launcher
from game.coach.running.python.child import main
from game.jobs import Work

# A confined child may read our package, but not the folder that holds it.
_BOOT = (
    "import sys; game = sys.modules['game'] = type(sys)('game'); game.__path__ = sys.argv[1:2]; "
    f"from {main.__name__} import main; main(*sys.argv[2:])"
)


def _prepare(program: Path, scratch: Path, writable: Path | None) -> Work[Launcher]:
    yield 0.0
    package = Path(__file__).parents[3]
    arguments = package, program, writable or ""
    command = [sys.executable, "-P", "-c", _BOOT, *map(str, arguments)]
    return Launcher(command, _request, environment={"PYTHONHASHSEED": "0"} if writable else {})


def _request(job: ChildJob) -> bytes:
    return json.dumps(job, default=vars).encode() + b"\n"


PYTHON = Language(
    name="python",
    prepare=_prepare,
    prepare_edits=lambda path, scratch, writable, *_: _prepare(path, scratch, writable),
    true="True",
    false="False",
    none="None",
    function="function",
    too_deep="RecursionError",
    out_of_range=("IndexError",),
    no_input=("EOFError",),
    missing=("ModuleNotFoundError", "ImportError", "FileNotFoundError"),
)
