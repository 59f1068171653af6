"""Summarises the values of a student's variables, without calling any method, even __repr__."""

import operator
from collections import deque
from enum import Enum
from itertools import islice
from types import ModuleType
from typing import Any

from game.coach.running.protocol import SHOWN_WHOLE, WHOLE

SEQUENCES = list, tuple, deque
_AS_THEY_ARE = frozenset([int, bool, float, type(None)])
_SMALL = 4  # items
_LONGEST_RECORD = 6  # items of different kinds, as in (cost, row, col, path)
_MOST_FIELDS = 16
_LONGEST_TEXT = 40
_ITEMS_SHOWN = 6
_WHOLE_DEPTH = 3


def brief(value: Any, depth: int = 0) -> Any:
    """Return a short summary of a value, keeping any part that may be a position or an answer."""
    kind = type(value)
    if kind in _AS_THEY_ARE:
        return value
    if kind is str:
        return value[:_LONGEST_TEXT]
    if kind is list or isinstance(value, SEQUENCES):
        if not value:
            return []
        first, last = value[0], value[-1]
        is_a_table = type(first) is type(last) is list and len(first) > _SMALL
        if depth > 2 or is_a_table:
            return None
        if (len(value) <= _SMALL and is_simple(first)) or _is_mixed(value):
            return [item if type(item) is int else brief(item, depth + 1) for item in value]
        return {"length": len(value), "last": brief(last, depth + 1)}
    if kind is set or (kind is dict and not _is_record(value)):
        return {"length": len(value)}
    if is_simple(value):
        return simple(value)
    if depth > 1:
        return None
    if hasattr(kind, "__array__"):
        return brief(value.tolist(), depth) if getattr(value, "shape", ()) == (2,) else None
    named = islice(fields(value).items(), _MOST_FIELDS)
    return {name: item if type(item) is int else brief(item, depth + 1) for name, item in named}


def _is_mixed(items: Any) -> bool:
    """Tell whether a sequence holds a few different things, as `(cell, path)` does."""
    if len(items) > _LONGEST_RECORD:
        return False
    is_a_record = type(items) is tuple and type(items[0]) is not type(items[-1])
    return is_a_record or is_pair(items[0]) != is_pair(items[-1])


def whole(value: Any) -> Any:
    """Return a full copy of a value, such as a whole path, or None if the value is too large."""
    room = WHOLE

    def copy(part: Any, depth: int) -> Any:
        nonlocal room
        room -= 1
        if isinstance(part, str):
            return part[:WHOLE]
        if isinstance(part, SEQUENCES) and depth <= _WHOLE_DEPTH:
            return [copy(item, depth + 1) for item in part if room > 0]
        return brief(part, min(depth, 1))

    copied = copy(value, 0)
    return copied if room > 0 else None


def is_pair(value: Any) -> bool:
    """Tell whether a value is a pair of whole numbers."""
    is_two = isinstance(value, (tuple, list)) and len(value) == 2
    return is_two and is_whole_number(value[0]) and is_whole_number(value[1])


def is_whole_number(value: Any) -> bool:
    return type(value) is int or (is_simple(value) and type(simple(value)) is int)


def is_simple(value: Any) -> bool:
    if type(value) in _AS_THEY_ARE or isinstance(value, (str, Enum, int)):
        return True
    return type(value).__module__ == "numpy" and getattr(value, "shape", None) == ()


def simple(value: Any) -> Any:
    """Reduce a value to a number, a boolean, None or a short text."""
    if type(value) in _AS_THEY_ARE:
        return value
    if isinstance(value, Enum):
        return value.name
    if isinstance(value, str):
        return str(value[:_LONGEST_TEXT])
    if isinstance(value, int):
        return operator.index(value)
    return simple(value.item()) if is_simple(value) else type(value).__name__


def fields(value: Any) -> dict[str, Any]:
    if isinstance(value, dict):
        return value if _is_record(value) else {}
    if callable(value) or isinstance(value, ModuleType):
        return {}
    slots = getattr(type(value), "__slots__", ())
    held = {name: getattr(value, name, None) for name in slots if not name.startswith("__")}
    return held or getattr(value, "__dict__", {})


def _is_record(mapping: dict[Any, Any]) -> bool:
    return 0 < len(mapping) <= _MOST_FIELDS and all(type(key) is str for key in mapping)


def text(value: Any, depth: int = 0) -> str:
    """Return short text for a value, as a debugger would show it.

    This is quick however large the value is.
    """
    if type(value) is int:
        return str(value) if value.bit_length() < 200 else "a huge number"
    if isinstance(value, Enum):
        return str(value.name)
    if is_simple(value):
        return repr(simple(value))
    if isinstance(value, (*SEQUENCES, set, frozenset, dict)):
        return _collection(value, depth)
    if hasattr(type(value), "__array__"):
        return "×".join(map(str, getattr(value, "shape", ()))) + " array"
    named = [] if depth > 1 else islice(fields(value).items(), _ITEMS_SHOWN)
    shown = ", ".join(f"{name}={text(item, depth + 1)}" for name, item in named)
    return f"{type(value).__name__}({shown})" if shown else type(value).__name__


def _collection(value: Any, depth: int) -> str:
    is_sequence = isinstance(value, SEQUENCES)
    if is_sequence and value and isinstance(value[0], list | str) and len(value[0]) > _SMALL - 1:
        width = len(value[0])
        if len(value) > 1 and isinstance(value[1], list | str) and len(value[1]) == width:
            return f"{len(value)}×{width} grid"
    opening, closing = "()" if isinstance(value, tuple) else "[]" if is_sequence else "{}"
    room = 0 if depth > 2 else _ITEMS_SHOWN
    if not depth and room < len(value) <= SHOWN_WHOLE and is_sequence and _is_of_numbers(value):
        room = SHOWN_WHOLE
    if isinstance(value, dict):
        pairs = islice(value.items(), room)
        items = [f"{text(key, depth + 1)}: {text(item, depth + 1)}" for key, item in pairs]
    elif is_sequence:  # its end, which is where a path changes
        items = [text(item, depth + 1) for item in islice(reversed(value), room)][::-1]
    else:
        items = [text(item, depth + 1) for item in islice(value, room)]
    if len(items) == len(value):
        return opening + ", ".join(items) + closing
    items.insert(0 if is_sequence else len(items), "…")
    return f"{len(value)} items: {opening}{', '.join(items)}{closing}"


def _is_of_numbers(items: Any) -> bool:
    return all(item is None or is_whole_number(item) for item in items)
