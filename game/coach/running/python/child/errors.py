"""Turns an exception in a student's program into a report, without our code in its traceback."""

# ruff: noqa: PTH119

import errno
import os
import sys
from collections import deque
from opcode import opname
from typing import Any

from game.coach.running import protocol
from game.coach.running.python.child.importing import Sources

_FRAMES_SHOWN = 8
_LONGEST_MESSAGE = 300
_SYNTAX_OF_PYTHON_2 = "Missing parentheses in call to", "multiple exception types must be"
_NAMES_OF_PYTHON_2 = "raw_input", "xrange", "unicode", "Tkinter", "Queue"


class NotDefinedError(NameError):
    """Raised when the student's file does not define the function that we were asked to call."""


def describe(error: BaseException, sources: Sources, is_confined: bool) -> dict[str, Any]:
    """Return an exception as the fields of an `Error`; see transcript.py."""
    frames: deque[tuple[str, int, str]] = deque(maxlen=_FRAMES_SHOWN)
    entry, raised = error.__traceback__, False
    while entry:
        code = entry.tb_frame.f_code
        is_own = code.co_filename in sources.texts
        raised = is_own and opname[code.co_code[entry.tb_lasti]] == "RAISE_VARARGS"
        if is_own:
            frames.append((code.co_filename, entry.tb_lineno or 0, code.co_name))
        entry = entry.tb_next
    kind, message = type(error).__name__, str(error)[:_LONGEST_MESSAGE]
    if isinstance(error, SyntaxError) and error.filename in sources.texts:
        frames.append((error.filename, error.lineno or 0, "<module>"))
        message = error.msg
    lines = []
    for path, number, function in frames:
        lines.append(f'  File "{os.path.basename(path)}", line {number}, in {function}')
        lines += [
            f"    {line.strip()}" for line in sources.texts[path].split("\n")[number - 1 : number]
        ]
    return {
        "kind": kind,
        "message": message,
        "raised": raised,
        "place": sources.first_places[frames[-1][0]] + frames[-1][1] if frames else 0,
        "traceback": "\n".join([*lines, f"{kind}: {message}"]),
        **_cause(error, "".join(lines[-1:]), is_confined),
    }


def _cause(error: BaseException, line: str, is_confined: bool) -> dict[str, str]:
    match error:
        case NotDefinedError():
            return {"cause": protocol.NOT_DEFINED}
        case SyntaxError() if str(error.msg).startswith(_SYNTAX_OF_PYTHON_2):
            return {"cause": protocol.PYTHON_2}
        case SyntaxError():
            return {"cause": protocol.BAD_SYNTAX}
        case NameError() | ModuleNotFoundError() if error.name in _NAMES_OF_PYTHON_2:
            return {"cause": protocol.PYTHON_2}
        case ModuleNotFoundError() if error.name:
            python = f"Python {sys.version.split()[0]} at {sys.executable}"
            return {"cause": protocol.NO_MODULE, "name": error.name, "runtime": python}
        case FileNotFoundError() if error.filename:
            return {"cause": protocol.NO_FILE, "name": str(error.filename)}
        case IndexError() if "argv[" in line:
            return {"cause": protocol.NO_ARGUMENTS}
        case EOFError():
            return {"cause": protocol.NO_INPUT}
        case PermissionError() if is_confined:
            return {"cause": protocol.REFUSED}
        case OSError(errno=errno.ENOSPC | errno.EDQUOT):
            return {"cause": protocol.DISK_FULL}
    return {}
