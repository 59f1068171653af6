"""The entry point: runs a command, and turns every expected failure into one clear line."""

import io
import os
import sys

from game.cli.arguments import parse_arguments
from game.cli.terminal import BAD_INPUT, complain, discard_output
from game.maze.errors import MazeError
from game.memory import OUT_OF_MEMORY

_INTERRUPTED, _PIPE_CLOSED = 130, 141  # as a shell reports those two signals


def main(argv: list[str] | None = None) -> int:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    for name in "stdout", "stderr":
        stream = getattr(sys, name)
        if stream is None:  # started from a desktop
            setattr(sys, name, open(os.devnull, "w"))  # noqa: PTH123, SIM115
        elif isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    try:
        arguments = parse_arguments(sys.argv[1:] if argv is None else argv)
        status: int = arguments.run(arguments)
        sys.stdout.flush()
    except KeyboardInterrupt:
        return _INTERRUPTED
    except MazeError as error:
        complain(error)
    except MemoryError:
        complain(OUT_OF_MEMORY)
    except OSError as error:
        discard_output()
        if isinstance(error, BrokenPipeError):
            return _PIPE_CLOSED
        complain(error.strerror or error)
    else:
        return status
    return BAD_INPUT
