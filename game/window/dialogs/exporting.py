"""Saving a picture of the run."""

import os
from functools import partial

from game.replay.playhead import Playhead
from game.window.context import Context, places
from game.window.dialogs.saving import file_stem, path_in, tell_saved, unless_kept
from game.window.export.picture import Picture, export_picture
from game.window.ui.commands import Command, choice
from game.window.ui.dialog import Column, Dialog
from game.window.ui.text_box import TextBox

_PICTURES = {".png": "PNG of this moment", ".gif": "GIF of the whole run", ".svg": "SVG to print"}


def export(context: Context) -> None:
    if not context.scene.exportable and not isinstance(context.place, places.Watch):
        context.go(places.Watch())
    if playhead := context.scene.exportable:
        _ask_what_picture(context, playhead)


def _ask_what_picture(context: Context, playhead: Playhead) -> None:
    box = TextBox("File name", f"{file_stem(context)}.png")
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
        path, (panels, blank) = path_in(box), options.values()
        at = {".png": 0 if blank else playhead.moment, ".svg": 0 if blank else None}.get(
            path.suffix.lower()
        )
        picture = Picture(path, context.document.title, context.preferences.theme, None, at, panels)
        work = export_picture(playhead.recording, picture)
        start = partial(
            context.tasks.start_in_background,
            f"Saving {path.name}",
            work,
            lambda _: tell_saved(context, path),
        )
        unless_kept(context, path, start)

    buttons = [Command("Export", confirm), Command("Cancel", lambda: None)]
    context.ask(Dialog("Export a picture", "", columns, [box], buttons))
