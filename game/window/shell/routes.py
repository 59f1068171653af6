"""Creates the scene (screen) for a mode, such as the editor. No other module imports a scene."""

from game.window.context import Context, Scene, modes
from game.window.scenes.watch import WatchScene


def scene_for(context: Context, mode: modes.Mode) -> Scene:
    """Return a new scene for a mode.

    Most scenes are imported only when they are needed, so that the window opens sooner.
    """
    match mode:
        case modes.Watch() if student := context.document.student:
            from game.window.scenes.coached import CoachedScene

            return CoachedScene(context, student)
        case modes.Generation():
            from game.window.scenes.generation import GenerationScene

            return GenerationScene(context, mode)
        case modes.Editor():
            from game.window.scenes.editor import EditorScene

            return EditorScene(context, mode)
        case modes.PickEnds():
            from game.window.scenes.pick_ends import PickEndsScene

            return PickEndsScene(context, mode)
        case modes.Chapter():
            from game.window.scenes.chapter import ChapterScene

            return ChapterScene(context, mode)
        case modes.Puzzle():
            from game.window.scenes.puzzle import PuzzleScene

            return PuzzleScene(context, mode)
        case modes.Play():
            from game.window.scenes.play import PlayScene

            return PlayScene(context, mode)
        case modes.Race():
            from game.window.scenes.race import RaceScene

            return RaceScene(context, mode)
    assert isinstance(mode, modes.Watch)
    return WatchScene(context, mode)
