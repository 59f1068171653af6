"""Finds the 2D tables, such as the maze, that a student's function can reach, and edits them."""

import ast
from collections.abc import Collection, Iterator
from contextlib import suppress
from itertools import product
from types import FrameType, FunctionType, MethodDescriptorType, ModuleType
from typing import Any

from game.coach.running.python.child.call_graph import statements
from game.coach.running.python.child.values import fields, is_pair, is_simple, simple

_MOST_TABLES = 12
_MOST_NAMES = 1000
_MOST_VALUES = 40
_DEEPEST = 3  # as in self.game.maze.cells
_LARGEST_KEYED = 1 << 22  # cells
_MOST_STEPS = 8  # in a list of directions
_SIDES = 4  # of a cell
_ROWS = list, tuple, str, bytes, bytearray
_ABSENT = object()


class Table:
    """One of the program's two-dimensional tables, held as rows in a list, dict or array.

    If the cells are objects, `field` names the one part of each cell that is used.
    """

    has_rows = True  # so that a cell is read in two steps, as in `source[row][col]`

    def __init__(self, name: str, source: Any, field: str = "") -> None:
        self.name, self.source, self.field = name, source, field

    def cells(self) -> list[Any]:
        """Return the table's rows, which hold the program's own objects."""
        if isinstance(self.source, dict):
            rows = [self.source.get(row, ()) for row in range(max(self.source) + 1)]
            return [_in_order(row) if isinstance(row, dict) else row for row in rows]
        rows = self.source.tolist() if hasattr(self.source, "tolist") else self.source
        return [row if isinstance(row, _ROWS) else () for row in rows]

    def cell(self, row: int, col: int) -> Any:
        return self.source[row][col]

    def set_cell(self, row: int, col: int, cell: Any) -> None:
        line = self.source[row]
        if type(line) in (str, tuple, bytes):  # these cannot be changed, only replaced
            middle = cell if type(line) is str else type(line)([cell])
            self.source[row] = line[:col] + middle + line[col + 1 :]
        else:
            line[col] = cell

    def get(self, row: int, col: int) -> Any:
        """Return what the grid holds in a cell, as the program's own object."""
        cell = self.cell(row, col)
        return _part(cell, self.field) if self.field else cell

    def put(self, row: int, col: int, value: Any) -> None:
        if not self.field:
            self.set_cell(row, col, value)
        elif isinstance(cell := self.cell(row, col), dict):
            cell[self.field] = value
        else:
            object.__setattr__(cell, self.field, value)

    def symbol(self, row: int, col: int) -> Any:
        """Return what the grid holds in a cell, in the simple form that is reported."""
        return simple(self.get(row, col))

    def report(self) -> dict[str, Any]:
        """Return the table's name and rows as a dict, ready to be sent as JSON."""
        report: dict[str, Any] = {"name": f"{self.name}.{self.field}".rstrip("."), "rows": []}
        with suppress(Exception):  # by now the program may have emptied it, or anything else
            cells = self.cells()
            report.update(self._traits(cells), rows=list(map(self._symbols, cells)))
        return report

    def _traits(self, cells: list[Any]) -> dict[str, bool]:
        lists = [id(row) for row in cells if isinstance(row, list)]
        return {"shared": len(set(lists)) < len(lists)}

    def _symbols(self, row: Any) -> str | list[Any]:
        if isinstance(row, bytes | bytearray):
            return row.decode("latin-1")
        if self.field:
            row = [_part(cell, self.field) for cell in row]
        kinds = set() if isinstance(row, str) else set(map(type, row))
        if kinds <= {str} and len(joined := "".join(row)) == len(row) and all(row):
            return joined
        return list(row if kinds <= {int, bool} else map(simple, row))


