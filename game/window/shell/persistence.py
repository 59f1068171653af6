"""Stores preferences, recent files and unsaved edits for the next start."""

import signal
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from game.jobs import run_to_end
from game.maze.bundled import bundled
from game.maze.errors import printable
from game.window.context import Context
from game.window.dialogs import opening, quitting
from game.window.dialogs.restoring import offer_edits
from game.window.document.kept_edits import EditsBackup, kept_edits

_BACKUP_INTERVAL = 2  # seconds
_KILLED_BY = 128  # a shell reports a signal as this plus its number
# No system has all four.
_STOPS = [s for s in signal.Signals if s.name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK")]


class StopSignals:
    def __init__(self) -> None:
        self.received = 0  # a signal's number

    @contextmanager
    def caught(self) -> Iterator[None]:
        heeded = [each for each in _STOPS if signal.getsignal(each) != signal.SIG_IGN]
        before = {each: signal.signal(each, self._note) for each in heeded}
        try:
            yield
        finally:
            for each, handler in before.items():
                signal.signal(each, handler or signal.SIG_DFL)

    def _note(self, number: int, _: object) -> None:
        # A closing terminal may hang up twice, so only Ctrl-C can insist.
        if self.received and number == signal.SIGINT:
            raise KeyboardInterrupt
        self.received = number


class Persistence:
    def __init__(self, context: Context) -> None:
        self._context = context
        context.sound.muted = not context.preferences.sound
        self._size = context.preferences.size = context.display.windowed_size
        self._stored = context.preferences.to_stored()
        self._open_files: list[Path] = []
        self._backup, self._next_backup = EditsBackup(context.remembered.folder), 0.0
        self._signals = StopSignals()

    def start(self) -> None:
        context = self._context
        opening.tell_inferred(context)
        if warning := context.remembered.check():
            context.tell(warning, is_problem=True)
        offer_edits(context, kept_edits(context.remembered.folder), self._backup)

    def update(self) -> None:
        context = self._context
        self._size = context.display.windowed_size
        self._store_preferences()
        self._store_recent_files()
        if time.monotonic() >= self._next_backup:
            self._next_backup = time.monotonic() + _BACKUP_INTERVAL
            self._backup.update(context.document)
        if self._signals.received and context.running:
            self._stop()

    @contextmanager
    def guarding(self) -> Iterator[None]:
        """Wrap the main loop, so that the user's work is stored however the loop ends."""
        context = self._context
        with self._signals.caught():
            try:
                yield
                context.preferences.size = self._size  # only now, and not at each pixel of a drag
                self._store_preferences()
                context.remembered.retry()
                for task in context.tasks.background:
                    _say(f"{task.label} first. Press Ctrl-C to drop it.")
                run_to_end(context.tasks.finish_background())
            finally:
                context.tasks.cancel_all()
                self._leave_backup()
        if self._signals.received:
            sys.exit(_KILLED_BY + self._signals.received)

    def _stop(self) -> None:
        context = self._context
        context.scene.commit()
        if self._backup.update(context.document):
            context.running = False
        else:
            self._signals.received, context.needs_drawing = 0, True
            _say("Your edits are not saved. Answer the question in the window.")
            quitting.leave(context)

    def _leave_backup(self) -> None:
        context = self._context
        if not context.running and not self._signals.received:  # the user was asked
            self._backup.delete()
            return
        context.scene.commit()
        if self._backup.update(context.document) and context.document.unsaved:
            _say("Your unsaved edits are kept, and will be offered at the next start.")
        self._backup.release()

    def _store_preferences(self) -> None:
        """Store only the preferences that this window has changed.

        Another window may have changed the others.
        """
        context = self._context
        context.preferences.sound = not context.sound.muted
        now = context.preferences.to_stored()
        if changed := {key: value for key, value in now.items() if value != self._stored[key]}:
            self._stored = now
            context.remembered.set_preferences(changed)

    def _store_recent_files(self) -> None:
        before, self._open_files = self._open_files, self._context.document.files
        for path in self._open_files:
            if path not in before and not path.is_relative_to(bundled("levels")):
                self._context.remembered.add_recent_file(path)


def _say(words: str) -> None:
    with suppress(OSError):  # the terminal may be gone
        print(f"backtrack: {printable(words)}", file=sys.stderr)
