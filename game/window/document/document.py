"""What is open, and what searches it. It outlives any one scene."""

from dataclasses import dataclass, field
from pathlib import Path

from game.coach.running.program import Program
from game.generate.recipe import Recipe
from game.maze.directions import COMPASS
from game.maze.model import Maze
from game.search.algorithms import RECURSIVE
from game.window.document.draft import Draft
from game.window.document.student import Student


@dataclass
class Document:
    name: str
    mazes: list[Maze]  # as they were opened or last saved
    page: int = 0
    path: Path | None = None  # the user's own file, if they came from one
    inferred: str = ""  # what the reader worked out about that file
    edited: Maze | None = None
    draft: Draft | None = None  # kept between visits to the editor, for its history
    speed: int | None = None  # None: to suit the maze
    order: str = COMPASS
    algorithm: str = RECURSIVE
    student: Student | None = None
    recipe: Recipe = field(default_factory=lambda: Recipe(solvable=True))

    @property
    def as_opened(self) -> Maze:
        return self.mazes[self.page]

    @property
    def maze(self) -> Maze:
        return self.edited or self.as_opened

    @property
    def unsaved(self) -> bool:
        return self.maze != self.as_opened

    @property
    def title(self) -> str:
        page = f" ({self.page + 1} of {len(self.mazes)})" if len(self.mazes) > 1 else ""
        return self.name + page + (", edited" if self.unsaved else "")

    @property
    def files(self) -> list[Path]:
        """The maze's and the program's, if they have any."""
        program = self.student.program if self.student else None
        paths = self.path, program.path if isinstance(program, Program) else None
        return [path for path in paths if path]

    def edit(self, maze: Maze) -> None:
        if maze != self.maze:
            self._drop_student()
        self.edited = maze

    def open(
        self,
        name: str,
        mazes: list[Maze],
        path: Path | None = None,
        page: int = 0,
        inferred: str = "",
    ) -> None:
        self.name, self.mazes, self.path, self.page = name, mazes, path, page
        self.inferred = inferred
        self.edited = self.draft = self.speed = None
        self._drop_student()

    def adopt(self, maze: Maze) -> None:
        """Take the maze that the student's program has brought with it."""
        if student := self.student:
            self.open(Path(student.name).stem, [maze])
            self.student = student

    def _drop_student(self) -> None:
        if self.student and not self.student.takes_any_maze:
            self.student = None
