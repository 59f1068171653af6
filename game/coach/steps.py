"""A run as calls on cells and their returns, from a Python solver's log or a printed trace."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.coach.child.protocol import CALL, READ, RETURN
from game.coach.walker import Record, Walker, records
from game.maze.directions import distance
from game.maze.errors import MazeError
from game.maze.model import Cell, Maze
from game.search import events as ev

_TRACE_LINE = re.compile(
    r"^[ \t]*(?:call[ \t]+(-?\d{1,9})[ \t]+(-?\d{1,9})|return[ \t]+(true|false))[ \t]*$",
    re.MULTILINE | re.IGNORECASE,
)


class Step(NamedTuple):
    kind: int  # CALL, RETURN or READ
    line: int
    cell: Cell = (0, 0)
    answer: int = ev.OTHER


class _Frame(NamedTuple):
    call: Record
    cell: Cell
    is_step: bool  # or else a helper, working for the call below it


def logged_steps(log: Sequence[int], walker: Walker | None, start: Cell) -> Iterator[Step]:
    """`solve` is the call on the start. Helpers that stay on a cell are part of its call."""
    frames: list[_Frame] = []
    helper_return: Record | None = None
    searching = True
    for record in records(log):
        if record.kind == READ:
            yield Step(READ, record.line, (record.numbers[0], record.numbers[1]))
        elif record.kind == CALL:
            cell, is_step = (frames[-1].cell, False) if frames else (start, True)
            if frames and searching and walker and _walks(walker, record):
                cell = walker.locate(record.numbers)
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
                if len(frames) == 1 and record.detail == ev.TRUE:
                    # Once a wrapper has its answer, a second pass is its own business.
                    searching = _walks(walker, frames[0].call)


def _walks(walker: Walker, call: Record) -> bool:
    return call.detail in walker.functions and len(call.numbers) >= walker.arity


def printed_steps(text: str, maze: Maze) -> Iterator[Step]:
    """Lines of `call ROW COL` and `return true|false`. Other lines are passed over."""
    depth, line, counted = 0, 1, 0
    for number, match in enumerate(_TRACE_LINE.finditer(text)):
        line += text.count("\n", counted, match.start())
        counted = match.start()
        if match[3]:
            if not depth:
                raise MazeError("this returns, but no call is waiting", line)
            depth -= 1
            yield Step(RETURN, line, answer=int(match[3].lower() == "true"))
            continue
        cell = int(match[1]), int(match[2])
        if not number and distance(cell, maze.start) > 1:
            raise MazeError(
                f"the first call is on {cell}, but the maze starts at {maze.start}; "
                "a call is `call ROW COL`, counting from 0",
                line,
            )
        depth += 1
        yield Step(CALL, line, cell)
    if not counted and not _TRACE_LINE.search(text):
        raise MazeError("it has no lines of the form `call ROW COL`")
