"""Holds the student's program that is open in the window, and the settings for running it."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from pathlib import Path

from game.coach.diagnosis.answer import Terms
from game.coach.following.printed import Printout
from game.coach.running.program import Launch, Program
from game.maze.model import Maze
from game.maze.reading.sheet import NO_HINTS, Hints


@dataclass
class Student:
    """A student's program, with the settings for running it.

    If `handover` is set, the program is given the open maze. Otherwise it runs as it is.
    """

    program: Program | Printout
    handover: Callable[[Maze], Launch] | None = None
    launch: Launch = field(default_factory=Launch)
    hints: Hints = NO_HINTS
    folder: Path | None = None  # to run in, if not the current one
    answers: list[str | None] = field(default_factory=list)  # None: there is no more input
    is_a_maze: bool | None = None  # if the user has said whether its grid is one
    terms: Terms | None = None  # an assignment's, when a marked run is replayed

    @staticmethod
    def solver(program: Program | Printout) -> "Student":
        return Student(program, Launch.solver)

    @property
    def path(self) -> Path | None:
        """The program's file or folder. A printed trace has none."""
        return self.program.path if isinstance(self.program, Program) else None

    @property
    def name(self) -> str:
        program = self.program
        return (program.path if isinstance(program, Program) else Path(program.name)).name

    @property
    def takes_any_maze(self) -> bool:
        """Whether the program can be run on whichever maze is open."""
        return isinstance(self.program, Program) and self.handover is not None

    def launch_on(self, maze: Maze) -> Launch:
        return self.handover(maze) if self.handover else replace(self.launch, detail=True)
