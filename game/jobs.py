"""Runs long work a piece at a time. *Work* is a generator that yields its progress, 0 to 1."""

import time
from collections.abc import Callable, Generator
from typing import Generic, TypeVar

from game.memory import collector_paused

T = TypeVar("T")

# A generator that yields how far it has got, from 0 to 1, and returns its result.
Work = Generator[float, None, T]

Steps = Generator[None, None, T]  # the same, but it pauses at every small step

SLICE = 2048  # small steps between two yields: about a millisecond


def run_to_end(work: Work[T]) -> T:
    """Run the generator `work` until it finishes, and return its result."""
    try:
        while True:
            next(work)
    except StopIteration as stop:
        result: T = stop.value
        return result


def in_slices(steps: Steps[T], progress: Callable[[], float], size: int = SLICE) -> Work[T]:
    """Run the generator `steps`, and yield `progress()` after every `size` steps of it."""
    try:
        while True:
            with collector_paused():
                for _ in range(size):
                    next(steps)
            yield progress()
    except StopIteration as stop:
        result: T = stop.value
        return result


class Job(Generic[T]):
    """A long task, written as a generator, that can be run for a few milliseconds at a time."""

    result: T

    def __init__(self, work: Work[T]) -> None:
        self._work = work
        self.progress = 0.0
        self.done = False

    def run(self, seconds: float) -> bool:
        """Run the task for about `seconds`, and return whether it has finished."""
        deadline = time.perf_counter() + seconds
        try:
            while not self.done and time.perf_counter() < deadline:
                self.progress = next(self._work)
        except StopIteration as stop:
            self.result, self.done = stop.value, True
        return self.done

    def rest(self) -> Work[T]:
        """Return the task's generator, so that the caller can run what is left of it."""
        return self._work

    def cancel(self) -> None:
        self._work.close()


def in_thread(function: Callable[[], T], progress: Callable[[], float] = lambda: 0.0) -> Work[T]:
    """Run a function that may block, such as a read, in a thread. Yield until it returns."""
    import threading  # here, so that `solve` starts sooner

    results: list[T] = []
    errors: list[Exception] = []

    def call() -> None:
        try:
            results.append(function())
        except Exception as error:
            errors.append(error)

    thread = threading.Thread(target=call, daemon=True)
    thread.start()
    while thread.is_alive():
        thread.join(0.002)
        yield progress()
    if errors:
        raise errors[0]
    return results[0]
