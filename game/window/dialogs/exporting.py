"""The Export dialog, which saves a picture or an animation of the search on the screen."""

import os
from dataclasses import dataclass, replace
from functools import partial

from game.maze.errors import MazeError
from game.replay.playhead import Playhead
from game.window.context import Context, modes
from game.window.dialogs.saving import file_stem, path_in, tell_saved, unless_kept, where_it_goes
from game.window.export.picture import GIF, PNG, SVG, Picture
from game.window.export.writing import export_picture
from game.window.ui.commands import Command, choice, toggle
from game.window.ui.dialog import Column, Dialog
from game.window.ui.text_box import TextBox


@dataclass(frozen=True)
class _Kind:
    label: str
    suffix: str
    tag: str = ""  # ends the name, so that a worksheet and its key are two files


_STILL, _ANIMATION, _KEY, _WORKSHEET, _TREE = _KINDS = (
    _Kind("This moment (PNG)", PNG),
    _Kind("An animation (GIF)", GIF),
    _Kind("A worksheet's key (SVG)", SVG, "-key"),
    _Kind("A worksheet (SVG)", SVG, "-worksheet"),
    _Kind("The call tree (SVG)", SVG, "-tree"),
)
_WHOLE, _UP_TO_HERE, _NEXT_FEW, _FROM_HERE = _RANGES = (
    "The whole run",
    "Up to this moment",
    "The next 30 moments",
    "From this moment on",
)
_FEW = 30
_PACES = {"To suit the picture": None, "1 moment a second": 1, "4 a second": 4, "15 a second": 15}


def export(context: Context) -> None:
    if not context.scene.exportable and not isinstance(context.mode, modes.Watch):
        context.go(modes.Watch())
    if not (playhead := context.scene.exportable):
        raise MazeError("There is no run to export yet.")
    form = _ExportForm(context, playhead)
    buttons = [Command("Export", form.confirm), Command("Cancel", lambda: None)]
    context.ask(Dialog("Export", where_it_goes(), form.columns, [form.box], buttons))


class _ExportForm:
    def __init__(self, context: Context, playhead: Playhead) -> None:
        self._context, self._playhead = context, playhead
        self._name, stem = context.document.title, file_stem(context.document.name)
        if (student := context.document.student) and student.handover:
            self._name += f", with {student.name}"
        elif student:  # it has its own maze, or none
            self._name, stem = student.name, file_stem(student.name)
        self.box = TextBox("File name", stem + PNG)
        self._chosen, self._range = _STILL, _WHOLE
        self._pace: float | None = None
        self._panels = self._unsolved = False

    def columns(self) -> list[Column]:
        kind, has_maze = self._kind, bool(self._playhead.trace.ground)
        kinds = (
            choice(each.label, partial(self._choose, each), each is kind, self._suits(each))
            for each in (_STILL, _ANIMATION, _WORKSHEET, _KEY, _TREE)
        )
        panels = Command("With code and stack", toggle(self, "_panels"), on=self._panels)
        unsolved = Command("Unsolved", toggle(self, "_unsolved"), on=self._unsolved)
        options = (
            panels._replace(
                enabled=has_maze and kind.suffix != SVG, on=self._panels or not has_maze
            ),
            unsolved._replace(enabled=has_maze and kind is _STILL),
        )
        offered = {_ANIMATION: _RANGES, _TREE: (_WHOLE, _UP_TO_HERE)}.get(kind, ())
        ranges = (self._choice(words, "_range", words, words in offered) for words in _RANGES)
        paces = (self._choice(w, "_pace", pace, kind is _ANIMATION) for w, pace in _PACES.items())
        return [
            ["What", *kinds, "Options", *options],
            ["Moments", *ranges, "Pace", *paces],
        ]

    def confirm(self) -> None:
        context, picture = self._context, self._picture()
        label = f"Saving {picture.path.name}"
        if any(task.label == label for task in context.tasks.background):
            raise MazeError(f"{picture.path.name} is still being saved; choose another name")
        start = partial(
            context.tasks.start_in_background,
            label,
            export_picture(self._playhead.recording, picture),
            partial(tell_saved, context, picture.path),
        )
        unless_kept(context, picture.path, start)

    @property
    def _kind(self) -> _Kind:
        """Return the kind of export that is chosen. Typing an extension chooses one too."""
        name = self.box.text.strip().lower()
        fitting = (kind for kind in (self._chosen, *_KINDS) if name.endswith(kind.suffix))
        return next(filter(self._suits, fitting), self._chosen)

    def _suits(self, kind: _Kind) -> bool:
        trace = self._playhead.trace
        if kind is _TREE:
            return trace.has_tree
        return kind.suffix != SVG or trace.suits_a_worksheet

    def _choose(self, kind: _Kind) -> None:
        stem = os.path.splitext(self.box.text)[0].removesuffix(self._chosen.tag)  # noqa: PTH122
        self._chosen, self._range = kind, _WHOLE
        self.box.set(stem + kind.tag + kind.suffix)

    def _choice(self, words: str, attribute: str, value: object, enabled: bool) -> Command:
        choose = partial(setattr, self, attribute, value)
        return choice(words, choose, enabled and getattr(self, attribute) == value, enabled)

    def _picture(self) -> Picture:
        kind, now, preferences = self._kind, self._playhead.moment, self._context.preferences
        path = path_in(self.box)
        path = path if path.suffix else path.parent / (path.name + kind.suffix)
        picture = Picture(path, self._name, preferences.theme)
        if kind.suffix == SVG:
            at = {_WORKSHEET: 0, _KEY: None, _TREE: now if self._range == _UP_TO_HERE else None}[
                kind
            ]
            return replace(picture, at=at, tree=kind is _TREE)
        shows_tree = self._panels and preferences.tree and self._suits(_TREE)
        picture = replace(picture, panels=self._panels, tree=shows_tree, marks=preferences.marks)
        if kind is _STILL:
            return replace(picture, at=0 if self._unsolved else now)
        first = now if self._range in (_NEXT_FEW, _FROM_HERE) else 0
        last = {_UP_TO_HERE: now, _NEXT_FEW: self._a_few_after(now)}.get(self._range)
        return replace(picture, first=first, at=last, pace=self._pace)

    def _a_few_after(self, moment: int) -> int:
        playhead = self._playhead
        while not playhead.complete and playhead.length < moment + _FEW:
            playhead.grow()
        return min(moment + _FEW, playhead.length)
