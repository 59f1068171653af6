"""Starts a child process, talks to it without blocking, and stops it."""

import os
import signal
import subprocess
import sys
import threading
import time
from contextlib import suppress
from pathlib import Path
from queue import Empty, SimpleQueue
from typing import Any

from game.coach.running.language import Launcher
from game.memory import memory_cap

_LONGEST_LINE = 1 << 29
_LONGEST_GAP = 0.5  # seconds; after a longer one it was we who slept, or were suspended
_RESERVED = 4 << 30  # at most, by Python or a JVM, on top of what the program itself may use


class Process:
    def __init__(self, launcher: Launcher, folder: Path | None, writable: Path | None) -> None:
        options: dict[str, Any] = {
            "cwd": folder,
            "stdin": subprocess.PIPE,
            "stdout": subprocess.PIPE,
            "stderr": subprocess.DEVNULL,
            "start_new_session": True,
        }
        added = dict(launcher.environment)
        if writable:
            from game.coach.running.confinement.starting import start_confined  # slow to import

            child = start_confined(launcher.command, writable, launcher.readable, added, **options)
        else:
            child = subprocess.Popen(launcher.command, env=os.environ | added, **options)
        self._child = child
        self.silence = 0.0  # seconds for which we have listened, and heard nothing
        self._listened_at = time.monotonic()
        self._lines: SimpleQueue[bytes] = SimpleQueue()
        self._reader = threading.Thread(target=self._read, daemon=True)
        self._reader.start()

    def tell(self, data: bytes) -> None:
        self.silence = 0.0
        assert self._child.stdin
        with suppress(OSError):  # it has died, as `listen` will find
            self._child.stdin.write(data)
            self._child.stdin.flush()

    def listen(self) -> bytes | None:
        """Return the child's next line, b"" if it has died, or None if there is none yet."""
        before, self._listened_at = self._listened_at, time.monotonic()
        try:
            line = self._lines.get(timeout=0.005)
        except Empty:
            self.silence += min(self._listened_at - before, _LONGEST_GAP)
            return None
        self.silence = 0.0
        return line

    def stop(self) -> int:
        """Kill the child and whatever it has started, and return its exit status."""
        child = self._child
        if sys.platform != "win32":
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(child.pid, signal.SIGKILL)
        with suppress(PermissionError):  # Windows refuses while the child is exiting by itself
            child.kill()
        assert child.stdin
        with suppress(OSError):
            child.stdin.close()
        return child.wait()

    def _read(self) -> None:
        assert self._child.stdout
        with self._child.stdout as pipe:
            while (line := pipe.readline(_LONGEST_LINE)).endswith(b"\n"):
                self._lines.put(line)
        self._lines.put(b"")


def cap_to_blame(allowed: int = 0) -> str:
    """Return an error message if this computer's memory cap may be too low, or else "".

    `allowed` is the number of bytes that the program itself is allowed to use.
    """
    if (cap := memory_cap()) and cap < allowed + _RESERVED:
        return f"it could not run with memory capped at {cap >> 20:,} MB; raise `ulimit -v`"
    return ""
