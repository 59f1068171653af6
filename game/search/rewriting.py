"""Derives, from a plain function, a generator that does the same work a step at a time."""

import ast
import inspect
import textwrap
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from typing import Any

from game.jobs import Steps
from game.search.trampoline import Call, trampoline

Function = Callable[..., Any]


@dataclass(frozen=True)
class Pausable:
    generator: Callable[..., Call]
    recurses: bool

    def start(
        self,
        *arguments: object,
        waiting: list[Call] | None = None,
        on_return: Callable[[Any], None] | None = None,
    ) -> Steps[Any]:
        """The named options are for a recursion's trampoline."""
        call = self.generator(*arguments)
        if not self.recurses:
            return call
        return trampoline(call, [] if waiting is None else waiting, on_return)


@cache
def source_of(function: Function) -> str:
    return textwrap.dedent(inspect.getsource(function))


def tree_of(function: Function) -> ast.FunctionDef:
    """Its lines count from 1, at the `def`."""
    [tree] = ast.parse(source_of(function)).body
    assert isinstance(tree, ast.FunctionDef)
    return tree


def calls_itself(node: ast.AST, name: str) -> bool:
    return isinstance(node, ast.Call) and ast.unparse(node.func) in (name, f"self.{name}")


@cache
def pausable(function: Function) -> Pausable:
    return compile_pausable(tree_of(function), function.__globals__)


def compile_pausable(tree: ast.FunctionDef, names: dict[str, Any]) -> Pausable:
    """A recursion pauses at each call to itself; any other function, at each turn of a `while`."""
    recurses = any(calls_itself(node, tree.name) for node in ast.walk(tree))
    (_YieldCalls(tree.name) if recurses else _YieldTurns()).visit(tree)
    module = ast.fix_missing_locations(ast.Module([tree], type_ignores=[]))
    scope = dict(names)  # a copy, in which the function's name comes to mean the generator
    exec(compile(module, f"<pausable {tree.name}>", "exec"), scope)
    return Pausable(scope[tree.name], recurses)


class _YieldCalls(ast.NodeTransformer):
    """`self.explore(row, col)` becomes `(yield explore(self, row, col))`."""

    def __init__(self, name: str) -> None:
        self.name = name

    def visit_Call(self, call: ast.Call) -> ast.AST:
        self.generic_visit(call)
        if not calls_itself(call, self.name):
            return call
        owner = [call.func.value] if isinstance(call.func, ast.Attribute) else []
        return ast.Yield(
            ast.Call(ast.Name(self.name, ast.Load()), owner + call.args, call.keywords)
        )


class _YieldTurns(ast.NodeTransformer):
    def visit_While(self, loop: ast.While) -> ast.AST:
        self.generic_visit(loop)
        loop.body.insert(0, ast.Expr(ast.Yield()))
        return loop
