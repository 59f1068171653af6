"""Describes a student's program (its file and language), and the input to start it with."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from importlib import import_module
from pathlib import Path

from game.coach.running.language import ChildJob, Language, Limits, Redrawing, Swap
from game.coach.running.python.launcher import python_in
from game.maze.bundled import locate
from game.maze.errors import MazeError
from game.maze.model import FINISH, PASSAGE, PATH, START, WALL, Maze

SOLVE = "solve(maze, row, col)"
DETAILED_CALLS = 100_000
_MB = 1 << 20


@dataclass(frozen=True)
class Program:
    name: str  # as the user gave it
    path: Path
    language: Language

    @staticmethod
    def find(name: str) -> "Program":
        """Find a program: a Python file or notebook, a Java file, or a project's folder."""
        try:
            path = locate(name).absolute()
            path.stat()
        except (OSError, ValueError) as error:  # ValueError: a name that no file can have
            cause = getattr(error, "strerror", None) or error
            raise MazeError(f"cannot read it: {cause}", source=name) from error
        if path.is_dir() and not any(path.rglob("*.java")):
            mains = (path / main for main in ("__main__.py", "main.py"))
            if not (main := next(filter(Path.is_file, mains), None)):
                raise MazeError("this is a folder; name the program's file in it", source=name)
            path = main
        if path.is_dir() or ".java" in path.name.lower():
            return Program(name, path, import_module("game.coach.running.java").JAVA)
        return Program(name, path, python_in(path.parent))


@dataclass(frozen=True)
class Symbols:
    """The symbols in which a maze is written for a program.

    The program may leave the `path` symbol only on the cells of the path that it found.
    """

    wall: str = WALL
    passage: str = PASSAGE
    start: str = START
    finish: str = FINISH
    path: str = PATH
    numbers: bool = False  # hand over digits as numbers

    def rows(self, maze: Maze) -> Sequence[Sequence[str | int]]:
        ours, theirs = WALL + PASSAGE + START + FINISH, self.wall + self.passage
        rows = str(maze).translate(str.maketrans(ours, theirs + self.start + self.finish))
        lines = rows.split("\n")
        if not self.numbers:
            return lines
        return [[int(cell) if cell.isdecimal() else cell for cell in line] for line in lines]


@dataclass(frozen=True)
class Launch:
    """The settings for one start of a program: its arguments, input, maze and so on.

    A `maze` reaches the program through `call`, the arguments, the input or the files.
    """

    args: Sequence[str] = ()
    input: str = ""
    seed: int | None = None
    maze: Maze | None = None
    call: str = ""
    symbols: Symbols = Symbols()
    files: Mapping[str, str] = field(default_factory=dict)
    detail: bool = True  # lines, variables and writes, which only the window shows
    swap: Swap | None = None  # puts the maze into the program's own grid
    redrawing: Redrawing | None = None  # or into its code
    edit: int | None = None
    reads: int = ChildJob.reads
    own_limits: Limits | None = None  # in place of the usual ones

    @staticmethod
    def solver(maze: Maze, detail: bool = True) -> "Launch":
        return Launch(maze=maze, call=SOLVE, detail=detail)

    def limits(self) -> Limits:
        """Return the limits on time, calls and memory for this start of the program.

        If we supply the maze, the limits grow with its size, enough for any linear-time solver.
        """
        if self.own_limits or not self.maze:
            return self.own_limits or Limits()
        passages = sum(row.count(PASSAGE) for row in self.maze.grid)
        seconds = round(2 + passages / 5000, 1)
        return Limits(
            seconds=seconds + 3 * self.detail,
            idle_seconds=seconds,
            calls=min(10_000 + 50 * passages, 7_000_000),
            depth=200 + 8 * passages,
            memory=min(1024 + passages // 500, 4096) * _MB,
        )

    def job(self) -> ChildJob:
        job = ChildJob(
            self.args,
            self.seed,
            detail=DETAILED_CALLS * self.detail,
            limits=self.limits(),
            reads=self.reads,
            is_known=bool((self.swap or self.redrawing) and self.maze and not self.detail),
            swap=self.swap,
            redrawing=self.redrawing,
            edit=self.edit,
        )
        if not (self.maze and self.call):
            return job
        rows, start, finish = self.symbols.rows(self.maze), self.maze.start, self.maze.finish
        return replace(job, call=self.call, rows=rows, start=start, finish=finish)
