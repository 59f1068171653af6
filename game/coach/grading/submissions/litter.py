"""Lists a student's files, leaving out junk from editors, zip tools and package managers."""

import os
import re
from collections.abc import Iterator
from pathlib import Path

_LITTER = re.compile(
    r"\..*|~\$.*|#.*#|.*~|.*\.(pyc|swp|bak|orig|iml|egg-info)"
    r"|__pycache__|__MACOSX|venv|site-packages|node_modules|Thumbs\.db|desktop\.ini",
    re.IGNORECASE,
)
ENVIRONMENT_MARKERS = "pyvenv.cfg", "conda-meta"


def is_litter(name: str) -> bool:
    return bool(_LITTER.fullmatch(name))


def entries_of(folder: Path) -> list[Path]:
    """List what a folder holds, leaving out virtual environments and junk such as `.DS_Store`."""
    return sorted(
        path for path in folder.iterdir() if not is_litter(path.name) and not _is_environment(path)
    )


def files_under(folder: Path) -> Iterator[Path]:
    """Yield a folder's files at any depth.

    Links are left out, since a link could lead to another student's files.
    """
    folders = [folder]
    while folders:
        for path in entries_of(folders.pop()):
            if path.is_symlink():
                continue
            if path.is_dir():
                folders.append(path)
            elif path.is_file():
                yield path


def _is_environment(path: Path) -> bool:
    # os.path's test answers False for a folder that cannot be read, where Path's would raise.
    return any(os.path.lexists(path / marker) for marker in ENVIRONMENT_MARKERS)
