"""A child process, which is never waited for and of which nothing is left."""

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

_LONGEST_LINE = 1 << 29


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
        self._heard_at = time.monotonic()
        self._lines: SimpleQueue[bytes] = SimpleQueue()
        self._reader = threading.Thread(target=self._read, daemon=True)
        self._reader.start()

    @property
    def silence(self) -> float:
        """In seconds."""
        return time.monotonic() - self._heard_at

    def tell(self, data: bytes) -> None:
        self._heard_at = time.monotonic()
        assert self._child.stdin
        with suppress(OSError):  # it has died, as `listen` will find
            self._child.stdin.write(data)
            self._child.stdin.flush()

    def listen(self) -> bytes | None:
        """Its next line, which is empty if it has died; or None, if there is none just now."""
        try:
            return self._lines.get(timeout=0.005)
        except Empty:
            return None

    def stop(self) -> int:
        """Answer its exit status."""
        child = self._child
        if sys.platform != "win32":
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(child.pid, signal.SIGKILL)
        child.kill()
        assert child.stdin
        with suppress(OSError):
            child.stdin.close()
        return child.wait()

    def _read(self) -> None:
        assert self._child.stdout
        with self._child.stdout as pipe:
            while (line := pipe.readline(_LONGEST_LINE)).endswith(b"\n"):
                self._heard_at = time.monotonic()
                self._lines.put(line)
        self._lines.put(b"")
