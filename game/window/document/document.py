"""What is open, and what searches it. It outlives any one scene."""

from dataclasses import dataclass, field
from pathlib import Path

from game.coach.student import Printout, Student
from game.generate.recipe import Recipe
from game.maze.directions import COMPASS
from game.maze.model import Maze
from game.search.algorithms import RECURSIVE
from game.window.document.draft import Draft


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
    is_lesson: bool = False  # then the bug is not given away before the run reaches it
    recipe: Recipe = field(default_factory=lambda: Recipe(solvable=True))
    best_score: int = 0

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

    def edit(self, maze: Maze) -> None:
        self.edited = maze
        self._drop_printout()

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
        if self.is_lesson:
            self.student, self.is_lesson = None, False
        self._drop_printout()

    def _drop_printout(self) -> None:
        if isinstance(self.student, Printout):  # it was a run on the maze as it was
            self.student = None
