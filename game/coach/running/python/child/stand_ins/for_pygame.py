"""Patches pygame so that a student's program never waits: its keys are pressed, then it quits."""

import os
import re
import sys
from collections.abc import Iterator
from typing import Any

from game.coach.running.python.child.runs import Watcher
from game.coach.running.python.child.stand_ins.for_tkinter import User

_FRAMES_BETWEEN_KEYS = 5
_MOST_REQUESTS_TO_QUIT = 10_000  # a program may heed nothing but its keys
_LIKELIEST_KEYS = "K_SPACE", "K_RETURN"
_KEYS_THAT_QUIT = "K_ESCAPE", "K_q"


def adjust(pygame: Any, watcher: Watcher, user: User) -> None:
    class Clock:
        def tick(self, *_: object) -> int:
            return 16

        tick_busy_loop = get_time = get_fps = tick

    def frames() -> Iterator[list[Any]]:
        named = re.findall(r"\bK_\w+", "\n".join(watcher.sources.texts.values()))
        for name in sorted(dict.fromkeys(named), key=lambda name: name not in _LIKELIEST_KEYS):
            yield from [[]] * _FRAMES_BETWEEN_KEYS
            is_worth_trying = name not in _KEYS_THAT_QUIT and hasattr(pygame, name)
            if is_worth_trying and not has_searched() and user.may_press():
                key = getattr(pygame, name)
                yield [pygame.event.Event(pygame.KEYDOWN, key=key, mod=0, unicode="")]
        yield from [[]] * _FRAMES_BETWEEN_KEYS
        for _ in range(_MOST_REQUESTS_TO_QUIT):
            yield [pygame.event.Event(pygame.QUIT)]
        sys.exit()

    def has_searched() -> bool:
        """Tell whether the program has probably run its search by now.

        That takes two recursions, if the program has two, since the first may only make the maze.
        """
        return len(watcher.reported) >= min(2, len(set(watcher.sources.cycles)))

    def get(*_: object, **__: object) -> list[Any]:
        is_searching = watcher.running or any(loop.is_busy() for loop in watcher.loops)
        return [] if is_searching else next(events)

    def poll(*_: object) -> Any:
        return (get() or [pygame.event.Event(pygame.NOEVENT)])[0]

    def save(surface: Any, file: Any, *hint: str) -> None:
        if isinstance(file, str | os.PathLike):  # SDL opens it, where no audit hook would see
            sys.audit("open", file, "w", os.O_WRONLY)
        save_unseen(surface, file, *hint)

    save_unseen = vars(pygame.image).setdefault("_save_unseen", pygame.image.save)
    pygame.image.save = save
    events = frames()
    pygame.event.get, pygame.event.poll, pygame.event.wait = get, poll, poll
    pygame.time.wait = pygame.time.delay = lambda milliseconds: milliseconds
    pygame.time.Clock = Clock
