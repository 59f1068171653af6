"""The interface that every panel has. To add a panel, subclass `Panel` and list it in layout.py."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass, field
from enum import Enum, auto

from pygame import Rect

from game.maze.model import Cell
from game.replay.playhead import Playhead
from game.window.panels.frame import Buttons
from game.window.ui.theme import Colour
from game.window.ui.widgets import Ui

# The names of panels, and of the parts of them that can be turned off.
MAZE, CODE, STACK, TREE = "maze", "code", "stack", "tree"
VARIABLES, MARKS, LEGEND = "variables", "marks", "legend"


class Slot(Enum):
    """Where a panel goes in the window."""

    BESIDE = auto()  # in the column on the right
    UNDER = auto()  # below the main panel
    MAIN = auto()  # in all the room that is left


@dataclass
class PanelOptions:
    """The settings that a scene passes to the panels for one frame, such as what to highlight."""

    title: str
    shown: set[str] = field(default_factory=lambda: {CODE, STACK, VARIABLES, LEGEND})
    phase: float = 1  # how far the latest move has got, from 0 to 1
    zoom: float = 1  # of the panels' text
    lit_line: tuple[int, Colour] | None = None  # in place of the line that is running
    lit_cell: Cell | None = None
    guide: bytearray | None = None  # the shortest path
    aside: "Panel | None" = None  # a panel of the scene's own
    # By the name of a panel. A click gives a line of code, a depth of the stack or a moment.
    buttons: dict[str, Buttons] = field(default_factory=dict)
    on_click: dict[str, Callable[[int], object]] = field(default_factory=dict)


class Panel(ABC):
    """The base class of a panel: a box in the window that shows, say, the code or the stack."""

    name: str

    def slot(self, playhead: Playhead, options: PanelOptions) -> Slot | None:
        """Say where the panel goes, or None to hide it."""
        return Slot.UNDER

    def update(self, playhead: Playhead) -> bool:
        """Do a little of the panel's slow work. Return whether the panel needs drawing again."""
        return False

    def light(self, ui: Ui, playhead: Playhead, options: PanelOptions) -> None:
        """Set in `options` the line or cell to highlight, before any panel is drawn."""
        return

    def usual_height(self, ui: Ui, area: Rect, playhead: Playhead, options: PanelOptions) -> int:
        """Return the panel's height, for when it shares `area` with another panel."""
        return area.height // 2

    @abstractmethod
    def draw(self, ui: Ui, rect: Rect, playhead: Playhead, options: PanelOptions) -> None:
        """Draw the panel so that it fills `rect`."""
