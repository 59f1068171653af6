"""A run as calls on cells and their returns, from a Python solver's log or a printed trace."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.coach.child.protocol import CALL, READ, RETURN
from game.coach.log import Record, records
from game.coach.walker import Walker
from game.maze.directions import distance
from game.maze.errors import MazeError
from game.maze.model import Cell, Maze
from game.replay import events as ev

_TRACE_LINE = re.compile(
    r"^[ \t]*(?:call[ \t:(]+(-?\d{1,9})[ \t,]+(-?\d{1,9})\)?|return[ \t:]+(true|false|1|0))[ \t]*$",
    re.MULTILINE | re.IGNORECASE,
)
_FORM = "each call prints a line `call ROW COL`, and then a line `return true` or `return false`"


class Step(NamedTuple):
    kind: int  # CALL, RETURN or READ
    line: int
    cell: Cell = (0, 0)
    answer: int = ev.Answer.OTHER


class _Frame(NamedTuple):
    call: Record
    cell: Cell
    is_step: bool  # or else a helper, working for the call below it


def logged_steps(log: Sequence[int], walker: Walker | None, maze: Maze) -> Iterator[Step]:
    """`solve` is the call on the start. Helpers that stay on a cell are part of its call."""
    frames: list[_Frame] = []
    helper_return: Record | None = None
    searching = True
    for record in records(log):
        if record.kind == READ:
            yield Step(READ, record.line, (record.numbers[0], record.numbers[1]))
        elif record.kind == CALL:
            cell, is_step = (frames[-1].cell, False) if frames else (maze.start, True)
            if frames and searching and walker and _walks(walker, record):
                cell = walker.locate(record.numbers, maze)
                is_step = cell != frames[-1].cell or record[2:] == frames[-1].call[2:]
            frames.append(_Frame(record, cell, is_step))
            if is_step:
                helper_return = None
                yield Step(CALL, record.line, cell)
        elif frames:
            call, _, is_step = frames.pop()
            if is_step:
                # If it only passes on what a helper said, the helper's line is the telling one.
                if helper_return and helper_return.detail == record.detail:
                    record = helper_return
                helper_return = None
                yield Step(RETURN, record.line, answer=record.detail & 3)
            elif walker and _walks(walker, call):
                helper_return = record
                if len(frames) == 1 and record.detail == ev.Answer.TRUE:
                    # Once a wrapper has its answer, a second pass is its own business.
                    searching = _walks(walker, frames[0].call)


def _walks(walker: Walker, call: Record) -> bool:
    return call.detail in walker.functions and len(call.numbers) >= walker.arity


def printed_steps(text: str, maze: Maze) -> Iterator[Step]:
    """Lines of `call ROW COL` and `return true|false`. Other lines are passed over."""
    if not _TRACE_LINE.search(text):
        raise MazeError(f"it has no lines of a trace: {_FORM}")
    has_returns = any(match[3] for match in _TRACE_LINE.finditer(text))
    depth, line, counted, cell = 0, 1, 0, maze.start
    for number, match in enumerate(_TRACE_LINE.finditer(text)):
        line += text.count("\n", counted, match.start())
        counted = match.start()
        if match[3]:
            if not depth:
                raise MazeError(f"this returns, but no call is waiting: {_FORM}", line)
            depth -= 1
            yield Step(RETURN, line, answer=int(match[3].lower() in ("true", "1")))
            continue
        before, cell = cell, (int(match[1]), int(match[2]))
        if distance(before, cell) > 1 and not number:
            cause = f"the first call is on {cell}, but the maze starts at {maze.start}"
            raise MazeError(f"{cause}; rows come first, counting from 0", line)
        if distance(before, cell) > 1 and not has_returns:
            raise MazeError(f"it never says when a call returns: {_FORM}", line)
        depth += 1
        yield Step(CALL, line, cell)