class KeyedTable(Table):
    """A table held as a dict with (row, col) keys, or as a set or a list of such pairs."""

    has_rows = False

    def __init__(self, name: str, source: Any, field: str = "") -> None:
        super().__init__(name, source, field)
        # Programs fill a table a row at a time, so the number that stays put is the row.
        keys = [] if isinstance(source, set | frozenset) else list(source)
        self._is_across = keys != sorted(keys) and keys == sorted(keys, key=lambda key: key[::-1])

    def cells(self) -> list[Any]:
        pairs = [tuple(key) for key in self.source if is_pair(key)]
        rows, cols = (max(axis) + 1 for axis in zip(*pairs, strict=True))
        if rows * cols > _LARGEST_KEYED:
            return []
        held = self.source if isinstance(self.source, dict) else dict.fromkeys(pairs, True)
        empty = None if held is self.source else False
        return [[held.get((row, col), empty) for col in range(cols)] for row in range(rows)]

    def cell(self, row: int, col: int) -> Any:
        if isinstance(self.source, dict):
            return self.source.get((row, col), _ABSENT)
        return self._key(row, col) in self.source

    def symbol(self, row: int, col: int) -> Any:
        return None if self.cell(row, col) is _ABSENT else super().symbol(row, col)

    def set_cell(self, row: int, col: int, cell: Any) -> None:
        source, key = self.source, self._key(row, col)
        if isinstance(source, dict):
            source[key] = cell
            if cell is _ABSENT:
                del source[key]
        elif cell and key not in source:
            (source.add if isinstance(source, set) else source.append)(key)
        elif not cell and key in source:
            source.remove(key)

    def _key(self, row: int, col: int) -> Any:
        return [row, col] if isinstance(next(iter(self.source), ()), list) else (row, col)

    def _traits(self, cells: list[Any]) -> dict[str, bool]:
        return {"keyed": True, "across": self._is_across}


class ImageTable(Table):
    """A Pillow image, whose pixels are indexed by (x, y)."""

    has_rows = False

    def cells(self) -> list[Any]:
        width, height = self.source.size
        if width * height > _LARGEST_KEYED:
            return []
        return [[self.symbol(x, y) for y in range(height)] for x in range(width)]

    def cell(self, row: int, col: int) -> Any:
        return self.source.getpixel((row, col))

    def symbol(self, row: int, col: int) -> Any:
        pixel = self.cell(row, col)
        return "#" + bytes(pixel).hex() if isinstance(pixel, tuple) else pixel

    def set_cell(self, row: int, col: int, cell: Any) -> None:
        self.source.putpixel((row, col), cell)

    def _traits(self, cells: list[Any]) -> dict[str, bool]:
        return {"across": True}


def frozen_tables(tree: ast.Module) -> Iterator[ast.Assign]:
    """Yield each assignment of a tuple of maze rows, in which no wall could be changed."""
    for statement in statements(tree):
        match statement:
            case ast.Assign(_, ast.Tuple([ast.Tuple([_, _, _, *_]) | ast.Constant(str()), _, *_])):
                yield statement


def thaw_tables(tree: ast.Module) -> None:
    """Rewrite each tuple of maze rows in the code as a list, so that its walls can be changed."""
    for statement in frozen_tables(tree):
        table: Any = statement.value
        statement.value = ast.copy_location(ast.List(table.elts, ast.Load()), table)


def swap_walls(tables: list[Table], grids: list[Any], changes: list[list[int]]) -> None:
    """Change the walls in the program's tables, as the job's `Swap` asks.

    A table that cannot be changed stays as it is, as the parent will see.
    """
    puts = []
    with suppress(LookupError):
        chosen = [table for table in tables if table.report()["rows"] in grids]
        # Tables may share their rows, so nothing is changed until every model has been read.
        for table, (row, col, *model) in product(chosen, changes):
            held = table.get(*model) if model[0] >= 0 else table.get(row, col)
            puts.append((table, row, col, held if model[0] >= 0 else type(held)(not held)))
    for table, row, col, value in puts:
        with suppress(TypeError, AttributeError, ValueError):
            table.put(row, col, value)


def find_tables(objects: list[tuple[str, Any]]) -> list[Table]:
    """List the tables among some named objects."""
    tables: list[Table] = []
    for name, value in objects:
        with suppress(Exception):  # it is a stranger's object, and may be anything
            tables += _tables(name, value)
    return tables[:_MOST_TABLES]


def values_at_hand(frame: FrameType) -> list[Any]:
    """List the values of a call's own variables, and of the globals that its code names."""
    names = dict.fromkeys((*frame.f_code.co_varnames, *frame.f_code.co_names))
    variables = frame.f_globals | dict(frame.f_locals)
    return [variables[name] for name in names if name in variables][:_MOST_VALUES]


