"""Reads the bytes of a file that the user names, and cleans up its text."""

import os
import re
from functools import partial
from itertools import islice

from game.maze.errors import MazeError
from game.text import decode_text

STDIN = "-"
_MB = 1 << 20
MAX_BYTES = 128 * _MB  # room for the largest maze, written as a literal


def source_name(name: str) -> str:
    return "<stdin>" if name == STDIN else name


def read_bytes(name: str, limit: int = MAX_BYTES) -> bytes:
    source, path = source_name(name), name
    if name != STDIN and not os.path.exists(name):  # noqa: PTH110
        from game.maze.bundled import locate  # its pathlib is slow to import

        path = str(locate(name))
    if name != STDIN and os.path.isdir(path):  # noqa: PTH112 (Path.is_dir raises if it may not look)
        raise MazeError("this is a folder; name a file in it", source=source)
    try:
        # Not sys.stdin itself: Python cannot exit while a thread waits on that.
        with open(0, "rb", closefd=False) if name == STDIN else open(path, "rb") as file:  # noqa: PTH123
            # In pieces: one read of the whole limit would ask for that much memory at once.
            data = b"".join(islice(iter(partial(file.read, _MB), b""), limit // _MB + 1))
    except (OSError, ValueError) as error:  # ValueError: a name that no file can have
        cause = getattr(error, "strerror", None) or error
        raise MazeError(f"cannot read it: {cause}", source=source) from error
    if len(data) > limit:
        raise MazeError(f"past the limit of {limit // _MB} MB", source=source)
    return data


def is_picture(data: bytes) -> bool:
    """Tell whether the bytes begin as a PNG, JPEG, GIF, BMP or WebP does."""
    return bool(re.match(rb"(?s)\x89PNG|\xff\xd8\xff|GIF8[79]a|BM.{4}\0{4}|RIFF.{4}WEBP", data))


def decode(content: str | bytes) -> str:
    """Return a file's contents as text, with ordinary line endings and ordinary spaces."""
    if isinstance(content, bytes):
        content = decode_text(content)
    if "\0" in content:
        raise MazeError("this is a binary file, not text or a PNG, JPEG, GIF, BMP or WebP picture")
    content = re.sub("\r(?:\r?\n)?", "\n", content)
    # Web pages paste no-break spaces, joined files hold BOMs, and DOS ends a file with Ctrl-Z.
    return content.replace("\xa0", " ").replace("\ufeff", "").rstrip("\x1a")
