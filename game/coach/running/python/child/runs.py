"""Records the calls and returns of a student's searches, through hooks added to their code."""

from __future__ import annotations

import builtins
import sys
from collections import Counter, deque
from collections.abc import Callable, Hashable
from functools import partial
from itertools import count
from threading import get_ident
from types import FrameType
from typing import Any

from game.coach.running import protocol
from game.coach.running.protocol import CALL, NO_MORE_DETAIL, PRINT, RAISE, RETURN
from game.coach.running.python.child.cells import NO_ITEM, ReadReporter, WriteReporter
from game.coach.running.python.child.channel import Channel
from game.coach.running.python.child.detail import DetailReporter
from game.coach.running.python.child.frontiers import FrontierReporter, find_sequences
from game.coach.running.python.child.importing import Sources
from game.coach.running.python.child.literals import redrawn
from game.coach.running.python.child.probes import TESTS
from game.coach.running.python.child.tables import (
    Table,
    find_tables,
    reachable,
    swap_walls,
    values_at_hand,
)
from game.coach.running.python.child.values import brief, text, whole

TOO_DEEP = "maximum recursion depth exceeded"
RAISED = object()  # stands for the answer of a call that an exception has ended
_BATCH = 4000  # events
_MOST_UNPROVED = 100_000  # calls
_MOST_UNPROVED_PASSES = 200
_IDLE_GLANCES = 10
_FALSE_ALARMS = 3  # after so many starts that came to nothing, a function's tables can wait

Key = tuple[Hashable, int]  # the functions that call each other, or a loop; and a thread or task


class Watcher:
    """Tracks the searches in a running program, and supplies the hooks that its code calls."""

    def __init__(
        self, channel: Channel, sources: Sources, job: dict[str, Any], stop: Callable[[str], None]
    ) -> None:
        self.channel, self.sources, self.job, self.stop = channel, sources, job, stop
        self.is_reporting = True
        self.max_depth: int = job["limits"]["depth"] or 1000
        self.max_calls: int = job["limits"]["calls"]
        self.calls = 0  # as far as they have been sent
        self.went_too_deep = False
        self.running: dict[Key, LiveRun] = {}
        self.loops: list[LiveLoop] = []  # those that have proved to be searches
        self.reading: list[ReadReporter] = []
        self.writing: list[WriteReporter] = []
        self.ids = count()
        self.reported: Counter[Hashable] = Counter()
        self.false_alarms: Counter[Hashable] = Counter()

    def install(self) -> None:
        """Define the hook functions that our added code in the student's program will call."""
        names: dict[str, object]
        names = {"enter": self._enter, "task": _current_task, "loop": self._loop, "brief": brief}
        names |= {"reading": self.reading, "item": self._item, "looked_up": self._looked_up}
        names |= {"compare": self._compare, "writing": self.writing, "touch": self._touch}
        names |= {"raised": RAISED, "error": Exception, "any_error": BaseException}
        names |= {"type": type, "int": int, "globals": globals}
        if redrawing := self.job["redrawing"]:
            names["redrawn"] = partial(redrawn, redrawing["old"], redrawing["new"])
        for name, value in names.items():
            setattr(builtins, f"<{name}>", value)

    def live_runs(self) -> list[LiveRun]:
        return [*self.running.values(), *self.loops]

    def progress(self) -> int:
        return self.calls + sum(run.unsent_calls for run in self.live_runs())

    def print(self, words: str) -> None:
        if kept := self.channel.print(words):
            for run in self.live_runs():
                if (run.detail or run.reads) and run.thread == get_ident():
                    run.events.append((PRINT, kept))

    def _enter(self, event: list[Any], task: int = 0) -> LiveRun:
        key = self.sources.cycles[event[1]], task or get_ident()
        run = self.running.get(key)
        if run is None:
            run = self.running[key] = LiveRun(self, key, sys._getframe(1), event[1])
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

    def _loop(self, holder: int, loop: int, earlier: LiveLoop | None) -> LiveLoop:
        """Start recording a student's loop that may be a search, and return the record.

        `earlier` is the run from the last time that this call entered the loop, if there was one.
        """
        if earlier:
            earlier.leave(0, None)
        return LiveLoop(self, (loop, get_ident()), sys._getframe(1), holder)

    def _readers(self) -> list[ReadReporter]:
        """List the reporters to notify when the program reads an item, such as `grid[r][c]`."""
        if len(self.reading) < 2:
            return self.reading[:]
        here = [reads for reads in self.reading if reads.thread == get_ident()]
        return here[max((at for at, reads in enumerate(here) if reads.hides_reads), default=0) :]

    def _item(self, place: int, container: Any, key: Any) -> Any:
        item = NO_ITEM
        try:
            item = container[key]
            return item
        finally:
            for reads in self._readers():
                reads.read(place, container, key, item)

    def _looked_up(self, place: int, container: Any, key: Any) -> Any:
        for reads in self._readers():
            reads.read(place, container, key, None)
        return container

    def _compare(self, place: int, test: int, left: Any, right: Any, kind: str) -> Any:
        for reads in self._readers():
            (reads.looked_for if kind.endswith("In") else reads.compared)(place, test, left, right)
        return TESTS[kind](left, right)

    def _touch(self, *keys: Any) -> None:
        for writes in self.writing:
            writes.touch(*keys)


