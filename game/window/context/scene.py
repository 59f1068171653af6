"""The base class of every scene. A scene is one screen of the window, such as the editor."""

from collections.abc import Callable

from pygame import Rect

from game.replay.playhead import Playhead
from game.window.ui.commands import Command
from game.window.ui.widgets import Ui


class Scene:
    """One screen of the window, such as the editor. A subclass overrides the methods it needs."""

    mouse_help = "The wheel zooms, and dragging pans."
    ignored_keys: tuple[str, ...] = ()  # of shared commands, which stay in the menus
    has_header = True

    @property
    def is_recording(self) -> bool:
        return False

    @property
    def exportable(self) -> Playhead | None:
        """The position in the search that the Export dialog would draw, or None."""
        return None

    def commands(self) -> list[Command]:
        """List the scene's own commands. Their keys win over those of shared commands."""
        return []

    def draw(self, ui: Ui, area: Rect) -> None:
        pass

    def update(self, seconds: float) -> bool:
        """Advance the scene by `seconds`, once a frame. Return whether it needs drawing again."""
        return False

    def when_maze_is_ready(self, action: Callable[[], object]) -> None:
        """Call `action` once the maze on the screen is the open maze, so that it can be saved."""
        action()

    def enter(self) -> None:
        """Set the scene up. This is called when the window switches to it."""

    def commit(self) -> None:
        """Copy the user's edits in this scene into the open maze, so that they can be saved."""

    def free_memory(self) -> None:
        """Free any data that this scene can do without. This is called when memory runs out."""

    def leave(self) -> None:
        """Clean up, since the scene will not be shown again."""
