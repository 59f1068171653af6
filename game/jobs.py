"""Long work comes in slices, so that a window or a progress line stays alive meanwhile."""

import time
from collections.abc import Callable, Generator
from typing import Generic, TypeVar

T = TypeVar("T")

# A generator that yields how far it has got, from 0 to 1, and returns its result.
Work = Generator[float, None, T]

SLICE = 2048  # small steps between two yields: about a millisecond


def run_to_end(work: Work[T]) -> T:
    """Do all of the work now."""
    try:
        while True:
            next(work)
    except StopIteration as stop:
        result: T = stop.value
        return result


class Job(Generic[T]):
    """Work that is done a little at a time."""

    result: T

    def __init__(self, work: Work[T]) -> None:
        self._work = work
        self.progress = 0.0
        self.done = False

    def run(self, seconds: float) -> bool:
        """Work for about this long. Answer whether the result is there."""
        deadline = time.perf_counter() + seconds
        try:
            while not self.done and time.perf_counter() < deadline:
                self.progress = next(self._work)
        except StopIteration as stop:
            self.result, self.done = stop.value, True
        return self.done

    def rest(self) -> Work[T]:
        """The work that is left, for somebody else to do."""
        return self._work

    def cancel(self) -> None:
        self._work.close()


def in_thread(function: Callable[[], T]) -> Work[T]:
    """For a call that cannot be sliced, such as a read that may block."""
    import threading  # these two are slow to import, and only a window needs them
    from concurrent.futures import Future

    future: Future[T] = Future()

    def call() -> None:
        try:
            future.set_result(function())
        except Exception as error:
            future.set_exception(error)

    thread = threading.Thread(target=call, daemon=True)
    thread.start()
    while not future.done():
        thread.join(0.002)
        yield 0.0
    return future.result()
