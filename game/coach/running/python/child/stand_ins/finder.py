"""Gives a student's program our fake version when it imports a library such as tkinter."""

import os
import sys
import time
from collections.abc import Callable, Sequence
from importlib import import_module
from importlib.machinery import ModuleSpec, PathFinder
from types import ModuleType
from typing import Any

from game.coach.running.python.child.call_graph import CallGraph
from game.coach.running.python.child.runs import Watcher
from game.coach.running.python.child.stand_ins import (
    for_curses,
    for_pygame,
    for_tkinter,
    for_turtle,
)

_TERMINAL_COMMANDS = "cls", "clear", "pause", "color", "title"


def skip_waits(is_confined: bool) -> None:
    sleep, system = time.sleep, os.system
    time.sleep = lambda seconds: sleep(0)  # which still gives other threads their turn

    def run_unless_cosmetic(command: Any) -> int:
        is_skipped = is_confined or str(command).lower().startswith(_TERMINAL_COMMANDS)
        return 0 if is_skipped else system(command)

    os.system = run_unless_cosmetic
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", MPLBACKEND="Agg")


class StandIns:
    """An import finder that replaces tkinter and curses, and adjusts some other libraries."""

    def __init__(self, graph: CallGraph, may_press: bool) -> None:
        self.user = for_tkinter.User(graph, may_press)
        self._adjusters: dict[str, Callable[[Any], None]] = {}

    def start(self, watcher: Watcher, seed: int | None) -> None:
        self.user.start(watcher)
        self._adjusters = {
            "turtle": lambda turtle: for_turtle.adjust(turtle, self.user),
            "pygame": lambda pygame: for_pygame.adjust(pygame, watcher, self.user),
            "getpass": lambda getpass: setattr(getpass, "getpass", input),
            # Only the main thread may set a handler, and the program runs in another.
            "signal": lambda signal: setattr(signal, "signal", lambda *_: signal.SIG_DFL),
        }
        if seed is not None:
            self._adjusters["numpy"] = lambda _: import_module("numpy.random").seed(seed % 2**32)
        for name in self._adjusters.keys() & sys.modules.keys():
            self._adjusters[name](sys.modules[name])

    def ending(self) -> dict[str, bool]:
        """Return what the final report says about fake libraries, such as whether any was used."""
        were_used = any(name in sys.modules for name in ("tkinter", "pygame", "curses"))
        return {"stand_ins": were_used, "unpressed": self.user.has_held_back}

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        loader: Any = self
        if name.partition(".")[0] in ("tkinter", "customtkinter", "curses"):
            return ModuleSpec(name, loader, is_package=True)
        spec = PathFinder.find_spec(name, path) if name in self._adjusters else None
        if (
            not spec
            or not spec.loader
            or (spec.origin or "").startswith(sys.path[0] + os.sep + name)
        ):
            return None  # there is none, or it is the program's own file of that name
        loader = spec.loader
        load = loader.exec_module

        def load_and_adjust(module: ModuleType) -> None:
            load(module)
            self._adjusters[name](module)

        loader.exec_module = load_and_adjust
        return spec

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        if module.__name__.startswith("curses"):
            for_curses.fill(module)
        else:
            for_tkinter.fill(module, self.user)
