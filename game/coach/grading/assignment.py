"""What the teacher asked for."""

import ast
import builtins
from dataclasses import dataclass, field

from game.coach.grading.suite import Case, suite
from game.coach.running.program import SOLVE, Symbols
from game.maze.errors import MazeError

CALL_NAMES = "maze", "row", "col", "start", "finish"


@dataclass(frozen=True)
class Assignment:
    call: str = ""  # with no call and no {maze} in the input, each submission's way is worked out
    input: str = ""
    symbols: tuple[Symbols, ...] = (Symbols(),)  # a submission may use any one of these
    walled: bool = False
    must_show_path: bool = False
    strict: bool = False
    cases: tuple[Case, ...] = field(default_factory=suite)

    @property
    def is_stated(self) -> bool:
        return bool(self.call) or "{maze}" in self.input

    @property
    def function(self) -> str:
        """The name that a submission must define."""
        return calls_in(self.call or SOLVE)[0][0]


def calls_in(call: str) -> list[tuple[str, list[ast.expr]]]:
    """The name and arguments of `f(...)`, or of both calls in `Class(...).method(...)`."""
    try:
        node = ast.parse(call.strip(), mode="eval").body
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        node = ast.Constant(None)
    match node:
        case ast.Call(ast.Name(name), arguments):
            calls = [(name, arguments)]
        case ast.Call(ast.Attribute(ast.Call(ast.Name(name), first), method), second):
            calls = [(name, first), (method, second)]
        case _:
            raise MazeError(f"write a call such as find_path(maze, row, col), not {call!r}")
    used = {name.id for name in ast.walk(node) if isinstance(name, ast.Name)} - {name}
    if unknown := used.difference(CALL_NAMES, dir(builtins)):
        raise MazeError(f"a call can be given {', '.join(CALL_NAMES)}; not {min(unknown)}")
    if "maze" not in used:
        raise MazeError("the call must be given the maze")
    return calls
