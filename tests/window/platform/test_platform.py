import sys

import pygame
import pytest

from game.window.platform.clipboard import clipboard_text
from tests.window.user import User, key_events


@pytest.mark.parametrize(("system", "encoding"), [("win32", "utf-16-le"), ("linux", "utf-8")])
def test_a_pasted_name_keeps_its_letters(monkeypatch, system, encoding):
    name = "C:\\Users\\José\\迷.txt"
    monkeypatch.setattr(pygame.scrap, "init", lambda: None)
    monkeypatch.setattr(pygame.scrap, "get", lambda _: f"{name}\0".encode(encoding))
    monkeypatch.setattr(sys, "platform", system)
    assert clipboard_text() == name


def test_a_mac_needs_neither_delete_nor_f11():
    user = User()
    user.press("E", "Backspace")
    assert user.context.document.maze.grid[5] == "#" + "." * 10 + "#"
    user.post(pygame.KEYDOWN, key=pygame.K_f, mod=pygame.KMOD_LMETA, unicode="")
    user.wait()
    assert user.context.display.is_full_screen


def test_a_held_key_is_one_press_even_if_it_comes_up_within_the_frame(user):
    down, _, up = key_events("C")
    for event in down, down, up:
        pygame.event.post(event)
    user.wait()
    assert not user.context.preferences.code


def test_the_key_that_left_full_screen_works_again(user):
    down, _ = key_events("F11")
    user.press("F11")
    pygame.event.post(down)  # and its release is lost with the window
    user.wait()
    user.press("F11")
    assert user.context.display.is_full_screen
