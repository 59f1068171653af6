"""Somebody at the window: posts real events, and lets the real main loop answer them."""

import os
from pathlib import Path
from unittest.mock import patch

os.environ["SDL_VIDEODRIVER"] = "dummy"

import pygame

from game import read_mazes
from game.window.app import App
from game.window.document.document import Document
from game.window.document.files import own_file
from game.window.document.preferences import Preferences
from game.window.shell.drawing import draw_window
from game.window.ui.canvas import Canvas

_NAMED = "Space Tab Home End Left Right Up Down PageUp PageDown Delete Backspace F1 F5 F11"
_KEYS = {name: getattr(pygame, f"K_{name.upper()}") for name in _NAMED.split()}
_KEYS |= {"Enter": pygame.K_RETURN, "Esc": pygame.K_ESCAPE}


def key_events(name):
    held = pygame.KMOD_CTRL * ("Ctrl+" in name) | pygame.KMOD_SHIFT * ("Shift+" in name)
    name = name.removeprefix("Ctrl+").removeprefix("Shift+")
    typed = "" if name in _KEYS or held else name.lower()
    key = _KEYS.get(name) or ord(name.lower())
    yield pygame.event.Event(pygame.KEYDOWN, key=key, mod=held, unicode=typed)
    if typed:
        yield pygame.event.Event(pygame.TEXTINPUT, text=typed)
    yield pygame.event.Event(pygame.KEYUP, key=key, mod=held)


def saved(maze, name="maze.txt"):
    Path(name).write_text(f"{maze}\n")
    return name


class User:
    def __init__(self, name="m1", size=(1280, 720), **document):
        self.reports = []
        document = Document(name, read_mazes(name), path=own_file(name), **document)
        self.app = App(
            document, Preferences(tests=False), lambda *report: self.reports.append(report)
        )
        self.context = self.app.context
        pygame.event.clear()
        self.resize(size)

    @property
    def playhead(self):
        return self.context.scene.view.playhead

    @property
    def playback(self):
        return getattr(self.context.scene, "view", self.context.scene).playback

    @property
    def notice(self):
        return self.context.notice.words if self.context.notice else ""

    def post(self, kind, **fields):
        pygame.event.post(pygame.event.Event(kind, **fields))

    def wait(self, frames=1):
        for _ in range(frames):
            self.app.tick(1 / 60)

    def wait_until(self, condition, frames=20_000):
        for _ in range(frames):
            if condition():
                return
            self.wait()
        raise AssertionError("it never happened")

    def settle(self):
        self.wait()
        self.wait_until(lambda: not self.context.tasks.current)

    def press(self, *names):
        for name in names:
            for event in key_events(name):
                pygame.event.post(event)
            self.settle()

    def type(self, text):
        self.post(pygame.TEXTINPUT, text=text)
        self.wait()

    def drop(self, path):
        self.post(pygame.DROPFILE, file=str(path))
        self.settle()

    def resize(self, size):
        pygame.display.set_mode(size, pygame.RESIZABLE)
        self.post(pygame.WINDOWSIZECHANGED, x=size[0], y=size[1])
        self.wait()

    def spot(self, name):
        return next(spot.rect for spot in reversed(self.context.mouse.spots) if spot.name == name)

    def pixel_of(self, target):
        """The target is a control's name, or a cell."""
        if isinstance(target, str):
            return self.spot(target).center
        return self.context.panels.board.camera.centre_of(*target)

    def post_motion(self, pixel):
        self.post(pygame.MOUSEMOTION, pos=pixel, rel=(0, 0), buttons=(0, 0, 0))

    def point_at(self, pixel):
        self.post_motion(pixel)
        self.wait()

    def mouse_down(self, pixel, button=1):
        self.post_motion(pixel)
        self.post(pygame.MOUSEBUTTONDOWN, pos=pixel, button=button)
        self.wait()

    def drag(self, *pixels, button=1):
        self.mouse_down(pixels[0], button)
        for pixel in pixels[1:]:
            self.point_at(pixel)
        self.post(pygame.MOUSEBUTTONUP, pos=pixels[-1], button=button)
        self.settle()

    def click(self, *targets):
        for target in targets:
            self.drag(self.pixel_of(target))

    def wheel(self, pixel, turns):
        self.post_motion(pixel)
        self.post(pygame.MOUSEWHEEL, x=0, y=turns)
        self.wait()

    def reads(self, pixels=None):
        """The pieces of text on the screen, or in a part of it, in the order of drawing."""
        pieces, write = [], Canvas.text

        def spy(canvas, words, at, *more, **options):
            if not pixels or pixels.collidepoint(at[0] * canvas.scale, at[1] * canvas.scale):
                pieces.append(words)
            return write(canvas, words, at, *more, **options)

        with patch.object(Canvas, "text", spy):
            draw_window(self.context)
        return pieces

    def sees(self, words):
        return words in " ".join(self.reads())

    def screen(self):
        return pygame.image.tobytes(self.context.display.surface, "RGB")