def reachable(frame: FrameType, own_files: Collection[str]) -> Iterator[tuple[str, Any]]:
    """Yield the objects that a call can reach, nearest first, with names like `self.maze`."""
    everywhere = frame.f_globals
    named = {name: everywhere[name] for name in frame.f_code.co_names if name in everywhere}
    seen: set[int] = set()
    for scope in frame.f_locals, named, everywhere:
        waiting = [(name, value, 0) for name, value in list(scope.items())]
        for name, value, depth in waiting:
            if name.startswith(("<", "__")) or is_simple(value) or id(value) in seen:
                continue
            seen.add(id(value))
            yield name, value
            if depth < _DEEPEST and len(waiting) < _MOST_NAMES:
                with suppress(Exception):
                    members = _members(value, own_files).items()
                    waiting += [(f"{name}.{key}", item, depth + 1) for key, item in members]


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
    """Return the members of a module or a class, without Python's own names and methods."""
    members = ((name, item) for name, item in namespace.items() if not name.startswith("__"))
    return {name: item for name, item in members if type(item) is not MethodDescriptorType}


def _tables(name: str, value: Any) -> Iterator[Table]:
    """Yield a `Table` for the value, if the value is a two-dimensional table.

    A table of objects gives one `Table` for each simple field of those objects.
    """
    kind, samples = _kind_of(value)
    if not samples:
        return
    is_nested = any(isinstance(sample, list | tuple) for sample in samples)
    if not is_nested and (is_simple(samples[0]) or len(set(map(type, samples))) > 1):
        yield kind(name, value)  # the class may be the symbol
    if not is_nested or all(map(_sides, samples)):
        yield from (kind(name, value, field) for field in _parts(samples[0]))


def _parts(cell: Any) -> dict[str, Any]:
    """Return a cell's simple fields, and each of the four sides that it may keep in a list."""
    parts = {} if is_simple(cell) else fields(cell) | _sides(cell)
    for field, item in list(parts.items()):
        parts |= {f"{field}.{side}": part for side, part in _sides(item).items()}
    return {field: item for field, item in parts.items() if is_simple(item)}


def _part(cell: Any, field: str) -> Any:
    """Return one of a cell's `_parts`, or None. Most are plain fields, which are quick to read."""
    held = fields(cell)
    return held[field] if field in held else _parts(cell).get(field)


def _sides(value: Any) -> dict[str, Any]:
    """Return the items of a list or a dict by name, if there are four, and otherwise nothing."""
    if not isinstance(value, list | tuple | dict) or len(value) != _SIDES:
        return {}
    items = value.items() if isinstance(value, dict) else enumerate(value)
    return {str(simple(key)): item for key, item in items}


def _kind_of(value: Any) -> tuple[type[Table], list[Any]]:
    """Return the `Table` class that suits a value, and a sample of the value's cells.

    The sample is empty if the value is not a table.
    """
    if hasattr(type(value), "putpixel"):
        return ImageTable, [0]
    if getattr(type(value), "ndim", None) and hasattr(value, "tolist"):
        return Table, [value[0, 0]] if value.ndim == 2 else []
    if not isinstance(value, dict | set | frozenset | list | tuple) or not value:
        return Table, []
    first = next(iter(value))
    if isinstance(value, dict) and first == 0 and isinstance(row := value[0], (dict, *_ROWS)):
        return Table, list(row.values() if isinstance(row, dict) else row)
    if is_pair(first):
        is_few = len(value) <= (_MOST_STEPS if isinstance(first, list) else 1)
        cell = value[first] if isinstance(value, dict) else True
        return KeyedTable, [] if is_few or min(map(min, value)) < 0 else [cell]
    is_a_row = all(isinstance(item, str) and len(item) < 2 for item in value)
    if isinstance(value, list | tuple) and isinstance(first, _ROWS) and not is_a_row:
        return Table, [cell for row in value[:2] for cell in row[:50] if cell is not None]
    return Table, []


def _in_order(row: dict[int, Any]) -> list[Any]:
    return [row.get(col) for col in range(max(row) + 1)]
