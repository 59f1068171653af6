"""Lets a recursion go as deep as memory allows, and handles running out of memory."""

import gc
import os
import sys
from _thread import RLock
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import TypeVar

if sys.platform == "linux":
    import resource

T = TypeVar("T")

OUT_OF_MEMORY = "out of memory: close other programs, or try a smaller maze"

_NO_LIMIT = 2**30
_BYTES_A_CALL = 800 if sys.version_info >= (3, 12) else 480  # with its line in a traceback
_NO_ROOM = MemoryError, RecursionError, SystemError  # the last is how Python 3.11 says it
_ROOM_FOR_FRAMES = 2**25  # words; enough for 1.7 million calls, and free until they are made
_RESERVE = 24 << 20  # bytes
_one_at_a_time = RLock()  # every thread shares the recursion limit


@contextmanager
def collector_paused(paused: bool = True) -> Iterator[None]:
    """Pause the garbage collector in a `with` block, since it makes a deep recursion slow."""
    pausing = paused and gc.isenabled()
    if pausing:
        gc.disable()
    try:
        yield
    finally:
        if pausing:
            gc.enable()


def memory_cap() -> int | None:
    """Give the limit in bytes that `ulimit -v` has set, if any. Only Linux enforces it."""
    if sys.platform == "linux":
        cap = resource.getrlimit(resource.RLIMIT_AS)[0]
        if cap != resource.RLIM_INFINITY:
            return cap
    return None


def is_out_of_memory(error: Exception) -> bool:
    """Tell whether an error means that memory ran out. pygame says so with a RuntimeError."""
    return isinstance(error, MemoryError) or "memory" in str(error).lower()


def run_deep(search: Callable[[], T]) -> T:
    """Call `search` with Python's recursion limit lifted. It may be called twice, as a retry."""
    with _one_at_a_time, collector_paused():
        limit = sys.getrecursionlimit()
        cap = memory_cap()
        sys.setrecursionlimit(limit + _calls_that_fit(cap) if cap else _NO_LIMIT)
        try:
            if not cap:
                with suppress(*_NO_ROOM):  # it may yet fit, in small pieces
                    return in_one_block(search)
            with suppress(*_NO_ROOM):
                return search()
        except KeyboardInterrupt as interrupt:
            raise interrupt.with_traceback(None) from None  # or it is as long as the stack was
        finally:
            sys.setrecursionlimit(limit)
    raise MemoryError


def _calls_that_fit(cap: int) -> int:
    """Estimate how many nested calls fit in `cap` bytes of memory. One more may crash Python."""
    with open("/proc/self/statm") as pages:  # noqa: PTH123
        used = int(pages.read().split()[0]) * os.sysconf("SC_PAGE_SIZE")
    return min(max(0, cap - used) // _BYTES_A_CALL, _NO_LIMIT)


def in_one_block(search: Callable[[], T]) -> T:
    """Run a search with the memory for all its calls fetched at once.

    Python usually fetches it 16 kB at a time, which takes a third of a deep search. This function
    claims to need a huge frame. Python then fetches one block of twice that size, and puts the
    calls that follow in its second half.
    """
    return search()


in_one_block.__code__ = in_one_block.__code__.replace(co_stacksize=_ROOM_FOR_FRAMES)


class Reserve:
    """A block of memory that we free when memory runs out, so that we can still show the error."""

    def __init__(self) -> None:
        self._block = b""

    def refill(self) -> None:
        if not self._block:
            with suppress(MemoryError):
                self._block = bytes(_RESERVE)

    def release(self) -> None:
        self._block = b""
