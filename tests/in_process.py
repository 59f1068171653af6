"""Backtrack's command, called in the test's own process, which saves starting a Python.

Signals, pipes, memory caps and the window need a real process: see `tests.support.run`.
"""

import io
import os
import pickle
import signal
import sys
from contextlib import ExitStack, contextmanager, redirect_stderr, redirect_stdout
from subprocess import CompletedProcess
from tempfile import TemporaryFile
from unittest.mock import patch

from game.cli.main import main


def call(*arguments, stdin=""):
    """Run a command that opens no window. The result has its status and what it printed."""
    arguments = list(map(str, arguments))
    out, err = (io.TextIOWrapper(io.BytesIO(), "utf-8") for _ in range(2))
    with (
        patch.dict(os.environ, SDL_VIDEODRIVER="dummy"),
        patch("game.window.app.App.run", side_effect=AssertionError("it opened the window")),
        patch("game.cli.commands.grade.on_every_core", _one_by_one),
        _keeping_signal_handlers(),
        _reading(stdin),
        redirect_stdout(out),
        redirect_stderr(err),
    ):
        try:
            status = main(arguments)
        except SystemExit as leaving:
            status = leaving.code
    for stream in out, err:
        stream.seek(0)
    return CompletedProcess(arguments, status, out.read(), err.read())


@contextmanager
def _reading(text):
    """Put `text` in place of the real standard input, both `sys.stdin` and file number 0."""
    with TemporaryFile() as file, ExitStack() as undo:
        file.write(text.encode())
        file.seek(0)
        real = os.dup(0)
        undo.callback(os.close, real)
        undo.callback(os.dup2, real, 0)
        os.dup2(file.fileno(), 0)
        with open(0, encoding="utf-8", closefd=False) as stdin, patch.object(sys, "stdin", stdin):
            yield


@contextmanager
def _keeping_signal_handlers():
    """`grade` sets its own, and leaves them there if it refuses its input."""
    numbers = [getattr(signal, name, None) for name in ("SIGINT", "SIGTERM", "SIGHUP")]
    with ExitStack() as undo:
        for number in filter(None, numbers):
            undo.callback(signal.signal, number, signal.getsignal(number))
        yield


def _one_by_one(work_on, items):
    """Stand in for the grader's workers. Items and results are pickled, as a pipe would do."""
    results = []
    for item in items:
        result = yield from work_on(pickle.loads(pickle.dumps(item)))
        results.append(pickle.loads(pickle.dumps(result)))
    return results
