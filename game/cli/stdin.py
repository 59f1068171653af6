"""Checks standard input without blocking: an IDE gives us a pipe that stays silent for ever."""

import os
import select
import sys
import time
from contextlib import suppress

from game.jobs import Work

_PAUSE = 0.002  # seconds


def stdin_mode() -> int:
    """Return standard input's file mode, for `stat`; 0 if it is a terminal or is missing."""
    with suppress(OSError):
        return 0 if os.isatty(0) else os.fstat(0).st_mode
    return 0


def wait_for_stdin() -> Work[None]:
    """Wait until standard input has data or is closed.

    It polls, because on Windows a thread that is blocked in a read can hang the whole process.
    """
    while _is_silent():
        time.sleep(_PAUSE)
        yield 0.0


def _is_silent() -> bool:
    if sys.platform == "win32":  # its select takes only sockets
        import _winapi
        import msvcrt

        with suppress(OSError):  # it has closed, or it is a file
            return not _winapi.PeekNamedPipe(msvcrt.get_osfhandle(0), 0)[0]
        return False
    return not select.select([0], [], [], 0)[0]
