"""Suggests small fixes inside one expression, such as `<` for `<=`, or `row` for `col`."""

import ast
from collections import Counter
from collections.abc import Iterator
from copy import deepcopy
from itertools import pairwise, product
from typing import Any

from game.coach.running.python.edits.change import SAME, Change
from game.coach.running.python.edits.scope import Scope

STEPS = (-1, 0), (1, 0), (0, -1), (0, 1)
NO_DIRECTION = "One direction is never tried."
BOUNDS = {ast.Lt: ast.LtE, ast.LtE: ast.Lt, ast.Gt: ast.GtE, ast.GtE: ast.Gt}
_OPPOSITES = {ast.Eq: ast.NotEq, ast.In: ast.NotIn, ast.Lt: ast.Gt, ast.LtE: ast.GtE}
_OPPOSITES |= {new: old for old, new in _OPPOSITES.items()}
_OFF_BY_ONE = "A comparison or a bound is off by one."
_WRONG_TEST = "A test asks the wrong question."
_WRONG_STEP = "A step or an index is not the one that was meant."
_NO_CASE = "This test overlooks one kind of cell."
_WRONG_SIDE = "The numbers of rows and of columns are mixed up."
_WRONG_WAY = "A move is written down as another."
_WAYS = *map(tuple, ("UDLR", "udlr", "NSWE")), ("up", "down", "left", "right")
_MOST_NAMES = 6


def changes_in_expressions(scope: Scope) -> Iterator[Change]:
    for node in *scope.nodes, *(part for each in scope.settings for part in ast.walk(each)):
        yield from _in_tests(node)
        yield from _in_numbers(node)
        yield from _in_sequences(node)
    yield from _other_symbols(scope)
    for root in scope.roots:
        yield from _other_names(root)
        yield from _exchanged_bounds(root)


def turned(node: ast.AST, axes: tuple[str, ...], step: tuple[int, int]) -> str:
    """Return a node's code, changed so that it moves in the direction `step`.

    With `axes` ("row", "col") and `step` (0, 1), `go(row - 1, col)` becomes `go(row, col + 1)`.
    """
    offsets = dict(zip(axes, step, strict=True))

    class Turner(ast.NodeTransformer):
        def visit(self, part: ast.AST) -> Any:
            base = _without_step(part)
            if isinstance(base, ast.expr) and ast.unparse(base) in offsets:
                return ast.parse(_plus(base, offsets[ast.unparse(base)]), mode="eval").body
            return self.generic_visit(part)

    return ast.unparse(Turner().visit(deepcopy(node)))


def _in_tests(node: ast.AST) -> Iterator[Change]:
    match node:
        case ast.Compare():
            yield from _in_comparison(node)
        case ast.BoolOp():
            yield from _in_and_or(node)
        case ast.UnaryOp(ast.Not(), operand):
            yield Change(4, node, ast.unparse(operand), _WRONG_TEST)
        case ast.Constant(bool(value)):
            yield Change(3, node, str(not value), "True and False are mixed up.")
        case ast.Constant(str(word)):
            for words in (each for each in _WAYS if word in each):
                at = words.index(word)
                for other in words:  # a move and its opposite may have changed places
                    family = f"opposites {words[at // 2 * 2]}" * (other == words[at ^ 1])
                    yield Change(3, node, repr(other), _WRONG_WAY, family=family)


def _in_comparison(node: ast.Compare) -> Iterator[Change]:
    tests, sides = node.ops, node.comparators
    for at, (test, side) in enumerate(zip(tests, sides, strict=True)):
        for rank, table, hint in (1, BOUNDS, _OFF_BY_ONE), (4, _OPPOSITES, _WRONG_TEST):
            if new := table.get(type(test)):
                code = _with(node, ops=[*tests[:at], new(), *tests[at + 1 :]])
                family = f"{at} {new} {ast.unparse(side)}" * (table is BOUNDS)
                yield Change(rank, node, code, hint, family=family)
        if type(test) in BOUNDS and isinstance(side, ast.Name | ast.Attribute | ast.Call):
            yield from (Change(3, side, _plus(side, n), _OFF_BY_ONE) for n in (-1, 1))


