"""Which scene shows each place. Nothing else imports a scene."""

from collections.abc import Callable
from typing import Any

from game.window.context import Context, Scene, places
from game.window.scenes.chapter import ChapterView
from game.window.scenes.coached import Coached
from game.window.scenes.editor import Editor
from game.window.scenes.ends import PickEnds
from game.window.scenes.generation import Generation
from game.window.scenes.play import Play
from game.window.scenes.puzzle import PuzzleView
from game.window.scenes.race import RaceView
from game.window.scenes.watch import Watch


def _watch(context: Context, place: places.Watch) -> Scene:
    student = context.document.student
    return Coached(context, student) if student else Watch(context, place)


_SCENES: dict[type[places.Place], Callable[[Context, Any], Scene]] = {
    places.Watch: _watch,
    places.Generation: Generation,
    places.Editor: Editor,
    places.PickEnds: PickEnds,
    places.Chapter: ChapterView,
    places.Puzzle: PuzzleView,
    places.Play: Play,
    places.Race: RaceView,
}


def scene_for(context: Context, place: places.Place) -> Scene:
    return _SCENES[type(place)](context, place)
