"""Sandboxes a Python program with an audit hook, which Python calls before it opens a file, say.

This runs in the program's process, so it imports little. A program that sets out to get round an
audit hook can. On Linux it then meets the kernel.
"""

import errno
import os
import sys
from collections.abc import Iterable
from contextlib import suppress
from typing import Any, NoReturn

# What any program may need in order to run. None of these holds a user's own files.
SYSTEM_PATHS = [
    *("/lib", "/lib64", "/usr/lib", "/usr/lib64", "/usr/local/lib", "/usr/share", "/nix/store"),
    *("/etc/ld.so.cache", "/etc/localtime", "/etc/timezone", "/etc/crypto-policies"),
    # Not the whole of /proc, which shows the environment of every process.
    *("/proc/cpuinfo", "/proc/meminfo", "/proc/stat", "/proc/sys/vm"),
    *("/sys/devices/system", "/sys/fs/cgroup", "/sys/kernel/mm"),
    *("/dev/random", "/dev/urandom", "/dev/zero"),
]

_NO_PROGRAMS = "a solver may not start or stop other programs"
_NO_CONNECTIONS = "a solver may not open connections"
_REFUSED = {
    **dict.fromkeys(["subprocess.Popen", "_winapi.CreateProcess", "os.startfile"], _NO_PROGRAMS),
    **dict.fromkeys(["os.fork", "os.forkpty", "os.exec", "os.posix_spawn"], _NO_PROGRAMS),
    **dict.fromkeys(["os.spawn", "os.system", "os.kill", "os.killpg"], _NO_PROGRAMS),
    **dict.fromkeys(["socket.connect", "socket.bind", "socket.sendto"], _NO_CONNECTIONS),
    **dict.fromkeys(["socket.sendmsg", "socket.getaddrinfo"], _NO_CONNECTIONS),
    **dict.fromkeys(["socket.gethostbyname", "socket.gethostbyaddr"], _NO_CONNECTIONS),
}
# For each event that changes files, how many of its first arguments are paths.
_CHANGES = {
    **dict.fromkeys(["os.remove", "os.rmdir", "os.mkdir", "os.truncate", "shutil.rmtree"], 1),
    **dict.fromkeys(["os.chmod", "os.chown", "os.chflags", "os.utime", "sqlite3.connect"], 1),
    **dict.fromkeys(["os.setxattr", "os.removexattr"], 1),
    **dict.fromkeys(["os.rename", "os.link", "os.symlink", "_winapi.CopyFile2"], 2),
}
_WATCHED = frozenset([*_REFUSED, *_CHANGES, "open", "os.listdir", "os.scandir"])
_WRITING = os.O_WRONLY | os.O_RDWR | os.O_CREAT | os.O_TRUNC


def install_audit_hook(scratch: str, libraries: Iterable[str]) -> None:
    """Let this process change only `scratch`, and read only that and `libraries`."""
    writable = tuple(map(_as_folder, [scratch, os.devnull, "/dev/stdout", "/dev/stderr"]))
    readable = writable + tuple(map(_as_folder, ["/dev/stdin", *libraries, *SYSTEM_PATHS]))

    def check(event: str, arguments: tuple[Any, ...]) -> None:
        if event not in _WATCHED:
            return
        if event in _REFUSED:
            raise PermissionError(_REFUSED[event])
        changes = event in _CHANGES or (event == "open" and arguments[2] & _WRITING)
        for path in arguments[: _CHANGES.get(event, 1)]:
            if path is None or isinstance(path, int):  # the current folder, or an open file
                continue
            if not _as_folder(path).startswith(writable if changes else readable):
                raise PermissionError(errno.EACCES, "a solver may use only its own files", path)

    sys.addaudithook(check)
    # multiprocessing starts its processes with this, which no hook sees.
    with suppress(ImportError):
        vars(__import__("_posixsubprocess"))["fork_exec"] = _refuse_to_start


def _refuse_to_start(*_: object) -> NoReturn:
    raise PermissionError(_NO_PROGRAMS)


def _as_folder(path: str) -> str:
    """Return the real path with a slash added, so that /class/al does not match /class/alice."""
    return os.path.normcase(os.path.realpath(os.fsdecode(path))) + os.sep
