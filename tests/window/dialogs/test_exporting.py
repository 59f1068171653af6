import errno
import os
from pathlib import Path

import pytest

from tests.window.export.exporting import texts_in, times_of
from tests.window.user import User


def finish(user):
    user.wait_until(lambda: not user.context.tasks.shown)


@pytest.fixture
def exporting():
    """A user whose GIF is under way."""
    user = User("next-door")
    user.press("Ctrl+E")
    user.click("An animation (GIF)", "With code and stack", "Export")
    assert user.context.tasks.background
    return user


def test_a_worksheet_its_key_and_the_tree_get_names_of_their_own(user):
    for kind in "A worksheet (SVG)", "A worksheet's key (SVG)", "The call tree (SVG)":
        user.press("Ctrl+E")
        user.click("An animation (GIF)", kind, "Export")
        finish(user)
    assert "Name" in texts_in("m1-worksheet.svg")
    assert "35 steps" in texts_in("m1-key.svg")
    assert any("2, 0" in text for text in texts_in("m1-tree.svg"))
    assert user.notice == f"Saved {Path('m1-tree.svg').absolute()}"


def test_a_gif_of_the_next_moments_at_a_pace(user):
    user.press("Right", "Right", "Ctrl+E")
    user.click("An animation (GIF)", "The next 30 moments", "4 a second", "Export")
    finish(user)
    assert times_of("m1.gif") == [700, *[250] * 29, 3000]


@pytest.mark.parametrize(("typed", "start"), [("a", b"\x89PNG"), ("a.SVG", b"<svg")])
def test_the_name_that_is_typed_says_what_to_save(user, typed, start):
    user.press("Ctrl+E", "Ctrl+A")
    user.type(typed)
    user.press("Enter")
    finish(user)
    assert [file.read_bytes()[:4] for file in Path().iterdir()] == [start]


def test_it_asks_before_replacing(user):
    Path("m1.png").write_text("mine")
    user.press("Ctrl+E", "Enter")
    assert Path("m1.png").read_text() == "mine"
    user.click("Replace")
    finish(user)
    assert Path("m1.png").read_bytes().startswith(b"\x89PNG")


def test_a_folder_that_cannot_be_written_keeps_the_dialog_and_says_why(user):
    user.press("Ctrl+E", "Home")
    user.type("nowhere/")
    user.press("Enter")
    assert "cannot save" in user.context.dialog.problem
    assert not user.context.tasks.shown


def test_an_export_goes_on_whatever_else_is_done(exporting):
    exporting.press("Enter", "E", "A", "2", "Esc", "Space")
    finish(exporting)
    assert exporting.context.document.name == "m2"
    assert times_of("next-door.gif")[-1] == 3000


def test_a_second_export_cannot_replace_one_that_is_under_way(exporting):
    exporting.context.tasks.background[0].job.run = lambda seconds: False
    exporting.press("Ctrl+E")
    exporting.click("An animation (GIF)", "Export")
    assert "still being saved" in exporting.context.dialog.problem
    exporting.context.tasks.cancel_all()


def test_quitting_asks_and_can_wait(exporting):
    exporting.press("Q")
    assert exporting.context.running
    exporting.click("Finish, then quit")
    assert not exporting.context.running
    assert times_of("next-door.gif")[-1] == 3000


def test_quitting_at_once_leaves_no_part_of_a_file(exporting):
    exporting.press("Q")
    exporting.click("Quit now")
    assert not exporting.context.running
    assert not list(Path().iterdir())


def test_a_full_disk_is_told_and_the_window_stays(exporting, monkeypatch):
    def full_disk(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", full_disk)
    exporting.press("Q", "Enter")
    assert exporting.notice == "next-door.gif: cannot save: No space left on device"
    assert exporting.context.running
    assert not list(Path().iterdir())


def test_a_program_with_no_maze_exports_its_tree_under_its_own_name(user):
    Path("fib.py").write_text("def fib(n):\n    return n if n < 2 else fib(n-1) + fib(n-2)\nfib(4)")
    user.drop("fib.py")
    user.click("Run it")
    user.wait_until(lambda: user.context.scene.exportable, frames=10**6)
    user.press("Ctrl+E")
    user.click("A worksheet (SVG)", "The call tree (SVG)", "Export")
    finish(user)
    assert texts_in("fib-tree.svg")[:2] == ["fib(4)", "= 3"]
