"""Reports each line that a student's search runs, and its variables, for the window to show."""

import sys
from collections.abc import Callable
from types import FrameType, ModuleType
from typing import Any

from game.coach.running.protocol import LINE, SHARED, SHOWN_WHOLE
from game.coach.running.python.child.tables import Table
from game.coach.running.python.child.values import fields, text

Shown = dict[str, tuple[Any, int, str]]  # each variable's last value, length and text

_UNCHANGING = frozenset([int, str, bool, float, tuple, type(None)])
_COLLECTIONS = frozenset([list, set, dict])
_MOST_UNSENT = 200_000  # events; a loop that makes no call may never end
_MOST_SHARED = 16
_PATIENCE = 2000  # lines, after which shared data that has never changed is no longer watched


class DetailReporter:
    def __init__(
        self, events: list[Any], frame: FrameType, tables: list[Table], end: Callable[[], None]
    ) -> None:
        self._events, self._end = events, end
        self._shared = _shared_data(frame, tables)
        self._shared_shown: Shown = {}
        self._has_changed: set[str] = set()
        self._lines = 0

    def line(self, place: int, shown: Shown) -> None:
        """Report the line that is about to run, with the variables that have changed.

        `shown` holds what was last reported of the running call's variables.
        """
        self._events.append((LINE, place, _changes(sys._getframe(1).f_locals, shown)))
        if self._shared:
            self.check_shared()
        if len(self._events) > _MOST_UNSENT:
            self._end()

    def check_shared(self) -> None:
        now = {name: home.get(key) for name, (home, key) in self._shared.items()}
        if changed := _changes(now, self._shared_shown):
            self._events.append((SHARED, changed))
            self._has_changed.update(changed if self._lines else ())
        self._lines += 1
        if self._lines == _PATIENCE:
            self._shared = {name: self._shared[name] for name in sorted(self._has_changed)}


def _changes(variables: Any, shown: Shown) -> dict[str, str]:
    """Return the text of each variable that has changed since it was last shown."""
    changed = {}
    for name, value in variables.items():
        kind = type(value)
        last = shown.get(name)
        if last is None:
            if not _is_data(name, value):
                continue
        elif last[0] is value and (
            kind in _UNCHANGING or (kind in _COLLECTIONS and len(value) == last[1] > SHOWN_WHOLE)
        ):
            continue  # a long collection is taken to change only when its length does
        words = text(value)
        shown[name] = value, len(value) if kind in _COLLECTIONS else 0, words
        if last is None or words != last[2]:
            changed[name] = words
    return changed


def _shared_data(frame: FrameType, tables: list[Table]) -> dict[str, tuple[dict[str, Any], str]]:
    """Return the global variables and the fields of `self` that a call can use, by name.

    Each name maps to the dict that holds the value, and the key in that dict.
    """
    code, variables = frame.f_code, frame.f_locals
    if variables is frame.f_globals:
        return {}
    homes = {"": frame.f_globals}
    if code.co_argcount and code.co_varnames[0] == "self":
        homes["self."] = fields(variables["self"])
    grids = {id(table.source) for table in tables if table.has_rows}
    found = [
        (prefix + key, (home, key))
        for prefix, home in homes.items()
        for key, value in home.items()
        if _is_data(key, value) and id(value) not in grids and prefix + key not in variables
    ]
    found.sort(key=lambda item: item[1][1] not in code.co_names)  # those that it names come first
    return dict(found[:_MOST_SHARED])


def _is_data(name: str, value: Any) -> bool:
    return not (name.startswith(("<", "__")) or callable(value) or isinstance(value, ModuleType))
