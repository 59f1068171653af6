"""Sets the limits, then tries the solver on each maze until one limit is hit."""

import json
import mmap
import os
import sys
import threading
import time
from contextlib import suppress
from typing import Any

from game.coach.child import protocol
from game.coach.child.attempt import Attempt

_FORBIDDEN = frozenset(
    ["subprocess.Popen"]
    + [f"os.{name}" for name in ("fork", "forkpty", "exec", "posix_spawn", "spawn", "system")]
    + ["os.kill", "os.killpg"]
)


def main() -> None:
    # Plain open(): importing pathlib would add a quarter to the cost of starting up.
    with open(protocol.JOB, "rb") as file:  # noqa: PTH123
        job = json.load(file)
    with open(protocol.LOG, "r+b") as file:  # noqa: PTH123
        log = memoryview(mmap.mmap(file.fileno(), 0)).cast("i")
    with open(protocol.RESULTS, "w", encoding="ascii") as results:  # noqa: PTH123
        os.chdir("work")
        _set_limits(job)
        _prepare_python(job)
        for case in job["cases"]:
            result = Attempt(job, case, log).run()
            print(json.dumps(result), file=results, flush=True)
            if "limit" in result:
                break
    os._exit(0)  # wait for none of the solver's threads


def _set_limits(job: dict[str, Any]) -> None:
    if sys.platform != "win32":
        import resource

        for limit, most in (
            (resource.RLIMIT_AS, job["memory"]),
            (resource.RLIMIT_FSIZE, job["file_size"]),
            (resource.RLIMIT_CPU, job["cpu_seconds"]),  # in case the parent is no longer there
            (resource.RLIMIT_CORE, 0),
        ):
            with suppress(ValueError, OSError):  # a tighter limit is already in force
                resource.setrlimit(limit, (most, most))
    sys.addaudithook(_refuse_processes)


def _refuse_processes(event: str, _: object) -> None:
    if event in _FORBIDDEN:
        raise PermissionError("a solver may not start or stop other programs")


def _prepare_python(job: dict[str, Any]) -> None:
    """Let a correct solver go as deep as its maze, whatever it does to animate itself."""
    sys.setrecursionlimit(2**30)  # the spy limits the depth instead
    threading.stack_size(job["stack"])
    sys.path.append(job["folder"])  # last, so that a classmate's random.py hides nothing
    sys.argv = [job["filename"]]
    sys.dont_write_bytecode = True
    for module, name in (sys, "setrecursionlimit"), (time, "sleep"), (os, "system"):
        setattr(module, name, lambda *_: 0)
