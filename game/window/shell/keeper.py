"""Sees that nothing is lost between one start of the window and the next."""

import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path

from game.jobs import run_to_end
from game.maze.errors import MazeError, printable
from game.window.context import Context, places
from game.window.dialogs import opening, quitting
from game.window.document.kept_edits import KeptEdits, keep_edits, kept_edits
from game.window.ui.commands import Command
from game.window.ui.dialog import Dialog

# No system has all four.
_STOPS = [s for s in signal.Signals if s.name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK")]
_KILLED_BY = 128  # a shell reports a signal as this plus its number


class Keeper:
    def __init__(self, context: Context) -> None:
        self._context = context
        context.sound.muted = not context.preferences.sound
        self._size = context.preferences.size = context.display.windowed_size
        self._stored = context.preferences.to_stored()
        self._path: Path | None = None  # the last to be put among the recent files
        self._signal = 0

    def greet(self) -> None:
        context = self._context
        opening.tell_inferred(context)
        if warning := context.remembered.check():
            context.tell(warning, is_problem=True)
        self._offer(kept_edits(context.remembered.folder))

    def update(self) -> None:
        context = self._context
        self._size = context.display.windowed_size
        self._store_preferences()
        if context.document.path and context.document.path != self._path:
            self._path = context.document.path
            context.remembered.add_recent_file(self._path)
        if self._signal and context.running:
            self._stop()

    @contextmanager
    def on_guard(self) -> Iterator[None]:
        """Around the main loop. A signal ends the loop in good order, and then the program."""
        context = self._context
        heeded = [each for each in _STOPS if signal.getsignal(each) != signal.SIG_IGN]
        before = {each: signal.signal(each, self._note_signal) for each in heeded}
        try:
            yield
            context.preferences.size = self._size  # only now, and not at each pixel of a drag
            self._store_preferences()
            for task in context.tasks.background:
                _say(f"{task.label} first. Press Ctrl-C to drop it.")
            run_to_end(context.tasks.finish_background())
        finally:
            if context.running:  # a crash, or a second signal
                with suppress(MazeError):
                    self._keep_edits()
            context.tasks.cancel_all()
            for each, handler in before.items():
                signal.signal(each, handler or signal.SIG_DFL)
        if self._signal:
            sys.exit(_KILLED_BY + self._signal)

    def _note_signal(self, number: int, _: object) -> None:
        # A closing terminal may hang up twice, so only Ctrl-C can insist.
        if self._signal and number == signal.SIGINT:
            raise KeyboardInterrupt
        self._signal = number

    def _stop(self) -> None:
        context = self._context
        try:
            self._keep_edits()
            context.running = False
        except MazeError:
            self._signal, context.needs_drawing = 0, True
            _say("Your edits are not saved. Answer the question in the window.")
            quitting.leave(context)

    def _keep_edits(self) -> None:
        context = self._context
        context.scene.commit()
        if context.document.unsaved:
            keep_edits(context.document, context.remembered.folder)
            _say("Your unsaved edits are kept, and will be offered at the next start.")

    def _store_preferences(self) -> None:
        """Only what has changed here: the rest may be another window's choice, or an option's."""
        context = self._context
        context.preferences.sound = not context.sound.muted
        now = context.preferences.to_stored()
        if changed := {key: value for key, value in now.items() if value != self._stored[key]}:
            self._stored = now
            context.remembered.set_preferences(changed)

    def _offer(self, waiting: list[KeptEdits]) -> None:
        if not waiting:
            return
        kept, *others = waiting

        def discard() -> None:
            kept.forget()
            self._offer(others)

        buttons = [
            Command("Restore", partial(self._restore, kept)),
            Command("Discard", discard),
            Command("Later", partial(self._offer, others)),
        ]
        message = f"Backtrack was stopped before your changes to {kept.name} were saved."
        self._context.ask(Dialog("Restore your edits?", message, buttons=buttons))

    def _restore(self, kept: KeptEdits) -> None:
        context = self._context
        opening.show_mazes(context, kept.name, [kept.as_opened], kept.path)
        context.document.edit(kept.edited)
        context.go(places.Editor())
        kept.forget()


def _say(words: str) -> None:
    with suppress(OSError):  # the terminal may be gone
        print(f"backtrack: {printable(words)}", file=sys.stderr)
