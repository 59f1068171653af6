"""Holds the maze and the student's program that are open in the window, whichever screen shows."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING

from game.generate.recipe import Recipe
from game.maze.directions import COMPASS
from game.maze.model import Maze
from game.search.algorithms import RECURSIVE
from game.window.document.draft import Draft

if TYPE_CHECKING:
    from game.window.document.student import Student

_SIMILAR_SIZE = 10  # times the cells; within that, the speed that the user chose is kept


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
    student: "Student | None" = None  # the user's program, which runs in place of our solver
    student_aside: "Student | None" = None  # the one to switch back to
    news: str = ""  # a change that the user did not ask for, and has yet to be told of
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
        """The paths of the open maze and of the open program, where they have one."""
        return [path for path in (self.path, self.student and self.student.path) if path]

    def edit(self, maze: Maze) -> None:
        if maze != self.maze:
            self._leave_program_behind()
        self.edited = maze

    def open(
        self,
        name: str,
        mazes: list[Maze],
        path: Path | None = None,
        page: int = 0,
        inferred: str = "",
    ) -> None:
        cells = sorted(maze.rows * maze.cols for maze in (self.maze, mazes[page]))
        if self.speed and cells[1] > _SIMILAR_SIZE * cells[0]:
            self.speed, self.news = None, "The speed has changed, to suit the size of this maze."
        self.name, self.mazes, self.path, self.page = name, mazes, path, page
        self.inferred = inferred
        self.edited = self.draft = None
        self._leave_program_behind()

    def adopt(self, maze: Maze) -> None:
        """Open a maze that came from the student's program, and keep the program open too."""
        if student := self.student:
            self.open(Path(student.name).stem, [maze])
            self.student, self.news = student, ""

    def set_student_aside(self) -> None:
        """Switch to our solver, but remember the student's program so the user can switch back."""
        if student := self.student:
            # A printed trace would make no sense on whatever maze is open by then.
            self.student_aside = student if student.path else None
            self.student = None

    def _leave_program_behind(self) -> None:
        """Go back to our solver if the student's program cannot run on the changed maze."""
        if self.student and not self.student.takes_any_maze:
            self.news = f"{self.student.name} has its own maze, so our solver takes this one."
            self.set_student_aside()
