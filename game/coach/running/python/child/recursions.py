"""The hooks that a rewritten program calls. They run for every call, so they do little."""

import builtins
import sys
from collections import Counter
from collections.abc import Callable
from itertools import count
from threading import get_ident
from types import FrameType
from typing import Any

from game.coach.running import protocol
from game.coach.running.protocol import NO_MORE_DETAIL, PRINT, RAISE, RETURN, WRAP
from game.coach.running.python.child.channel import Channel
from game.coach.running.python.child.detail import DetailReporter
from game.coach.running.python.child.importing import Sources
from game.coach.running.python.child.tables import Table, look_around
from game.coach.running.python.child.values import brief, text

TOO_DEEP = "maximum recursion depth exceeded"
_RAISED = object()
_BATCH = 4000  # events
_MOST_UNPROVED = 100_000  # calls
_FALSE_ALARMS = 3  # after so many calls that did not recurse, a function's tables can wait


class Watcher:
    """All of one job's recursions."""

    def __init__(
        self, channel: Channel, sources: Sources, job: dict[str, Any], stop: Callable[[str], None]
    ) -> None:
        self.channel, self.sources, self.stop = channel, sources, stop
        self.is_reporting = True
        self.wants_tables = bool(job["detail"] or not job["call"])
        self.max_depth: int = job["limits"]["depth"] or 1000
        self.max_calls: int = job["limits"]["calls"]
        self.detail_calls: int = job["detail"]
        self.calls = 0  # as far as they have been sent
        self.went_too_deep = False
        self.running: dict[tuple[frozenset[str], int], LiveRecursion] = {}  # by cycle and thread
        self.watched: list[DetailReporter] = []
        self.ids = count()
        self.reported: Counter[frozenset[str]] = Counter()
        self.false_alarms: Counter[frozenset[str]] = Counter()

    def install(self) -> None:
        hooks = {"enter": self._enter, "wrap": self._wrap, "touch": self._touch, "brief": brief}
        names = {"int": int, "last": -1, "raised": _RAISED, "error": Exception, "globals": globals}
        for name, value in {**hooks, **names, "watched": self.watched}.items():
            setattr(builtins, f"<{name}>", value)

    def progress(self) -> int:
        return self.calls + sum(run.unsent_calls for run in list(self.running.values()))

    def print(self, words: str) -> None:
        if (kept := self.channel.print(words)) and self.watched:
            for run in self._in_this_thread():
                if run.detail:
                    run.events.append((PRINT, kept))

    def _enter(self, event: list[Any]) -> "LiveRecursion":
        key = self.sources.cycles[event[1]], get_ident()
        run = self.running.get(key)
        if run is None:
            is_plain = self.sources.is_plain[event[1]]
            run = self.running[key] = LiveRecursion(self, key, sys._getframe(1), is_plain)
        elif len(run.waiting) >= self.max_depth:
            self.went_too_deep = True
            raise RecursionError(TOO_DEEP)
        elif len(run.events) >= run.batch and run.is_real(event):
            run.send()
            if self.calls > self.max_calls:
                self.stop(protocol.CALLS)
        event[2] = run.place
        run.events.append(event)
        run.waiting.append(event)
        run.unsent_calls += 1
        return run

    def _wrap(self, place: int) -> int:
        for run in self._in_this_thread():
            if run.events[-1:] != [(WRAP, place)]:
                run.events.append((WRAP, place))
        return -1

    def _touch(self, *keys: Any) -> None:
        for detail in self.watched:
            detail.touch(*keys)

    def _in_this_thread(self) -> "list[LiveRecursion]":
        return [run for (_, thread), run in list(self.running.items()) if thread == get_ident()]


