"""Runs a function on many items in parallel, with one process for each processor core."""

import multiprocessing
import os
import signal
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from multiprocessing.connection import wait
from typing import Any, TypeVar

from game.jobs import Job, Work

Item = TypeVar("Item")
Result = TypeVar("Result")

_STOP_SIGNALS = [signal.SIGINT, signal.SIGTERM]
if sys.platform != "win32":
    _STOP_SIGNALS.append(signal.SIGHUP)

# From Python 3.14, Linux's default needs a socket in TMPDIR, and fails if that path is long.
if sys.platform == "linux":
    _PROCESSES = multiprocessing.get_context("fork")
else:
    _PROCESSES = multiprocessing.get_context("spawn")

_GLANCE = 0.03  # seconds between two looks at whether to stop
_GRACE = 0.7  # seconds that the workers get to clear up
_MOST_WORKERS = 61  # Windows can wait for no more


@contextmanager
def stopping_once() -> Iterator[None]:
    """Turn the first stop signal, such as Ctrl-C, into SystemExit, and ignore any later ones.

    That way a second Ctrl-C cannot interrupt the clearing up.
    """

    def stop(number: int, _: object) -> None:
        for each in _STOP_SIGNALS:
            signal.signal(each, signal.SIG_IGN)
        raise SystemExit(128 + number)  # as a shell reports it

    before = {number: signal.getsignal(number) for number in _STOP_SIGNALS}
    for number, handler in before.items():
        signal.signal(number, handler if handler is signal.SIG_IGN else stop)
    yield
    for number, handler in before.items():
        signal.signal(number, handler)


def on_every_core(
    work_on: Callable[[Item], Work[Result]], items: Sequence[Item]
) -> Work[list[Result | None]]:
    """Run `work_on` for each item in parallel, and return the results in order.

    A result is None if the worker process was killed.
    """
    results: list[Result | None] = [None] * len(items)
    waiting = list(reversed(range(len(items))))
    workers: list[_Worker] = []
    busy: dict[Any, tuple[_Worker, int]] = {}  # by pipe

    def give_next(worker: "_Worker | None" = None) -> None:
        if waiting:
            if not worker:
                workers.append(worker := _Worker(work_on))
            busy[worker.pipe] = worker, waiting[-1]
            worker.pipe.send(items[waiting.pop()])

    try:
        for _ in range(min(os.cpu_count() or 1, _MOST_WORKERS)):
            give_next()
        while busy:
            for pipe in wait(list(busy), _GLANCE):
                worker, index = busy.pop(pipe)
                try:
                    results[index] = worker.pipe.recv()
                except (EOFError, ConnectionError):
                    give_next()
                else:
                    give_next(worker)
            yield 1 - (len(waiting) + len(busy)) / len(items)
        return results
    finally:
        _dismiss(workers)


class _Worker:
    def __init__(self, work_on: Callable[[Any], Work[Any]]) -> None:
        self.pipe, other_end = _PROCESSES.Pipe()
        self.process = _PROCESSES.Process(target=_serve, args=(work_on, other_end, self.pipe))
        self.process.start()
        other_end.close()


def _dismiss(workers: list[_Worker]) -> None:
    for worker in workers:
        with suppress(OSError):
            worker.pipe.send(None)
    deadline = time.monotonic() + _GRACE
    for worker in workers:
        worker.process.join(max(0, deadline - time.monotonic()))
        worker.process.kill()
        worker.process.join()
        worker.pipe.close()


def _serve(work_on: Callable[[Any], Work[Any]], pipe: Any, parents_end: Any) -> None:
    """In a worker process, run `work_on` for each item received, and send back the result.

    The worker stops if the pipe closes, or if a message arrives while it is busy.
    """
    parents_end.close()
    # The parent decides when to stop. Not SIG_IGN, which the students' programs would inherit.
    for number in _STOP_SIGNALS:
        signal.signal(number, lambda *_: None)
    with suppress(EOFError, ConnectionError):
        while (item := pipe.recv()) is not None:
            job = Job(work_on(item))
            while not job.run(_GLANCE):
                if pipe.poll():
                    job.cancel()
                    return
            pipe.send(job.result)
