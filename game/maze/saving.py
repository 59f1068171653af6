"""Writing a file so that a failure loses nothing."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from game.maze.errors import MazeError


@contextmanager
def saving(path: Path) -> Iterator[BinaryIO]:
    """Write to a draft beside `path`, which takes its place only once it is whole."""
    target = Path(os.path.realpath(path))  # keep a link, and replace what it points to
    draft = target.parent / f".backtrack-{os.urandom(6).hex()}"
    try:
        if target.exists() and not (target.is_file() and os.access(target, os.W_OK)):
            raise MazeError("cannot save: it is read-only, or not a plain file", source=str(path))
        with draft.open("xb") as file:
            yield file
            file.flush()
            os.fsync(file.fileno())
        if target.exists():
            shutil.copymode(target, draft)
        draft.replace(target)
    except OSError as error:
        raise MazeError(f"cannot save: {error.strerror or error}", source=str(path)) from error
    finally:
        with suppress(OSError):
            draft.unlink()
