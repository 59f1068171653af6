"""Solvers that ship with Backtrack: a correct one, and bugs to find."""

from pathlib import Path
from typing import NamedTuple

from game.maze.bundled import bundled


class Lesson(NamedTuple):
    """A bundled solver, and the level that shows what it does."""

    path: Path
    level: str


def lessons() -> dict[str, Lesson]:
    """By title. The titles do not give the bugs away."""
    found = {}
    for path in sorted((bundled("levels") / "lessons").glob("*.py")):
        level = path.read_text(encoding="utf-8").partition("python -m game ")[2].split()[0]
        title = "correct" if path.stem == "correct" else f"bug {path.stem.removeprefix('bug')}"
        found[title] = Lesson(path, level)
    return dict(sorted(found.items(), key=lambda item: item[0] != "correct"))