def _in_and_or(node: ast.BoolOp) -> Iterator[Change]:
    joint, parts = node.op, node.values
    other = ast.And() if isinstance(joint, ast.Or) else ast.Or()
    yield Change(3, node, _with(node, op=other), "`and` and `or` are mixed up.")
    for part in (each for each in parts if isinstance(each, ast.Compare)):
        for at, test in enumerate(part.ops):  # the row and the column often share a mistake
            if new := BOUNDS.get(type(test)):
                code = _with(part, ops=[*part.ops[:at], new(), *part.ops[at + 1 :]])
                yield Change(1, part, code, _OFF_BY_ONE, family=f"{id(node)} {at} {new}")
    for before, value in pairwise(parts):
        if isinstance(value, ast.Constant) and isinstance(before, ast.Compare):
            code = _with(before, comparators=[value])
            yield Change(0, value, code, "A value is compared with nothing.")
    for at in range(len(parts)):
        code = _with(node, values=[*parts[at:], *parts[:at]])
        yield Change(5, node, code, "Two tests are in the wrong order.", family=f"{at}th first")
        code = _with(node, values=parts[:at] + parts[at + 1 :])
        yield Change(8, node, code, "A test is too strict.")


def _in_numbers(node: ast.AST) -> Iterator[Change]:
    match node:
        case ast.BinOp(left, ast.Add() | ast.Sub() as sign, right):
            other = ast.Add() if isinstance(sign, ast.Sub) else ast.Sub()
            yield Change(2, node, _with(node, op=other), _WRONG_STEP)
            if isinstance(right, ast.Constant):
                yield Change(2, node, ast.unparse(left), _OFF_BY_ONE)
        case ast.UnaryOp(ast.USub(), ast.Constant(1)):
            yield Change(2, node, "1", _WRONG_STEP)
        case ast.Constant(int(value)) if type(value) is int:
            for number in sorted({value - 1, value + 1, -value} - {value}):
                yield Change(4, node, str(number), "A number is not the one that was meant.")
        case ast.Call(ast.Name("len"), [grid]):
            is_a_row = isinstance(grid, ast.Subscript)
            code = ast.unparse(getattr(grid, "value", grid)) if is_a_row else f"{SAME}[0]"
            yield Change(2, grid, code, _WRONG_SIDE)
        case ast.Subscript(ast.Subscript(grid, row), col):
            name, first, second = map(ast.unparse, (grid, row, col))
            yield Change(
                3, node, f"{name}[{second}][{first}]", "The row and the column are swapped."
            )
            for index in (each for each in (row, col) if isinstance(each, ast.Name)):
                yield from (Change(6, index, _plus(index, n), _WRONG_STEP) for n in (-1, 1))


def _in_sequences(node: ast.AST) -> Iterator[Change]:
    """Suggest changes to a call's arguments, a pair's two numbers, or a list of directions."""
    parts = node.args if isinstance(node, ast.Call) else getattr(node, "elts", [])
    if len(parts) == 3 and len(missing := set(STEPS).difference(map(_step, parts))) == 1:
        yield Change(1, parts[-1], f"{SAME}, {missing.pop()}", NO_DIRECTION)
    if len(parts) > 1 and not isinstance(node, ast.List):
        for first, second in pairwise(parts):
            code = f"{ast.unparse(second)}, {ast.unparse(first)}"
            yield Change(5, first, code, "Two values are in the wrong order.", second)
            yield from _other_steps(first, second)
        for part in (each for each in parts if isinstance(each, ast.Name)):
            yield from (Change(6, part, _plus(part, n), _WRONG_STEP) for n in (-1, 1))


def _other_steps(first: ast.expr, second: ast.expr) -> Iterator[Change]:
    """Suggest each other direction for two values that take a step, as `row - 1, col` do."""
    row, col = _without_step(first), _without_step(second)
    for down, right in STEPS if (row, col) != (first, second) else ():
        code = f"{_plus(row, down)}, {_plus(col, right)}"
        yield Change(3, first, code, "A step goes the wrong way.", second)


