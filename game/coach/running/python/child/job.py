"""Runs a student's program once from the start, in a thread, and stops it if it passes a limit."""

import atexit
import gc
import os
import sys
import threading
import time
from contextlib import suppress
from functools import partial
from types import GeneratorType, ModuleType
from typing import Any, NoReturn

from game.coach.running import protocol
from game.coach.running.python import notebooks
from game.coach.running.python.child.channel import Channel
from game.coach.running.python.child.errors import NotDefinedError, describe
from game.coach.running.python.child.files import Files
from game.coach.running.python.child.importing import Sources
from game.coach.running.python.child.runs import Watcher
from game.coach.running.python.child.stand_ins.finder import StandIns
from game.coach.running.python.child.streams import Streams
from game.coach.running.python.child.tables import Table
from game.coach.running.python.child.values import text
from game.memory import in_one_block, memory_cap

_exit = os._exit
_set_pythons_limit = sys.setrecursionlimit
_TICK = 0.1  # seconds
_WALL_CLOCK_FACTOR = 4  # a program that waits uses no CPU, and a busy machine gives it less
_FLOOD = 2_000_000  # characters that are printed with no call between them
_SHALLOW = 20_000  # calls
_MOST_UNANSWERED = 100
_LONGEST_IMPORT = 600  # ticks; matplotlib first looks at every font
_WAYS_TO_SPAWN = "fork", "spawn_win32"  # the others import the first
_FRAMES_PER_CALL = 8  # room for decorators, generator expressions and our own hooks


class Stopped(BaseException):
    """Raised inside a student's program that passes a limit, to stop it but not its process."""


