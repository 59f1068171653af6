import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
from filelock import FileLock

from game.window.document.preferences import Preferences
from game.window.document.remembered import HighScore, Remembered, store
from game.window.ui.theme import PROJECTOR
from tests.support import environment
from tests.window.user import User

VERSION_1 = """{
 "format": "backtrack-remembered", "version": 1,
 "preferences": {"theme": "projector", "zoom": 1.5, "sound": true, "size": [900, 600]},
 "progress": ["chapter/one"],
 "high_scores": [{"points": 120, "stage": 2, "name": "ABC", "date": "2026-05-01"}],
 "recent_files": ["maze.txt"]
}"""


@pytest.fixture
def file():
    path = Remembered().path
    path.parent.mkdir(parents=True, exist_ok=True)
    return path


def test_tests_have_a_folder_of_their_own(tmp_path_factory):
    assert Remembered().folder.is_relative_to(tmp_path_factory.getbasetemp())
    assert environment()["BACKTRACK_DATA"] == str(Remembered().folder)


def test_the_usual_folder_is_the_one_that_the_docs_name(monkeypatch):
    monkeypatch.delenv("BACKTRACK_DATA")
    monkeypatch.delenv("XDG_DATA_HOME", raising=False)
    places = {"win32": "%LOCALAPPDATA%", "darwin": "~/Library/Application Support"}
    place = Path(os.path.expandvars(places.get(sys.platform, "~/.local/share"))).expanduser()
    assert store.data_folder() == place / "backtrack"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("is_saved_again", [False, True])
def test_version_1_opens_whole_with_its_scores_kept_apart(file, encoding, is_saved_again):
    file.write_text(VERSION_1, encoding)
    if is_saved_again:
        Remembered().mark_done("new")
        assert json.loads(file.read_bytes())["version"] == 2
    remembered = Remembered()
    assert remembered.is_done("chapter/one")
    assert not remembered.is_done("chapter/two")
    assert remembered.high_scores == []
    assert remembered.old_high_scores == [HighScore(120, 2, "ABC", "2026-05-01")]
    assert remembered.recent_files == [Path("maze.txt")]
    assert Preferences.from_stored(remembered.preferences) == Preferences(
        PROJECTOR, 1.5, True, (900, 600)
    )


def test_the_lists_are_short_and_in_order():
    remembered = Remembered()
    for number in (*range(12), 5):
        remembered.add_high_score(HighScore(number, 1))
        remembered.add_recent_file(Path(f"{number}"))
    later = Remembered()
    assert [score.points for score in later.high_scores] == [11, 10, 9, 8, 7, 6, 5, 5, 4, 3]
    assert [int(path.name) for path in later.recent_files] == [5, 11, 10, 9, 8, 7, 6, 4, 3, 2]


def test_two_windows_keep_each_others_changes():
    one, other = Remembered(), Remembered()
    one.set_preferences({"theme": "projector"})
    other.set_preferences({"sound": True})
    one.add_high_score(HighScore(10, 1))
    other.add_high_score(HighScore(20, 1))
    later = Remembered()
    assert later.preferences == {"theme": "projector", "sound": True}
    assert [score.points for score in later.high_scores] == [20, 10]


def test_processes_that_write_at_once_lose_nothing():
    script = """
import sys
from game.window.document.remembered import Remembered, store
store._LOCK_WAIT = 60
remembered = Remembered()
print(flush=True)
input()
for number in range(30):
    remembered.mark_done(f"{sys.argv[1]}{number}")
"""
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "env": environment()}
    writers = [subprocess.Popen([sys.executable, "-c", script, name], **pipes) for name in "ab"]
    for writer in writers:
        writer.stdout.readline()
    for writer in writers:
        writer.stdin.write(b"\n")
        writer.stdin.flush()
    for writer in writers:
        writer.communicate(timeout=100)
    remembered = Remembered()
    assert all(remembered.is_done(f"{name}{number}") for name in "ab" for number in range(30))


@pytest.mark.parametrize(
    "damage",
    [
        "",
        "[]",
        "\0\0",
        pytest.param("[" * 100_000, id="deep"),
        VERSION_1[:90],
        VERSION_1.replace("120", '"120"'),
        VERSION_1.replace('"version": 1', '"version": "one"'),
        VERSION_1.replace('["chapter/one"]', "[1]"),
        VERSION_1.replace("backtrack-remembered", "other"),
    ],
)
def test_a_damaged_file_is_kept_aside_each_time(file, damage):
    for _ in range(2):
        file.write_bytes(damage.encode())
        remembered = Remembered()
        remembered.mark_done("new")
        assert "damaged-" in remembered.check()
    assert [kept.read_bytes() for kept in file.parent.glob("damaged-*")] == [damage.encode()] * 2
    assert Remembered().is_done("new")


def test_a_newer_file_stays_where_its_release_will_find_it(file):
    open_already = Remembered()
    newer = json.dumps({"format": "backtrack-remembered", "version": 3, "all": "different"})
    file.write_text(newer)
    open_already.mark_done("one")
    Remembered().mark_done("two")
    assert file.read_text() == newer
    assert Remembered().is_done("one")
    assert Remembered().is_done("two")


def test_a_folder_that_cannot_be_written_is_no_error(monkeypatch):
    Path("plain file").touch()  # nothing can be made below it, even by an administrator
    monkeypatch.setenv("BACKTRACK_DATA", str(Path("plain file", "data").absolute()))
    remembered = Remembered()
    remembered.mark_done("one")
    assert remembered.is_done("one")
    assert not remembered.check()


def test_a_failed_write_leaves_the_file_whole_and_is_tried_again(file, monkeypatch):
    def full_disk(_):
        raise OSError(28, "No space left on device")

    file.write_text(VERSION_1)
    remembered = Remembered()
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", full_disk)
        remembered.add_high_score(HighScore(5, 1))
    monkeypatch.setattr(store, "_LOCK_WAIT", 0)
    with FileLock(file.with_suffix(".lock")):
        remembered.mark_done("while locked")
    assert file.read_text() == VERSION_1
    remembered.mark_done("after")
    assert [score.points for score in Remembered().high_scores] == [5]
    assert [score.points for score in Remembered().old_high_scores] == [120]
    assert Remembered().is_done("while locked")


def test_preferences_that_make_no_sense_give_way_to_the_defaults():
    stored = {"theme": "pink", "zoom": float("nan"), "sound": "yes", "size": [0, 10**9], "new": 1}
    assert Preferences.from_stored(stored) == Preferences()


def test_the_window_remembers_its_theme_sound_text_and_size(monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    user = User(size=(900, 600))
    user.press("T", "M", "Ctrl+=", "Q")
    user.app.run()
    later = Preferences.at_start(None)
    assert (later.theme, later.sound, later.size) == (PROJECTOR, True, (900, 600))
    assert later.zoom > 1


def test_a_change_that_met_a_held_lock_is_written_as_the_window_closes(file, monkeypatch):
    monkeypatch.setattr(store, "_LOCK_WAIT", 0)
    user = User()
    with FileLock(file.with_suffix(".lock")):
        user.context.remembered.mark_done("while locked")
    user.press("Q")
    user.app.run()
    assert Remembered().is_done("while locked")


def test_the_window_says_what_became_of_a_damaged_file(file):
    file.write_text("{")
    assert "It is kept as" in User().notice
