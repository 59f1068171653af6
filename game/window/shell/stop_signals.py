"""Catches Ctrl-C and termination, so that the main loop can end in good order."""

import signal
from collections.abc import Iterator
from contextlib import contextmanager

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
