"""A fake `curses` module, which needs no terminal. It draws nothing, and its keys are input."""

from collections.abc import Callable
from types import ModuleType
from typing import Any

from game.coach.running.python.child.stand_ins.anything import Anything

_LINES, _COLUMNS = 200, 400  # room for any maze that a terminal could show


class Window(Anything):
    def getmaxyx(self) -> tuple[int, int]:
        return _LINES, _COLUMNS

    def getkey(self, *_: object) -> str:
        return input()[:1] or "\n"

    def getch(self, *_: object) -> int:
        return ord(self.getkey())

    def getstr(self, *_: object) -> bytes:
        return input().encode()


def fill(module: ModuleType) -> None:
    """Fill an empty module with fake versions of the functions and constants in curses."""
    names: dict[str, Any] = dict.fromkeys(["initscr", "newwin", "newpad", "window"], Window)
    names |= {"wrapper": _wrapper, "color_pair": int, "LINES": _LINES, "COLS": _COLUMNS}
    names |= {"error": type("error", (Exception,), {})}
    vars(module).update(names, __all__=list(names), __getattr__=_unlisted)


def _wrapper(main: Callable[..., Any], *arguments: object, **named: object) -> Any:
    return main(Window(), *arguments, **named)


def _unlisted(name: str) -> Any:
    """Return a dummy for any name that `fill` did not define. Constants are joined with `|`."""
    if name.startswith("_"):
        raise AttributeError(name)
    return 0 if name.isupper() else Anything()
