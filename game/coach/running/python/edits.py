"""The small edits that might mend a Python search, the likeliest first."""

import ast
import warnings
from collections import Counter
from collections.abc import Iterator, Sequence
from copy import deepcopy
from dataclasses import dataclass
from itertools import chain, pairwise
from typing import Any

from game.coach.running.language import Edit, SourceFile
from game.coach.running.python.child.calling import CallGraph, Function, statements

MOST_EDITS = 700

_OFF_BY_ONE = "A comparison or a bound is off by one."
_WRONG_TEST = "A test asks the wrong question."
_WRONG_STEP = "A step or an index is not the one that was meant."
_WRONG_NAME = "One name is used where another was meant."
_NEAR_TESTS = {ast.Lt: ast.LtE, ast.LtE: ast.Lt, ast.Gt: ast.GtE, ast.GtE: ast.Gt}
_OPPOSITE_TESTS = {ast.Eq: ast.NotEq, ast.In: ast.NotIn, ast.Lt: ast.Gt, ast.LtE: ast.GtE}
_OPPOSITE_TESTS |= {new: old for old, new in _OPPOSITE_TESTS.items()}
_STEPS = (-1, 0), (1, 0), (0, -1), (0, 1)


@dataclass(frozen=True)
class _Change:
    """Some code in place of a node's. The lower its rank, the likelier it is the mend."""

    rank: int
    node: Any
    code: str
    hint: str
    last: Any = None  # the last node that it replaces, if there are several


def edits_for(name: str, sources: Sequence[SourceFile]) -> list[tuple[Edit, str]]:
    """Each edit of the named function and its helpers, with the whole text that it leaves."""
    trees, graph = {}, CallGraph()
    for source in sources:
        try:
            with warnings.catch_warnings(action="ignore"):
                trees[source] = ast.parse(source.text)
        except (SyntaxError, ValueError):  # it may be for a newer Python than ours
            continue
        graph.add(trees[source], 0)
    ranked = []
    for source, tree in trees.items():
        lines = source.text.split("\n")
        for change in _Editor(tree, name, graph).changes():
            ranked.append((change.rank, source, lines, change))
    ranked.sort(key=lambda item: item[0])
    edits = {
        text: edit for edit, text in reversed([_made(*item[1:]) for item in ranked[:MOST_EDITS]])
    }
    return [(edit, text) for text, edit in reversed(edits.items()) if edit.before != edit.after]


def _made(source: SourceFile, lines: list[str], change: _Change) -> tuple[Edit, str]:
    first, last = change.node, change.last or change.node
    top, bottom = first.lineno - 1, last.end_lineno
    head = lines[top].encode()[: first.col_offset].decode()
    tail = lines[bottom - 1].encode()[last.end_col_offset :].decode()
    code = change.code
    is_a_whole_test = tail.strip() in (":", "") and head.strip() in (
        "if",
        "elif",
        "while",
        "return",
    )
    if isinstance(first, ast.BoolOp | ast.UnaryOp) and " " in code and not is_a_whole_test:
        code = code if head.endswith("(") and tail.startswith(")") else f"({code})"
    if "{same}" in code:  # the statement stays, just as it is written
        code = code.replace("\n", "; " if head.strip() else f"\n{head}")
        code = code.replace("{same}", "\n".join(lines[top:bottom])[len(head) :].removesuffix(tail))
    else:
        code = code.replace("\n", f"\n{head}")
    after = head + code + tail
    edit = Edit(source.name, first.lineno, change.hint, "\n".join(lines[top:bottom]), after)
    return edit, "\n".join([*lines[:top], after, *lines[bottom:]])


