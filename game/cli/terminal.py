"""Helps with output to a terminal: exit statuses, error messages, colour and progress."""

import os
import sys

from game.jobs import Job, T, Work, run_to_end
from game.maze.errors import MazeError, printable

SUCCESS, FAILURE, BAD_INPUT = range(3)

BOLD, RED, GREEN, YELLOW = "1", "1;31", "1;32", "1;33"


def complain(problem: object) -> None:
    sys.stdout.flush()  # keep the two streams in order
    print(f"backtrack: {printable(str(problem))}", file=sys.stderr)


def discard_output() -> None:
    """Throw away unwritten output, which would otherwise raise an error as Python exits."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def in_colour() -> bool:
    return sys.stdout.isatty() and not os.environ.get("NO_COLOR") and os.getenv("TERM") != "dumb"


def paint(text: str, colour: str) -> str:
    return f"\x1b[{colour}m{text}\x1b[0m" if in_colour() else text


def quoted(text: str) -> str:
    """Indent a user's text, and spell out its control characters."""
    return "\n".join(f"    {printable(line.expandtabs())}" for line in text.rstrip().split("\n"))


def refuse_to_replace(path: os.PathLike[str], force: bool) -> None:
    if os.path.lexists(path) and not force:
        raise MazeError("it exists already; add --force to replace it", source=str(path))


def with_progress(label: str, work: Work[T]) -> T:
    """Do the work. If it takes a while, say on a terminal how far it has got."""
    if not sys.stderr.isatty():
        return run_to_end(work)
    job, line = Job(work), ""
    try:
        while not job.run(0.2):
            line = f"{label} {job.progress:4.0%}" if job.progress else f"{label} ..."
            print(line, end="\r", file=sys.stderr, flush=True)
        return job.result
    finally:
        job.cancel()
        if line:
            print(" " * len(line), end="\r", file=sys.stderr, flush=True)
