"""Lists a folder, to complete a file name as it is typed."""

import os
import re
from contextlib import suppress
from pathlib import Path


def split_name(typed: str) -> tuple[str, str]:
    """Split a typed path into its folder, with the last slash, and the start of a name."""
    start = os.path.basename(typed)  # noqa: PTH119
    return typed.removesuffix(start), start


def names_in(folder: Path, start: str = "") -> list[str]:
    """List the names in `folder` that begin with `start`, folders first.

    Hidden names, such as `.git`, are left out if `start` is empty.
    """
    names = []
    with suppress(OSError, ValueError), os.scandir(os.path.expanduser(folder)) as entries:  # noqa: PTH111
        for entry in entries:
            is_hidden = entry.name.startswith((".", "__pycache__")) and not start
            if entry.name.casefold().startswith(start.casefold()) and not is_hidden:
                with suppress(OSError):  # such as a link that leads to itself
                    names.append(entry.name + os.sep * entry.is_dir())
    return sorted(names, key=_folders_first_and_2_before_10)


def is_folder_name(name: str) -> bool:
    return name.endswith(os.sep)


def _folders_first_and_2_before_10(name: str) -> tuple[bool, str]:
    return not is_folder_name(name), re.sub(r"\d+", lambda n: n[0].zfill(12), name.casefold())
