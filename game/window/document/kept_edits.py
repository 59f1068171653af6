"""Keeps a backup file of unsaved maze edits, in case the window crashes or is killed."""

import json
import os
from contextlib import AbstractContextManager, ExitStack, suppress
from pathlib import Path
from typing import NamedTuple

from game.maze.errors import SaveError
from game.maze.model import Maze
from game.maze.reading import parse_mazes
from game.maze.saving import saving
from game.window.document.document import Document

_FORMAT = {"format": "backtrack-edits", "version": 1}


class EditsBackup:
    """One window's backup file. It is locked, so that other windows do not offer to restore it."""

    def __init__(self, folder: Path) -> None:
        self._file = folder / f"edits-{os.urandom(4).hex()}.json"
        self._written: Maze | None = None
        self._lock = ExitStack()

    def update(self, document: Document) -> bool:
        """Update the backup file. Return whether the window could stop now and lose no edits."""
        if not document.unsaved:
            self.delete()
        elif document.maze is not self._written:
            try:
                self._write(document)
            except (OSError, SaveError):
                return False
        return True

    def release(self) -> None:
        """Unlock the backup file, so that the next window to start offers to restore the edits."""
        self._lock.close()

    def delete(self) -> None:
        if self._written:
            self._written = None
            _delete(self._file)
            self.release()
            _delete(self._file.with_suffix(".lock"))

    def _write(self, document: Document) -> None:
        fields = {
            "name": document.name,
            "path": str(document.path or ""),
            "as_opened": str(document.as_opened),
            "edited": str(document.maze),
        }
        if not self._written:
            self.release()  # after a write that failed
            self._file.parent.mkdir(parents=True, exist_ok=True)
            self._lock.enter_context(_lock_on(self._file))
        with saving(self._file) as file:
            file.write(json.dumps(_FORMAT | fields).encode())
        self._written = document.maze


class KeptEdits(NamedTuple):
    file: Path
    name: str
    path: Path | None
    as_opened: Maze
    edited: Maze

    def delete(self) -> None:
        _delete(self.file)
        _delete(self.file.with_suffix(".lock"))


def kept_edits(folder: Path) -> list[KeptEdits]:
    """List the backups of unsaved edits that closed windows left in `folder`, if readable."""
    found = []
    for file in sorted(folder.glob("edits-*.json")):
        with suppress(OSError, ValueError, TypeError, KeyError), _lock_on(file):
            fields = json.loads(file.read_bytes())
            if all(fields[key] == value for key, value in _FORMAT.items()):
                [as_opened] = parse_mazes(fields["as_opened"])
                [edited] = parse_mazes(fields["edited"])
                path = Path(fields["path"]) if fields["path"] else None
                found.append(KeptEdits(file, str(fields["name"]), path, as_opened, edited))
    return found


def _lock_on(file: Path) -> AbstractContextManager[object]:
    from filelock import FileLock  # it is slow to import, and most launches never need it

    return FileLock(file.with_suffix(".lock"), timeout=0)


def _delete(file: Path) -> None:
    with suppress(OSError):
        file.unlink()
