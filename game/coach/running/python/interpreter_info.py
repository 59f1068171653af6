"""A script that prints the version and library folders of whichever Python (3.6 on) runs it."""

# ruff: noqa: PTH118, PTH119, PTH120

import json
import os
import site
import sys
from typing import Any

_LIBRARY_FOLDERS = "site-packages", "dist-packages", "lib-dynload", "DLLs"


def library_folders() -> "list[str]":
    """List the folders of Python and its packages. The rest of `sys.path` may be private."""
    installed = [path for path in sys.path if os.path.basename(path) in _LIBRARY_FOLDERS]
    return [os.path.dirname(os.__file__), *installed]


def describe() -> "dict[str, Any]":
    """Return the fields of an `Interpreter` for this Python."""
    folders = list(filter(os.path.isdir, library_folders()))
    shared = [os.path.join(sys.base_prefix, name) for name in ("lib", "lib64")]
    return {
        "executable": sys.executable,
        "version": list(sys.version_info[:2]),
        "modules": [name.partition(".")[0] for path in folders for name in os.listdir(path)],  # noqa: PTH208
        "libraries": [*folders, *shared, os.path.join(sys.prefix, "pyvenv.cfg")],
        "user_base": site.getuserbase(),
    }


if __name__ == "__main__":
    print(json.dumps(describe()))
