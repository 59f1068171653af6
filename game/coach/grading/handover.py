"""Lists the ways to give a maze to a student's program: as an argument, in a file, or on stdin."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from game.coach.grading.assignment import Assignment
from game.coach.running.program import SOLVE, Launch, Symbols
from game.maze.model import FINISH, PASSAGE, START, WALL, Maze

MAZE_FILE = "the_graders_maze.txt"

# The arguments with which any function may be tried, the commonest first.
_SHAPES = (
    "maze, row, col",
    "maze",
    "maze, start, finish",
    "row, col, maze",
    "maze, col, row",
    "col, row, maze",
    "maze, row, col, set()",
    "maze, row, col, []",
)


@dataclass(frozen=True)
class Handover:
    symbols: Symbols
    call: str = ""
    args: tuple[str, ...] = ()
    input: str = ""  # {maze} stands for the maze's text
    files: tuple[str, ...] = ()  # each is given the maze's text
    is_assigned: bool = False  # the call is the one that was asked for, and no guess of ours
    size_first: bool = False  # the text begins with a line of rows and columns
    last_newline: str = "\n"  # which ends a file, though some readers are written for none

    def launch(self, maze: Maze, detail: bool = True) -> Launch:
        text = "" if self.call else self._text(maze)
        return Launch(
            args=self.args,
            input=self.input.replace("{maze}", text),
            seed=0,
            maze=maze,
            call=self.call,
            symbols=self.symbols,
            files=dict.fromkeys(self.files, text + self.last_newline),
            detail=detail,
        )

    def _text(self, maze: Maze) -> str:
        symbols = self.symbols
        theirs = symbols.wall + symbols.passage + symbols.start + symbols.finish
        text = str(maze).translate(str.maketrans(WALL + PASSAGE + START + FINISH, theirs))
        return f"{maze.rows} {maze.cols}\n{text}" if self.size_first else text

    @property
    def way(self) -> str:
        return "call" if self.call else "file" if self.files else "stdin"

    def __str__(self) -> str:
        if self.call:
            return f"as {self.call}"
        return "in a file" if self.files else "on standard input"


def by_the_assigned_call(assignment: Assignment) -> list[Handover]:
    return [
        Handover(symbols, assignment.call or SOLVE, is_assigned=True)
        for symbols in assignment.symbols
    ]


def by_any_call(functions: Iterable[str], assignment: Assignment) -> list[Handover]:
    """List the ways to call the student's functions with a maze, such as `f(maze, row, col)`.

    Running the calls will show which function is the search.
    """
    symbols = assignment.symbols
    if not assignment.must_show_path:  # nobody told this student what the path's mark means
        symbols = tuple(replace(each, path="") for each in symbols)
    calls = [f"{function}({shape})" for function in functions for shape in _SHAPES]
    return [Handover(each, call) for call in calls for each in symbols]


def by_running_main(
    assignment: Assignment, files: Sequence[str] = (), as_asked: bool = False
) -> list[Handover]:
    """List the ways to give a maze to the whole program, in a file or on standard input.

    `files` names its own files that it opens, or offers as a choice. With `as_asked`, a file is
    given only as an argument, if the assignment says how the maze is to be read.
    """
    typed = assignment.input
    ways: list[Handover] = []
    for symbols in (each for each in assignment.symbols if not each.numbers):
        plain = Handover(symbols, input=typed)
        by_file = replace(plain, files=(MAZE_FILE,))
        if "{maze}" in typed:
            ways += replace(by_file, input=typed.replace("{maze}", MAZE_FILE)), plain
            continue
        ways += replace(by_file, args=(MAZE_FILE,)), replace(plain, input=typed + "{maze}\n")
        ways.append(replace(plain, input=typed + "{maze}\n\n"))
        if not (as_asked and assignment.reads):
            ways.append(replace(by_file, input=f"{typed}{MAZE_FILE}\n"))
            ways += [replace(plain, files=(name,)) for name in files]
            ways += [replace(plain, files=(name,), input=f"{typed}{name}\n") for name in files]
    ways += [replace(way, last_newline="") for way in ways if way.files]
    return [*ways, *(replace(way, size_first=True) for way in ways)]
