"""Reads the TOML file of a chapter or a puzzle, and says where it is wrong."""

import tomllib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TypeVar

from game.maze.errors import MazeError
from game.maze.model import Maze
from game.maze.reading import parse_mazes
from game.maze.reading.source import decode, read_bytes

T = TypeVar("T")

_MOST_BYTES = 1 << 20
_LONGEST_SIDE = 41  # cells; any more are too small to click
_KINDS = {str: "text in quotes", int: "a whole number", bool: "true or false", dict: "a table"}


@contextmanager
def errors_in(place: str) -> Iterator[None]:
    """Add `place`, such as a file's name, to the start of any MazeError in the `with` block."""
    try:
        yield
    except MazeError as error:
        raise MazeError(f"{place}: {error}") from error


class TomlTable:
    def __init__(self, values: dict[str, Any], keys: str) -> None:
        """Wrap a TOML table. Raise MazeError for a key not in `keys`, such as "title hint"."""
        self._values = values
        if unknown := [key for key in values if key not in keys.split()]:
            raise MazeError(f"there is no key {unknown[0]!r} here; use {', '.join(keys.split())}")

    @staticmethod
    def read(path: Path, keys: str) -> "TomlTable":
        try:
            return TomlTable(tomllib.loads(decode(read_bytes(str(path), _MOST_BYTES))), keys)
        except (tomllib.TOMLDecodeError, RecursionError) as error:
            raise MazeError(f"this is not TOML: {error}") from error

    def __contains__(self, key: str) -> bool:
        return key in self._values

    def get(self, key: str, kind: type[T], default: T | None = None) -> T:
        """Return a key's value, checking its type. With no default, the key must be there."""
        value = self._values.get(key, default)
        if value is None:
            raise MazeError(f"{key} is missing")
        if not isinstance(value, kind):
            raise MazeError(f"{key} must be {_KINDS[kind]}")
        return value

    def list_of(self, key: str, kind: type[T]) -> list[T]:
        values = self._values.get(key, [])
        if not (isinstance(values, list) and all(isinstance(value, kind) for value in values)):
            raise MazeError(f"{key} must be a list, with {_KINDS[kind]} for each item")
        return values

    def words(self, key: str) -> str:
        """Return a key's text joined into one line, for the window to wrap."""
        if not (words := " ".join(self.get(key, str).split())):
            raise MazeError(f"{key} is empty")
        return words

    def maze(self) -> Maze:
        text = self.get("maze", str)
        with errors_in("maze"):
            maze = parse_mazes(text)[0]
            if max(maze.rows, maze.cols) > _LONGEST_SIDE:
                raise MazeError(f"it may have {_LONGEST_SIDE} rows and columns at most")
        return maze
