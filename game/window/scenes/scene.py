"""What the main loop asks of a scene."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import TYPE_CHECKING

from pygame import Rect

from game.window.ui.commands import Commands
from game.window.ui.widgets import Ui

if TYPE_CHECKING:
    from game.window.app import App

BAR_HEIGHT = 38  # of the bottom row of buttons


class Scene(ABC):
    mouse_help = "The wheel zooms, and dragging pans."

    def __init__(self, app: App) -> None:
        self.app = app

    @property
    def is_recording(self) -> bool:
        return False

    @abstractmethod
    def commands(self) -> Commands:
        """Its own, which take the place of any shared command with the same name."""

    @abstractmethod
    def draw(self, ui: Ui, area: Rect, commands: Commands) -> None: ...

    def update(self, seconds: float) -> bool:
        """Let time pass. Answer whether there is anything new to draw."""
        return False

    def when_maze_is_ready(self, action: Callable[[], object]) -> None:
        """Do something that needs the desk to hold the maze that the user sees."""
        action()

    def enter(self) -> None:  # noqa: B027
        """It has just become the current scene."""

    def commit(self) -> None:  # noqa: B027
        """Put any changes to the maze on the desk."""

    def free_memory(self) -> None:  # noqa: B027
        """Memory has run out. Give up whatever the user can do without."""

    def leave(self) -> None:  # noqa: B027
        """It will not be shown again."""
