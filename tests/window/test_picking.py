"""Where a file's structure does not decide, the user's clicks do."""

from pathlib import Path

from game.window.scenes.pick_ends import PickEndsScene
from tests.maze.drawing import Style, picture
from tests.support import maze_of
from tests.window.user import saved


def test_a_wall_and_then_the_ends(user):
    user.drop(saved("0,1,0\n0,0,1"))
    assert user.sees("what is wall")
    user.click((0, 1))
    assert user.sees("where the start is")
    user.click((1, 2))
    assert "is a wall" in user.notice
    user.click((0, 0))
    assert user.sees("where the finish is")
    user.click((1, 1))
    assert user.context.document.maze == maze_of("S#.", ".F#")


def test_the_wall_is_enough_if_the_ends_are_marked(user):
    user.drop(saved("s,0,1\n1,0,e"))
    user.click((0, 2))
    assert user.context.document.maze == maze_of("S.#", "#.F")
    assert "read s as start, e as finish" in user.notice


def test_only_the_missing_end_is_asked_for(user):
    for marker, wanted in ("S", "#SF#"), ("F", "#FS#"):
        user.drop(saved(f"####\n#{marker}.#\n####"))
        user.click((1, 2))
        assert user.context.document.maze == maze_of("####", wanted, "####")


def test_back_takes_back_a_click_and_cancel_keeps_what_was_open(user):
    before = user.context.document.maze
    user.drop(saved("0,1,0\n0,0,1"))
    user.click((0, 1), (0, 0), "Back")
    assert user.sees("where the start is")
    user.click("Back")
    assert user.sees("what is wall")
    user.click("Cancel")
    assert not isinstance(user.context.scene, PickEndsScene)
    assert user.context.document.maze == before


def test_a_picture_whose_walls_could_be_either_colour(user):
    maze = maze_of("#######", "#S..#.#", "#.#.#.#", "#.#..F#", "#######")
    Path("maze.png").write_bytes(
        picture(maze, Style(10, 10, 10, "white", "black", ("lime", "red")))
    )
    user.drop("maze.png")
    user.click((1, 1))
    assert user.context.document.maze == maze


def test_a_typo_is_an_error_and_not_a_question(user):
    user.drop(saved("#.###\n#.?.#\n###.#"))
    assert "line 2, column 3" in user.notice
    assert not isinstance(user.context.scene, PickEndsScene)
