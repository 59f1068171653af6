"""Finds the tables and the named values that a call can reach."""

from collections.abc import Collection, Iterator
from contextlib import suppress
from types import FrameType, FunctionType, ModuleType
from typing import Any

from game.coach.running.python.child.values import brief, fields, is_simple, simple

_MOST_TABLES = 12
_MOST_NAMES = 500
_DEEPEST = 3  # as in self.game.maze.cells
_LARGEST_KEYED = 1 << 22  # cells
_MOST_STEPS = 8  # in a list of directions
_ROWS = list, tuple, str, bytes, bytearray


class Table:
    """Rows in a list, an array, a map from pairs or a set of them; or one field of its cells."""

    def __init__(self, name: str, source: Any, field: str = "") -> None:
        self.name, self.source, self.field = name, source, field
        self.is_keyed = isinstance(source, dict | set | frozenset)

    def cells(self) -> list[Any]:
        """Its rows, which hold the program's own objects."""
        if not self.is_keyed:
            rows = self.source.tolist() if hasattr(self.source, "tolist") else self.source
            return [row if isinstance(row, _ROWS) else () for row in rows]
        rows, cols = (max(axis) + 1 for axis in zip(*filter(_is_pair, self.source), strict=True))
        if rows * cols > _LARGEST_KEYED:
            return []
        return [[self._cell(row, col) for col in range(cols)] for row in range(rows)]

    def at(self, row: int, col: int) -> Any:
        return self._symbol(self._cell(row, col))

    def report(self) -> dict[str, Any]:
        name = f"{self.name}.{self.field}" if self.field else self.name
        rows = []
        with suppress(Exception):  # by now the program may have emptied it, or anything else
            rows = list(map(self._row, self.cells()))
        return {"name": name, "rows": rows, "keyed": self.is_keyed}

    def _cell(self, row: int, col: int) -> Any:
        if isinstance(self.source, dict):
            return self.source.get((row, col))
        return (row, col) in self.source if self.is_keyed else self.source[row][col]

    def _symbol(self, cell: Any) -> Any:
        return simple(fields(cell).get(self.field) if self.field else cell)

    def _row(self, row: Any) -> str | list[Any]:
        if isinstance(row, bytes | bytearray):
            return row.decode("latin-1")
        kinds = set() if isinstance(row, str) else set(map(type, row))
        if kinds <= {str} and len(joined := "".join(row)) == len(row) and all(row):
            return joined
        return list(row if kinds <= {int, bool} else map(self._symbol, row))


def look_around(frame: FrameType, own_files: Collection[str]) -> tuple[list[Table], dict[str, Any]]:
    """Nearest first: the call's own variables, the globals that it names, and then the rest."""
    named = {
        name: frame.f_globals[name] for name in frame.f_code.co_names if name in frame.f_globals
    }
    tables: list[Table] = []
    values: dict[str, Any] = {}
    seen: set[int] = set()
    for scope in frame.f_locals, named, frame.f_globals:
        waiting = [(name, value, 0) for name, value in list(scope.items())]
        for name, value, depth in waiting:
            if name.startswith(("<", "__")) or len(waiting) > _MOST_NAMES * (1 + (not depth)):
                continue
            with suppress(Exception):  # it is a stranger's object, and may be anything
                if is_simple(value) or _is_pair(value):
                    values.setdefault(name, brief(value))
                elif id(value) not in seen:
                    seen.add(id(value))
                    tables += _tables(name, value)
                    inner = _members(value, own_files) if depth < _DEEPEST else {}
                    waiting += [(f"{name}.{key}", item, depth + 1) for key, item in inner.items()]
    return tables[:_MOST_TABLES], values


def _members(value: Any, own_files: Collection[str]) -> dict[str, Any]:
    if isinstance(value, FunctionType):
        held = zip(value.__code__.co_freevars, value.__closure__ or (), strict=True)
        is_own = value.__code__.co_filename in own_files
        return {name: cell.cell_contents for name, cell in held} if is_own else {}
    if isinstance(value, ModuleType):
        return _public(vars(value)) if vars(value).get("__file__") in own_files else {}
    if isinstance(value, type):
        return _public(vars(value))
    return {**_public(vars(type(value))), **fields(value)} if fields(value) else {}


def _public(namespace: Any) -> dict[str, Any]:
    return {name: item for name, item in namespace.items() if not name.startswith("_")}


def _tables(name: str, value: Any) -> Iterator[Table]:
    value = _as_usual(value)
    if getattr(type(value), "ndim", None) and value.ndim == 2:
        value = value.__array__()
        samples = [value[0, 0]]
    elif isinstance(value, dict | set | frozenset) and len(value) > 1:
        if not _is_pair(key := next(iter(value))):
            return
        samples = [value[key] if isinstance(value, dict) else True]
    elif isinstance(value, list | tuple) and value and isinstance(value[0], _ROWS):
        if all(map(_is_pair, value[:3])):  # a path, or the four directions
            return
        samples = [cell for row in value[:2] for cell in row[:50] if cell is not None]
    else:
        return
    if not samples:
        return
    if any(isinstance(sample, list | tuple) for sample in samples):
        if all(isinstance(sample, list | tuple) and len(sample) == 4 for sample in samples):
            yield Table(name, value)  # each cell holds its four sides
        return
    if is_simple(samples[0]) or len(set(map(type, samples))) > 1:  # the class may be the symbol
        yield Table(name, value)
    for field, item in fields(None if is_simple(samples[0]) else samples[0]).items():
        if is_simple(item):
            yield Table(name, value, field)


def _as_usual(value: Any) -> Any:
    """A copy of a table in a rarer form: a dict of rows, or a long list of its cells."""
    if isinstance(value, dict) and isinstance(value.get(0), dict):
        cells = ((row, col, cell) for row, line in value.items() for col, cell in line.items())
        return {(row, col): cell for row, col, cell in cells if min(row, col) >= 0}
    if isinstance(value, list) and len(value) > _MOST_STEPS and all(map(_is_pair, value[:9])):
        return set(map(tuple, value))
    return value


def _is_pair(value: Any) -> bool:
    if not isinstance(value, tuple | list) or len(value) != 2:
        return False
    return all(is_simple(part) and type(simple(part)) is int for part in value)
