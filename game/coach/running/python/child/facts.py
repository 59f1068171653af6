"""Scans a student's syntax tree for ignored results, `return`s, and likely typing mistakes."""

from __future__ import annotations

import ast
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise
from typing import Any

from game.coach.running import protocol
from game.coach.running.python.child.call_graph import CallGraph, Function, statements
from game.coach.running.python.child.loops import may_search

Slip = tuple[ast.AST, str, str]  # where it is, its kind, and the message

_MUTATORS = "add", "append", "extend", "insert", "update", "setdefault"


def facts_of(tree: ast.Module, first_place: int, graph: CallGraph) -> dict[str, Any]:
    """Return what one file's syntax tree shows, such as ignored results, as a `facts` message."""
    lines = [line for line in statements(tree) if isinstance(line, ast.stmt)]
    functions = [line for line in lines if isinstance(line, Function)]
    return {
        "dropped": [
            [first_place + line.lineno, first_place + (line.end_lineno or 0), name]
            for line in lines
            if (name := _only_calls(line))
        ],
        "returns": [first_place + line.lineno for line in lines if isinstance(line, ast.Return)],
        "definitions": {function.name: first_place + function.lineno for function in functions},
        "slips": [
            {"place": first_place + getattr(node, "lineno", 0), "kind": kind, "message": message}
            for node, kind, message in _slips(lines, _searching(functions, graph))
        ],
    }


def answers(function: Function) -> bool:
    """Tell whether a function returns a value. `return print(...)` does not count."""
    for line in statements(function):
        match line:
            case ast.Return(None | ast.Constant(None) | ast.Call(ast.Name("print"))):
                continue
            case ast.Return():
                return True
    return False


def _only_calls(line: ast.stmt) -> str:
    """Return the function's name if this statement is a call and nothing more, or else ""."""
    match line:
        case ast.Expr(ast.Call(called) | ast.Await(ast.Call(called))):
            return getattr(called, "id", getattr(called, "attr", ""))
    return ""


def _searching(functions: list[Function], graph: CallGraph) -> list[Function]:
    """List the functions that may be searches, and the functions that those call."""
    searches = (f.name for f in functions if graph.cycle(f.name) or any(map(may_search, f.body)))
    names = {name for search in searches for name in (search, *graph.reach(search))}
    return [function for function in functions if function.name in names]


def _slips(lines: list[ast.stmt], functions: list[Function]) -> Iterator[Slip]:
    nodes = list({node: None for function in functions for node in ast.walk(function)})
    for node in nodes:
        yield from _in_expression(node)
    for function in functions:
        yield from _shared_defaults(function)
        yield from _local_flags(function)
    yield from _swapped_indices(nodes)
    for line in lines:
        match getattr(line, "test", None):
            case ast.Compare(ast.Call(), [ast.Eq() | ast.Is()], [ast.Constant(False)]):
                yield line, protocol.SLIP_IN_NONE, "This line asks whether that is False."
        match getattr(line, "value", None):
            case ast.BinOp(ast.List([ast.BinOp(_, ast.Mult()) | ast.List() as row]), ast.Mult(), n):
                meant = f"[{ast.unparse(row)} for _ in range({ast.unparse(n)})]"
                message = (
                    "This line makes one row and repeats it, so a mark in one row shows in all of "
                    f"them. Write `{meant}`."
                )
                yield line, protocol.SLIP_IN_ROWS, message


def _in_expression(node: ast.AST) -> Iterator[Slip]:
    match node:
        case ast.Expr(ast.Compare(left, [ast.Eq()], [right])):
            meant = f"{ast.unparse(left)} = {ast.unparse(right)}"
            message = f"`==` only compares, so this line changes nothing. Write `{meant}`."
            yield node, protocol.SLIP_IN_MARK, message
        case ast.BoolOp(joint, parts):
            messages = (_in_pair(joint, *pair) for pair in pairwise(parts))
            if message := next(filter(None, messages), ""):
                yield node, protocol.SLIP_IN_TEST, message
        case ast.Compare(_, [_], [ast.BoolOp(_, [ast.Constant(), *_]) as choice]):
            message = f"`{ast.unparse(choice)}` is just one of those values. Compare with each."
            yield node, protocol.SLIP_IN_TEST, message
        case ast.Yield() | ast.YieldFrom():
            yield node, protocol.SLIP_IN_YIELD, ""


