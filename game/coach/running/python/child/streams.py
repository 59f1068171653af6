"""Replaces a student's stdin and stdout with streams that lead to Backtrack's main process."""

import _thread
import codecs
import io
import os
import sys
import threading
from collections.abc import Callable
from typing import Any

_read = os.read
_MARK = b"\0backtrack\0"


class Streams:
    """The student's stdin, stdout and stderr. `connect` attaches them at each start."""

    def __init__(self) -> None:
        self._keyboard, self._screen = _Keyboard(), _Screen()
        self._has_caught_up = threading.Event()
        # What other processes print, and libraries written in C, comes through a pipe.
        pipe, inlet = os.pipe()
        os.dup2(inlet, 1)
        self._inlet = inlet
        _thread.start_new_thread(self._relay, (pipe,))  # which `threading` does not count
        os.read = lambda fd, count: self._keyboard.read(count) if fd == 0 else _read(fd, count)

    def connect(self, read: Callable[[], bytes], write: Callable[[str], None]) -> None:
        self._keyboard.next_line, self._keyboard.left, self._screen.show = read, b"", write
        sys.stdin, sys.stdout, sys.stderr = self.open(0, "r"), self.open(1, "w"), self.open(2, "w")

    def open(self, number: int, mode: str) -> Any:
        """Return a file object for standard input (0), output (1) or error (2).

        In text mode this is a real `TextIOWrapper`, since programs use its `.buffer`.
        """
        raw = self._screen if number else io.BufferedReader(self._keyboard)
        if "b" in mode:
            return raw
        newline = "\n" if number else None
        return io.TextIOWrapper(raw, "utf-8", "replace", newline, write_through=True)

    def catch_up(self) -> None:
        """Wait until the output of subprocesses and C libraries has been passed on."""
        self._has_caught_up.clear()
        os.write(self._inlet, _MARK)
        self._has_caught_up.wait(1)

    def leave_to_parent(self) -> None:
        """In a forked process, send output to the process that forked it, and supply no input."""
        self._keyboard.next_line = bytes
        self._screen.show = lambda words: os.write(1, words.encode())

    def _relay(self, pipe: int) -> None:
        while data := _read(pipe, 1 << 20):
            if printed := data.replace(_MARK, b""):
                self._screen.write(printed.replace(b"\r\n", b"\n"))
            if _MARK in data:
                self._has_caught_up.set()


class _Keyboard(io.RawIOBase):
    name = "<stdin>"
    next_line: Callable[[], bytes]
    left = b""

    def readable(self) -> bool:
        return True

    def fileno(self) -> int:
        return 0

    def readinto(self, buffer: Any) -> int:
        line = self.left or self.next_line()
        taken, self.left = line[: len(buffer)], line[len(buffer) :]
        buffer[: len(taken)] = taken
        return len(taken)

    def close(self) -> None:
        """Do nothing, so that input still works if the program replaces `sys.stdin`.

        Python closes the old `sys.stdin` when it is thrown away, and that calls this method.
        """


class _Screen(io.RawIOBase):
    name = "<stdout>"
    show: Callable[[str], object]

    def __init__(self) -> None:
        self._decode = codecs.getincrementaldecoder("utf-8")("replace").decode

    def writable(self) -> bool:
        return True

    def fileno(self) -> int:
        return 1

    def write(self, data: Any) -> int:
        self.show(self._decode(bytes(data)))
        return len(data)

    def close(self) -> None:
        """Do nothing, so that output still works if the program replaces `sys.stdout`."""
