"""The entry point: runs a command, and turns every expected failure into one clear line."""

import errno
import gc
import io
import os
import sys

from game.cli.arguments import parse_arguments
from game.cli.terminal import BAD_INPUT, complain, discard_output
from game.maze.errors import BacktrackError
from game.memory import OUT_OF_MEMORY, collector_paused, is_out_of_memory

_INTERRUPTED, _PIPE_CLOSED = 130, 141  # as a shell reports those two signals
_NOBODY_READS = errno.EINVAL if sys.platform == "win32" else errno.EPIPE


def main(argv: list[str] | None = None) -> int:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    _prepare_output()
    try:
        with collector_paused():  # this imports the command, which leaves no garbage to look for
            arguments = parse_arguments(sys.argv[1:] if argv is None else argv)
            gc.freeze()
        status: int = arguments.run(arguments)
        sys.stdout.flush()
    except KeyboardInterrupt:
        return _INTERRUPTED
    except BacktrackError as error:
        problem = str(error)
    except (MemoryError, RuntimeError) as error:
        if not is_out_of_memory(error):
            raise
        problem = OUT_OF_MEMORY
    except ImportError as error:  # it is not installed, or there is no room for it
        problem = f"cannot load a library: {error}"
    except OSError as error:
        if error.errno in (errno.EPIPE, _NOBODY_READS) and not error.filename:
            _finish_output()
            return _PIPE_CLOSED
        problem = error.strerror or str(error)
    else:
        return status
    _finish_output()
    complain(problem)
    return BAD_INPUT


def _prepare_output() -> None:
    for name in "stdout", "stderr":
        stream = getattr(sys, name)
        if stream is None:  # started from a desktop
            setattr(sys, name, open(os.devnull, "w"))  # noqa: PTH123, SIM115
        elif isinstance(stream, io.TextIOWrapper):
            # Into a file or a pipe, Windows would write an alphabet that lacks most names.
            encoding = stream.encoding if stream.isatty() else "utf-8"
            stream.reconfigure(encoding=encoding, errors="backslashreplace")
    if sys.platform == "win32" and sys.stdout.isatty():
        from colorama import just_fix_windows_console

        just_fix_windows_console()


def _finish_output() -> None:
    try:
        sys.stdout.flush()
    except OSError:
        discard_output()
