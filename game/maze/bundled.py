"""Finds the levels and assets that ship with Backtrack."""

import os
from pathlib import Path, PureWindowsPath

_PACKAGE = Path(__file__).parents[1]

COURSE_LEVELS = ("m1", "m2", "m3")


def bundled(folder: str) -> Path:
    """Return the path of Backtrack's `levels` or `assets` folder.

    The folder is inside the package when installed, and beside the package in a checkout.
    """
    inside = _PACKAGE / folder
    return inside if inside.is_dir() else _PACKAGE.parent / folder


def levels() -> dict[str, Path]:
    """List every bundled level by name, the course mazes first."""
    paths = sorted(bundled("levels").glob("*.txt"), key=lambda p: (p.stem not in COURSE_LEVELS, p))
    return {path.stem: path for path in paths}


def locate(name: str) -> Path:
    """Return the path that a user means: their file if it exists, or else a bundled level."""
    path = Path(name)
    if os.path.exists(path):  # noqa: PTH110 (Path.exists raises if it may not look)
        return path
    typed = PureWindowsPath(name)  # which takes either kind of slash
    below = typed.relative_to("levels") if typed.is_relative_to("levels") else typed
    inside = bundled("levels") / below.as_posix()
    return next(filter(os.path.exists, (inside, Path(f"{inside}.txt"))), path)
