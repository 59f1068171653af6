"""Rewrites an expression so that it can report what it reads and compares.

    maze[row] == "#"      <compare>(3, 1, <item>(3, maze, row), "#", "Eq")
                          if <reading> else maze[row] == "#"

After a run's first few thousand reads, the expression runs just as it was written.
"""

import ast
import operator
from collections.abc import Callable
from copy import copy
from itertools import count
from typing import Any

TESTS: dict[str, Callable[[Any, Any], Any]] = {
    "Eq": operator.eq,
    "NotEq": operator.ne,
    "Is": operator.is_,
    "IsNot": operator.is_not,
    "In": lambda item, container: item in container,
    "NotIn": lambda item, container: item not in container,
}
_PURE = ast.Name, ast.Constant, ast.Attribute, ast.BinOp, ast.UnaryOp, ast.Tuple, ast.Subscript
_LOOKUPS = "get", "getpixel"
_tests = count()


def with_probes(node: ast.expr, first_place: int) -> ast.expr:
    probed: ast.expr = _probed(node, first_place)
    if probed is node:
        return node
    return ast.copy_location(ast.IfExp(_name("<reading>", node), probed, node), node)


def is_pure(node: ast.expr) -> bool:
    """Tell whether an expression can be evaluated twice with no side effect."""
    return all(isinstance(part, _PURE) for part in ast.walk(node) if isinstance(part, ast.expr))


def _probed(node: Any, first_place: int) -> Any:
    """Return a copy of a piece of syntax tree, in which each `a[i]` and `a == b` reports itself.

    A piece with none of those is returned as it is.
    """
    if isinstance(node, list):
        items = [_probed(item, first_place) for item in node]
        return node if all(new is old for new, old in zip(items, node, strict=True)) else items
    if not isinstance(node, ast.AST) or isinstance(node, ast.Name | ast.Constant | ast.Lambda):
        return node
    probed = node
    for field, old in ast.iter_fields(node):
        if (new := _probed(old, first_place)) is not old:
            probed = copy(node) if probed is node else probed
            setattr(probed, field, new)
    return _probe(probed, node, first_place + getattr(node, "lineno", 0))


def _probe(node: Any, original: Any, place: int) -> Any:
    """Return `node` rewritten to report its own read or comparison, if it makes one.

    `node` is a copy of `original`, and its children have been rewritten already.
    """
    match node:
        case ast.Subscript(container, key, ast.Load()) if not _is_a_slice(key):
            return _hook("<item>", node, place, container, key)
        case ast.Compare(_, _, [ast.Constant(None)]):
            return node
        case ast.Compare(left, [test], [right]) if (kind := type(test).__name__) in TESTS:
            return _hook("<compare>", node, place, next(_tests), left, right, kind)
        case ast.Compare(left, [ast.Eq(), ast.Eq()], [middle, right]) if is_pure(right):
            pairs = (ast.Compare(each, [ast.Eq()], [right]) for each in (left, middle))
            tests = [_probe(ast.copy_location(pair, node), None, place) for pair in pairs]
            return ast.copy_location(ast.BoolOp(ast.And(), tests), node)
        case ast.Call(ast.Attribute(container, method), [_, *_]) if method in _LOOKUPS:
            if is_pure(key := original.args[0]):
                node = copy(node)
                node.func = copy(node.func)
                node.func.value = _hook("<looked_up>", node, place, container, key)
    return node


def _is_a_slice(key: ast.expr) -> bool:
    parts = key.elts if isinstance(key, ast.Tuple) else [key]
    return any(isinstance(part, ast.Slice | ast.Starred) for part in parts)


def _hook(name: str, at: ast.expr, *arguments: int | str | ast.expr) -> ast.expr:
    values = [
        ast.copy_location(ast.Constant(each), at) if isinstance(each, int | str) else each
        for each in arguments
    ]
    return ast.copy_location(ast.Call(_name(name, at), values, []), at)


def _name(name: str, at: ast.expr) -> ast.expr:
    return ast.copy_location(ast.Name(name, ast.Load()), at)
