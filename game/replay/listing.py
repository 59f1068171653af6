"""The source code behind a run, and which line of it each kind of event comes from."""

import linecache
import re
from collections.abc import Callable
from functools import cache
from typing import NamedTuple

from game.replay import events as ev
from game.search.solver import MazeSolver

_RETURNS_IN_ORDER = ev.OFF_GRID, ev.HIT_WALL, ev.HIT_VISITED, ev.AT_FINISH, ev.FOUND, ev.DEAD_END


class Listing(NamedTuple):
    title: str
    lines: list[str]
    line_of: dict[int, int]  # by kind of event; lines count from 1
    opening_line: int = 1  # for the first event, which comes before any loop or recursion


def _source(function: Callable[..., object]) -> list[str]:
    code = function.__code__
    last = max(line or 0 for _, line, _, _ in code.co_positions())
    lines = linecache.getlines(code.co_filename, function.__globals__)[
        code.co_firstlineno - 1 : last
    ]
    return [line[lines[0].index("def") :].rstrip() for line in lines]


@cache
def solver_listing() -> Listing:
    lines = _source(MazeSolver.explore)

    def lines_with(word: str) -> list[int]:
        return [number for number, line in enumerate(lines, 1) if f"{word} " in line]

    line_of = dict(zip(_RETURNS_IN_ORDER, lines_with("return"), strict=False))
    line_of[ev.ENTER] = line_of[ev.PROBE] = lines_with("yield")[0]
    return Listing("MazeSolver.explore", lines, line_of)


@cache
def emitter_listing(function: Callable[..., object]) -> Listing:
    """For a function that emits its own events. The lines that only do that are left out."""
    lines: list[str] = []
    emits: list[tuple[int, int]] = []
    for line in _source(function):
        if emitted := re.search(r"emit\(ev\.(\w+)", line):
            emits.append((getattr(ev, emitted[1]), len(lines)))
        elif line.strip() not in ("", "if emit:"):
            lines.append(line)
    return Listing(function.__name__, lines, dict(emits), emits[0][1])
