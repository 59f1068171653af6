"""What Linux enforces: Landlock for files and signals, and seccomp for what Landlock leaves out."""

import errno
import os
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

import landlockpy
import seccompy
from landlockpy import AccessFS, Scope

_READ_FILE = AccessFS.READ_FILE | AccessFS.EXECUTE
_READ_FOLDER = _READ_FILE | AccessFS.READ_DIR
_WRITE_FILE = AccessFS.READ_FILE | AccessFS.WRITE_FILE | AccessFS.TRUNCATE
# Plain files and folders only: a link or a device could lead the grader astray afterwards.
_WRITE_FOLDER = (
    _WRITE_FILE
    | AccessFS.READ_DIR
    | AccessFS.MAKE_REG
    | AccessFS.MAKE_DIR
    | AccessFS.REMOVE_FILE
    | AccessFS.REMOVE_DIR
    | AccessFS.REFER
)

# Older kernels' Landlock knows nothing of sockets or truncation.
_REFUSED_CALLS = "socket", "io_uring_setup", "truncate"
# No Landlock guards a file's mode, owner or times. These calls succeed and do nothing,
# so that a program can still copy its own files.
_IGNORED_CALLS = (
    *("chmod", "fchmod", "fchmodat", "fchmodat2", "chown", "fchown", "lchown", "fchownat"),
    *("utime", "utimes", "futimesat", "utimensat", "file_setattr"),
    *("setxattr", "fsetxattr", "lsetxattr", "setxattrat"),
    *("removexattr", "fremovexattr", "lremovexattr", "removexattrat"),
)


def has_landlock() -> bool:
    try:
        return landlockpy.supported()
    except OSError:  # a container may refuse the question itself
        return False


def restrict_this_thread(scratch: Path, readable: Iterable[Path]) -> None:
    """There is no way back, for this thread or for any process that it starts."""
    with suppress(seccompy.UnsupportedError):
        _restrict_calls()
    if has_landlock():  # last, since each library reads files as it is first used
        _restrict_files(scratch, readable)


def _restrict_files(scratch: Path, readable: Iterable[Path]) -> None:
    with landlockpy.Ruleset(scoped=Scope.SIGNAL | Scope.ABSTRACT_UNIX_SOCKET) as rules:
        rules.allow_path(scratch, _WRITE_FOLDER)
        rules.allow_path(os.devnull, _WRITE_FILE)
        for path in readable:
            with suppress(FileNotFoundError, PermissionError):
                rules.allow_path(path, _READ_FOLDER if path.is_dir() else _READ_FILE)
        rules.restrict()


def _restrict_calls() -> None:
    rules = seccompy.Filter()
    for calls, error in (_REFUSED_CALLS, errno.EACCES), (_IGNORED_CALLS, 0):
        for call in calls:
            with suppress(ValueError):  # this processor has no such call
                rules.errno(call, error)
    rules.load()
