"""Rewrites a plain function into a generator that does the same work, but can pause."""

import ast
import linecache
from collections.abc import Callable
from functools import cache
from typing import Any, NamedTuple

from game.jobs import Steps
from game.search.trampoline import Call, trampoline

Function = Callable[..., Any]


class Pausable(NamedTuple):
    generator: Callable[..., Call]
    recurses: bool

    def start(
        self,
        *arguments: object,
        waiting: list[Call] | None = None,
        on_return: Callable[[Any], None] | None = None,
    ) -> Steps[Any]:
        """Call the function, and return a generator that runs the call one step at a time."""
        call = self.generator(*arguments)
        if not self.recurses:
            return call
        return trampoline(call, [] if waiting is None else waiting, on_return)


@cache
def source_of(function: Function) -> str:
    """Return a function's source, with its type hints left out for the sake of beginners."""
    code = function.__code__  # it knows its own lines, so the file need not be parsed
    last = max(line for _, line, _, _ in code.co_positions() if line)
    body = "".join(linecache.getlines(code.co_filename)[code.co_firstlineno : last])
    return f"def {code.co_name}({', '.join(code.co_varnames[: code.co_argcount])}):\n{body}"


def tree_of(function: Function) -> ast.FunctionDef:
    """Parse a function's source into a syntax tree, in which the `def` is line 1."""
    [tree] = ast.parse(source_of(function)).body
    assert isinstance(tree, ast.FunctionDef)
    return tree


def calls_itself(node: ast.AST, name: str) -> bool:
    return isinstance(node, ast.Call) and ast.unparse(node.func) == name


@cache
def pausable(function: Function) -> Pausable:
    return compile_pausable(tree_of(function), function.__globals__)


def compile_pausable(tree: ast.FunctionDef, names: dict[str, Any]) -> Pausable:
    """Compile a function into a generator that pauses at each recursive call, or in its loops."""
    recurses = any(calls_itself(node, tree.name) for node in ast.walk(tree))
    (_YieldCalls(tree.name) if recurses else _YieldTurns()).visit(tree)
    module = ast.fix_missing_locations(ast.Module([tree], type_ignores=[]))
    scope = dict(names)  # a copy, in which the function's name comes to mean the generator
    exec(compile(module, f"<pausable {tree.name}>", "exec"), scope)
    return Pausable(scope[tree.name], recurses)


class _YieldCalls(ast.NodeTransformer):
    """Turns `explore(maze, row, col)` into `(yield explore(maze, row, col))`."""

    def __init__(self, name: str) -> None:
        self.name = name

    def visit_Call(self, call: ast.Call) -> ast.AST:
        self.generic_visit(call)
        return ast.Yield(call) if calls_itself(call, self.name) else call


class _YieldTurns(ast.NodeTransformer):
    """Puts a `yield` at the top of each `while`, and of a `for` that is in no other loop."""

    def visit_FunctionDef(self, function: ast.FunctionDef) -> ast.AST:
        for node in ast.walk(function):
            if isinstance(node, ast.While) or (isinstance(node, ast.For) and node in function.body):
                node.body.insert(0, ast.Expr(ast.Yield()))
        return function
