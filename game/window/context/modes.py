"""Names the screens that the window can show, such as the editor. `shell/routes.py` builds each."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from game.generate.recipe import Recipe
from game.maze.model import Maze
from game.maze.reading.sheet import UndecidedError
from game.replay.recording import Recording

if TYPE_CHECKING:
    from game.coach.course import chapter, puzzle
    from game.coach.course.slides import Slide
    from game.coach.diagnosis.run import Run


class Mode:
    pass


@dataclass(frozen=True)
class Watch(Mode):
    """The mode that shows the open maze, with our search or the student's program."""

    playing: bool = False
    at_end: bool = False


@dataclass(frozen=True)
class Generation(Mode):
    recipe: Recipe
    recording: Recording[Maze]


class Editor(Mode):
    pass


@dataclass(frozen=True)
class PickEnds(Mode):
    lacking: UndecidedError


@dataclass(frozen=True)
class Chapter(Mode):
    chapter: "chapter.Chapter"
    slides: list["Slide"]
    page: int = 0
    has_scored: bool = False  # on an earlier page


@dataclass(frozen=True)
class Puzzle(Mode):
    puzzle: "puzzle.Puzzle"
    run: "Run"  # with the bug


class Play(Mode):
    pass


@dataclass(frozen=True)
class Race(Mode):
    algorithms: tuple[str, ...] = ()