class RunningJob:
    def __init__(
        self,
        channel: Channel,
        sources: Sources,
        streams: Streams,
        files: Files,
        stand_ins: StandIns,
        path: str,
        job: dict[str, Any],
        is_confined: bool,
    ) -> None:
        self._streams, self._files, self._stand_ins = streams, files, stand_ins
        self._is_confined = is_confined
        self._channel, self._sources, self._path, self._job = channel, sources, path, job
        self.watcher = Watcher(channel, sources, job, self._stop)
        self._ending: dict[str, Any] = {}
        self._unanswered = 0
        is_shallow = 0 < job["limits"]["depth"] < _SHALLOW
        work = self._work if is_shallow or memory_cap() else partial(in_one_block, self._work)
        self._worker = threading.Thread(target=work)

    def run(self) -> None:
        self.watcher.install()
        self._streams.connect(self._read, self.watcher.print)
        self._stand_ins.start(self.watcher, self._job["seed"])
        sys.argv = [self._path, *self._job["args"]]
        sys.setrecursionlimit = self._set_depth
        sys.getrecursionlimit = lambda: self.watcher.max_depth
        os._exit = lambda status: self._end_now(exited=True)
        threading.excepthook = lambda failure: self._fail(failure.exc_value)
        _set_pythons_limit(_FRAMES_PER_CALL * self.watcher.max_depth + 1000)
        self._worker.start()
        self._keep_watch()
        self._streams.catch_up()
        if (self.watcher.running and not self._channel.is_muted) or threading.active_count() > 1:
            self._end_now()
        self._send_end()

    def _work(self) -> None:
        try:
            if self._job["call"]:
                self._call()
            else:
                self._load("__main__")
        except BaseException as error:
            self._fail(error)
        with suppress(Exception):
            sys.stdout.flush()
        while others := [thread for thread in threading.enumerate() if self._awaits(thread)]:
            # The idle threads of a pool end only when they are told that Python is exiting.
            for at_exit in getattr(threading, "_threading_atexits", ()):
                at_exit()
            self._ending["last"] = True
            others[0].join()
        self._exit_as_python_does()

    def _exit_as_python_does(self) -> None:
        """Run the exit handlers, and let go of the program's objects, which closes its files."""
        atexit._run_exitfuncs()
        self._files.flush()
        if threading.active_count() > 2:  # a daemon may still be using them
            return
        self.watcher.is_reporting = False
        while self._sources.modules:
            names = vars(sys.modules.pop(self._sources.modules.pop(), ModuleType("gone")))
            # A __del__ method may use any other global, so the objects that have one go first.
            for name in sorted(names, key=lambda name: hasattr(type(names[name]), "__del__"))[::-1]:
                if not (callable(names[name]) or isinstance(names[name], ModuleType)):
                    names[name] = None
        gc.collect(0 if self._is_confined else 2)  # 0: only what this job has made
        self._files.flush()
        self._files.forget()

    def _awaits(self, thread: threading.Thread) -> bool:
        return not thread.daemon and thread not in (self._worker, threading.main_thread())

    def _load(self, name: str) -> None:
        module = sys.modules[name] = ModuleType(name)
        module.__file__ = self._path
        self._sources.modules.append(name)
        if self._path.endswith(notebooks.SUFFIX):
            vars(module)["display"] = print
        for part in self._sources.parts(self._path):
            exec(self._sources.code(part), vars(module))

    def _call(self) -> None:
        job, name = self._job, "student"
        wanted = job["call"].partition("(")[0].partition(".")[0].strip()
        self._ending["unloaded"] = True
        self.watcher.is_reporting = False
        try:
            self._load(name)
        except Stopped:
            raise
        except BaseException:
            # A demonstration at the foot of the file may want a user. It is not the solver.
            if wanted not in vars(sys.modules[name]):
                raise
        if wanted not in vars(sys.modules[name]):
            raise NotDefinedError(f"the file must define {job['call']}")
        del self._ending["unloaded"]
        self.watcher.is_reporting = True
        maze = list(map(list, job["rows"]))
        (row, col), finish = job["start"], tuple(job["finish"])
        given = {"maze": maze, "row": row, "col": col, "start": (row, col), "finish": finish}
        own = vars(sys.modules[name])  # its function may itself be called `start` or `maze`
        answer = eval(job["call"].replace(wanted, "_", 1), own | given | {"_": own[wanted]})
        is_generator = isinstance(answer, GeneratorType)
        shown = "a generator" if is_generator else text(answer)
        rows = Table("maze", maze).report()["rows"]
        if not self._channel.is_muted:
            self._ending.update(
                answer=bool(answer), shown=shown, is_generator=is_generator, grid=rows
            )

    def _fail(self, error: BaseException | None) -> None:
        if self._channel.is_muted:
            return
        if isinstance(error, SystemExit):
            self._ending["exited"] = True
        elif error:
            described = describe(error, self._sources, self._is_confined)
            if isinstance(error, ValueError) and self._stand_ins.user.has_left_a_box_empty:
                described["cause"] = protocol.NO_INPUT
            if isinstance(error, MemoryError):
                self._ending.update(limit=protocol.MEMORY, place=described["place"])
            elif isinstance(error, RecursionError) and self._is_pythons_own_limit():
                self._ending.update(limit=protocol.NESTING, place=described["place"])
            else:
                self._ending.setdefault("error", described)

    def _is_pythons_own_limit(self) -> bool:
        """Tell whether a RecursionError came from Python's own limit, and not from ours.

        From Python 3.12, calls that pass through a built-in such as any() have a fixed limit.
        """
        return self.watcher.calls > 100 and not self.watcher.went_too_deep

    def _set_depth(self, depth: int) -> None:
        if not self._job["limits"]["depth"]:
            self.watcher.max_depth = depth
            _set_pythons_limit(min(_FRAMES_PER_CALL * depth + 1000, 2**31 - 1))

    def _read(self) -> bytes:
        """Return a line of input for the program.

        If the job calls one function instead of the whole program, the line is blank.
        """
        if self._job["call"]:
            self._unanswered += not self.watcher.running
            return b"\n" if self._unanswered <= _MOST_UNANSWERED else b""
        line = b"" if self._unanswered else self._channel.ask()
        self._unanswered += not line
        if self._unanswered > _MOST_UNANSWERED:
            self._stop(protocol.INPUT)
        return line

    def _keep_watch(self) -> None:
        limits, channel = self._job["limits"], self._channel
        began = idle_since = now = time.process_time()
        progress = printed = idle_ticks = stopped_ticks = import_ticks = 0
        self._worker.join(_TICK)
        while self._worker.is_alive():
            before, now = now, time.process_time()
            if import_ticks < _LONGEST_IMPORT and self._is_importing():  # which is not its time
                import_ticks, idle_ticks = import_ticks + 1, idle_ticks - 1
                began, idle_since = began + now - before, idle_since + now - before
            idle_ticks += 1
            stopped_ticks += channel.is_muted
            if stopped_ticks > 1:  # it has caught Stopped, and carried on
                self._end_now()
            if channel.is_asking or progress != self.watcher.progress():
                progress, printed = self.watcher.progress(), channel.printed
                idle_since, idle_ticks = now, 0
            idle = max(now - idle_since, idle_ticks * _TICK / _WALL_CLOCK_FACTOR)
            if channel.printed - printed > _FLOOD:
                self._stop(protocol.OUTPUT)
            if idle > limits["idle_seconds"] or now - began > limits["seconds"]:
                self._ending["was_calling"] = 2 * idle < limits["idle_seconds"]
                self._stop(protocol.TIME)
            channel.send("alive")
            self._worker.join(_TICK)

    def _is_importing(self) -> bool:
        frame = sys._current_frames().get(self._worker.ident or 0)
        return bool(self._sources.place(frame)) and not self._sources.is_its_own_work(frame)

    def _stop(self, limit: str) -> NoReturn:
        """Stop the program at once, because it has passed `limit`.

        Only a confined program gets to run its `finally` blocks.
        """
        if not self._channel.is_muted:
            threads = [self._worker.ident or 0, *(run.thread for run in self.watcher.live_runs())]
            frame = sys._current_frames().get(threads[-1])
            self._ending.update(limit=limit, place=self._sources.place(frame))
            self._mute()
        if self._is_confined and threading.current_thread() is self._worker:
            raise Stopped
        self._files.flush()
        self._end_now()

    def _mute(self) -> None:
        """Send any events that are still waiting to be sent, and then stop reporting."""
        with self._channel.lock:
            for run in self.watcher.live_runs():
                if run.waiting:
                    run.send()
            self._channel.is_muted = True

    def _end_now(self, **ending: object) -> NoReturn:
        with self._channel.lock:
            self._mute()
            self._send_end(**ending, last=True)
            _exit(0)

    def _send_end(self, **more: object) -> None:
        spawned = any(f"multiprocessing.popen_{way}" in sys.modules for way in _WAYS_TO_SPAWN)
        ending = self._ending | self._stand_ins.ending() | more
        self._channel.send("end", **ending, spawned=spawned)
