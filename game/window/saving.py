"""Saving the maze, or a picture of it. Nothing is replaced unasked."""

from __future__ import annotations

import os
import re
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from game.maze.errors import MazeError
from game.maze.reading.source import decode, read_bytes
from game.maze.saving import saving
from game.replay.playhead import Playhead
from game.window.ui.commands import Command, choice
from game.window.ui.dialog import Column, Dialog
from game.window.ui.text_box import TextBox

if TYPE_CHECKING:
    from game.window.app import App

Then = Callable[[], object]

_PICTURES = {".png": "PNG of this moment", ".gif": "GIF of the whole run", ".svg": "SVG to print"}


def typed_name(typed: str) -> str:
    """File managers copy a path with quotes around it."""
    return os.path.expanduser(typed.strip().strip("\"'"))  # noqa: PTH111


def save(app: App, then: Then = lambda: None) -> None:
    app.scene.commit()
    if app.desk.path and _holds_just_our_maze(app, app.desk.path):
        _write(app, app.desk.path, then)
    else:
        save_as(app, then)


def save_as(app: App, then: Then = lambda: None) -> None:
    app.scene.commit()
    box = TextBox("File name", str(app.desk.path or f"{_stem(app)}.txt"))

    def confirm() -> None:
        path = _path_in(box)
        write = partial(_write, app, path, then)
        if path.absolute() == app.desk.path and _holds_just_our_maze(app, path):
            write()
        else:
            _unless_kept(app, path, write)

    buttons = [Command("Save", confirm), Command("Cancel", lambda: None)]
    app.ask(Dialog("Save the maze", "It is saved as plain # . S F text.", list, [box], buttons))


def export(app: App, playhead: Playhead) -> None:
    from game.window.export.picture import Picture, export_picture  # Pillow is slow to import

    box = TextBox("File name", f"{_stem(app)}.png")
    options = {"With code and stack": False, "Unsolved": False}

    def choose(suffix: str) -> None:
        box.set(os.path.splitext(box.text)[0] + suffix)  # noqa: PTH122

    def flip(option: str) -> None:
        options[option] = not options[option]

    def columns() -> list[Column]:
        kinds = (
            choice(words, partial(choose, s), box.text.endswith(s))
            for s, words in _PICTURES.items()
        )
        ticks = (
            Command(words, partial(flip, words), (), not box.text.endswith(useless_for), on)
            for (words, on), useless_for in zip(options.items(), (".svg", ".gif"), strict=True)
        )
        return [["Kind", *kinds], ["Options", *ticks]]

    def confirm() -> None:
        path, (panels, blank) = _path_in(box), options.values()
        at = {".png": 0 if blank else playhead.moment, ".svg": 0 if blank else None}.get(
            path.suffix.lower()
        )
        picture = Picture(path, app.desk.title, app.preferences.theme, None, at, panels)
        work = export_picture(playhead.trace, picture)
        start = partial(app.tasks.start, f"Saving {path.name}", work, lambda _: _saved(app, path))
        _unless_kept(app, path, start)

    buttons = [Command("Export", confirm), Command("Cancel", lambda: None)]
    app.ask(Dialog("Export a picture", "", columns, [box], buttons))


def _stem(app: App) -> str:
    return re.sub(r"\W+", "-", Path(app.desk.name).stem).strip("-") or "maze"


def _path_in(box: TextBox) -> Path:
    if not (name := typed_name(box.text)):
        raise MazeError("type a name for the file")
    return Path(name)


def _holds_just_our_maze(app: App, path: Path) -> bool:
    """Is the file, as it is now, the maze that we opened, in the form that we write?"""
    with suppress(MazeError):
        as_opened = str(app.desk.mazes[app.desk.page])
        return os.path.isfile(path) and decode(read_bytes(str(path))).strip() == as_opened  # noqa: PTH113
    return False


def _unless_kept(app: App, path: Path, write: Then) -> None:
    if not os.path.lexists(path):
        write()
        return
    message = f"{path} exists already. Replace it?"
    if path.absolute() == app.desk.path:
        message += " It holds other mazes, or another format, and that would be lost."
    buttons = [Command("Cancel", lambda: None), Command("Replace", write)]
    app.ask(Dialog("Replace the file?", message, buttons=buttons))


def _write(app: App, path: Path, then: Then) -> None:
    desk = app.desk
    with saving(path) as file:
        file.write(f"{desk.maze}\n".encode())
    desk.name, desk.mazes, desk.page, desk.path = path.name, [desk.maze], 0, path.absolute()
    _saved(app, path)
    then()


def _saved(app: App, path: Path) -> None:
    app.tell(f"Saved {path.absolute()}")
