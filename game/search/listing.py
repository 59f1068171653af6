"""The source code behind a run, and which line of it each kind of event comes from."""

import ast
import inspect
import re
import textwrap
from collections.abc import Callable
from functools import cache
from typing import NamedTuple

from game.search import events as ev
from game.search.solver import MazeSolver


class Listing(NamedTuple):
    title: str
    lines: list[str]
    line_of: dict[int, int]  # by kind of event; lines count from 1


def _source(function: Callable[..., object]) -> str:
    return textwrap.dedent(inspect.getsource(function))


@cache
def solver_listing() -> Listing:
    source = _source(MazeSolver.explore)
    nodes = list(ast.walk(ast.parse(source)))
    returns = sorted(node.lineno for node in nodes if isinstance(node, ast.Return))
    in_source_order = ev.OFF_GRID, ev.HIT_WALL, ev.HIT_VISITED, ev.AT_FINISH, ev.FOUND, ev.DEAD_END
    line_of = dict(zip(in_source_order, returns, strict=False))
    line_of[ev.ENTER] = line_of[ev.PROBE] = next(
        node.lineno for node in nodes if isinstance(node, ast.Yield)
    )
    return Listing("MazeSolver.explore", source.splitlines(), line_of)


@cache
def emitter_listing(function: Callable[..., object]) -> Listing:
    """For a function that emits its own events. The lines that only do that are left out."""
    lines: list[str] = []
    line_of: dict[int, int] = {}
    for line in _source(function).splitlines():
        if emitted := re.search(r"emit\(ev\.(\w+)", line):
            line_of.setdefault(getattr(ev, emitted[1]), len(lines))
        elif line.strip() not in ("", "if emit:"):
            lines.append(line)
    return Listing(function.__name__, lines, line_of)
