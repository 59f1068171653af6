"""Helpers for the user's files: cleaning up typed names, and checking what a file holds."""

import os
from contextlib import suppress
from pathlib import Path

from game.maze.bundled import levels, locate
from game.maze.errors import MazeError
from game.maze.model import Maze
from game.maze.reading.source import decode, is_picture, read_bytes


def typed_name(typed: str) -> str:
    """Clean up a typed file name. File managers copy a path with quotes around it."""
    return os.path.expanduser(typed.strip().strip("\"'"))  # noqa: PTH111


def working_folder() -> Path:
    try:
        return Path.cwd()
    except OSError:  # it has been deleted
        return Path(os.sep)


def own_file(name: str) -> Path | None:
    """Return the file to save a maze's edits in, or None for a bundled level."""
    path = locate(name).absolute()
    return path if os.path.isfile(path) and path not in levels().values() else None  # noqa: PTH113


def holds_just(path: Path, maze: Maze) -> bool:
    """Tell whether a file holds exactly this maze, in the form that we write."""
    with suppress(MazeError):
        return os.path.isfile(path) and decode(read_bytes(str(path))).strip() == str(maze)  # noqa: PTH113
    return False


def holds_picture(path: Path) -> bool:
    with suppress(MazeError):
        return os.path.isfile(path) and is_picture(read_bytes(str(path)))  # noqa: PTH113
    return False
