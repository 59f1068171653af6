import sys

import pygame
import pytest

from game.window.platform.clipboard import clipboard_text
from tests.window.user import User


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