def _in_pair(joint: ast.boolop, first: ast.expr, second: ast.expr) -> str:
    """Return a message about a mistake in two tests joined by `and` or `or`, or "" if none.

    An example of such a mistake is `cell == "#" or "x"`.
    """
    match first, joint, second:
        case ast.Compare(left, [ast.Eq() | ast.NotEq() as test]), _, ast.Constant(str() | int()):
            alone, sign = ast.unparse(second), "==" if isinstance(test, ast.Eq) else "!="
            if alone not in ("True", "False"):
                return (
                    f"{alone} by itself is compared with nothing, and always counts as "
                    f"{bool(second.value)}. Write `{ast.unparse(left)} {sign} {alone}`."
                )
        case (
            ast.Compare(left, [ast.NotEq()], [ast.Constant(one)]),
            ast.Or(),
            ast.Compare(again, [ast.NotEq()], [ast.Constant(other)]),
        ) if ast.dump(left) == ast.dump(again) and one != other:
            return f"{ast.unparse(left)} always differs from one of these. Use `and`."
    return ""


def _shared_defaults(function: Function) -> Iterator[Slip]:
    given = function.args
    pairs = zip(reversed([*given.posonlyargs, *given.args]), reversed(given.defaults), strict=False)
    for parameter, default in pairs:
        is_mutable = isinstance(default, ast.List | ast.Dict | ast.Set | ast.Call)
        if is_mutable and _is_changed(parameter.arg, function):
            message = (
                f"The default `{parameter.arg}={ast.unparse(default)}` is made once, and keeps "
                "what is put in it, so a second maze would fail. Use None, and make one inside."
            )
            yield default, protocol.SLIP_IN_DEFAULT, message


def _is_changed(name: str, function: Function) -> bool:
    changes = False
    for node in ast.walk(function):
        match node:
            case ast.Assign([ast.Name(target)]) if target == name:
                return False  # it works on a copy
            case ast.Attribute(ast.Name(target), method) if target == name:
                changes |= method in _MUTATORS
            case ast.Subscript(ast.Name(target), _, ast.Store()) | ast.AugAssign(ast.Name(target)):
                changes |= target == name
    return changes


def _local_flags(function: Function) -> Iterator[Slip]:
    """Yield a warning where a parameter is set to True just before a bare `return`.

    The student probably expects the caller to see the change, but the caller cannot.
    """
    parameters = {parameter.arg for parameter in function.args.args}
    for block in (line.body for line in statements(function) if isinstance(line, ast.If)):
        match block:
            case [*_, ast.Return(None)]:
                for line in block:
                    match line:
                        case ast.Assign([ast.Name(name)], ast.Constant(True)) if name in parameters:
                            message = (
                                f"This changes only this call's own `{name}`, so the other calls "
                                "search on. Return True, and have each caller pass that on."
                            )
                            yield line, protocol.HARMLESS_SLIP, message


def _swapped_indices(nodes: list[ast.AST]) -> Iterator[Slip]:
    """Yield a warning for each `grid[col][row]` in code that mostly has `grid[row][col]`."""
    uses = []
    for node in nodes:
        match node:
            case ast.Subscript(ast.Subscript(table, ast.Name(one)), ast.Name(other)):
                uses.append((node, ast.unparse(table), one, other))
    orders = Counter(use[2:] for use in uses)
    written = {use[1:] for use in uses}
    for node, name, one, other in uses:
        if orders[one, other] < orders[other, one] and (name, other, one) in written:
            message = (
                f"This line has `{name}[{one}][{other}]`, where others have "
                f"`{name}[{other}][{one}]`. Are row and column swapped?"
            )
            yield node, protocol.SLIP_IN_AXES, message
