"""Runs a student's solver in a child process, and makes sure that nothing of it is left."""

import json
import os
import signal
import subprocess
import sys
import tempfile
import time
from array import array
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from game.coach.child import protocol
from game.coach.child.attempt import WALL_CLOCK_FACTOR
from game.coach.student import Script
from game.jobs import Work
from game.maze.errors import MazeError
from game.maze.model import PASSAGE, Cell, Maze

MB = 1 << 20
_START_UP_SECONDS = 10
_BOOT = (
    "import sys; sys.path.insert(0, sys.argv[1]); "
    "from game.coach.child.main import main; del sys.path[0]; main()"
)


@dataclass(frozen=True)
class Limits:
    """Roomy for any solver that takes linear time."""

    seconds: float
    depth: int
    words: int  # of log
    stack: int
    memory: int

    @staticmethod
    def of(maze: Maze) -> "Limits":
        passages = sum(row.count(PASSAGE) for row in maze.grid)
        return Limits(
            seconds=round(2 + passages / 5000, 1),
            depth=200 + 8 * passages,
            words=min(100_000 + 500 * passages, 64 * MB),
            stack=min(16 + passages // 500, 255 if sys.platform == "win32" else 1024) * MB,
            memory=min(1024 + passages // 500, 4096) * MB,
        )


@dataclass
class Transcript:
    """What a solver did on one maze, and how that ended."""

    log: Sequence[int] = ()
    answer: bool | None = None  # None if it gave none
    shown: str = ""  # the answer as Python writes it
    marks: set[Cell] = field(default_factory=set)
    limit: str = ""  # "time", "memory", "depth" or "events"
    error: str = ""
    error_in_grid: bool = False
    traceback: str = ""
    line: int = 0
    output: str = ""
    names_itself: bool = False  # a function that ran has its own name in its body


def run_script(script: Script, mazes: list[Maze]) -> Work[list[Transcript]]:
    """A transcript for each maze, up to the first on which the solver hits a limit or dies."""
    limits = [Limits.of(maze) for maze in mazes]
    try:
        with tempfile.TemporaryDirectory(prefix="backtrack-", ignore_cleanup_errors=True) as name:
            scratch = Path(name)
            _lay_out(scratch, script, mazes, limits)
            with (
                (scratch / protocol.LOG).open("rb") as log,
                (scratch / protocol.RESULTS).open("w+b") as results,
            ):
                status = yield from _run_child(scratch, limits)
                used = int.from_bytes(log.read(4), sys.byteorder)
                logged = log.read(4 * min(max(0, used - 1), sum(limit.words for limit in limits)))
                words = array("i", logged[: len(logged) // 4 * 4])
                return _transcripts(results.read().splitlines(), words, len(mazes), status)
    except OSError as error:
        raise MazeError(f"cannot run the solver: {error.strerror or error}") from error


def _lay_out(scratch: Path, script: Script, mazes: list[Maze], limits: list[Limits]) -> None:
    log_bytes = 4 + 4 * sum(limit.words for limit in limits)
    stack = max(limit.stack for limit in limits)
    job = {
        "filename": str(script.path),
        "source": script.source.decode("latin-1"),
        "folder": str(script.path.parent),
        "stack": stack,
        "memory": max(limit.memory for limit in limits) + stack + log_bytes,
        "file_size": 16 * MB + 16 * sum(maze.rows * maze.cols for maze in mazes),
        "cpu_seconds": int(sum(limit.seconds for limit in limits)) + _START_UP_SECONDS,
        "cases": [
            {"rows": str(maze).split("\n"), "start": maze.start, **vars(limit)}
            for maze, limit in zip(mazes, limits, strict=True)
        ],
    }
    (scratch / "work").mkdir()
    (scratch / protocol.JOB).write_text(json.dumps(job), encoding="ascii")
    with (scratch / protocol.LOG).open("wb") as log:
        log.write(array("i", [1]))
        log.truncate(log_bytes)


def _run_child(scratch: Path, limits: list[Limits]) -> Work[int | None]:
    """The child's exit status, or None if it had to be stopped."""
    child = subprocess.Popen(
        [sys.executable, "-I", "-c", _BOOT, str(Path(__file__).parents[2])],
        cwd=scratch,
        env={**os.environ, "TMPDIR": str(scratch / "work")},
        stdin=subprocess.DEVNULL,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
        start_new_session=True,
    )
    # The child keeps its own time, unless it is stuck inside one long step such as 9**9**9.
    patience = WALL_CLOCK_FACTOR * max(limit.seconds for limit in limits) + 2
    results, heard, heard_at = scratch / protocol.RESULTS, 0, time.monotonic()
    try:
        while child.poll() is None:
            with suppress(OSError):
                if (size := results.stat().st_size) != heard:
                    heard, heard_at = size, time.monotonic()
            if time.monotonic() - heard_at > patience:
                return None
            time.sleep(0.002)
            yield 0.0
        return child.returncode
    finally:
        if sys.platform != "win32":
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(child.pid, signal.SIGKILL)
        child.kill()
        child.wait()


def _transcripts(
    lines: list[bytes], words: "array[int]", wanted: int, status: int | None
) -> list[Transcript]:
    transcripts: list[Transcript] = []
    begin = 0
    # The child ran a stranger's code, so what it wrote may be anything at all.
    with suppress(Exception):
        for line in lines[:wanted]:
            result = json.loads(line)
            end = int(result["end"]) - 1
            transcripts.append(_transcript(result, words[begin:end]))
            begin = end
    if len(transcripts) < wanted and not (transcripts and transcripts[-1].limit):
        last = Transcript(words[begin:])
        if status is None:
            last.limit = "time"
        else:
            last.error = f"Python itself stopped, with exit status {status}"
        transcripts.append(last)
    return transcripts


def _transcript(result: dict[str, Any], log: Sequence[int]) -> Transcript:
    error = result.get("error", {})
    return Transcript(
        log,
        answer=bool(result["answer"]) if "answer" in result else None,
        shown=str(result.get("shown", "")),
        marks={(int(row), int(col)) for row, col in result.get("marks", ())},
        limit=str(result.get("limit", "")),
        error=str(error.get("summary", "")),
        error_in_grid=bool(error.get("in_grid")),
        traceback=str(error.get("traceback", "")),
        line=int(error.get("line") or result.get("line") or 0),
        output=str(result["output"]),
        names_itself=bool(result["names_itself"]),
    )
