"""Suggests fixes to whole statements: one that is missing, misplaced, or ignores a result."""

import ast
from collections.abc import Iterator
from itertools import pairwise
from typing import Any

from game.coach.running.python.child.call_graph import Function, statements
from game.coach.running.python.edits.change import SAME, Change
from game.coach.running.python.edits.expressions import BOUNDS, NO_DIRECTION, STEPS, turned
from game.coach.running.python.edits.scope import Scope, cells_in, name_of

_NOT_PASSED_ON = "A call's result is not passed on as it should be."
_NO_ANSWER = "The function can end without giving an answer."
_LONGEST_SWAP = 6  # statements inside the two
_MOST_MARKS, _MOST_UNDOINGS = 12, 6


def changes_in_statements(scope: Scope) -> Iterator[Change]:
    for root in scope.roots:
        for parent in root, *statements(root):
            for block in getattr(parent, "body", []), getattr(parent, "orelse", []):
                yield from _swaps(block)
                for line in block:
                    yield from _of_any_line(line, scope)
                    yield from _missing_tests(line, scope)
                    if root in scope.searches:
                        yield from _missing_marks(line, line is block[-1], root, scope)
                        yield from _missing_direction(line, root, scope)
                        yield from _missing_stops(line)
        if isinstance(root, Function) and not isinstance(root.body[-1], ast.Return):
            yield Change(2, root.body[-1], f"{SAME}\nreturn False", _NO_ANSWER)
    for line in (line for caller in scope.callers for line in statements(caller)):
        if isinstance(line, ast.Expr) and scope.is_a_search(line.value):
            yield Change(2, line, f"return {SAME}", _NOT_PASSED_ON)
    for line in statements(scope.tree):
        match getattr(line, "value", None):
            case ast.BinOp(ast.List([ast.BinOp() | ast.List() as row]), ast.Mult(), count) as rows:
                code = f"[{ast.unparse(row)} for _ in range({ast.unparse(count)})]"
                yield Change(0, rows, code, "One row is made, and then repeated.")


def _of_any_line(line: ast.stmt, scope: Scope) -> Iterator[Change]:
    match line:
        case ast.Expr(call) | ast.Return(call) if call and scope.is_a_search(call):
            forms = (
                "if {}:\n    return True",
                "found = {}\nif found:\n    return found",
                "return {}",
                "{}",
            )
            for rank, form in zip((1, 3, 3, 4), forms, strict=True):
                yield Change(
                    rank, line, form.format(ast.unparse(call)), _NOT_PASSED_ON, family=form
                )
        case ast.Assign([ast.Name(name)], answer) if scope.is_a_search(answer):
            code = f"{name} = {name} or {ast.unparse(answer)}"
            yield Change(3, line, code, _NOT_PASSED_ON, family="or")
        case ast.AugAssign(total, ast.Add(), answer) if scope.is_a_search(answer):
            code = f"{ast.unparse(total)} = {ast.unparse(answer)}"
            yield Change(3, line, code, _NOT_PASSED_ON, family="=")
        case ast.Expr(ast.Compare(left, [ast.Eq()], [right])):
            code = f"{ast.unparse(left)} = {ast.unparse(right)}"
            yield Change(0, line, code, "`==` only compares, and changes nothing.", family="==")
        case ast.Return(None):
            yield from (Change(2, line, f"return {answer}", _NO_ANSWER) for answer in (True, False))
        case ast.If(_, _, [ast.If() as other]) if other.col_offset == line.col_offset:
            code = (
                ast.unparse(ast.If(line.test, line.body, []))
                + "\n"
                + ast.unparse(_unchained(other))
            )
            yield Change(4, line, code, "After one direction, the others are never tried.")
    if isinstance(line, ast.Break | ast.Return):
        yield Change(5, line, "continue", "It gives up too soon.")
    if not hasattr(line, "body") and not isinstance(line, ast.Global | ast.Nonlocal):
        yield Change(8, line, "pass", "This line should not be here.")


def _unchained(line: ast.If) -> ast.Module:
    """Turn an `if` and its `elif`s into `if`s, one after another."""
    match line.orelse:
        case [ast.If() as other]:
            return ast.Module([ast.If(line.test, line.body, []), *_unchained(other).body], [])
    return ast.Module([line], [])


def _swaps(block: list[ast.stmt]) -> Iterator[Change]:
    for one, other in pairwise(block):
        if len([*statements(one), *statements(other)]) <= _LONGEST_SWAP:
            code = f"{ast.unparse(other)}\n{ast.unparse(one)}"
            yield Change(7, one, code, "Two things are done in the wrong order.", other)


