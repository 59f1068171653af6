"""Reads maze files: text or a picture becomes grids of symbols (*sheets*), and then mazes."""

from contextlib import suppress

from game.maze.errors import MazeError
from game.maze.model import FINISH, MAX_CELLS, PASSAGE, START, Maze
from game.maze.reading.sheet import NO_HINTS, Hints, Reading
from game.maze.reading.source import decode, is_picture, read_bytes, source_name


def read_mazes(name: str, hints: Hints = NO_HINTS) -> list[Maze]:
    """Read every maze in a file, in a bundled level, or on standard input for "-"."""
    return read_file(name, hints).mazes


def parse_mazes(content: str | bytes, hints: Hints = NO_HINTS) -> list[Maze]:
    """Read every maze in a text, or in the bytes of a file."""
    return read_content(content, hints).mazes


def read_file(name: str, hints: Hints = NO_HINTS) -> Reading:
    try:
        return read_content(read_bytes(name), hints)
    except MazeError as error:
        error.source = source_name(name)
        raise


def read_content(content: str | bytes, hints: Hints = NO_HINTS) -> Reading:
    if isinstance(content, bytes) and is_picture(content):
        from game.maze.reading.picture import read_picture  # Pillow is slow to import

        return read_picture(content, hints)
    text = decode(content)
    if hints == NO_HINTS and (maze := _in_our_format(text)):
        return Reading([maze], "")
    from game.maze.reading.any_text import read_any_text  # slower to import than a small solve

    return read_any_text(text, hints)


def _in_our_format(text: str) -> Maze | None:
    """Return the maze if the text is just as Backtrack saves one, and otherwise None."""
    if len(text) <= MAX_CELLS and text.isascii() and text.count(START) == text.count(FINISH) == 1:
        rows = text.replace(START, PASSAGE).replace(FINISH, PASSAGE).rstrip("\n").split("\n")
        start, finish = (divmod(text.index(end), len(rows[0]) + 1) for end in (START, FINISH))
        with suppress(MazeError):  # it has other symbols, or rows of different lengths
            return Maze(tuple(rows), start, finish)
    return None
