"""A pygame that never waits. Its user tries each key that the program names, and then quits."""

import re
from collections.abc import Iterator
from typing import Any

from game.coach.running.python.child.recursions import Watcher

_FRAMES_BETWEEN_KEYS = 5
_LIKELIEST_KEYS = "K_SPACE", "K_RETURN"
_KEYS_THAT_QUIT = "K_ESCAPE", "K_q"


def adjust(pygame: Any, watcher: Watcher) -> None:
    class Clock:
        def tick(self, *_: object) -> int:
            return 16

        tick_busy_loop = get_time = get_fps = tick

    def user() -> Iterator[list[Any]]:
        named = re.findall(r"\bK_\w+", "\n".join(watcher.sources.texts.values()))
        for name in sorted(dict.fromkeys(named), key=lambda name: name not in _LIKELIEST_KEYS):
            yield from [[]] * _FRAMES_BETWEEN_KEYS
            if name not in _KEYS_THAT_QUIT and hasattr(pygame, name) and not has_searched():
                key = getattr(pygame, name)
                yield [pygame.event.Event(pygame.KEYDOWN, key=key, mod=0, unicode="")]
        yield from [[]] * _FRAMES_BETWEEN_KEYS
        while True:
            yield [pygame.event.Event(pygame.QUIT)]

    def has_searched() -> bool:
        """Two recursions, since the first may only have made the maze."""
        return len(watcher.reported) >= min(2, len(set(watcher.sources.cycles)))

    def get(*_: object, **__: object) -> list[Any]:
        return [] if watcher.running else next(events)

    def poll(*_: object) -> Any:
        return (get() or [pygame.event.Event(pygame.NOEVENT)])[0]

    events = user()
    pygame.event.get, pygame.event.poll, pygame.event.wait = get, poll, poll
    pygame.time.wait = pygame.time.delay = lambda milliseconds: milliseconds
    pygame.time.Clock = Clock