class LiveRecursion:
    """A top-level call, and all the calls under it."""

    def __init__(
        self, watcher: Watcher, key: tuple[frozenset[str], int], frame: FrameType, is_plain: bool
    ) -> None:
        self._watcher, self._key = watcher, key
        self._frame = frame
        self.place = self._origin = watcher.sources.place(frame.f_back)  # of the next call
        self.waiting: list[list[Any]] = []  # the event of each running call
        self.events: list[Any] = []
        self.unsent_calls = 0
        self.batch = 1  # until it proves to be real
        self._is_real = is_plain
        self.detail: DetailReporter | None = None
        self._id: int | None = None
        self._tables: list[Table] = []
        self._opening: dict[str, Any] | None = None
        self._is_reported = watcher.is_reporting and watcher.reported[key[0]] < protocol.MAX_RUNS
        if self._is_reported and (is_plain or watcher.false_alarms[key[0]] < _FALSE_ALARMS):
            self._look_around()
        if is_plain:
            self._begin()

    def is_real(self, call: list[Any]) -> bool:
        """Names mislead, as when one class's `draw` calls another's. A function must come twice."""
        if not self._is_real:
            comes_twice = any(waiting[1] == call[1] for waiting in self.waiting)
            self._is_real = comes_twice or self.unsent_calls > _MOST_UNPROVED
        return self._is_real

    def at(self, place: int, function: Any) -> Any:
        """The running call names a function that leads back to it."""
        self.place = place
        return function

    def leave(self, place: int, answer: Any) -> None:
        if answer is False or answer is True or answer is None:
            self.events.append((RETURN, place, answer))
        elif answer is _RAISED:
            error = sys.exc_info()[1]
            trace = error.__traceback__ if error else None
            place = place - place % protocol.LINES + trace.tb_lineno if trace else place
            self.events.append((RAISE, place, type(error).__name__))
        else:
            self.events.append((RETURN, place, _answer(answer), self.detail and text(answer)))
        self.place = self.waiting.pop()[2]
        if not self.waiting:
            self._finish()

    def send(self) -> None:
        watcher = self._watcher
        with watcher.channel.lock:
            self._begin()
            sent = len(self.events)
            if self._id is not None:
                watcher.channel.send("events", id=self._id, events=self.events[:sent])
            del self.events[:sent]
            watcher.calls += self.unsent_calls
            self.unsent_calls = 0
        if self.detail and watcher.calls >= watcher.detail_calls:
            self._end_detail()
        # The first are sent at once for the window, in case Python itself dies or sticks.
        self.batch = min(1 + watcher.calls // 50, _BATCH) if self.detail else _BATCH

    def _look_around(self) -> None:
        watcher = self._watcher
        values: dict[str, Any] = {}
        if watcher.wants_tables:
            self._tables, values = look_around(self._frame, watcher.sources.first_places)
        grids = [table.report() for table in self._tables]
        self._opening = {"place": self._origin, "grids": grids, "values": values}
        if not watcher.reported[self._key[0]]:
            watcher.max_calls += 8 * max((sum(map(len, g["rows"])) for g in grids), default=0)
        if watcher.calls < watcher.detail_calls:
            self.detail = DetailReporter(self.events, self._tables, self._end_detail)
            watcher.watched.append(self.detail)

    def _begin(self) -> None:
        watcher = self._watcher
        if self._is_reported and self._id is None:
            if self._opening is None:
                self._look_around()
            self._id = next(watcher.ids)
            watcher.reported[self._key[0]] += 1
            watcher.channel.send("begin", id=self._id, **(self._opening or {}))
            self.batch = 1 if self.detail else _BATCH

    def _finish(self) -> None:
        watcher = self._watcher
        if self._id is not None:
            self.send()
            grids = [table.report() for table in self._tables]
            watcher.channel.send("finish", id=self._id, grids=grids)
        else:
            watcher.false_alarms[self._key[0]] += 1
        self._end_detail()
        del watcher.running[self._key]

    def _end_detail(self) -> None:
        if self.detail:
            self.events.append((NO_MORE_DETAIL,))
            self._watcher.watched.remove(self.detail)
            self.detail = None


def _answer(value: Any) -> Any:
    """Here null must mean None, and nothing else."""
    small = brief(value)
    return text(value) if small is None else small
