"""The interface between Backtrack and a language (Python or Java) whose programs it can run."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from game.jobs import Work
from game.maze.errors import BacktrackError, MazeError
from game.maze.model import Cell

Message = dict[str, Any]  # see protocol.py


class ProgramError(MazeError):
    """The program cannot be run because of a fault in the program, such as a syntax error."""

    files: Sequence[Path] = ()  # those in which it might be mended
    lacks_a_package = False  # so it may well run where it was written


class MachineError(BacktrackError):
    """The program cannot be run on this computer: the disk is full, say, or there is no JDK."""


@dataclass(frozen=True)
class Limits:
    """The most time, calls and memory that a student's program may use before it is stopped."""

    seconds: float = 60  # of CPU time in all
    idle_seconds: float = 5  # of CPU time with no call of a recursion
    calls: int = 2_000_000  # and eight more for each cell of the largest grid
    depth: int = 0  # 0 leaves it to the language and the program
    memory: int = 4 << 30


@dataclass(frozen=True)
class SourceFile:
    name: str  # from the program's folder, if it is inside
    text: str


@dataclass(frozen=True)
class Swap:
    """A request to change the walls in a program's own maze, just as each search begins.

    Only a run that starts in one of `functions` is touched, and only the grids that then have the
    same rows as one of `grids`. Each change is (row, col, model row, model col): that cell is
    given whatever the model cell held before any change. In a table of objects, only the grid's
    own field is set. A model row of -1 asks for the opposite: false for true, or 0 for 1.
    """

    functions: Sequence[str]  # their full names
    grids: Sequence[Sequence[Any]]  # the rows of each, just as the child reported them
    changes: Sequence[tuple[int, int, int, int]]


@dataclass(frozen=True)
class Redrawing:
    """A request to put another maze in the place of one that is written out in a program's code.

    Both are rows of letters. Each table in the code that has one value for each letter of `old` is
    replaced by `new`, in those values. So a blank table of the same size, for marks, changes too.
    """

    old: Sequence[str]
    new: Sequence[str]


@dataclass(frozen=True)
class Edit:
    """A small change to one or two lines, which we try on a copy of a program to fix its bug."""

    source: str  # the file's name, as in SourceFile
    line: int
    hint: str  # what is wrong if this mends it, without the answer: "A comparison is off by one."
    before: str  # the whole of the lines that it changes...
    after: str  # ...and what they become


@dataclass(frozen=True)
class ChildJob:
    """A request to the child process to run the student's program once: its main, or `call`."""

    args: Sequence[str] = ()
    seed: int | None = None
    call: str = ""  # an expression in maze, row, col, start and finish
    rows: Sequence[Sequence[str | int]] = ()  # the maze, to be handed over as a table
    start: Cell = (0, 0)
    finish: Cell = (0, 0)
    detail: int = 0  # for how many calls to report lines, variables and writes
    limits: Limits = Limits()
    reads: int = 3000  # for how many READ and COMPARE events of each run to report those
    is_known: bool = (
        False  # we have followed this search before, so WRITE and ITEMS may be left out
    )
    swap: Swap | None = None
    redrawing: Redrawing | None = None
    edit: int | None = None  # which of the launcher's edits to make first


@dataclass(frozen=True)
class Launcher:
    """The command and settings that start a process to run one student's program."""

    command: Sequence[str]
    request: Callable[[ChildJob], bytes]  # a job, as the child reads it
    preamble: Sequence[Message] = ()  # taken as the first things that each child says
    environment: Mapping[str, str] = field(default_factory=dict)  # added to the usual
    readable: Sequence[Path] = ()  # what a confined child needs, besides its own folder
    edits: Sequence[Edit] = ()  # that a job may ask for, the smallest first


@dataclass(frozen=True)
class Language:
    name: str
    # From the program's file or folder, a scratch folder, and the one folder in which a confined
    # child may write (None if it is free). It raises ProgramError or MachineError.
    prepare: Callable[[Path, Path, Path | None], Work[Launcher]]
    # The same, for a child that can make small edits in the named function and in those that it
    # calls. It is given the program's sources too, as a child has reported them.
    prepare_edits: Callable[[Path, Path, Path | None, str, Sequence[SourceFile]], Work[Launcher]]
    true: str
    false: str
    none: str
    function: str  # "function" or "method"
    too_deep: str  # the kind of error that ends endless recursion
    out_of_range: tuple[str, ...]  # the kinds that a bad index raises
    missing: tuple[str, ...]  # the kinds that a missing file or library raises
    safe_depth: int = 0  # calls beyond which it may overflow outside Backtrack, though not in it
    is_compiled: bool = False  # so that it runs from the scratch folder, and not from its own
    can_confine: Callable[[], bool] = lambda: True  # on this computer
