"""The screens that the window can go to. `shell/routes.py` makes the scene for each."""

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


class Place:
    pass


@dataclass(frozen=True)
class Watch(Place):
    """The screen that shows the open maze, with our search or the student's program."""

    playing: bool = False
    at_end: bool = False


@dataclass(frozen=True)
class Generation(Place):
    recipe: Recipe
    recording: Recording[Maze]


class Editor(Place):
    pass


@dataclass(frozen=True)
class PickEnds(Place):
    lacking: UndecidedError


@dataclass(frozen=True)
class Chapter(Place):
    chapter: "chapter.Chapter"
    slides: list["Slide"]
    page: int = 0
    has_scored: bool = False  # on an earlier page


@dataclass(frozen=True)
class Puzzle(Place):
    puzzle: "puzzle.Puzzle"
    run: "Run"  # with the bug


class Play(Place):
    pass


@dataclass(frozen=True)
class Race(Place):
    algorithms: tuple[str, ...] = ()
