"""Names the screens that the window can show, such as the editor. `shell/routes.py` builds each."""

from typing import TYPE_CHECKING, NamedTuple

from game.generate.recipe import Recipe
from game.maze.model import Maze
from game.maze.reading.sheet import UndecidedError
from game.replay.recording import Recording

if TYPE_CHECKING:
    from game.coach.course import chapter, puzzle
    from game.coach.course.slides import Slide
    from game.coach.diagnosis.run import Run


class Watch(NamedTuple):
    """The mode that shows the open maze, with our search or the student's program."""

    playing: bool = False
    at_end: bool = False


class Generation(NamedTuple):
    recipe: Recipe
    recording: Recording[Maze]


class Editor:
    pass


class PickEnds(NamedTuple):
    lacking: UndecidedError


class Chapter(NamedTuple):
    chapter: "chapter.Chapter"
    slides: list["Slide"]
    page: int = 0
    has_scored: bool = False  # on an earlier page


class Puzzle(NamedTuple):
    puzzle: "puzzle.Puzzle"
    run: "Run"  # with the bug


class Play:
    pass


class Race(NamedTuple):
    algorithms: tuple[str, ...] = ()


Mode = Watch | Generation | Editor | PickEnds | Chapter | Puzzle | Play | Race
