"""Replaces `open` for a student's program, to report the files it reads and track those written."""

# ruff: noqa: PTH100, PTH109, PTH110, PTH120

import builtins
import io
import os
import sys
from contextlib import suppress
from typing import Any
from weakref import WeakSet

from game.coach.running.python.child.channel import Channel
from game.coach.running.python.child.importing import Sources
from game.coach.running.python.child.streams import Streams

_open = io.open
_STREAMS = {0: 0, 1: 1, 2: 2, "/dev/stdin": 0, "/dev/stdout": 1, "/dev/stderr": 2}


class Files:
    """Replaces the built-in `open`.

    `copies` is the folder of copied files that a confined program runs in, or else "".
    """

    def __init__(self, channel: Channel, sources: Sources, streams: Streams, copies: str) -> None:
        self._streams = streams
        self._channel, self._sources, self._copies = channel, sources, copies
        self._folder = os.getcwd()
        self._seen: set[str] = set()
        self._writers: WeakSet[Any] = WeakSet()
        builtins.open = io.open = self

    def __call__(self, file: Any, mode: str = "r", *arguments: Any, **options: Any) -> Any:
        if isinstance(file, int | str) and file in _STREAMS:
            return self._streams.open(_STREAMS[file], mode)
        if not isinstance(file, str | os.PathLike):
            opened = _open(file, mode, *arguments, **options)
        else:
            name = os.fsdecode(file)
            self._report(name, is_read="r" in mode)  # even if it is not there
            opened = _open(self._copy_of(name, mode), mode, *arguments, **options)
        if opened.writable():
            self._writers.add(opened)
        return opened

    def flush(self) -> None:
        """Flush every file that the program has left open for writing."""
        for writer in list(self._writers):
            with suppress(OSError, ValueError):  # ValueError: it is closed
                writer.flush()

    def forget(self) -> None:
        self._seen.clear()

    def _copy_of(self, name: str, mode: str = "r") -> str:
        """Return the path of a file's copy in the scratch folder, or `name` if there is no copy.

        Only an absolute path is looked up.
        """
        if self._copies and os.path.isabs(name):  # noqa: PTH117
            copy = self._copies + os.path.splitdrive(os.path.normpath(name))[1]
            if os.path.exists(copy if "r" in mode else os.path.dirname(copy)):
                return copy
        return name

    def _report(self, name: str, is_read: bool) -> None:
        """Tell the parent that the program has read a file.

        A library's files are not reported, and nor are files that the program wrote itself.
        """
        path = os.path.abspath(name)
        if path in self._seen or not self._sources.is_its_own_work(sys._getframe()):
            return
        self._seen.add(path)
        if is_read and not self._sources.is_library(path):
            self._channel.send("opened", name=name if os.getcwd() == self._folder else path)