def _without_step(node: Any) -> Any:
    """Return `row` for `row + 1` or `row - 1`, and any other code as it is."""
    return node.left if isinstance(node, ast.BinOp) and ast.unparse(node.right) == "1" else node


def _other_symbols(scope: Scope) -> Iterator[Change]:
    """Suggest that a test such as `cell == " "` should ask for another symbol, or for both."""
    tests = [
        (node, ast.unparse(node.comparators[0]))
        for node in scope.nodes
        if isinstance(node, ast.Compare) and isinstance(node.left, ast.Subscript)
        if isinstance(node.ops[0], ast.Eq | ast.NotEq) and len(node.ops) == 1
    ]
    for (test, old), new in product(tests, dict.fromkeys(symbol for _, symbol in tests)):
        if new != old:
            sign = "in" if isinstance(test.ops[0], ast.Eq) else "not in"
            code = f"{ast.unparse(test.left)} {sign} ({old}, {new})"
            yield Change(5, test, code, _NO_CASE, family=f"{sign} {old} {new}")
            yield Change(6, test.comparators[0], new, "This is not the right symbol.")


def _exchanged_bounds(root: ast.AST) -> Iterator[Change]:
    """Suggest exchanging a function's two bounds, as in `row < width and col < height`."""
    tests = (node for node in ast.walk(root) if isinstance(node, ast.Compare))
    bounds = [test.comparators[-1] for test in tests if type(test.ops[-1]) in BOUNDS]
    texts = sorted(set(map(ast.unparse, bounds)) - {"0", "-1"})
    for bound in bounds if len(texts) == 2 else ():
        if (text := ast.unparse(bound)) in texts:
            yield Change(2, bound, texts[text == texts[0]], _WRONG_SIDE, family=f"sides {id(root)}")


def _other_names(root: ast.AST) -> Iterator[Change]:
    """Suggest replacing one numeric variable with another, such as `row` with `col`."""
    uses = [part for node in ast.walk(root) for part in _numbers_in(node)]
    names = [name for name, _ in Counter(map(ast.unparse, uses)).most_common(_MOST_NAMES)]
    arguments = (
        part for node in ast.walk(root) if isinstance(node, ast.Call) for part in node.args
    )
    for part in *uses, *(each for each in arguments if ast.unparse(each) in names):
        for at, name in enumerate(names):
            yield Change(5 + (at > 3), part, name, "One name is used where another was meant.")


def _numbers_in(node: ast.AST) -> list[ast.expr]:
    match node:
        case ast.Subscript(_, index):
            parts = [index]
        case ast.BinOp(left, _, right):
            parts = [left, right]
        case ast.Compare(left, [test, *_], sides) if type(test) in (ast.Eq, *BOUNDS):
            parts = [left, *sides]
        case _:
            return []
    return [part for part in parts if isinstance(part, ast.Name | ast.Attribute)]


def _with(node: ast.AST, **fields: Any) -> str:
    """Return a node's code, with some of its fields changed."""
    twin = deepcopy(node)
    vars(twin).update(fields)
    if isinstance(twin, ast.BoolOp):  # `unparse` would bracket its later parts, as nobody does
        texts = ((ast.unparse(part), isinstance(part, ast.BoolOp)) for part in twin.values)
        parts = (f"({text})" if is_joined else text for text, is_joined in texts)
        return (" and " if isinstance(twin.op, ast.And) else " or ").join(parts)
    return ast.unparse(twin)


def _step(node: ast.expr) -> tuple[int, int] | None:
    steps = {str(step).strip("()"): step for step in STEPS}
    return steps.get(ast.unparse(node).strip("()[]"))


def _plus(node: ast.expr, number: int) -> str:
    return ast.unparse(node) + {-1: " - 1", 0: "", 1: " + 1"}[number]
