"""Keeps C libraries from writing to the terminal."""

import os
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress


@contextmanager
def quiet_stderr() -> Iterator[None]:
    """Hide standard error, where Linux's sound and display libraries report missing devices."""
    with ExitStack() as undo:
        with suppress(OSError):  # started from a desktop, there may be no descriptor
            undo.callback(os.close, saved := os.dup(2))
            undo.callback(os.close, null := os.open(os.devnull, os.O_WRONLY))
            os.dup2(null, 2)
            undo.callback(os.dup2, saved, 2)
        yield
