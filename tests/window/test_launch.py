"""`python -m game`, in a process of its own."""

import json
import os
import subprocess
import sys

import pytest

from tests.support import ROOT, level

# It watches the real main loop for a while, and then says what the window held.
WATCHER = """
import json, sys, threading, time
from game.cli.main import main
from game.window.app import App

def run(app):
    print("open", flush=True)
    context, end = app.context, time.monotonic() + float(sys.argv[1])
    while time.monotonic() < end and context.document.name == "m1":
        app.tick(1 / 60)
    held = {"name": context.document.name, "threads": threading.active_count()}
    held |= {"notice": context.notice and context.notice.words, "rows": context.document.maze.rows}
    held |= {"has_coach": "game.coach" in sys.modules}
    print(json.dumps(held | {"presenting": context.preferences.presenting}))

App.run = run
main(sys.argv[2:])
"""


def launched(*arguments, seconds=0.1, late=None):
    command = [sys.executable, "-c", WATCHER, str(seconds), *arguments]
    settings = os.environ | {"SDL_VIDEODRIVER": "dummy", "PYTHONPATH": str(ROOT)}
    settings["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen(command, env=settings, text=True, **pipes) as window:
        assert window.stdout.readline() == "open\n"
        if late:
            window.stdin.write(late)
            window.stdin.close()
        held = json.loads(window.stdout.readline())
        assert window.wait(300) == 0
    return held


def test_no_thread_waits_on_a_silent_pipe():
    held = launched("--present")
    assert (held["name"], held["threads"], held["presenting"]) == ("m1", 1, True)


def test_the_first_frame_does_without_the_coach_which_is_slow_to_import():
    assert not launched("m1")["has_coach"]


def test_a_maze_that_is_piped_in_late_opens():
    held = launched(seconds=300, late=str(level("spiral")))
    assert (held["name"], held["rows"]) == ("<stdin>", level("spiral").rows)


@pytest.mark.parametrize("how", ["named", "piped"])
def test_the_window_says_what_it_took_for_a_wall(how, tmp_path):
    text = str(level("m2")).replace("#", "Q")
    (tmp_path / "odd.txt").write_text(text)
    named = how == "named"
    held = launched(str(tmp_path / "odd.txt")) if named else launched(seconds=300, late=text)
    assert "Q" in held["notice"]
