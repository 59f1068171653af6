import sys
from itertools import count
from types import SimpleNamespace

from game.coach.running import process


def test_time_for_which_we_were_suspended_is_not_the_childs_silence(monkeypatch):
    hours = count(step=3600)
    monkeypatch.setattr(process, "time", SimpleNamespace(monotonic=lambda: next(hours)))
    waits = SimpleNamespace(command=[sys.executable, "-c", "input()"], environment={})
    child = process.Process(waits, None, None)
    try:
        assert (child.listen(), child.listen(), child.silence) == (None, None, 1.0)
    finally:
        child.stop()
