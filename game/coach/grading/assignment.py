"""Describes an assignment: what the teacher asks of each program, and the points for each part."""

import ast
import builtins
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from game.coach.grading.suite import Case, suite
from game.coach.running.program import Symbols
from game.maze.errors import MazeError
from game.maze.model import Maze

CALL_NAMES = "maze", "row", "col", "start", "finish"

# The things that can be asked for, in the order in which they are marked.
THINGS = {
    "solvable": "Finds a path where there is one",
    "unsolvable": "Says so where there is none",
    "loops": "Mazes with loops",
    "rooms": "Finishes in an open room",
    "borders": "Mazes with an open border",
    "size": "Large mazes",
    "path": "The path that it shows",
    "steps": "The number of steps",
    "recursion": "Walks the maze by recursion",
    "file": "Reads the file named as its argument",
    "stdin": "Reads standard input",
    "menu": "The menu",
}
USUAL_POINTS = {
    "solvable": 30,
    "unsolvable": 15,
    "loops": 10,
    "borders": 15,
    "size": 5,
    "path": 10,
    "recursion": 15,
}
POINTS_FOR_INPUT = 10  # for a way of input that the assignment has given no points of its own


@dataclass(frozen=True)
class MenuChoice:
    """The lines to type at a program's menu that should make the program solve a maze."""

    input: str
    maze: Maze | None = None  # None if any maze will do


@dataclass(frozen=True)
class Assignment:
    call: str = ""
    input: str = ""  # {maze} stands for the name of the maze's file, or for the maze
    symbols: tuple[Symbols, ...] = (Symbols(),)  # a submission may use any one of these
    states_symbols: bool = False  # if not, a program may have been written for others
    must_show_path: bool = False
    must_answer: bool = False  # with true or false, even if the program never looks at that
    strict: bool = False
    points: Mapping[str, int] = field(default_factory=USUAL_POINTS.copy)  # by thing
    menu: tuple[MenuChoice, ...] = ()
    main: str = ""  # the file to mark, where a student has handed in several programs
    starters: tuple[Path, ...] = ()
    by_hand: tuple[str, ...] = ()  # what is left to the teacher
    finds_lines: bool = False  # search for the edit that mends a program, which takes time
    shows_edits: bool = False
    cases: tuple[Case, ...] = field(default_factory=suite)

    @property
    def is_walled(self) -> bool:
        return "borders" not in self.points

    @property
    def reads(self) -> list[str]:
        """How the program must be able to read a maze: "file", "stdin", both or neither."""
        return [way for way in ("file", "stdin") if way in self.points]

    @property
    def needs_main(self) -> bool:
        """Whether the whole program must be run, rather than just one of its functions."""
        return not self.call and bool(self.reads or self.menu or "{maze}" in self.input)


def calls_in(call: str) -> list[tuple[str, list[ast.expr]]]:
    """Return the name and the arguments of each call in the text `call`, innermost first.

    `Solver(Maze(maze)).go(row, col)` gives Maze, then Solver, and then go.

    Raises MazeError unless the text is a call that is given the maze.
    """
    try:
        node = ast.parse(call.strip(), mode="eval").body
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        node = ast.Constant(None)
    calls: list[tuple[str, list[ast.expr]]] = []
    for inner in ast.walk(node):
        match inner:
            case ast.Call(ast.Attribute(ast.Call(), name) | ast.Name(name), arguments):
                if inner is node or not hasattr(builtins, name):
                    calls.insert(0, (name, arguments))
            case _ if inner is node:
                raise MazeError(f"write a call such as find_path(maze, row, col), not {call!r}")
    used = {name.id for name in ast.walk(node) if isinstance(name, ast.Name)}
    if unknown := used.difference(CALL_NAMES, dir(builtins), dict(calls)):
        raise MazeError(f"a call can be given {', '.join(CALL_NAMES)}; not {min(unknown)}")
    if "maze" not in used:
        raise MazeError("the call must be given the maze")
    return calls
