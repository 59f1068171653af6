"""An exception as the protocol wants it, with none of our own frames in its traceback."""

# ruff: noqa: PTH119

import os
from collections import deque
from opcode import opname
from typing import Any

from game.coach.running.python.child.importing import Sources

_FRAMES_SHOWN = 8
_LONGEST_MESSAGE = 300


def describe(error: BaseException, sources: Sources) -> dict[str, Any]:
    frames: deque[tuple[str, int, str]] = deque(maxlen=_FRAMES_SHOWN)
    entry, raised = error.__traceback__, False
    while entry:
        code = entry.tb_frame.f_code
        is_own = code.co_filename in sources.texts
        raised = is_own and opname[code.co_code[entry.tb_lasti]] == "RAISE_VARARGS"
        if is_own:
            frames.append((code.co_filename, entry.tb_lineno, code.co_name))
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
    }
