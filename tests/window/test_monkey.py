"""Random input through the real main loop. For a long run, set MONKEY_EVENTS=200000."""

import os
import random
import shutil
from collections import Counter
from functools import partial
from itertools import cycle
from pathlib import Path

import pygame

from game.window.dialogs.browser import Browser
from tests.maze.writing import png
from tests.support import LESSONS, level, room
from tests.window.user import User, key_events

EVENTS = int(os.environ.get("MONKEY_EVENTS", "3000"))
SEED = int(os.environ.get("MONKEY_SEED", "1"))

KEYS = [
    *"123456789ABCDEFGHIJKLMNOPQRSTUVWXZ[]?+-EPAN",
    *["Enter", "Esc", "Space", "Left", "Right", "Up", "Down"] * 3,
    *("Home", "End", "Tab", "PageUp", "PageDown", "Delete", "Backspace", "F1", "F11"),
    *(f"Ctrl+{key}" for key in ("Z", "Y", "S", "Shift+S", "E", "O", "A", "V", "+", "-")),
]
# No slash, and nothing that begins a home folder: what the monkey saves stays in its own.
TYPED = [
    "m2",
    "x",
    "9",
    "31x",
    "3x3",
    "1x2",
    ".png",
    ".svg",
    "\0",
    "\udcff",
    "迷",
    "\u200b",
    " ",
    "a" * 300,
]
SIZES = [(800, 600), (1280, 720), (1024, 768), (1, 1), (60, 900), (900, 40), (333, 222)]
FILES = {
    "row.txt": "S" + "." * 3000 + "F",
    "column.txt": "S\n" + ".\n" * 500 + "F",
    "tiny.txt": "SF",
    "room.txt": str(room(150)),
    "two.txt": f"{level('m2')}\n\n{level('m3')}",
    "no ends.txt": "####\n#..#\n####",
    "bad.txt": "S?F",
    "empty.txt": "",
    "blank.py": "def solve(maze, row, col): return solve(maze, row - 7, col) if row > -99 else 3",
    "broken.py": "def solve(:\n\t\x1b",
}


def act(user, chance, files):
    width, height = user.context.display.surface.get_size()
    pixel = chance.randrange(-20, width + 20), chance.randrange(-20, height + 20)
    if user.context.mouse.spots and chance.random() < 0.7:
        rect = chance.choice(user.context.mouse.spots).rect
        pixel = chance.randint(rect.left, rect.right), chance.randint(rect.top, rect.bottom)
    button = chance.choice([1, 1, 1, 1, 2, 3, 4])
    kinds = {"key": 36, "click": 30, "press": 6, "move": 12, "release": 4, "wheel": 5, "type": 4}
    [kind] = chance.choices([*kinds, "drop", "resize", "close"], [*kinds.values(), 2, 0.6, 0.2])
    if kind == "key":
        for event in key_events(chance.choice(KEYS)):
            pygame.event.post(event)
    if kind in ("click", "press", "move", "wheel"):
        user.post_motion(pixel)
    if kind in ("click", "press"):
        user.post(pygame.MOUSEBUTTONDOWN, pos=pixel, button=button)
    if kind in ("click", "release"):
        user.post(pygame.MOUSEBUTTONUP, pos=pixel, button=button)
    if kind == "wheel":
        user.post(pygame.MOUSEWHEEL, x=0, y=chance.choice([-30, -1, 1, 2, 30]))
    elif kind == "type":
        user.post(pygame.TEXTINPUT, text=chance.choice(TYPED))
    elif kind == "drop":
        user.post(pygame.DROPFILE, file=chance.choice(files))
    elif kind == "resize":
        user.resize(chance.choice(SIZES[:3] * 3 + SIZES))
    elif kind == "close":
        user.post(pygame.QUIT)


def test_no_input_crashes_the_window(monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    monkeypatch.setattr(Browser, "_go", lambda *_: None)  # or it could edit or run anybody's files
    for name, content in FILES.items():
        Path(name).write_text(content)
    Path("picture.png").write_bytes(png(level("m2")))
    shutil.copy(LESSONS / "bug3.py", ".")
    files = [*FILES, "picture.png", "bug3.py", ".", "missing", "\0"]
    user, chance, scenes = User(), random.Random(SEED), Counter()
    dropped = (partial(user.drop, name) for name in ("no ends.txt", "room.txt"))
    detours = cycle([*(partial(user.press, key) for key in "NEPA1"), *dropped])
    for number in range(EVENTS):
        if not number % 100:  # left alone, it spends most of its time in dialogs
            user.press("Esc", "Esc")
            next(detours)()
            if user.context.dialog and user.context.dialog.title == "Unsaved edits":
                user.click("Discard")
        act(user, chance, files)
        if chance.random() < 0.7:  # or else several events arrive in one frame
            user.app.tick(chance.choice([0, 1 / 60, 0.1]))
        scenes[type(user.context.scene).__name__] += 1
    user.context.tasks.cancel_all()
    assert set(scenes) >= {"Watch", "Editor", "Play", "RaceView", "Generation", "PickEnds"}
