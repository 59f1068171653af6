import signal
import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import given

from game.window.context import modes
from game.window.document.document import Document
from game.window.document.kept_edits import EditsBackup, kept_edits
from game.window.document.remembered import Remembered
from game.window.shell import persistence
from tests.support import environment, level, mazes, room
from tests.window.export.exporting import times_of
from tests.window.user import User, saved


def editing(name="m1"):
    user = User(name)
    user.press("E")
    user.click((1, 1))
    return user


def stop(user, number):
    """The signal arrives in the middle of the main loop."""
    ticks = user.app.tick

    def tick(seconds):
        user.app.tick = ticks
        signal.raise_signal(number)
        ticks(seconds)

    user.app.tick = tick
    before = signal.signal(number, signal.SIG_DFL)  # a job in the background ignores Ctrl-C
    try:
        user.app.run()
    finally:
        signal.signal(number, before)


def kept():
    return kept_edits(Remembered().folder)


@given(mazes())
def test_any_maze_comes_back_as_it_was(maze):
    backup = EditsBackup(Path())
    backup.update(Document("a.txt", [room(10)], edited=maze))
    backup.release()
    [found] = kept_edits(Path())
    found.delete()
    assert (found.name, found.as_opened, found.edited) == ("a.txt", room(10), maze)


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_a_signal_keeps_the_edits_and_the_next_start_offers_them(number, capsys):
    user = editing(saved(level("m1")))
    with pytest.raises(SystemExit) as ending:
        stop(user, number)
    assert ending.value.code == 128 + number
    assert "Your unsaved edits are kept" in capsys.readouterr().err
    later = User("m2")
    later.click("Restore")
    assert isinstance(later.context.mode, modes.Editor)
    later.press("Ctrl+S", "Q")
    later.app.run()
    assert level("maze.txt") == user.context.document.maze != level("m1")
    assert not list(Remembered().folder.glob("edits-*"))


def test_a_window_that_is_killed_outright_has_kept_them_too():
    script = """
import os, sys
from tests.window.document.test_kept_edits import editing, persistence
os.environ["BACKTRACK_DATA"] = sys.argv[1]
persistence._BACKUP_INTERVAL = 0
editing().wait()
os._exit(1)
"""
    subprocess.run(
        [sys.executable, "-c", script, Remembered().folder], env=environment(), timeout=100
    )
    assert [edits.edited.is_wall((1, 1)) for edits in kept()] == [True]
    User().click("Later")
    User().click("Discard")
    assert not kept()


def test_a_living_windows_edits_are_not_offered_and_discarded_ones_go(monkeypatch):
    monkeypatch.setattr(persistence, "_BACKUP_INTERVAL", 0)
    user = editing()
    assert len(list(Remembered().folder.glob("edits-*.json"))) == 1
    assert not kept()
    user.press("Q")
    user.click("Discard")
    user.app.run()
    assert not list(Remembered().folder.glob("edits-*"))


def test_with_nowhere_to_keep_them_a_signal_asks(monkeypatch):
    Path("plain file").touch()
    monkeypatch.setenv("BACKTRACK_DATA", str(Path("plain file", "data").absolute()))
    user, asked = editing(), []

    def answer(dialog):
        asked.append(dialog.title)
        dialog.buttons[1].action()

    monkeypatch.setattr(user.context, "ask", answer)
    stop(user, signal.SIGTERM)
    assert asked == ["Unsaved edits"]


def test_a_signal_lets_an_export_finish():
    user = User("next-door")
    user.press("Ctrl+E")
    user.click("An animation (GIF)", "With code and stack", "Export")
    assert user.context.tasks.background
    with pytest.raises(SystemExit):
        stop(user, signal.SIGTERM)
    assert times_of("next-door.gif")[-1] == 3000


def test_a_file_of_another_version_is_left_alone():
    Path("edits-1.json").write_text('{"format": "backtrack-edits", "version": 2}')
    assert not kept_edits(Path())
    assert Path("edits-1.json").exists()
