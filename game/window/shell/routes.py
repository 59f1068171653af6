"""Which scene shows each place. Nothing else imports a scene."""

from collections.abc import Callable
from typing import Any

from game.window.context import Context, Scene, places
from game.window.scenes.chapter import ChapterScene
from game.window.scenes.coached import CoachedScene
from game.window.scenes.editor import EditorScene
from game.window.scenes.ends import PickEndsScene
from game.window.scenes.generation import GenerationScene
from game.window.scenes.play import PlayScene
from game.window.scenes.puzzle import PuzzleScene
from game.window.scenes.race import RaceScene
from game.window.scenes.watch import WatchScene


def _watch(context: Context, place: places.Watch) -> Scene:
    student = context.document.student
    return CoachedScene(context, student) if student else WatchScene(context, place)


_SCENES: dict[type[places.Place], Callable[[Context, Any], Scene]] = {
    places.Watch: _watch,
    places.Generation: GenerationScene,
    places.Editor: EditorScene,
    places.PickEnds: PickEndsScene,
    places.Chapter: ChapterScene,
    places.Puzzle: PuzzleScene,
    places.Play: PlayScene,
    places.Race: RaceScene,
}


def scene_for(context: Context, place: places.Place) -> Scene:
    return _SCENES[type(place)](context, place)
