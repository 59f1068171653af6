"""The temporary folder in which a sandboxed program runs. It is reset when the program ends."""

import os
import shutil
import time
from collections.abc import Iterator, Mapping
from contextlib import suppress
from pathlib import Path

from game.coach.running.language import MachineError
from game.coach.running.protocol import MAX_WRITTEN

_BLOCK = 4096  # bytes that even an empty file takes up
_BETWEEN_LOOKS = 0.05  # seconds
_LONG_AGO = 10**18  # nanoseconds since 1970; any write gives a file a later time


class Scratch:
    """The only folder, `root`, that a confined program may change.

    The program's working folder is `cwd`.
    """

    def __init__(self, root: Path, cwd: Path) -> None:
        self.root, self.cwd = root, cwd
        cwd.mkdir(parents=True, exist_ok=True)
        self._folders = {entry.path for entry in _entries(root) if entry.is_dir()}
        files = [entry.path for entry in _entries(root) if entry.is_file()]
        self._originals = {file: Path(file).read_bytes() for file in files}
        for file in files:
            os.utime(file, ns=(_LONG_AGO, _LONG_AGO))
        self._room = self._size() + MAX_WRITTEN
        self._next_look = 0.0

    def is_overfull(self) -> bool:
        """Tell whether the program has written too much into this folder. The check is quick."""
        if time.monotonic() < self._next_look:
            return False
        self._next_look = time.monotonic() + _BETWEEN_LOOKS
        return self._size() > self._room

    def lend(self, files: Mapping[str, str]) -> None:
        """Write files, such as a test maze, for the program to read the next time it runs.

        `files` maps each name, as the program would open it, to the text. `restore` undoes this.
        """
        for name, text in files.items():
            path = Path(os.path.normpath(self.cwd / name))
            file = path if path.is_relative_to(self.root) else mirrored(path, self.root)
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_text(text, "utf-8", newline="\n")

    def restore(self) -> None:
        """Put the folder back as it was before the program wrote, made or deleted anything."""
        untouched = set()
        for entry in _entries(self.root):
            with suppress(OSError):  # Windows keeps a file that is still open
                if entry.is_dir(follow_symlinks=False):
                    if entry.path in self._folders:
                        untouched.add(entry.path)
                    else:
                        shutil.rmtree(entry.path)
                elif entry.path in self._originals and entry.stat().st_mtime_ns == _LONG_AGO:
                    untouched.add(entry.path)
                else:
                    Path(entry.path).unlink()
        try:
            for folder in self._folders - untouched:
                Path(folder).mkdir(parents=True, exist_ok=True)
            for file in self._originals.keys() - untouched:
                Path(file).write_bytes(self._originals[file])
                os.utime(file, ns=(_LONG_AGO, _LONG_AGO))
        except OSError as error:
            raise MachineError(f"cannot put its scratch copy back: {error.strerror}") from error

    def _size(self) -> int:
        size = 0
        for entry in _entries(self.root):
            with suppress(OSError):  # Windows lists an open file with its old size, so ask again
                size += _BLOCK + os.lstat(entry.path).st_size
        return size


def mirrored(path: Path, root: Path) -> Path:
    """Return where a file's copy belongs: /home/al/maze.txt is at ROOT/home/al/maze.txt."""
    return root.joinpath(*Path(os.path.normpath(path.absolute())).parts[1:])


def _entries(root: Path) -> Iterator[os.DirEntry[str]]:
    """Yield every file and folder under `root`, skipping any that is deleted meanwhile."""
    folders = [str(root)]
    while folders:
        with suppress(OSError):
            for entry in list(os.scandir(folders.pop())):
                yield entry
                if entry.is_dir(follow_symlinks=False):
                    folders.append(entry.path)
