"""The settings for exporting a picture: its file, size, theme, and which steps to show."""

from dataclasses import dataclass
from pathlib import Path

from game.maze.errors import MazeError
from game.window.ui.theme import Theme

PNG, GIF, SVG = SUFFIXES = ".png", ".gif", ".svg"
_SIDES = range(64, 8193)  # pixels


@dataclass(frozen=True)
class Picture:
    path: Path
    name: str  # of the maze or the program
    theme: Theme
    size: tuple[int, int] | None = None  # width and height; None suits the maze
    at: int | None = None  # the moment to show or to stop at; None is the end
    first: int = 0  # the moment at which a GIF starts
    pace: float | None = None  # of a GIF, in moments a second; None suits the run
    panels: bool = False
    tree: bool = False  # the call tree, in place of the stack or of the worksheet
    marks: bool = False  # what the program writes into its grid
    title: str = ""  # in place of one that is made from the name

    def __post_init__(self) -> None:
        if self.suffix not in SUFFIXES:
            raise MazeError("the name must end in .png, .gif or .svg", source=str(self.path))
        if self.size and not all(side in _SIDES for side in self.size):
            raise MazeError(f"each side of a picture is from {_SIDES[0]} to {_SIDES[-1]} pixels")
        if self.suffix != GIF and (self.first or self.pace):
            raise MazeError("only a GIF has a first moment and a pace", source=str(self.path))
        if self.at is not None and self.first > self.at:
            raise MazeError(f"moment {self.first} comes after moment {self.at}")

    @property
    def suffix(self) -> str:
        return self.path.suffix.lower()
