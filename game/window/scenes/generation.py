"""The scene that shows a maze being generated."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from game.replay.generating import STYLE_DISPLAYS
from game.window.context import Context, Scene, modes
from game.window.panels.caption_panel import draw_caption
from game.window.panels.playback import speed_to_last
from game.window.scenes.parts.run_view import RunView
from game.window.scenes.parts.transport import TransportCommands
from game.window.ui.canvas import cut
from game.window.ui.commands import Command
from game.window.ui.widgets import Ui


class GenerationScene(Scene):
    """Animates a maze generator at work, and opens the new maze when the animation ends."""

    def __init__(self, context: Context, mode: modes.Generation) -> None:
        self.context, self.recipe, ground = context, mode.recipe, mode.recording.trace.ground
        display = STYLE_DISPLAYS[self.recipe.style]
        moments = int(display.moments_a_tile * ground.rows * ground.cols)
        self.view = RunView(context, mode.recording, speed_to_last(moments, display.seconds))
        transport = self.view.transport
        transport.on_solve = partial(self._finish, modes.Watch(playing=True))
        transport.on_end = partial(self._finish, modes.Watch())
        transport.on_reset = self._reset

    @property
    def is_recording(self) -> bool:
        return self.view.playback.is_recording

    def enter(self) -> None:
        self.context.panels.board.camera.fit()
        self.view.playback.play()

    def leave(self) -> None:
        self.view.transport.close()

    def free_memory(self) -> None:
        self.view.transport.free_memory()

    def commands(self) -> list[Command]:
        return self.view.commands()

    def when_maze_is_ready(self, action: Callable[[], object]) -> None:
        self._finish(modes.Watch(), action)

    def update(self, seconds: float) -> bool:
        was_playing = self.view.playback.playing
        changed = self.view.update(seconds)
        if was_playing and self.view.playback.at_end:
            self._open_maze(modes.Watch())
        return changed

    def draw(self, ui: Ui, area: Rect) -> None:
        options = self.view.options(f"Generating: {self.recipe}")
        strip = self.view.draw(ui, area, options)
        skip = TransportCommands(self.view.transport).end
        ui.button(cut(strip, "right", 80).inflate(0, 28 - strip.height), skip, "Skip")
        draw_caption(ui, strip, self.view.caption)

    def _reset(self) -> None:
        """Skip to the finished maze or, if a skip is already under way, abandon the new maze."""
        if self.context.tasks.current:
            self.context.go(modes.Watch())
        else:
            self._finish(modes.Watch())

    def _finish(self, mode: modes.Watch, then: Callable[[], object] = lambda: None) -> None:
        def go_on(_: None) -> None:
            self._open_maze(mode)
            then()

        self.view.playback.playing = False
        self.context.tasks.start("Finishing the maze", self.view.playback.record(), go_on)

    def _open_maze(self, mode: modes.Watch) -> None:
        maze = self.view.playhead.recording.result
        assert maze
        self.context.document.open(str(self.recipe), [maze])
        self.context.go(mode)
