"""Starts a process inside the sandbox, so that it is restricted before any of its code runs."""

import os
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from game.coach.running.confinement.audit import SYSTEM_PATHS
from game.jobs import in_thread, run_to_end

if sys.platform == "linux":
    from game.coach.running.confinement import kernel

# The rest of the environment may hold the teacher's passwords.
_HARMLESS_VARIABLES = (
    *("PATH", "LANG", "LC_ALL", "LC_CTYPE", "TZ", "LD_LIBRARY_PATH", "JAVA_HOME"),
    *("SYSTEMROOT", "SYSTEMDRIVE", "WINDIR", "PATHEXT"),
)
_FOLDER_VARIABLES = "HOME", "USERPROFILE", "TMPDIR", "TEMP", "TMP"


def kernel_confines() -> bool:
    """Tell whether the operating system can sandbox a program, whatever its language."""
    if sys.platform == "linux":
        return kernel.is_available()
    else:  # noqa: RET505  (mypy follows the platform only through an else)
        return False


def start_confined(
    command: Sequence[str],
    scratch: Path,
    readable: Sequence[Path] = (),
    env: dict[str, str] | None = None,
    **options: Any,
) -> "subprocess.Popen[bytes]":
    """Start a process that may change only `scratch`. `env` is added to a bare environment.

    It may also read `readable` and the system's libraries.
    """
    environment = {name: os.environ[name] for name in _HARMLESS_VARIABLES if name in os.environ}
    environment |= dict.fromkeys(_FOLDER_VARIABLES, str(scratch)) | (env or {})

    def start() -> "subprocess.Popen[bytes]":
        if sys.platform == "linux":
            kernel.restrict_this_thread(scratch, [Path(command[0]), *readable, *_libraries()])
        return subprocess.Popen(command, env=environment, **options)

    # The kernel restricts one thread, and the child inherits that. The thread is then thrown away.
    return run_to_end(in_thread(start))


def _libraries() -> list[Path]:
    settings = (path for name in ("java*", "python*") for path in Path("/etc").glob(name))
    return [*map(Path, SYSTEM_PATHS), *settings]
