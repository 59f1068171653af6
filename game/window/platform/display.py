"""Opens the window, or finds that there is nowhere to open one."""

import os
import sys

import pygame

from game.window.platform.quiet import quiet_stderr
from game.window.ui import sprites
from game.window.ui.canvas import DESIGN_SIZE, LEAST_SIZE


class NoDisplayError(Exception):
    pass


class Display:
    def __init__(self, size: tuple[int, int] | None = None) -> None:
        # Or Windows would stretch the picture on a dense screen, and blur it.
        os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
        os.environ.setdefault("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1")
        os.environ["SDL_VIDEO_X11_WMCLASS"] = "backtrack"  # for a taskbar; pygame puts __main__.py
        try:
            with quiet_stderr():
                pygame.display.init()
            # With no display SDL falls back, without a word, on a driver that shows nothing.
            unseen = pygame.display.get_driver() in ("offscreen", "dummy")
            if unseen and not os.environ.get("SDL_VIDEODRIVER"):
                raise NoDisplayError("no display was found")
            if pygame.display.get_driver() == "x11":
                # We draw in software, and starting OpenGL just to show that doubles the launch.
                os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
            self._windowed = _first_size(size, pygame.display.get_desktop_sizes()[0])
            self.is_full_screen = False
            self._refused: tuple[int, int] | None = None  # the last size that was too small
            _open(self._windowed)
        except pygame.error as error:
            raise NoDisplayError(f"the window cannot open: {error}") from error

    @property
    def surface(self) -> pygame.Surface:
        return pygame.display.get_surface()

    @property
    def windowed_size(self) -> tuple[int, int]:
        return self._windowed if self.is_full_screen else self.surface.get_size()

    def keep_least_size(self) -> None:
        """Enlarge the window if it is below the smallest size. pygame cannot set a minimum size."""
        size = self.surface.get_size()
        # A tiling window manager will put it back, and then it is left alone.
        if size != self._refused and (least := _at_least(size)) != size:
            self._refused = size
            pygame.display.set_mode(least, pygame.RESIZABLE)

    def toggle_full_screen(self) -> None:
        if not self.is_full_screen:
            self._windowed = self.surface.get_size()
            pygame.display.set_mode(pygame.display.get_desktop_sizes()[0], pygame.FULLSCREEN)
        else:
            # Some window managers keep the full size for a window that they have already seen.
            pygame.display.quit()
            with quiet_stderr():
                pygame.display.init()
            _open(self._windowed)
        self.is_full_screen = not self.is_full_screen


def _open(size: tuple[int, int]) -> None:
    pygame.display.set_icon(sprites.sheet("window-icon"))
    pygame.display.set_caption("Backtrack")
    pygame.display.set_mode(size, pygame.RESIZABLE)
    pygame.key.set_repeat(350, 45)


def _first_size(wanted: tuple[int, int] | None, desktop: tuple[int, int]) -> tuple[int, int]:
    """Return the window's starting size: `wanted`, or a default, but never beyond the desktop.

    The default is larger on a high-resolution screen.
    """
    factor = max(1, desktop[1] / 1200, _system_zoom())
    usual = int(DESIGN_SIZE[0] * factor), int(DESIGN_SIZE[1] * factor)
    width, height = _at_least(wanted or usual)
    return min(width, int(0.94 * desktop[0])), min(height, int(0.94 * desktop[1]))


def _at_least(size: tuple[int, int]) -> tuple[int, int]:
    return max(size[0], LEAST_SIZE[0]), max(size[1], LEAST_SIZE[1])


def _system_zoom() -> float:
    """Return the system's scaling: 1.5 for a Windows that is set to 150%."""
    if sys.platform == "win32":
        from ctypes import windll

        return float(windll.user32.GetDpiForSystem()) / 96
    return 1
