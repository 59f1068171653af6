"""Notices when one of a program's files is saved."""

from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

_BETWEEN_LOOKS = 0.03  # seconds

_Stamp = tuple[int, int]


class FileWatcher:
    def __init__(self) -> None:
        self._stamps: dict[Path, _Stamp | None] = {}
        self._since_look = 0.0

    def watch(self, files: Iterable[Path]) -> None:
        """Add files to those that are watched for changes."""
        self._stamps = {file: _stamp(file) for file in files} | self._stamps

    def update(self, seconds: float) -> bool:
        """Count `seconds` towards the next check. Return whether a watched file has changed."""
        self._since_look += seconds
        if self._since_look < _BETWEEN_LOOKS:
            return False
        before, self._since_look = self._stamps, 0
        self._stamps = {file: _stamp(file) or stamp for file, stamp in before.items()}
        return self._stamps != before


def _stamp(file: Path) -> _Stamp | None:
    """Return a file's time and size, or None if it is missing, as it may be during a save."""
    with suppress(OSError):
        status = file.stat()
        return status.st_mtime_ns, status.st_size
    return None
