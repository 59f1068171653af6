"""Exit statuses, complaints, colour and progress."""

import os
import sys
import time
from pathlib import Path

from game.maze.errors import MazeError, printable
from game.search.work import T, Work, finish

SUCCESS, FAILURE, BAD_INPUT = range(3)

BOLD, RED, GREEN, YELLOW = "1", "1;31", "1;32", "1;33"


def complain(problem: object) -> None:
    sys.stdout.flush()  # keep the two streams in order
    print(f"backtrack: {printable(str(problem))}", file=sys.stderr)


def in_colour() -> bool:
    return sys.stdout.isatty() and not os.environ.get("NO_COLOR") and os.getenv("TERM") != "dumb"


def paint(text: str, colour: str) -> str:
    return f"\x1b[{colour}m{text}\x1b[0m" if in_colour() else text


def quoted(text: str) -> str:
    """Lines of a user's own, indented and made harmless."""
    return "\n".join(f"    {printable(line.expandtabs())}" for line in text.rstrip().split("\n"))


def refuse_to_replace(path: Path, force: bool) -> None:
    if os.path.lexists(path) and not force:
        raise MazeError("it exists already; add --force to replace it", source=str(path))


def with_progress(label: str, work: Work[T]) -> T:
    """Do the work. If it takes a while, say on a terminal how far it has got."""
    if not sys.stderr.isatty():
        return finish(work)
    due, line = time.monotonic() + 0.3, ""
    try:
        while True:
            share = next(work)
            if time.monotonic() > due:
                due, line = time.monotonic() + 0.1, f"{label} {share:4.0%}"
                print(line, end="\r", file=sys.stderr, flush=True)
    except StopIteration as stop:
        result: T = stop.value
        return result
    finally:
        work.close()
        if line:
            print(" " * len(line), end="\r", file=sys.stderr, flush=True)
