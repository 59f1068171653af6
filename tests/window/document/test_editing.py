import os
from pathlib import Path

import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st

from game import MazeSolver
from game.window.document.draft import Draft
from tests.support import ROOT, level, maze_of, mazes, room
from tests.window.user import User

cells = st.tuples(st.integers(0, 8), st.integers(0, 8))
edits = st.one_of(
    st.tuples(st.just("paint"), cells, cells, st.booleans()),
    st.tuples(st.just("resize"), st.integers(1, 9), st.integers(2, 9)),
    st.tuples(st.just("blank")),
    st.tuples(st.just("move"), cells),
)


@given(mazes(), st.lists(edits, max_size=12))
def test_any_edits_undo_and_redo(maze, changes):
    draft, history = Draft(maze), [maze]
    for name, *arguments in changes:
        if name != "move":
            getattr(draft, name)(*arguments)
        elif history[-1].is_inside(arguments[0]):
            draft.move_end(draft.start, *arguments)
        draft.close_change()
        history[len(draft.undos) :] = [draft.maze()]
    for expected in reversed(history):
        assert draft.maze() == expected
        draft.undo()
    for expected in history:
        assert draft.maze() == expected
        draft.redo()


@pytest.mark.parametrize(
    "edit",
    [
        lambda draft: draft.paint((2, 2), (2, 2), True),
        lambda draft: draft.move_end(draft.start, (3, 3)),
        lambda draft: draft.resize(6, 6),
        Draft.blank,
    ],
)
def test_a_new_edit_ends_the_redo_history(edit):
    draft = Draft(room(5))
    draft.paint((1, 1), (1, 1), True)
    draft.undo()
    edit(draft)
    after_the_edit = draft.maze()
    draft.redo()
    assert draft.maze() == after_the_edit


def test_resizing_keeps_the_border_and_the_exit():
    draft = Draft(maze_of("####", "S..#", "#..F", "####"))
    draft.resize(5, 6)
    assert str(draft.maze()) == "######\nS....#\n#....F\n#....#\n######"


def editing(name="m1"):
    user = User(name)
    user.press("E")
    return user


def test_a_fast_stroke_has_no_gaps_and_is_one_undo():
    Path("room.txt").write_text(str(room(30)))
    user = editing("room.txt")
    user.drag(user.pixel_of((0, 29)), user.pixel_of((29, 3)))
    assert not MazeSolver(user.context.document.maze).solve()
    assert not user.context.scene._check.result
    user.press("Ctrl+Z")
    assert user.context.document.maze == room(30)


def test_erasing_and_moving_an_end_under_zoom_then_one_key_to_solve():
    user = editing()
    user.wheel(user.pixel_of((2, 1)), 2)
    user.drag(user.pixel_of((2, 2)), user.pixel_of((3, 2)))
    user.drag(user.pixel_of((2, 0)), user.pixel_of((4, 1)))
    user.press("Enter")
    maze = user.playhead.trace.ground
    assert (maze.start, maze.grid[2][:4], maze.grid[3][:4]) == ((4, 1), "....", "##..")
    assert user.playback.playing


def edited(name="m1"):
    user = editing(name)
    user.click((1, 1))
    return user


@pytest.mark.parametrize("key", ["Q", "2", "N", "close", "drop"])
def test_unsaved_edits_are_asked_about(key):
    user = edited()
    mine = user.context.document.maze
    if key == "close":
        user.post(pygame.QUIT)
        user.wait()
    elif key == "drop":
        user.drop(ROOT / "levels" / "m2.txt")
    else:
        user.press(key)
    user.click("Cancel")
    assert (user.context.running, user.context.document.maze) == (True, mine)


def test_save_on_the_way_out_and_never_over_a_bundled_level():
    user = edited()
    user.press("Q", "Enter", "Enter")
    assert not user.context.running
    assert Path("m1.txt").read_text() == f"{user.context.document.maze}\n"
    assert level("m1") != user.context.document.maze


def test_our_own_file_is_saved_without_a_question():
    Path("mine.txt").write_text(f"{level('m1')}\n")
    user = edited("mine.txt")
    user.press("Ctrl+S")
    assert level("mine.txt") == user.context.document.maze != level("m1")
    user.press("Q")
    assert not user.context.running


@pytest.mark.parametrize(
    "text",
    [
        str(level("m1")).replace("#", "*"),
        f"{level('m1')}\n\n{level('m2')}",
        f"Title\n{level('m1')}",
    ],
)
def test_a_foreign_file_is_replaced_only_when_confirmed(text):
    Path("mine.txt").write_text(text)
    user = edited("mine.txt")
    user.press("Ctrl+S", "Enter", "Enter")
    assert Path("mine.txt").read_text() == text
    user.press("Ctrl+S", "Enter")
    user.click("Replace")
    assert Path("mine.txt").read_text() == f"{user.context.document.maze}\n"


def test_a_read_only_folder_says_why_and_keeps_the_work(monkeypatch):
    def refuse(*_):
        raise PermissionError(13, os.strerror(13))

    user = edited()
    monkeypatch.setattr(Path, "open", refuse)  # a mode would not stop root
    user.press("Q", "Enter", "Enter")
    assert "Permission denied" in user.context.dialog.problem
    assert user.context.running
    assert user.context.document.unsaved
