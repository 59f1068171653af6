"""The Save dialog: writes the open maze to a file, and asks before replacing an existing one."""

import os
import re
from collections.abc import Callable
from functools import partial
from pathlib import Path

from game.maze.errors import MazeError
from game.maze.saving import saving
from game.window.context import Context
from game.window.document.files import holds_just, holds_picture, typed_name, working_folder
from game.window.ui.commands import Command
from game.window.ui.dialog import Dialog
from game.window.ui.text_box import TextBox

Then = Callable[[], object]


def save(context: Context, then: Then = lambda: None) -> None:
    context.scene.commit()
    if context.document.path and holds_just(context.document.path, context.document.as_opened):
        _write(context, context.document.path, then)
    else:
        save_as(context, then)


def save_as(context: Context, then: Then = lambda: None) -> None:
    context.scene.commit()
    own = context.document.path
    if own and holds_picture(own):
        own = own.with_suffix(".txt")
    box = TextBox("File name", str(own or f"{file_stem(context.document.name)}.txt"))

    def confirm() -> None:
        path = path_in(box)
        if holds_picture(path):
            raise MazeError("that is a picture, and a maze is saved as text", source=str(path))
        write = partial(_write, context, path, then)
        if path.absolute() == context.document.path and holds_just(
            path, context.document.as_opened
        ):
            write()
        else:
            unless_kept(context, path, write)

    buttons = [Command("Save", confirm), Command("Cancel", lambda: None)]
    message = f"The maze is written as plain # . S F text. {where_it_goes()}"
    context.ask(Dialog("Save the maze", message, list, [box], buttons))


def where_it_goes() -> str:
    return f"A name with no folder is saved in {working_folder()}"


def file_stem(name: str) -> str:
    return re.sub(r"\W+", "-", Path(name).stem).strip("-") or "maze"


def path_in(box: TextBox) -> Path:
    if not (name := typed_name(box.text)):
        raise MazeError("type a name for the file")
    return Path(name)


def unless_kept(context: Context, path: Path, write: Then) -> None:
    if not os.path.lexists(path):
        write()
        return
    message = f"{path} exists already. Replace it?"
    if path.absolute() == context.document.path:
        message += " It holds other mazes, or another format, and that would be lost."
    buttons = [Command("Cancel", lambda: None), Command("Replace", write)]
    context.ask(Dialog("Replace the file?", message, buttons=buttons))


def _write(context: Context, path: Path, then: Then) -> None:
    document = context.document
    with saving(path) as file:
        file.write(f"{document.maze}\n".encode())
    document.name, document.mazes, document.page, document.path = (
        path.name,
        [document.maze],
        0,
        path.absolute(),
    )
    tell_saved(context, path)
    then()


def tell_saved(context: Context, path: Path, note: str = "") -> None:
    context.tell(f"Saved {path.absolute()}" + f". {note}" * bool(note))
