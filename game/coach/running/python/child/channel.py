"""The pipe between the student's process and Backtrack's: requests come in, and reports go out."""

import json
import os
import threading
from typing import Any

from game.coach.running import protocol
from game.coach.running.python.child.values import text

_encode = json.JSONEncoder(separators=(",", ":"), check_circular=False, default=str).encode


class Channel:
    def __init__(self) -> None:
        self._in, self._out = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
        nowhere = os.open(os.devnull, os.O_RDWR)
        for stream in range(3):  # so that no library or subprocess can get in the way
            os.dup2(nowhere, stream)
        self.lock = threading.RLock()
        self.printed = 0  # characters, in this job
        self.is_asking = False
        self.is_muted = False  # the job has been stopped, so what it still does is not reported
        self._unsent: list[str] = []

    def next_job(self) -> Any:
        """Wait for Backtrack's next request to run the program. Return it, or None if no more."""
        self.printed, self.is_muted = 0, False
        return json.loads(self._in.readline() or "null")

    def send(self, kind: str, **fields: object) -> None:
        if self.is_muted and kind in ("begin", "events", "finish"):
            return
        try:
            line = _encode({"type": kind, **fields})
        except ValueError:
            line = _encode(_without_huge_numbers({"type": kind, **fields}))
        with self.lock:
            if count := len(self._unsent):
                printed = "".join(self._unsent[:count])
                line = _encode({"type": "output", "text": printed}) + "\n" + line
                del self._unsent[:count]
            try:
                self._out.write(line.encode() + b"\n")
                self._out.flush()
            except OSError:  # the parent has gone
                os._exit(1)

    def hang_up(self) -> None:
        """Close the pipe in a process that the program has forked, so that it cannot report."""
        self.lock = threading.RLock()
        os.dup2(os.open(os.devnull, os.O_WRONLY), self._out.fileno())

    def print(self, words: str) -> str:
        """Queue the program's output for sending. Return the part that is within the limit."""
        kept = words[: max(0, protocol.MAX_OUTPUT - self.printed)]
        self.printed += len(words)
        if kept and not self.is_muted:
            self._unsent.append(kept)
        return kept

    def ask(self) -> bytes:
        """Ask Backtrack's main process for a line of input. Return b"" if there is no more."""
        self.is_asking = True
        self.send("input")
        line = self._in.readline()
        self.is_asking = False
        if not line:
            os._exit(1)
        return line[1:] if line.startswith(b"+") else b""


def _without_huge_numbers(value: Any) -> Any:
    """Replace huge numbers with text, since Python refuses to write over 4,300 digits."""
    if isinstance(value, list | tuple):
        return list(map(_without_huge_numbers, value))
    if isinstance(value, dict):
        return {key: _without_huge_numbers(item) for key, item in value.items()}
    return text(value) if type(value) is int and value.bit_length() > 1000 else value
