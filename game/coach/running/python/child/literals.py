"""Puts another maze in the place of one that is written out in a student's code."""

import ast
from typing import Any

from game.coach.running.protocol import ZERO

_SHORTEST_SIDE = 3
_ROWS = list, tuple, str


class LiteralFinder(ast.NodeTransformer):
    """Rewrites each list, tuple or text that may be a maze as a call of `redrawn`."""

    def visit(self, node: ast.AST) -> Any:
        match node:
            case ast.JoinedStr() | ast.pattern() | ast.Expr(ast.Constant()):
                return node  # no call may stand in these, or for a docstring
            case ast.List(rows, ast.Load()) | ast.Tuple(rows, ast.Load()):
                may_be_a_maze = len(rows) >= _SHORTEST_SIDE and all(map(_may_be_a_row, rows))
            case ast.Constant(str(text)):
                may_be_a_maze = text.count("\n") + 1 >= _SHORTEST_SIDE
            case _:
                return self.generic_visit(node)
        self.generic_visit(node)
        if not may_be_a_maze:
            return node
        call = ast.Call(ast.Name("<redrawn>", ast.Load()), [node], [])
        return ast.fix_missing_locations(ast.copy_location(call, node))


def redrawn(old: list[str], new: list[str], literal: Any) -> Any:
    """Return the `new` maze in the literal's own values if it holds the `old`, or else the literal.

    `old` and `new` are as in a `Redrawing`.
    """
    if isinstance(literal, str):
        rows = list(filter(None, literal.split("\n")))
        return literal.replace("\n".join(rows), "\n".join(redrawn(old, new, rows)))
    if [type(row) in _ROWS and len(row) for row in literal] != list(map(len, old)):
        return literal
    values: dict[str, Any] = {}
    for letters, row in zip(old, literal, strict=True):
        for letter, value in zip(letters, row, strict=True):
            if values.setdefault(letter, value) != value:
                return literal
    values[ZERO] = type(value)() if type(value) in (bool, int) else value
    make_row = "".join if isinstance(literal[0], str) else type(literal[0])
    return type(literal)(make_row(map(values.__getitem__, letters)) for letters in new)


def _may_be_a_row(node: ast.expr) -> bool:
    match node:
        case ast.List(cells) | ast.Tuple(cells):
            return len(cells) >= _SHORTEST_SIDE
        case ast.Constant(str(text)):
            return len(text) >= _SHORTEST_SIDE
    return isinstance(node, ast.Call)  # such as list("#.#")