class _Editor:
    """Finds the changes in one file."""

    def __init__(self, tree: ast.Module, name: str, graph: CallGraph) -> None:
        self._tree, self._name = tree, name
        functions = [line for line in statements(tree) if isinstance(line, Function)]
        self._searches: list[Any] = [each for each in functions if each.name == name]
        self._searches += [
            line for line in tree.body if isinstance(line, ast.While) and name == "<module>"
        ]
        used = {part for root in self._searches for part in map(_name_of, ast.walk(root))}
        used |= {other for each in used for other in graph.reach(each)}
        self._roots = self._searches + [f for f in functions if f.name in used - {name}]
        self._callers = [
            f for f in functions if f not in self._roots and name in graph.reach(f.name)
        ]
        self._settings = [  # such as a list of directions
            line.value
            for line in statements(tree)
            if isinstance(line, ast.Assign) and _name_of(line.targets[0]) in used
            if isinstance(line.value, ast.List | ast.Tuple | ast.Dict)
            and len(list(ast.walk(line))) < 90
        ]
        nodes = [node for root in self._roots for node in ast.walk(root)]
        self._cells = [
            n for n in nodes if isinstance(n, ast.Subscript) and isinstance(n.value, ast.Subscript)
        ]
        self._nodes = nodes

    def changes(self) -> Iterator[_Change]:
        for root in self._roots:
            names = _number_names(root)
            for node in ast.walk(root):
                yield from _in_expression(node)
                yield from _other_names(node, names)
                yield from self._edge_checks(node)
                yield from self._wall_checks(node)
                for block in (getattr(node, field, None) for field in ("body", "orelse")):
                    if isinstance(block, list):
                        yield from self._in_block(block, root)
        for node in chain.from_iterable(map(ast.walk, self._settings)):
            yield from _in_expression(node)
        for line in chain.from_iterable(map(statements, self._callers)):
            if isinstance(line, ast.Expr) and self._is_a_search(line.value):
                yield _Change(2, line, "return {same}", "A result is not passed on.")
        for line in statements(self._tree):
            match getattr(line, "value", None):
                case ast.BinOp(
                    ast.List([ast.BinOp() | ast.List() as row]), ast.Mult(), count
                ) as rows:
                    code = f"[{ast.unparse(row)} for _ in range({ast.unparse(count)})]"
                    yield _Change(0, rows, code, "One row is made, and then repeated.")

    def _is_a_search(self, node: ast.AST | None) -> bool:
        return isinstance(node, ast.Call) and _name_of(node.func) == self._name

    def _in_block(self, block: list[ast.stmt], root: Any) -> Iterator[_Change]:
        for line in block:
            yield from self._passing_on(line)
            yield from self._missing_direction(line, root)
            match line:
                case ast.Expr(ast.Compare(left, [ast.Eq()], [right])):
                    code = f"{ast.unparse(left)} = {ast.unparse(right)}"
                    yield _Change(0, line, code, "`==` only compares, and changes nothing.")
                case ast.Return(None):
                    for answer in "True", "False":
                        yield _Change(2, line, f"return {answer}", "A `return` gives no answer.")
                case ast.Break() | ast.Return() if line is not root.body[-1]:
                    yield _Change(5, line, "continue", "It gives up too soon.")
            if not hasattr(line, "body") and not isinstance(line, ast.Global | ast.Nonlocal):
                yield _Change(8, line, "pass", "This line should not be here.")
            goes_on = any(map(self._is_a_search, ast.walk(line))) or _adds_to_a_list(line)
            if root in self._searches and goes_on:
                for mark in self._marks(root):
                    yield _Change(
                        4,
                        line,
                        mark + "\n{same}",
                        "A cell is not marked before the search goes on.",
                    )
            if root in self._searches and (line is block[-1] or isinstance(line, ast.Return)):
                is_a_return = isinstance(line, ast.Return)
                for undo in self._undoings(root) if is_a_return or goes_on else ():
                    code = undo + "\n{same}" if is_a_return else "{same}\n" + undo
                    yield _Change(4, line, code, "A step is not taken back when it fails.")
        for one, other in pairwise(block):
            if (
                one.end_lineno != other.lineno
                and other.end_lineno
                and other.end_lineno - one.lineno < 8
            ):
                code = f"{ast.unparse(other)}\n{ast.unparse(one)}"
                yield _Change(7, one, code, "Two things are done in the wrong order.", other)

    def _passing_on(self, line: ast.stmt) -> Iterator[_Change]:
        hint = "A call's result is not passed on as it should be."
        value = getattr(line, "value", None)
        if isinstance(line, ast.Expr | ast.Return) and value and self._is_a_search(value):
            call = ast.unparse(value)
            yield _Change(1, line, f"if {call}:\n    return True", hint)
            yield _Change(3, line, f"found = {call}\nif found:\n    return found", hint)
            yield _Change(3, line, f"return {call}", hint)
        match line:
            case ast.Assign([ast.Name(name)], answer) if self._is_a_search(answer):
                yield _Change(3, line, f"{name} = {name} or {ast.unparse(answer)}", hint)

    def _missing_direction(self, line: ast.stmt, root: Any) -> Iterator[_Change]:
        """A copy of the statement that tries one direction, which tries another."""
        calls = [
            node for node in ast.walk(line) if self._is_a_search(node) or _adds_to_a_list(node)
        ]
        cell = self._cell_in(root)
        if (
            not calls
            or not cell
            or root not in self._searches
            or isinstance(line, ast.For | ast.While)
        ):
            return
        hint, axes = "One direction is never tried.", [ast.unparse(part) for part in cell[1:]]
        joined = [n for n in ast.walk(line) if isinstance(n, ast.BoolOp) and n.values[-1] in calls]
        model: Any = joined[0].values[-1] if joined else line
        for step in _STEPS:
            moved = ast.unparse(_Stepper(dict(zip(axes, step, strict=True))).visit(deepcopy(model)))
            if moved not in ast.unparse(root):
                if joined:
                    yield _Change(3, model, f"{{same}} or {moved}", hint)
                else:
                    yield _Change(3, line, "{same}\n" + moved, hint)

    def _wall_checks(self, node: ast.AST) -> Iterator[_Change]:
        """A test of the bounds, with a test of the cell added to it."""
        test = (
            getattr(node, "test", None)
            if isinstance(node, ast.If)
            else getattr(node, "value", None)
        )
        is_of_bounds = isinstance(test, ast.BoolOp) and any(
            type(op) in _NEAR_TESTS for op in ast.walk(test)
        )
        if (
            is_of_bounds
            and isinstance(node, ast.If | ast.Return)
            and (cell := self._cell_in(self._searches[0] if self._searches else node))
        ):
            grid, row, col = map(ast.unparse, cell)
            joint = "and" if isinstance(test, ast.BoolOp) and isinstance(test.op, ast.And) else "or"
            for value in dict.fromkeys([*self._values_of(grid), "0", "1", "'#'"]):
                for sign in "==", "!=":
                    code = f"{{same}} {joint} {grid}[{row}][{col}] {sign} {value}"
                    yield _Change(
                        5, test, code, "What a cell holds is not tested before it is used."
                    )

    def _edge_checks(self, node: ast.AST) -> Iterator[_Change]:
        hint = "A cell is read before it is known to be inside the grid."
        if not isinstance(node, ast.If | ast.Return) or not (
            test := getattr(node, "test", getattr(node, "value", None))
        ):
            return
        if cell := self._cell_in(test, any_index=True):
            grid, row, col = map(ast.unparse, cell)
            inside = f"0 <= {row} < len({grid}) and 0 <= {col} < len({grid}[0])"
            yield _Change(3, test, f"{inside} and ({ast.unparse(test)})", hint)
            for leaving in "return False", "return", "continue":
                yield _Change(2, node, f"if not ({inside}):\n    {leaving}\n{{same}}", hint)

    def _cell_in(self, root: ast.AST, any_index: bool = False) -> tuple[ast.expr, ...] | None:
        """The grid, the row and the column of the first `grid[row][col]` in some code."""
        for node in ast.walk(root):
            match node:
                case ast.Subscript(ast.Subscript(grid, row), col):
                    if any_index or not any(
                        isinstance(part, ast.BinOp | ast.Constant) for part in (row, col)
                    ):
                        return grid, row, col
        return self._cell_in(ast.Module(self._roots, [])) if root in self._searches else None

    def _marks(self, root: Any) -> list[str]:
        """Statements that would mark a cell in a way that the program already tests for."""
        marks = []
        own = self._cell_in(root)
        for node in self._nodes:
            match node:
                case ast.Compare(
                    item, [ast.In() | ast.NotIn()], [ast.Name() | ast.Attribute() as seen]
                ):
                    marks += [
                        f"{ast.unparse(seen)}.{how}({ast.unparse(item)})"
                        for how in ("add", "append")
                    ]
        grids = (self._cell_in(node, any_index=True) for node in self._cells)
        for grid in dict.fromkeys(ast.unparse(found[0]) for found in grids if found):
            cell = "".join(f"[{ast.unparse(index)}]" for index in (own or ())[1:])
            values = ["True", *self._values_of(grid), "2", '"v"'] if own else []
            marks += [f"{grid}{cell} = {value}" for value in values]
        return list(dict.fromkeys(marks))[:12]

    def _undoings(self, root: Any) -> list[str]:
        """Statements that would take back what the search has added or marked."""
        undoings = []
        for node in ast.walk(root):
            match node:
                case ast.Call(ast.Attribute(path, "append")):
                    undoings.append(f"{ast.unparse(path)}.pop()")
                case ast.Assign([ast.Subscript(ast.Subscript(grid)) as cell]):
                    values = ["0", "False", *self._values_of(ast.unparse(grid))]
                    undoings += [f"{ast.unparse(cell)} = {value}" for value in values]
        return list(dict.fromkeys(undoings))[:6]

    def _values_of(self, grid: str) -> list[str]:
        """What the cells of a grid are compared with."""
        tests = (node for node in self._nodes if isinstance(node, ast.Compare))
        of_grid = (test for test in tests if ast.unparse(test.left).startswith(f"{grid}["))
        return list(dict.fromkeys(ast.unparse(test.comparators[0]) for test in of_grid))


