"""Sandboxes a process on Linux: Landlock guards files, and seccomp blocks other system calls."""

import errno
import os
from collections.abc import Iterable
from contextlib import suppress
from functools import cache
from pathlib import Path

from landlock import FSAccess, Ruleset

from game.jobs import in_thread, run_to_end

_READ_FILE = FSAccess.READ_FILE | FSAccess.EXECUTE
_READ_FOLDER = _READ_FILE | FSAccess.READ_DIR
_WRITE_FILE = FSAccess.READ_FILE | FSAccess.WRITE_FILE | FSAccess.TRUNCATE
# Plain files and folders only: a link or a device could lead the grader astray afterwards.
_WRITE_FOLDER = (
    _WRITE_FILE
    | FSAccess.READ_DIR
    | FSAccess.MAKE_REG
    | FSAccess.MAKE_DIR
    | FSAccess.REMOVE_FILE
    | FSAccess.REMOVE_DIR
    | FSAccess.REFER
)

_REFUSED_CALLS = (
    *("socket", "connect", "sendmsg", "sendmmsg", "io_uring_setup"),
    *("kill", "tkill", "tgkill", "rt_sigqueueinfo", "rt_tgsigqueueinfo", "pidfd_send_signal"),
    *("truncate", "truncate64", "openat2"),  # Landlock guards a file's length only from version 3
)
# No Landlock guards a file's mode, owner or times. These calls succeed and do nothing,
# so that a program can still copy its own files.
_IGNORED_CALLS = (
    *("chmod", "fchmod", "fchmodat", "chown", "fchown", "lchown", "fchownat"),
    *("utime", "utimes", "futimesat", "utimensat"),
    *("setxattr", "fsetxattr", "lsetxattr", "removexattr", "fremovexattr", "lremovexattr"),
    # fchmodat2, setxattrat, removexattrat and file_setattr, which an old libseccomp cannot name.
    *(452, 463, 466, 469),
)
# Here a library may be missing, or a container may refuse the calls.
_UNAVAILABLE = OSError, RuntimeError, ValueError


@cache
def is_available() -> bool:
    """Tell whether Landlock and seccomp both work here, by trying them on a spare thread."""
    return run_to_end(in_thread(lambda: restrict_this_thread(None, [])))


def restrict_this_thread(scratch: Path | None, readable: Iterable[Path]) -> bool:
    """Apply Landlock and seccomp, where they exist. Return whether both were applied.

    They bind this thread, and any process that it starts.
    """
    has_seccomp = False
    with suppress(*_UNAVAILABLE):
        _restrict_calls()
        has_seccomp = True
    try:
        rules = Ruleset()
    except _UNAVAILABLE:
        return False
    _restrict_files(rules, scratch, readable)  # last, since loading libseccomp reads files
    return has_seccomp


def _restrict_files(rules: Ruleset, scratch: Path | None, readable: Iterable[Path]) -> None:
    known = rules.restrict_rules  # an older kernel knows fewer rights
    try:
        rules.allow(*filter(None, [scratch]), rules=_WRITE_FOLDER & known)
        rules.allow(os.devnull, rules=_WRITE_FILE & known)
        for path in readable:
            with suppress(FileNotFoundError, PermissionError):
                rules.allow(path, rules=_READ_FOLDER if path.is_dir() else _READ_FILE)
        rules.apply()
    finally:
        os.close(rules._fd)  # the library leaves it open


def _restrict_calls() -> None:
    """Use seccomp to block the system calls for networks, signals and a file's metadata.

    libseccomp also ends a thread that uses another processor's calls, such as x32's.
    """
    import pyseccomp as seccomp  # it fails here if libseccomp is not installed

    rules, refuse = seccomp.SyscallFilter(seccomp.ALLOW), seccomp.ERRNO(errno.EACCES)
    for calls, action in (_REFUSED_CALLS, refuse), (_IGNORED_CALLS, seccomp.ERRNO(0)):
        for call in calls:
            rules.add_rule(action, call)
    rules.add_rule(refuse, "sendto", seccomp.Arg(4, seccomp.NE, 0))  # with an address
    # Opening with O_TRUNC empties a file, even if it is not opened for writing.
    for call, flags in ("open", 1), ("openat", 2):
        for mode in os.O_RDONLY, os.O_ACCMODE:
            empties = seccomp.Arg(
                flags, seccomp.MASKED_EQ, os.O_TRUNC | os.O_ACCMODE, os.O_TRUNC | mode
            )
            rules.add_rule(refuse, call, empties)
    rules.load()
