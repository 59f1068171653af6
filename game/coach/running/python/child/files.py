"""The `open` that a program gets. It reports what is read, and keeps track of what is written."""

# ruff: noqa: PTH100, PTH109, PTH113

from __future__ import annotations

import builtins
import io
import os
import sys
from contextlib import suppress
from types import FrameType
from typing import Any
from weakref import WeakSet

from game.coach.running.python.child.channel import Channel
from game.coach.running.python.child.importing import Sources

_open = io.open


class Files:
    """`copies` is the scratch folder of a confined program, and is empty for any other."""

    def __init__(self, channel: Channel, sources: Sources, copies: str) -> None:
        self._channel, self._sources, self._copies = channel, sources, copies
        self._folder = os.getcwd()
        self._seen: set[str] = set()
        self._writers: WeakSet[Any] = WeakSet()
        builtins.open = io.open = self

    def __call__(self, file: Any, mode: str = "r", *arguments: Any, **options: Any) -> Any:
        if not isinstance(file, (str, os.PathLike)):
            opened = _open(file, mode, *arguments, **options)
        else:
            name = os.fsdecode(file)
            opened = _open(self._copy_of(name), mode, *arguments, **options)
            self._report(name, is_read="r" in mode)
        if opened.writable():
            self._writers.add(opened)
        return opened

    def flush(self) -> None:
        """Write out what waits in the files that the program has left open."""
        for writer in list(self._writers):
            with suppress(OSError, ValueError):  # ValueError: it is closed
                writer.flush()

    def forget(self) -> None:
        self._seen.clear()

    def _copy_of(self, name: str) -> str:
        """A file that is named in full is looked for in the scratch folder first."""
        if self._copies and os.path.isabs(name):  # noqa: PTH117
            copy = self._copies + os.path.splitdrive(os.path.normpath(name))[1]
            if os.path.isfile(copy):
                return copy
        return name

    def _report(self, name: str, is_read: bool) -> None:
        """A file that the program made itself is not its data, and nor is a library's."""
        path = os.path.abspath(name)
        if path in self._seen or not self._is_for_the_program():
            return
        self._seen.add(path)
        if is_read and os.path.isfile(self._copy_of(path)) and not self._sources.is_library(path):
            self._channel.send("opened", name=name if os.getcwd() == self._folder else path)

    def _is_for_the_program(self) -> bool:
        """Whether its own code asked, and not an import that is under way."""
        frame: FrameType | None = sys._getframe()
        while frame and not frame.f_code.co_filename.startswith("<frozen importlib"):
            if frame.f_code.co_filename in self._sources.texts:
                return True
            frame = frame.f_back
        return False
