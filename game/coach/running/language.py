"""What a language must provide, so that its programs can be followed."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from game.jobs import Work
from game.maze.errors import MazeError
from game.maze.model import Cell

Message = dict[str, Any]  # see protocol.py


class ProgramError(MazeError):
    """The program cannot be run, for a reason of its own, such as a syntax error."""

    files: Sequence[Path] = ()  # those in which it might be mended


class MachineError(MazeError):
    """The program cannot be run here, through no fault of its own."""


@dataclass(frozen=True)
class Limits:
    """The child keeps these itself, since only it can say where the program stood."""

    seconds: float = 60  # of CPU time in all
    idle_seconds: float = 5  # of CPU time with no call of a recursion
    calls: int = 2_000_000  # and eight more for each cell of the largest grid
    depth: int = 0  # 0 leaves it to the language and the program
    memory: int = 4 << 30


@dataclass(frozen=True)
class ChildJob:
    """One run of a program, from a fresh start: of its main, or else of `call`."""

    args: Sequence[str] = ()
    seed: int | None = None
    call: str = ""  # an expression in maze, row, col, start and finish
    rows: Sequence[Sequence[str | int]] = ()  # the maze, to be handed over as a table
    start: Cell = (0, 0)
    finish: Cell = (0, 0)
    detail: int = 0  # for how many calls to report lines, variables and writes
    limits: Limits = Limits()


@dataclass(frozen=True)
class Launcher:
    """How to start a child for one program."""

    command: Sequence[str]
    request: Callable[[ChildJob], bytes]  # a job, as the child reads it
    preamble: Sequence[Message] = ()  # taken as the first things that each child says
    environment: Mapping[str, str] = field(default_factory=dict)  # added to the usual
    readable: Sequence[Path] = ()  # what a confined child needs, besides its own folder


@dataclass(frozen=True)
class Language:
    name: str
    # From the program's file or folder, a scratch folder, and the one folder in which a confined
    # child may write (None if it is free). It raises ProgramError or MachineError.
    prepare: Callable[[Path, Path, Path | None], Work[Launcher]]
    true: str
    false: str
    none: str
    function: str  # "function" or "method"
    too_deep: str  # the kind of error that ends endless recursion
    out_of_range: tuple[str, ...]  # the kinds that a bad index raises
    no_input: tuple[str, ...]  # the kinds that reading past the end of the input raises
    missing: tuple[str, ...]  # the kinds that a missing file or library raises
    is_compiled: bool = False  # so that it runs from the scratch folder, and not from its own
