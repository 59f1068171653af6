"""Backtrack: recursive maze solving that you can watch.

>>> from game import MazeSolver, parse_mazes
>>> [maze] = parse_mazes("S.#\\n#.F")
>>> MazeSolver(maze).solve().moves
'ESE'
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from game.cli.commands.menu import MazeDriver as MazeDriver
    from game.maze.errors import MazeError as MazeError
    from game.maze.model import Maze as Maze
    from game.maze.reading import parse_mazes as parse_mazes
    from game.maze.reading import read_mazes as read_mazes
    from game.search.recursive import MazeSolver as MazeSolver
    from game.search.solution import Solution as Solution

__version__ = "3.0.0"

# Imported on first use: the grader starts a Python for each student, which needs none of them.
_HOMES = {
    "Maze": "maze.model",
    "MazeDriver": "cli.commands.menu",
    "MazeError": "maze.errors",
    "MazeSolver": "search.recursive",
    "Solution": "search.solution",
    "parse_mazes": "maze.reading",
    "read_mazes": "maze.reading",
}
__all__ = list(_HOMES)


def __getattr__(name: str) -> object:
    if name not in _HOMES:
        raise AttributeError(f"module 'game' has no attribute {name!r}")
    return getattr(import_module(f"game.{_HOMES[name]}"), name)
