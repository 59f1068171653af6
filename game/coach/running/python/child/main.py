"""The entry point of the process that runs a student's Python program, once for each request."""

# ruff: noqa: PTH109, PTH120

import gc
import os
import sys
import threading
import warnings
from contextlib import suppress
from importlib import import_module
from importlib.machinery import PathFinder

from game.coach.running.confinement.audit import install_audit_hook
from game.coach.running.protocol import MAX_WRITTEN
from game.coach.running.python.child.channel import Channel
from game.coach.running.python.child.files import Files
from game.coach.running.python.child.importing import Sources
from game.coach.running.python.child.job import RunningJob
from game.coach.running.python.child.stand_ins.finder import StandIns, skip_waits
from game.coach.running.python.child.streams import Streams
from game.coach.running.python.interpreter_info import library_folders
from game.memory import memory_cap

if sys.platform != "win32":
    import resource

_MB = 1 << 20
_LARGEST_STACK = (255 if sys.platform == "win32" else 1024) * _MB
_FRAMES = 512 * _MB  # which `in_one_block` reserves
_OBJECTS_BETWEEN_COLLECTIONS = 1_000_000


def main(path: str, writable: str) -> None:
    leave, channel, folder = os._exit, Channel(), os.getcwd()
    sources = Sources(channel, os.path.dirname(path))
    streams = Streams()
    files = Files(channel, sources, streams, writable)
    stand_ins = StandIns(sources.graph, may_press=bool(writable))
    at = sys.meta_path.index(PathFinder)
    sys.meta_path[at:at] = stand_ins, sources
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)  # or it searches the waiting calls over and over
    sys.dont_write_bytecode = True
    warnings.simplefilter("ignore", SyntaxWarning)
    skip_waits(is_confined=bool(writable))
    for name in [name for name in sys.modules if name.partition(".")[0] == "game"]:
        del sys.modules[name]  # the program may have a game.py of its own
    libraries = list(sys.path)
    if writable:
        install_audit_hook(writable, library_folders())
    elif sys.platform != "win32":

        def carry_on_alone() -> None:
            channel.hang_up()
            streams.leave_to_parent()
            os._exit = leave

        os.register_at_fork(after_in_child=carry_on_alone)
    gc.freeze()
    while job := channel.next_job():
        sources.detail, sources.edit = bool(job["detail"]), job["edit"]
        sources.is_swapping, sources.is_redrawing = bool(job["swap"]), bool(job["redrawing"])
        if job["seed"] is not None:
            sys.path[:] = libraries
            import_module("random").seed(job["seed"])
        sys.path[:] = os.path.dirname(path), *libraries
        os.chdir(folder)
        _set_limits(job["limits"], is_confined=bool(writable))
        running = RunningJob(channel, sources, streams, files, stand_ins, path, job, bool(writable))
        running.run()
    leave(0)


def _set_limits(limits: dict[str, int], is_confined: bool) -> None:
    # A call that passes through a built-in, such as any(), takes room on the thread's own stack.
    stack = min(16 * _MB + 1024 * (limits["depth"] or 200_000), _LARGEST_STACK)
    if cap := memory_cap():
        stack = min(stack, cap // 8)
    threading.stack_size(stack // _MB * _MB)
    if sys.platform != "win32":
        wanted = {resource.RLIMIT_DATA: limits["memory"] + stack + _FRAMES, resource.RLIMIT_CORE: 0}
        if is_confined:
            wanted[resource.RLIMIT_FSIZE] = 2 * MAX_WRITTEN  # the parent watches the total
        for limit, most in wanted.items():
            with suppress(ValueError, OSError):  # a tighter limit is already in force
                resource.setrlimit(limit, (most, resource.getrlimit(limit)[1]))