class LiveRun:
    """A search in progress: a first call of a recursive function, and all the calls under it."""

    def __init__(self, watcher: Watcher, key: Key, frame: FrameType, function: int) -> None:
        self._watcher, self._key, self._frame, self._function = watcher, key, frame, function
        self.thread = get_ident()
        self.place = self._origin = watcher.sources.place(frame.f_back)  # of the next call
        self.waiting: list[list[Any]] = []  # the event of each running call
        self.events: list[Any] = []
        self.unsent_calls = 0
        self.batch = 1  # until it proves to be real
        self.detail: DetailReporter | None = None
        self.reads: ReadReporter | None = None
        self._writes: WriteReporter | None = None
        self._is_real = watcher.sources.is_plain[function]
        self._id: int | None = None
        self._tables: list[Table] = []
        self._values: list[Any] = []
        self._grids: list[dict[str, Any]] | None = None
        self._is_reported = watcher.is_reporting and watcher.reported[key[0]] < protocol.MAX_RUNS
        if self._is_reported and (self._is_real or watcher.false_alarms[key[0]] < _FALSE_ALARMS):
            self._look_around()
        if self._is_real:
            self._begin()
        if watcher.calls > watcher.max_calls:
            watcher.stop(protocol.CALLS)

    def is_real(self, call: list[Any]) -> bool:
        """Tell whether the calls seen so far prove that the function really calls itself.

        Names alone can mislead: one class's `draw` may only be calling another class's `draw`.
        """
        if not self._is_real:
            comes_twice = any(waiting[1] == call[1] for waiting in self.waiting)
            self._is_real = comes_twice or self.unsent_calls > _MOST_UNPROVED
        return self._is_real

    def at(self, place: int, function: Any) -> Any:
        """Note the line of the recursive call that is about to be made, and return `function`."""
        self.place = place
        return function

    def leave(self, place: int, answer: Any) -> None:
        if answer is False or answer is True or answer is None:
            self.events.append((RETURN, place, answer))
        elif answer is RAISED:
            kind, _, trace = sys.exc_info()
            place = place - place % protocol.LINES + trace.tb_lineno if trace else place
            self.events.append((RAISE, place, kind.__name__ if kind else ""))
        else:
            self.events.append((RETURN, place, _answer(answer), self.detail and text(answer)))
        self.place = self.waiting.pop()[2]
        if not self.waiting:
            self._finish(None if answer is RAISED else answer)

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
        if self.detail and watcher.calls >= watcher.job["detail"]:
            self._end_detail()
        # The first are sent at once for the window, in case Python itself dies or sticks.
        self.batch = min(1 + watcher.calls // 50, _BATCH) if self.detail else _BATCH

    def _look_around(self) -> None:
        """Find the grids that this search can reach, and start reporting its use of them.

        If the job asks for other walls in those grids (a `Swap`), they are put in first.
        """
        watcher, job = self._watcher, self._watcher.job
        objects = list(reachable(self._frame, watcher.sources.first_places))
        self._tables = tables = find_tables(objects)
        self._sequences = find_sequences(objects)
        self._values = [] if job["is_known"] else list(map(brief, values_at_hand(self._frame)))
        swap = job["swap"]
        if swap and watcher.sources.full_names[self._function] in swap["functions"]:
            swap_walls(tables, swap["grids"], swap["changes"])
        firsts = [id(table.source) for table in tables]
        self._grids = [{**t.report(), "table": firsts.index(id(t.source))} for t in tables]
        if not watcher.reported[self._key[0]]:
            watcher.max_calls += 8 * max((sum(map(len, g["rows"])) for g in self._grids), default=0)
        self.reads = ReadReporter(
            self.events,
            tables,
            job["reads"],
            self._end_reads,
            lambda: watcher.calls + self.unsent_calls,
        )
        # Tasks that take turns are not inside one another, and a loop may not be a search at all.
        self.reads.hides_reads = not isinstance(self, LiveLoop) and self._key[1] == self.thread
        watcher.reading.append(self.reads)
        if not job["is_known"]:
            self._writes = WriteReporter(self.events, tables, self._grids)
            watcher.writing.append(self._writes)
        if watcher.calls < job["detail"]:
            self.detail = DetailReporter(self.events, self._frame, tables, self._end_detail)

    def _begin(self) -> None:
        watcher = self._watcher
        if self._is_reported and self._id is None:
            if self._grids is None:
                self._look_around()
            self._id = next(watcher.ids)
            watcher.reported[self._key[0]] += 1
            watcher.channel.send(
                "begin", id=self._id, place=self._origin, grids=self._grids, values=self._values
            )
            self.batch = 1 if self.detail else _BATCH

    def _finish(self, result: Any) -> None:
        watcher = self._watcher
        if self._id is not None:
            self.send()
            grids = [table.report() for table in self._tables]
            watcher.channel.send("finish", id=self._id, grids=grids, result=whole(result))
        else:
            watcher.false_alarms[self._key[0]] += 1
            watcher.calls += self.unsent_calls * self._is_real
        self._end_reads()
        self._end_detail()
        watcher.running.pop(self._key, None)

    def _end_reads(self) -> None:
        if self.reads:
            self._watcher.reading.remove(self.reads)
            self.reads = None
        self._end_writes()

    def _end_detail(self) -> None:
        if self.detail:
            self.events.append((NO_MORE_DETAIL,))
            self.detail = None
        self._end_writes()

    def _end_writes(self) -> None:
        if self._writes and not (self.reads or self.detail):
            self._watcher.writing.remove(self._writes)
            self._writes = None


class LiveLoop(LiveRun):
    """A student's loop that may be a search. Each iteration is reported as if it were a call."""

    def __init__(self, watcher: Watcher, key: Key, frame: FrameType, holder: int) -> None:
        super().__init__(watcher, key, frame, holder)
        self._is_over, self._first_reads = not self.reads, self.reads
        self._glances: deque[object] = deque([None], _IDLE_GLANCES)
        if self.reads:
            self._frontiers = FrontierReporter(self.events, frame, self._sequences)
            self.waiting.append([CALL, holder, self._origin])
            self.events.append(self.waiting[0])

    def next_pass(self, event: list[Any]) -> list[Any]:
        """Start one iteration of the student's loop, and return `event`, which reports it.

        The loop fills in the event's values as it assigns its variables.
        """
        if self._is_over:
            return event
        if not self._reports_items():  # as nearly all of a long search is
            self.events.append((RETURN, event[2], None))
        else:
            self.end_pass(event[2], None)
            if not self._is_real and self.unsent_calls > _MOST_UNPROVED_PASSES:
                self.leave(0, None)
                return event
            self.waiting.append(event)
        if self._is_real and len(self.events) >= self.batch:
            self.send()
            if self._watcher.calls > self._watcher.max_calls:
                self._watcher.stop(protocol.CALLS)
        self.events.append(event)
        self.unsent_calls += 1
        return event

    def end_pass(self, place: int, answer: Any) -> None:
        """End an iteration of the student's loop."""
        if len(self.waiting) > 1:
            super().leave(place, answer)
        self.look_at_sequences()

    def look_at_sequences(self) -> None:
        """Report how the loop's sequences have changed, and see if it has proved to be a search.

        It has, if it reads a grid and changes a list, or takes from a list with a grid at hand.
        """
        if not self._is_over and self._reports_items():
            if not self._frontiers.report():
                self._end_detail()
            if self._frontiers.has_changed and self._first_reads and not self._is_real:
                takes = bool(self._tables and self._frontiers.shrunk)
                self._is_real = self._first_reads.has_read or takes
                if self._is_real:
                    self._watcher.loops.append(self)
                    self._begin()

    def is_busy(self) -> bool:
        """Tell whether the loop's sequences have changed in the last few times that we asked.

        A window's main loop may hold a search, and goes on when that has ended.
        """
        self._glances.append(self._frontiers.glance())
        return len(set(self._glances)) > 1

    def _reports_items(self) -> bool:
        """Tell whether the changes to the loop's sequences are still wanted."""
        is_watched = (self.reads or self.detail) and not self._watcher.job["is_known"]
        return bool(is_watched or not self._is_real)

    def end_loop(self, place: int) -> None:
        """Note that the loop has ended. A search's report stays open until its function returns."""
        self.end_pass(place, None)
        self._end_reads()
        if self._is_real and not self._is_over:
            self._frontiers.report_what_is_left()
            self.send()
        else:
            self.leave(place, None)

    def fail(self, place: int) -> None:
        """Report that the loop's search has ended, because an exception broke out of the loop."""
        self.end_pass(place, RAISED)
        self.leave(place, RAISED)

    def leave(self, place: int, answer: Any) -> None:
        if not self._is_over:
            self._is_over = True
            if self._is_real:
                self._watcher.loops.remove(self)
            del self.waiting[1:]
            super().leave(place, answer)


def _current_task() -> int:
    """Return the identity of the current asyncio task, or 0 outside any."""
    try:
        return id(sys.modules["asyncio"].current_task())
    except (KeyError, RuntimeError):
        return 0


def _answer(value: Any) -> Any:
    """Summarise the value that a student's function returned, to be sent in a report.

    Only a result of None gives None.
    """
    small = brief(value)
    return text(value) if small is None else small