class _Stepper(ast.NodeTransformer):
    """Makes code that takes one step from a cell take another."""

    def __init__(self, step: dict[str, int]) -> None:
        self._step = step

    def visit(self, node: ast.AST) -> Any:
        base = node.left if isinstance(node, ast.BinOp) and ast.unparse(node.right) == "1" else node
        if isinstance(base, ast.expr) and (offset := self._step.get(ast.unparse(base))) is not None:
            return ast.parse(_plus(base, offset), mode="eval").body
        return self.generic_visit(node)


def _in_expression(node: Any) -> Iterator[_Change]:
    def changed(**fields: Any) -> str:
        twin = deepcopy(node)
        vars(twin).update(fields)
        return _without_spare_brackets(ast.unparse(twin))

    match node:
        case ast.Compare(left, tests, sides):
            for at, test in enumerate(tests):
                for rank, table, hint in (
                    (1, _NEAR_TESTS, _OFF_BY_ONE),
                    (4, _OPPOSITE_TESTS, _WRONG_TEST),
                ):
                    if new := table.get(type(test)):
                        yield _Change(
                            rank, node, changed(ops=[*tests[:at], new(), *tests[at + 1 :]]), hint
                        )
                if type(test) in _NEAR_TESTS and isinstance(
                    side := sides[at], ast.Name | ast.Attribute | ast.Call
                ):
                    yield from (_Change(3, side, _plus(side, n), _OFF_BY_ONE) for n in (-1, 1))
        case ast.BoolOp(joint, parts):
            other = ast.And() if isinstance(joint, ast.Or) else ast.Or()
            yield _Change(3, node, changed(op=other), "`and` and `or` are mixed up.")
            for at, (before, part) in enumerate(pairwise(parts), 1):
                if isinstance(part, ast.Constant) and isinstance(before, ast.Compare):
                    meant = ast.Compare(before.left, before.ops, [part])
                    yield _Change(0, part, ast.unparse(meant), "A value is compared with nothing.")
                yield _Change(
                    7,
                    node,
                    changed(values=[*parts[at:], *parts[:at]]),
                    "Two tests are in the wrong order.",
                )
            for at in range(len(parts)):
                yield _Change(
                    8,
                    node,
                    changed(values=parts[:at] + parts[at + 1 :]),
                    "A test is too strict.",
                )
            for old, new in _NEAR_TESTS.items():  # the row and the column often share a mistake
                for at in 0, -1:
                    twin = deepcopy(node)
                    alike = [
                        p
                        for p in twin.values
                        if isinstance(p, ast.Compare) and isinstance(p.ops[at], old)
                    ]
                    for comparison in alike:
                        comparison.ops[at] = new()
                    if len(alike) > 1:
                        yield _Change(1, node, changed(values=twin.values), _OFF_BY_ONE)
        case ast.UnaryOp(ast.Not(), operand):
            yield _Change(4, node, ast.unparse(operand), _WRONG_TEST)
        case ast.BinOp(left, ast.Add() | ast.Sub() as sign, right):
            yield _Change(
                2,
                node,
                changed(op=ast.Add() if isinstance(sign, ast.Sub) else ast.Sub()),
                _WRONG_STEP,
            )
            if isinstance(right, ast.Constant):
                yield _Change(2, node, ast.unparse(left), _OFF_BY_ONE)
        case ast.UnaryOp(ast.USub(), ast.Constant(1)):
            yield _Change(2, node, "1", _WRONG_STEP)
        case ast.Constant(bool(value)):
            yield _Change(3, node, str(not value), "True and False are mixed up.")
        case ast.Constant(int(value)):
            others = {value - 1, value + 1, -value} - {value}
            yield from (
                _Change(4, node, str(n), "A number is not the one that was meant.")
                for n in sorted(others)
            )
        case ast.Call(ast.Name("len"), [grid]):
            is_a_row = isinstance(grid, ast.Subscript)
            code = (
                ast.unparse(grid.value)
                if isinstance(grid, ast.Subscript)
                else f"{ast.unparse(grid)}[0]"
            )
            yield _Change(
                2 + is_a_row,
                grid,
                code,
                "The number of rows and the number of columns are mixed up.",
            )
        case ast.Subscript(ast.Subscript(grid, row), col):
            code = f"{ast.unparse(grid)}[{ast.unparse(col)}][{ast.unparse(row)}]"
            yield _Change(3, node, code, "The row and the column are swapped.")
        case ast.List(items) | ast.Tuple(items) if 1 < len(items) < 4 and all(
            map(_is_a_step, items)
        ):
            missing = [
                step for step in _STEPS if step not in [tuple(ast.literal_eval(i)) for i in items]
            ]
            for step in missing[:1] if len(missing) == 1 else ():
                yield _Change(1, items[-1], f"{{same}}, {step}", "One direction is never tried.")
    if isinstance(node, ast.Call | ast.Tuple):
        parts = node.args if isinstance(node, ast.Call) else node.elts
        for first, second in pairwise(parts):
            code = f"{ast.unparse(second)}, {ast.unparse(first)}"
            yield _Change(5, first, code, "Two values are in the wrong order.", second)
        for part in parts if len(parts) > 1 else ():
            if isinstance(part, ast.Name):
                yield from (_Change(6, part, _plus(part, n), _WRONG_STEP) for n in (-1, 1))


