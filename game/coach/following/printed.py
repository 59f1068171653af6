"""Reads the `call` and `return` lines that a program prints for `--trace`."""

import re
from dataclasses import dataclass, replace
from pathlib import Path

from game.coach.running.language import SourceFile
from game.coach.running.protocol import CALL, LINES, RETURN
from game.coach.running.python.launcher import PYTHON
from game.coach.running.transcript import (
    Code,
    Ending,
    Event,
    Function,
    ReportedRun,
    Transcript,
)
from game.jobs import SLICE, Work
from game.maze.directions import distance
from game.maze.errors import MazeError
from game.maze.model import Maze

TRACE = replace(PYTHON, name="trace", true="true", false="false", none="nothing")
_LINE = re.compile(
    r"^[ \t]*(?:call[ \t:(]+(-?\d{1,9})[ \t,]+(-?\d{1,9})\)?|return[ \t:]+(true|false|1|0))[ \t]*$",
    re.MULTILINE | re.IGNORECASE,
)
_FORM = "each call prints a line `call ROW COL`, and then a line `return true` or `return false`"


@dataclass(frozen=True)
class Printout:
    name: str
    text: str


def read_trace(name: str, text: str, maze: Maze) -> Work[Transcript]:
    """Parse printed `call` and `return` lines into a Transcript, as if we had run the program."""
    if not _LINE.search(text):
        raise MazeError(f"it has no lines of a trace: {_FORM}", source=name)
    solve = Function("solve", 0, ("maze", "row", "col"))
    transcript = Transcript(Code(TRACE, Path(name), [SourceFile(name, "")], [solve]))
    has_returns = any(match[3] for match in _LINE.finditer(text))
    depth, line, counted, cell, answer = 0, 1, 0, maze.start, False
    events: list[Event] = []
    for number, match in enumerate(_LINE.finditer(text)):
        line += text.count("\n", counted, match.start())
        counted = match.start()
        if not depth:
            transcript.runs.append(ReportedRun())
        if not depth or len(events) == SLICE:
            transcript.runs[-1].chunks.append(events := [])
            yield counted / len(text)
        if match[3]:
            if not depth:
                raise MazeError(f"this returns, but no call is waiting: {_FORM}", line, source=name)
            depth -= 1
            answer = match[3].lower() in ("true", "1")
            events.append([RETURN, min(line, LINES - 1), answer])
            continue
        before, cell = cell, (int(match[1]), int(match[2]))
        if distance(before, cell) > 1 and not number:
            cause = f"the first call is on {cell}, but the maze starts at {maze.start}"
            raise MazeError(f"{cause}; rows come first, counting from 0", line, source=name)
        if distance(before, cell) > 1 and not has_returns:
            raise MazeError(f"it never says when a call returns: {_FORM}", line, source=name)
        depth += 1
        events.append([CALL, 0, min(line, LINES - 1), None, *cell])
    if depth:
        transcript.end(Ending(death="the trace ends with calls that have not returned"))
    else:
        transcript.end(Ending(answer, TRACE.true if answer else TRACE.false))
    return transcript
