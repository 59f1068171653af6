"""What the main loop asks of a scene."""

from collections.abc import Callable

from pygame import Rect

from game.replay.playhead import Playhead
from game.window.ui.commands import Command
from game.window.ui.widgets import Ui


class Scene:
    """One mode of the window. It overrides only what it needs."""

    mouse_help = "The wheel zooms, and dragging pans."
    ignored_keys: tuple[str, ...] = ()  # of shared commands, which stay in the menus
    has_header = True

    @property
    def is_recording(self) -> bool:
        return False

    @property
    def exportable(self) -> Playhead | None:
        """The run that Export would save a picture of."""
        return None

    def commands(self) -> list[Command]:
        """Its own, which take their keys from any shared command that has them."""
        return []

    def draw(self, ui: Ui, area: Rect) -> None:
        pass

    def update(self, seconds: float) -> bool:
        """Let time pass. Answer whether there is anything new to draw."""
        return False

    def when_maze_is_ready(self, action: Callable[[], object]) -> None:
        """Do something that needs the document to hold the maze that the user sees."""
        action()

    def enter(self) -> None:
        """It has just become the current scene."""

    def commit(self) -> None:
        """Put any changes to the maze into the document."""

    def free_memory(self) -> None:
        """Memory has run out. Give up whatever the user can do without."""

    def leave(self) -> None:
        """It will not be shown again."""
