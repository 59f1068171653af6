"""Nothing changes behind the user's back, and one thing at a time asks for attention."""

from unittest.mock import patch

import pygame
import pytest

from game.window.dialogs import opening
from game.window.platform.display import Display
from game.window.ui import sprites
from game.window.ui.canvas import LEAST_SIZE, Canvas
from tests.support import LESSONS
from tests.window.scenes.programs import OWN, run, wait_for_program
from tests.window.user import User, saved


def is_students(user):
    return user.playhead.trace.algorithm.is_students


def test_one_click_goes_back_to_our_solver_and_one_returns(user):
    run(user, LESSONS / "correct.py")
    user.press("2")
    assert is_students(user)
    user.click("our solver")
    assert (is_students(user), user.context.document.name) == (False, "m2")
    user.click("correct.py")
    wait_for_program(user)
    assert is_students(user)


def test_random_says_that_it_sets_a_program_aside(user):
    run(user, saved(OWN, "rat.py"))
    user.press("N", "End")
    assert "rat.py has its own maze" in user.notice
    user.click("rat.py")
    wait_for_program(user)
    assert user.context.scene.run.function == "walk"


def test_the_chosen_speed_lasts_until_a_maze_of_quite_another_size(user):
    user.press("-", "-", "N", "End")
    assert (user.playback.speed, user.notice) == (4, "")
    user.click("Levels and puzzles", "large")
    assert user.playback.speed > 100
    assert "speed has changed" in user.notice


@pytest.mark.parametrize("keys", [[], ["2", "End", "S"], ["E"], ["A"], ["Ctrl+L"]])
def test_only_the_button_that_enter_presses_is_lit(user, keys):
    opening.offer_course(user.context)
    user.press(*keys)
    with patch.object(sprites, "button", wraps=sprites.button) as button:
        user.reads()
    assert sum(call.args[0].startswith("lit") for call in button.call_args_list) == 1


@pytest.mark.parametrize("size", [(800, 600), (1024, 768), (1280, 720)])
def test_neither_a_notice_nor_a_tip_hides_the_logo(size):
    user = User(size=size)
    opening.offer_course(user.context)
    user.point_at(user.pixel_of("Open a file"))
    with patch.object(Canvas, "lettering", autospec=True) as lettering:
        assert user.sees("New to recursion?")
    assert "BACKTRACK" in [call.args[1] for call in lettering.call_args_list]


def test_presenting_shows_the_button_that_it_says_to_press(user, monkeypatch):
    monkeypatch.setattr(Display, "toggle_full_screen", lambda _: None)
    user.press("F5")
    names = {spot.name for spot in user.context.mouse.spots}
    assert user.sees("Press Solve")
    assert names & {"Solve", "Reset"} == {"Solve"}


def test_a_window_that_is_made_too_small_grows_back(user):
    user.resize((300, 600))
    user.post(pygame.VIDEORESIZE, size=(300, 600))
    user.wait()
    assert user.context.display.surface.get_size() == (LEAST_SIZE[0], 600)
