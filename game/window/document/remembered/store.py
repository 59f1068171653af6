"""Reads and writes remembered.json, which all of the user's windows share."""

import os
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

from platformdirs import user_data_path

from game.maze.errors import SaveError
from game.maze.saving import saving
from game.window.document.remembered.contents import (
    VERSION,
    Contents,
    DamagedError,
    HighScore,
    NewerError,
    decode,
    encode,
)

MOST_HIGH_SCORES, MOST_RECENT_FILES = 10, 10
_LOCK_WAIT = 1  # seconds

Change = Callable[[Contents], object]


def data_folder() -> Path:
    return Path(os.environ.get("BACKTRACK_DATA") or user_data_path("backtrack", appauthor=False))


class Remembered:
    """Reads and changes the file of preferences, progress, scores and recent files.

    Each change is made to the file as it is now, so that another window's changes stay. A change
    that cannot be written lasts as long as the window, and is tried with the next.
    """

    def __init__(self) -> None:
        self.folder = data_folder()
        self.path = self.folder / "remembered.json"
        self._warning = ""
        self._contents = Contents()
        self._unwritten: list[Change] = []
        with suppress(DamagedError, OSError):
            self._contents = self._read()

    def check(self) -> str:
        """Move the file aside if it is damaged. Return a warning if it could not be used."""
        try:
            self._read()
        except (DamagedError, OSError):
            self._write()
        return self._warning

    @property
    def preferences(self) -> dict[str, Any]:
        return dict(self._contents.preferences)

    @property
    def high_scores(self) -> list[HighScore]:
        return list(self._contents.high_scores)

    @property
    def old_high_scores(self) -> list[HighScore]:
        return list(self._contents.old_high_scores)

    @property
    def recent_files(self) -> list[Path]:
        return [Path(name) for name in self._contents.recent_files]

    def is_done(self, name: str) -> bool:
        return name in self._contents.progress

    def mark_done(self, name: str) -> None:
        """Add a name, such as "course/base-cases", to the things that the user has finished."""

        def add(contents: Contents) -> None:
            contents.progress = sorted({*contents.progress, name})

        if not self.is_done(name):
            self._change(add)

    def add_high_score(self, score: HighScore) -> None:
        def add(contents: Contents) -> None:
            ranked = sorted([*contents.high_scores, score], key=lambda each: -each.points)
            contents.high_scores = ranked[:MOST_HIGH_SCORES]

        self._change(add)

    def add_recent_file(self, path: Path) -> None:
        name = str(path.absolute())

        def add(contents: Contents) -> None:
            contents.recent_files = [*dict.fromkeys([name, *contents.recent_files])]
            del contents.recent_files[MOST_RECENT_FILES:]

        self._change(add)

    def set_preferences(self, changed: dict[str, Any]) -> None:
        self._change(lambda contents: contents.preferences.update(changed))

    def retry(self) -> None:
        """Write any changes that could not be written when they were made."""
        if self._unwritten:
            self._write()

    def _change(self, change: Change) -> None:
        change(self._contents)
        self._unwritten.append(change)
        self._write()

    def _write(self) -> None:
        from filelock import FileLock  # it is slow to import, and a launch only reads

        # A read-only folder, a full disk, a held lock, or a network drive that has no locks.
        with suppress(OSError, SaveError, NotImplementedError):
            self.folder.mkdir(parents=True, exist_ok=True)
            with FileLock(self.folder / "remembered.lock", timeout=_LOCK_WAIT):
                try:
                    contents = self._read()
                except DamagedError:
                    contents = self._start_afresh()
                for change in self._unwritten:
                    change(contents)
                with saving(self.path) as file:
                    file.write(encode(contents))
                self._contents, self._unwritten = contents, []

    def _read(self) -> Contents:
        try:
            return decode(self.path.read_bytes())
        except FileNotFoundError:
            return Contents()
        except NewerError:
            # The later release must find its file as it left it, so ours goes beside it.
            self.path = self.path.with_stem(f"{self.path.stem}-{VERSION}")
            self._warning = "A newer Backtrack has saved progress here. It is left as it is."
            return self._read()

    def _start_afresh(self) -> Contents:
        aside = self.path.rename(self.path.with_stem(f"damaged-{os.urandom(4).hex()}"))
        self._warning = f"Your saved progress could not be read. It is kept as {aside}"
        return Contents()
