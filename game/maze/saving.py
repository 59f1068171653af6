"""Saves a file safely: the old contents stay until the new ones are completely written."""

import os
import shutil
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import SpooledTemporaryFile
from typing import BinaryIO, cast

from game.maze.errors import SaveError

_MOST_IN_MEMORY = 8 << 20  # bytes
_DRAFTS = ".backtrack-" + "[0-9a-f]" * 12
_ABANDONED_AFTER = 60  # seconds. A newer draft may belong to another Backtrack that is saving.


@contextmanager
def saving(path: Path) -> Iterator[BinaryIO]:
    """Give a file to write to, whose contents replace `path` only once they are complete.

    That file has no name, so nothing is left of it if we are killed while we write.
    """
    target = Path(os.path.realpath(path))  # keep a link, and replace what it points to
    draft = target.parent / f".backtrack-{os.urandom(6).hex()}"
    try:
        if target.exists() and not (target.is_file() and os.access(target, os.W_OK)):
            raise SaveError("cannot save: it is read-only, or not a plain file", source=str(path))
        draft.touch()  # a folder that we cannot write to is refused before the work, not after
        draft.unlink()
        _delete_abandoned_drafts(target.parent)
        with SpooledTemporaryFile(_MOST_IN_MEMORY) as contents:
            yield cast("BinaryIO", contents)
            contents.seek(0)
            with draft.open("xb") as file:
                shutil.copyfileobj(contents, file)
                file.flush()
                os.fsync(file.fileno())
        if target.exists():
            shutil.copymode(target, draft)
        draft.replace(target)  # a rename cannot half succeed
    except OSError as error:
        raise SaveError(f"cannot save: {error.strerror or error}", source=str(path)) from error
    finally:
        with suppress(OSError):
            draft.unlink()


def _delete_abandoned_drafts(folder: Path) -> None:
    """Delete the temporary files that earlier saves left in `folder` when they were killed."""
    for draft in folder.glob(_DRAFTS):
        with suppress(OSError):
            if time.time() - draft.stat().st_mtime > _ABANDONED_AFTER:
                draft.unlink()
