"""The Levels dialog, which lists the mazes and puzzles that come with Backtrack."""

from contextlib import suppress
from functools import partial

from game.maze.bundled import levels
from game.maze.errors import MazeError
from game.maze.reading import read_mazes
from game.window.context import Context
from game.window.dialogs import course, opening
from game.window.dialogs.gallery import Card, Gallery
from game.window.ui.dialog import Dialog

_LINES = {
    "m1": "Long corridors, and deep dead ends to back out of.",
    "m2": "One wrong turn on the way. Small enough to trace by hand.",
    "m3": "Is there a way through at all? The search must try everything.",
    "example": "One short way to the finish. A good one to start with.",
    "large": "16,000 cells, and a stack that is hundreds of calls deep.",
    "loops": "Ways that meet again: this is why cells are marked.",
    "next-door": "The finish is one step away, unless west is tried first.",
    "no-path": "The finish is walled off, so every call returns False.",
    "no-walls": "An empty room. The order of directions decides it all.",
    "open-border": "No outer wall, so some calls step off the grid.",
    "spiral": "One long coil. The stack only grows, and then unwinds.",
    "winding": "Many branches, and much backtracking.",
}


def show_levels(context: Context) -> None:
    tabs = {"Mazes": _maze_cards(context), "Find the bug": course.puzzle_cards(context)}
    context.ask(Dialog("Levels", body=Gallery(tabs)))


def _maze_cards(context: Context) -> list[Card]:
    cards = []
    for name, path in levels().items():
        with suppress(MazeError):  # a teacher may have put anything there
            maze = read_mazes(str(path))[0]
            line = _LINES.get(name, f"{maze.rows} rows and {maze.cols} columns.")
            cards.append(Card(name, line, maze, partial(opening.open_level, context, name)))
    return cards
