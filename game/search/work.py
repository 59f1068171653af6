"""Long work comes in slices, so that a window or a progress line stays alive meanwhile."""

from collections.abc import Generator
from typing import TypeVar

T = TypeVar("T")

# A generator that yields how far it has got, from 0 to 1, and returns its result.
Work = Generator[float, None, T]

SLICE = 2048  # small steps between two yields: about a millisecond


def finish(work: Work[T]) -> T:
    """Do all of the work now."""
    try:
        while True:
            next(work)
    except StopIteration as stop:
        result: T = stop.value
        return result
