"""Unsaved edits, kept when the window had no chance to ask. Each is a file in the data folder."""

import json
import os
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from game.maze.errors import MazeError
from game.maze.model import Maze
from game.maze.reading import parse_mazes
from game.maze.saving import saving
from game.window.document.document import Document

_FORMAT = {"format": "backtrack-edits", "version": 1}


@dataclass(frozen=True)
class KeptEdits:
    file: Path
    name: str
    path: Path | None
    as_opened: Maze
    edited: Maze

    def forget(self) -> None:
        with suppress(OSError):
            self.file.unlink()


def keep_edits(document: Document, folder: Path) -> None:
    fields = {
        "name": document.name,
        "path": str(document.path or ""),
        "as_opened": str(document.as_opened),
        "edited": str(document.maze),
    }
    with suppress(OSError):  # saving will say why
        folder.mkdir(parents=True, exist_ok=True)
    with saving(folder / f"edits-{os.urandom(4).hex()}.json") as file:
        file.write(json.dumps(_FORMAT | fields).encode())


def kept_edits(folder: Path) -> list[KeptEdits]:
    """A file that this release cannot read is left alone."""
    found = []
    for file in sorted(folder.glob("edits-*.json")):
        with suppress(OSError, ValueError, TypeError, KeyError, MazeError):
            fields = json.loads(file.read_bytes())
            if all(fields[key] == value for key, value in _FORMAT.items()):
                [as_opened], [edited] = (
                    parse_mazes(fields[key]) for key in ("as_opened", "edited")
                )
                path = Path(fields["path"]) if fields["path"] else None
                found.append(KeptEdits(file, str(fields["name"]), path, as_opened, edited))
    return found