def _missing_tests(line: ast.stmt, scope: Scope) -> Iterator[Change]:
    """Suggest adding a missing test: that a cell is inside the grid, or of what the cell holds."""
    test = line.test if isinstance(line, ast.If) else getattr(line, "value", None)
    if not (test and isinstance(line, ast.If | ast.Return)):
        return
    for grid, row, col in list(cells_in(test))[:1]:
        hint = "A cell is read before it is known to be inside the grid."
        inside = f"0 <= {row} < len({grid}) and 0 <= {col} < len({grid}[0])"
        yield Change(3, test, f"{inside} and ({SAME})", hint, family="inside")
        for leaving in "return False", "return", "continue":
            yield Change(2, line, f"if not ({inside}):\n    {leaving}\n{SAME}", hint)
    is_of_bounds = any(type(part) in BOUNDS for part in ast.walk(test))
    if isinstance(test, ast.BoolOp) and is_of_bounds and (cell := scope.own_cell()):
        joint, (grid, row, col) = "and" if isinstance(test.op, ast.And) else "or", cell
        for value in dict.fromkeys([*scope.values_of(grid), "0", "1", "'#'"]):
            for sign in "==", "!=":
                code = f"{SAME} {joint} {grid}[{row}][{col}] {sign} {value}"
                yield Change(5, test, code, "What a cell holds is not tested before it is used.")


def _missing_marks(line: ast.stmt, is_last: bool, search: Any, scope: Scope) -> Iterator[Change]:
    """Suggest marking a cell as visited before the next step, or unmarking it after a failure."""
    goes_on = any(_goes_on(node, scope) for node in ast.walk(line))
    for mark in _marks(scope) if goes_on else ():
        yield Change(4, line, f"{mark}\n{SAME}", "A cell is not marked before the search goes on.")
    is_a_return = isinstance(line, ast.Return)
    for undoing in _undoings(search, scope) if is_a_return or (goes_on and is_last) else ():
        code = f"{undoing}\n{SAME}" if is_a_return else f"{SAME}\n{undoing}"
        yield Change(4, line, code, "A step is not taken back when it fails.")


def _missing_stops(line: ast.stmt) -> Iterator[Change]:
    """Suggest turning back at a cell that already has this line's mark, or after a base case."""
    is_marked = ""
    match line:
        case ast.Assign([ast.Subscript(ast.Subscript()) as cell], ast.Constant() | ast.Name()):
            is_marked = f"{ast.unparse(cell)} == {ast.unparse(line.value)}"
        case ast.Expr(ast.Call(ast.Attribute(seen, "append" | "add"), [cell])):
            is_marked = f"{ast.unparse(cell)} in {ast.unparse(seen)}"
        case ast.If(_, [*_, ast.Expr() | ast.Assign() | ast.AugAssign() as last], []):
            yield Change(4, last, f"{SAME}\nreturn", "The search goes on where it should stop.")
    for leaving in ("return False", "return", "continue") if is_marked else ():
        code = f"if {is_marked}:\n    {leaving}\n{SAME}"
        yield Change(4, line, code, "A cell is marked, but nothing looks for that mark.")


def _marks(scope: Scope) -> list[str]:
    """List statements that could mark the current cell as visited, such as `seen.add(cell)`."""
    marks = []
    for node in scope.nodes:
        match node:
            case ast.Compare(
                item, [ast.In() | ast.NotIn()], [ast.Name() | ast.Attribute() as seen]
            ):
                marks += [
                    f"{ast.unparse(seen)}.{how}({ast.unparse(item)})" for how in ("add", "append")
                ]
    if cell := scope.own_cell():
        for grid in dict.fromkeys(each[0] for root in scope.roots for each in cells_in(root)):
            values = "True", *scope.values_of(grid), "2", '"v"'
            marks += [f"{grid}[{cell[1]}][{cell[2]}] = {value}" for value in values]
    return list(dict.fromkeys(marks))[:_MOST_MARKS]


def _undoings(search: ast.AST, scope: Scope) -> list[str]:
    """List statements that would undo a step of the search, such as `path.pop()`."""
    undoings = []
    for node in ast.walk(search):
        match node:
            case ast.Call(ast.Attribute(path, "append")):
                undoings.append(f"{ast.unparse(path)}.pop()")
            case ast.Assign([ast.Subscript(ast.Subscript(grid)) as cell]):
                values = "0", "False", *scope.values_of(ast.unparse(grid))
                undoings += [f"{ast.unparse(cell)} = {value}" for value in values]
    return list(dict.fromkeys(undoings))[:_MOST_UNDOINGS]


def _missing_direction(line: ast.stmt, search: ast.AST, scope: Scope) -> Iterator[Change]:
    """Suggest a copy of the code that tries one direction, changed to try another."""
    steps = [node for node in ast.walk(line) if _goes_on(node, scope)]
    if not (steps and (cell := scope.own_cell())) or isinstance(line, ast.For | ast.While):
        return
    lasts = (node.values[-1] for node in ast.walk(line) if isinstance(node, ast.BoolOp))
    model = next((last for last in lasts if last in steps), line)
    for step in STEPS:
        if (code := turned(model, cell[1:], step)) not in ast.unparse(search):
            yield Change(3, model, SAME + ("\n" if model is line else " or ") + code, NO_DIRECTION)


def _goes_on(node: ast.AST, scope: Scope) -> bool:
    """Tell whether a node continues the search: by recursion, or by adding to a stack or queue."""
    is_a_push = isinstance(node, ast.Call) and name_of(node.func) in ("append", "put", "heappush")
    return is_a_push or scope.is_a_search(node)
