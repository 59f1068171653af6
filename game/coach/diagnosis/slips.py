"""Slips that can be seen in Python source: lines that do not mean what they seem to."""

import ast
import re
import warnings
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise

from game.coach.diagnosis import findings as codes

Definition = ast.FunctionDef | ast.AsyncFunctionDef

_OF_MARKS = codes.NEVER_MARKS, codes.DEAD_ENDS_MARKED, codes.TOO_SLOW
_OF_TESTS = codes.WRONG_ANSWER, codes.THROUGH_WALL, codes.NEVER_MARKS, codes.OFF_EDGE
_MUTATORS = "add", "append", "extend", "insert", "update", "setdefault"


@dataclass(frozen=True)
class Slip:
    line: int
    message: str
    explains: tuple[str, ...]  # the faults that it can cause
    code: str = codes.SLIP  # as advice, if it has caused none; "" if it may well be meant


@lru_cache(16)
def slips_in(text: str, name: str) -> list[Slip]:
    """In the functions of this name, and in those that they use."""
    try:
        with warnings.catch_warnings(action="ignore"):
            nodes = list(ast.walk(ast.parse(text)))
    except (SyntaxError, ValueError):
        return []
    definitions = [node for node in nodes if isinstance(node, Definition)]
    own = [node for node in definitions if node.name == name]
    used = {
        getattr(node, "id", getattr(node, "attr", "")) for root in own for node in ast.walk(root)
    }
    slips = [slip for function in own for slip in _in_signature(function)]
    for function in definitions:
        if function.name == name or function.name in used:
            slips += filter(None, map(_in_line, ast.walk(function)))
    return sorted(set(slips), key=lambda slip: slip.line)


def _in_line(node: ast.AST) -> Slip | None:
    match node:
        case ast.Expr(ast.Compare(left, [ast.Eq()], [right])):
            meant = f"{ast.unparse(left)} = {ast.unparse(right)}"
            message = f"`==` only compares, so this line changes nothing. Write `{meant}`."
            return Slip(node.lineno, message, _OF_MARKS)
        case ast.BoolOp(joint, parts):
            messages = (_in_pair(joint, *pair) for pair in pairwise(parts))
            if message := next(filter(None, messages), ""):
                return Slip(node.lineno, message, _OF_TESTS)
        case ast.Compare(_, [_], [ast.BoolOp(_, [ast.Constant(), *_]) as choice]):
            message = f"`{ast.unparse(choice)}` is just one of those values. Compare with each."
            return Slip(node.lineno, message, _OF_TESTS)
    return None


def _in_pair(joint: ast.boolop, first: ast.expr, second: ast.expr) -> str:
    """Two tests that are joined by `and` or `or`."""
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


def _in_signature(function: Definition) -> Iterator[Slip]:
    given = function.args
    pairs = zip(reversed([*given.posonlyargs, *given.args]), reversed(given.defaults), strict=False)
    for parameter, default in pairs:
        is_mutable = isinstance(default, ast.List | ast.Dict | ast.Set | ast.Call)
        if is_mutable and _is_changed(parameter.arg, function):
            message = (
                f"The default `{parameter.arg}={ast.unparse(default)}` is made once, and keeps "
                "what is put in it, so a second maze would fail. Use None, and make one inside."
            )
            yield Slip(default.lineno, message, (), codes.SHARED_DEFAULT)


def swapped_indices(body: str, first_line: int) -> Iterator[Slip]:
    """In either language, one table that is used as both `[row][col]` and `[col][row]`."""
    uses = [
        (number, *use)
        for number, line in enumerate(body.split("\n"), first_line)
        for use in re.findall(r"([\w.]+)\[([A-Za-z][\w.]*)\]\[([A-Za-z][\w.]*)\]", line)
    ]
    orders = Counter((one, other) for _, _, one, other in uses)
    written = {use[1:] for use in uses}
    for number, table, one, other in uses:
        if orders[one, other] < orders[other, one] and (table, other, one) in written:
            message = (
                f"This line has `{table}[{one}][{other}]`, where others have "
                f"`{table}[{other}][{one}]`. Are row and column swapped?"
            )
            yield Slip(number, message, _OF_TESTS, code="")


def first_yield(text: str, name: str) -> int:
    """Its line, in a function of this name; or 0."""
    functions = (node for node in ast.walk(ast.parse(text)) if isinstance(node, Definition))
    nodes = (node for function in functions if function.name == name for node in ast.walk(function))
    return min((n.lineno for n in nodes if isinstance(n, ast.Yield | ast.YieldFrom)), default=0)


def _is_changed(name: str, function: Definition) -> bool:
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
