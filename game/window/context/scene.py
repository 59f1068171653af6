"""The base class of every scene."""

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
        """The playhead of the run that Export would save a picture of, or None if there is none."""
        return None

    def commands(self) -> list[Command]:
        """List the scene's own commands. Their keys win over those of shared commands."""
        return []

    def draw(self, ui: Ui, area: Rect) -> None:
        pass

    def update(self, seconds: float) -> bool:
        """Let time pass. Return whether there is anything new to draw."""
        return False

    def when_maze_is_ready(self, action: Callable[[], object]) -> None:
        """Do `action` once the document holds the maze that the user sees."""
        action()

    def enter(self) -> None:
        """Get ready. This is called when the scene becomes the current one."""

    def commit(self) -> None:
        """Put any changes to the maze into the document."""

    def free_memory(self) -> None:
        """Give up whatever the user can do without, because memory has run out."""

    def leave(self) -> None:
        """Clean up, since the scene will not be shown again."""
