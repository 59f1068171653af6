"""The file box, the Open dialog, the gallery and the list of keys."""

import os
from pathlib import Path

import pytest

from game.maze.bundled import levels
from game.window.dialogs import levels as gallery
from game.window.scenes.parts.shared_commands import all_commands
from game.window.ui.commands import Group
from tests.support import level, room
from tests.window.user import User, saved

WEEK = f"Week 1{os.sep}"


@pytest.fixture(autouse=True)
def files(scratch_folder):
    Path("Week 1").mkdir()
    for side, name in enumerate(["maze10.txt", "maze2.txt", "Week 1/José.txt", ".hidden"], 3):
        saved(room(side), name)


def names_shown(user):
    return [spot.name for spot in user.context.mouse.spots]


def typing(user, text):
    user.click("File")
    user.type(text)


def test_the_box_lists_files_and_then_levels_and_a_click_opens_one(user):
    typing(user, "m")
    assert names_shown(user)[-5:] == ["maze2.txt", "maze10.txt", "m1", "m2", "m3"]
    user.click("maze10.txt")
    assert user.context.document.maze == room(3)


def test_tab_completes_as_far_as_the_names_agree_and_goes_into_folders(user):
    typing(user, "ma")
    user.press("Tab")
    assert user.context.file_box.box.text == "maze"
    user.press("Ctrl+A", *"wee", "Tab", "Tab")
    assert user.context.file_box.box.text == f"{WEEK}José.txt"
    user.press("Enter")
    assert user.context.document.maze == room(5)


@pytest.mark.parametrize(("typed", "keys"), [("spi", []), ("s", ["Down"])])
def test_enter_opens_the_chosen_name_or_the_only_one(user, typed, keys):
    typing(user, typed)
    user.press(*keys, "Enter")
    assert user.context.document.maze == level("spiral")


def test_a_refused_name_stays_to_be_corrected_until_something_else_opens(user):
    typing(user, "nothing.txt")
    user.press("Enter")
    assert (user.context.file_box.focused, user.context.file_box.box.text) == (True, "nothing.txt")
    user.drop("maze2.txt")
    never_typed = User("maze2.txt")
    box = never_typed.spot("File")
    clean = never_typed.context.display.surface.subsurface(box).copy().get_buffer().raw
    user.point_at((0, 0))
    assert user.context.display.surface.subsurface(box).copy().get_buffer().raw == clean


@pytest.mark.parametrize(
    "typed", ["x" * 300 + "/a", "~nobody here/", "a:b*?/", "maze2.txt/a", "//"]
)
@pytest.mark.parametrize("key", ["Ctrl+O", "Ctrl+Shift+O"])
def test_no_name_breaks_the_box_or_the_dialog(user, key, typed):
    user.press(key)
    user.type(typed)
    user.press("Enter")
    assert user.context.document.name == "m1"
    assert user.notice or user.context.dialog


def test_open_browses_folders_with_double_clicks(user):
    user.click("Open a file")
    assert ".hidden" not in names_shown(user)
    user.click(WEEK, WEEK, "Up a folder", WEEK, WEEK, "José.txt")
    assert user.context.document.name == "m1"
    user.click("Open")
    assert (user.context.document.maze, user.context.dialog) == (room(5), None)


def test_open_by_keys_says_when_there_is_no_such_file(user):
    user.press("Ctrl+Shift+O", *"zz", "Enter")
    assert user.context.dialog.problem == "There is no zz in this folder."
    user.press("Ctrl+A", *"maze", "Down", "Down", "Enter")
    assert user.context.document.name == "maze10.txt"


def test_recent_files_are_offered_at_the_next_start_while_they_exist(user):
    Path("Week 1/fib.py").write_text("def f(n):\n    return n and f(n - 1)\nf(2)\n")
    for name in "Week 1/José.txt", "maze2.txt", "Week 1/fib.py":
        user.drop(name)
    user.click("Run it")
    user.press("2")
    Path("maze2.txt").unlink()
    later = User()
    assert len(later.context.remembered.recent_files) == 3
    later.click("Open a file")
    assert {"fib.py", "maze2.txt"} & set(names_shown(later)) == {"fib.py"}
    later.click("José.txt")
    assert later.context.document.maze == room(5)


@pytest.mark.parametrize("size", [(1024, 768), (1280, 720), (1920, 1080)])
def test_the_gallery_shows_every_level_at_once_with_a_line_of_its_own(size):
    user = User(size=size)
    user.press("V")
    assert set(levels()) == set(gallery._LINES) <= set(names_shown(user))
    user.press("Right", "Right", "Down", "Enter")
    assert user.context.document.name == list(levels())[4]


def test_keys_are_listed_under_what_they_are_for(user):
    user.press("?")
    listed = {}
    for column in user.context.dialog.columns():
        assert isinstance(column[0], str)
        for row in column:
            if isinstance(row, str):
                heading = row
            else:
                listed[row.label] = heading
    keyed = [c for c in all_commands(user.context) if c.keys and "?" not in c.keys]
    assert listed.items() >= {c.label: c.group.value for c in keyed}.items()
    assert (listed["Solve"], listed["Export a picture"]) == (Group.RUN.value, Group.FILES.value)
