"""Random input through the real main loop. MONKEY_EVENTS and MONKEY_SEED make other runs.

One seed always makes the same run, however busy the machine is.
"""

import os
import random
import shutil
from collections import Counter
from contextlib import closing
from functools import partial
from itertools import count, cycle
from pathlib import Path
from types import SimpleNamespace

import pygame

from game import jobs
from game.coach.course.chapter import chapter_paths
from game.coach.course.puzzle import puzzle_paths
from game.window.context import Scene, modes, tasks
from game.window.dialogs import course, opening, programs
from game.window.dialogs.browser import Browser
from game.window.panels.tree import panel as tree_panel
from game.window.scenes.parts.shared_commands import all_commands
from game.window.scenes.parts.student.live_review import LiveReview
from game.window.scenes.parts.student.live_tests import LiveTests
from game.window.shell import persistence
from tests.maze.writing import png
from tests.support import LESSONS, level, room
from tests.window.scenes import programs as written
from tests.window.scenes.programs import wait_for_program
from tests.window.user import User, key_events

EVENTS = int(os.environ.get("MONKEY_EVENTS", "1500"))
SEED = int(os.environ.get("MONKEY_SEED", "1"))
_STAY = max(40, min(EVENTS // 30, 150))  # events, between one mode and the next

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
    "own.py": written.OWN,
    "menu.py": written.MENU,
    "fib.py": written.FIBONACCI,
    "java/Main.java": written.JAVA_MAIN,
    "java/Walker.java": written.JAVA_WALKER,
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
        own = [key for command in user.context.scene.commands() for key in command.keys]
        every = [key for command in all_commands(user.context) for key in command.keys]
        for event in key_events(chance.choice(chance.choice([KEYS, every, own or KEYS]))):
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


def ways_in(user, chance):
    """Left alone, a monkey spends most of its time in dialogs, so it is led to each mode."""
    context = user.context

    def then(first, *keys):
        return lambda: (first(), user.press(*keys))

    def run(name):
        programs.watch_student(context, programs.student_for(name))
        wait_for_program(user)

    def one_of(paths, open_path):
        open_path(context, chance.choice(paths))
        user.settle()

    def ours():
        context.document.student = None
        opening.show_mazes(context, "m2", [level("m2")])

    def present():
        ours()
        context.preferences.presenting = context.preferences.stack = context.preferences.tree = True

    return [
        *(then(ours, key) for key in ("N", "E", "P", "A", "V", "Ctrl+Shift+O", "Ctrl+E")),
        *(then(ours, "D", key) for key in ("Down", "Z")),
        then(ours, "P", "Enter"),
        then(ours, "P", "Enter", "Right", "Esc", "Y"),
        then(present, "D"),
        *(partial(user.drop, name) for name in ("no ends.txt", "room.txt")),
        *(partial(run, name) for name in ("bug3.py", "own.py", "menu.py", "fib.py", "broken.py")),
        *[partial(run, "java")] * bool(shutil.which("javac")),
        *[partial(one_of, chapter_paths(), course.open_chapter)] * 2,
        *[partial(one_of, puzzle_paths(), course.open_puzzle)] * 2,
    ]


def modes_now(context):
    scene = context.scene
    modes = {type(each).__name__ for each in (scene, getattr(scene, "screen", scene))}
    modes.add(context.dialog and context.dialog.title)
    modes |= {spot.name for spot in context.mouse.spots} & {"tree", "output", "minimap"}
    return (modes | {context.preferences.presenting and "presenting"}) - {None, False}


def keep_the_browser_in(home, monkeypatch):
    """Or the monkey could edit, or run, anybody's files."""
    go = Browser._go
    monkeypatch.setattr(
        Browser, "_go", lambda own, path: path.resolve().is_relative_to(home) and go(own, path)
    )


def take_out_time_and_chance(monkeypatch):
    """Make all work last a fixed number of frames, and seed every random maze."""
    for module in jobs, persistence, tree_panel:
        now = partial(next, count(step=2**-9))  # each has a clock that moves only when it is read
        monkeypatch.setattr(module, "time", SimpleNamespace(perf_counter=now, monotonic=now))
    seeds, turns = random.Random(SEED), count()
    monkeypatch.setattr("game.generate.recipe.os", SimpleNamespace(urandom=seeds.randbytes))

    # Work that waits for a thread or a child takes any number of steps, so it is done all at once.
    def in_one_step(work):
        with closing(work):
            yield from [0.5] * 3 * (next(turns) % 5)
            return jobs.run_to_end(work)

    def in_one_frame(owner, is_running):
        def advance(self, one_slice=owner.advance):
            is_due = next(turns) % 3 == 0
            while is_due and is_running(self):
                one_slice(self)

        monkeypatch.setattr(owner, "advance", advance)

    monkeypatch.setattr(tasks, "Job", lambda work: jobs.Job(in_one_step(work)))
    in_one_frame(LiveReview, lambda live: live.is_busy or (live.was_stopped and not live.is_done))
    in_one_frame(LiveTests, lambda tests: tests.is_busy)
    monkeypatch.setattr(LiveReview, "is_worth_showing", property(lambda live: not live.is_busy))


def test_no_input_crashes_the_window(monkeypatch, few_tests):
    take_out_time_and_chance(monkeypatch)
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    home = Path("home".ljust(120 - len(str(Path.cwd())), "e"))  # its path's length moves buttons
    (home / "java").mkdir(parents=True)
    monkeypatch.chdir(home)
    keep_the_browser_in(Path.cwd().resolve(), monkeypatch)
    for name, content in FILES.items():
        Path(name).write_text(content)
    Path("picture.png").write_bytes(png(level("m2")))
    shutil.copy(LESSONS / "bug3.py", ".")
    files = [*FILES, "picture.png", "bug3.py", ".", "missing", "\0"]
    user, chance, reached = User(), random.Random(SEED), Counter()
    context, detours = user.context, cycle(ways_in(user, chance))
    try:
        for number in range(EVENTS):
            if not number % _STAY:
                user.resize(chance.choice(SIZES[:3]))  # which also answers any waiting events
                context.scene.commit()
                context.dialog = context.document.edited = context.document.draft = None
                context.preferences.presenting = context.file_box.focused = False
                context.go(modes.Watch())
                next(detours)()
            reached.update(modes_now(context))
            act(user, chance, files)
            if chance.random() < 0.7:  # or else several events arrive in one frame
                user.app.tick(chance.choice([0, 1 / 60, 0.1]))
    finally:
        context.tasks.cancel_all()
        context.scene.leave()
    print(*reached.most_common(), sep="\n")
    scenes = {s.__name__ for s in Scene.__subclasses__() if s.__module__.startswith("game.")}
    others = {"Open", "Levels", "Export", "Your program asks", "tree", "output", "presenting"}
    assert (scenes | others) - set(reached) == set()