def _without_spare_brackets(code: str) -> str:
    """`ast.unparse` brackets the later tests in a long `and`, as nobody would."""
    tests = [
        each for each in ast.walk(ast.parse(code)) if isinstance(each, ast.Compare | ast.UnaryOp)
    ]
    for test in map(ast.unparse, tests):
        code = code.replace(f" and ({test})", f" and {test}").replace(
            f" or ({test})", f" or {test}"
        )
    return code


def _number_names(root: ast.AST) -> list[str]:
    """The names that a function uses as numbers, the commonest first."""
    counts: Counter[str] = Counter()
    for node in ast.walk(root):
        counts.update(ast.unparse(part) for part in _numbers_in(node))
    return [name for name, _ in counts.most_common(6)]


def _numbers_in(node: ast.AST) -> list[ast.expr]:
    match node:
        case ast.Subscript(_, index):
            parts = [index]
        case ast.BinOp(left, _, right):
            parts = [left, right]
        case ast.Compare(left, [ast.Lt() | ast.LtE() | ast.Gt() | ast.GtE() | ast.Eq(), *_], sides):
            parts = [left, *sides]
        case _:
            return []
    return [part for part in parts if isinstance(part, ast.Name | ast.Attribute)]


def _other_names(node: ast.AST, names: list[str]) -> Iterator[_Change]:
    arguments = node.args if isinstance(node, ast.Call) else []
    for part in *_numbers_in(node), *(each for each in arguments if ast.unparse(each) in names):
        yield from (_Change(5 + (at > 3), part, name, _WRONG_NAME) for at, name in enumerate(names))


def _adds_to_a_list(node: ast.AST) -> bool:
    call = node.value if isinstance(node, ast.Expr) else node
    return isinstance(call, ast.Call) and _name_of(call.func) in (
        "append",
        "put",
        "push",
        "heappush",
    )


def _is_a_step(node: ast.expr) -> bool:
    is_a_pair = isinstance(node, ast.Tuple | ast.List) and len(node.elts) == 2
    return is_a_pair and all(
        ast.unparse(part) in ("-1", "0", "1") for part in getattr(node, "elts", ())
    )


def _plus(node: ast.expr, number: int) -> str:
    return ast.unparse(node) + {-1: " - 1", 0: "", 1: " + 1"}[number]


def _name_of(node: ast.AST) -> str:
    return getattr(node, "id", getattr(node, "attr", ""))
