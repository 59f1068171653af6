"""Makes the scene for each place. Nothing else imports a scene."""

from game.window.context import Context, Scene, places
from game.window.scenes.watch import WatchScene


def scene_for(context: Context, place: places.Place) -> Scene:
    """Make a place's scene. Most are imported only when wanted, so the window opens sooner."""
    match place:
        case places.Watch() if student := context.document.student:
            from game.window.scenes.coached import CoachedScene

            return CoachedScene(context, student)
        case places.Generation():
            from game.window.scenes.generation import GenerationScene

            return GenerationScene(context, place)
        case places.Editor():
            from game.window.scenes.editor import EditorScene

            return EditorScene(context, place)
        case places.PickEnds():
            from game.window.scenes.ends import PickEndsScene

            return PickEndsScene(context, place)
        case places.Chapter():
            from game.window.scenes.chapter import ChapterScene

            return ChapterScene(context, place)
        case places.Puzzle():
            from game.window.scenes.puzzle import PuzzleScene

            return PuzzleScene(context, place)
        case places.Play():
            from game.window.scenes.play import PlayScene

            return PlayScene(context, place)
        case places.Race():
            from game.window.scenes.race import RaceScene

            return RaceScene(context, place)
    assert isinstance(place, places.Watch)
    return WatchScene(context, place)
