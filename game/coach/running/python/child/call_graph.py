"""Works out which of a student's functions may be recursive, from the names that each one uses."""

import ast
import builtins
from collections.abc import Iterable, Iterator
from typing import Any

Function = ast.FunctionDef | ast.AsyncFunctionDef
Loop = ast.While | ast.For
BUILTINS = frozenset(vars(builtins))  # `print(...)` is no call of a method named print


class CallGraph:
    def __init__(self) -> None:
        self._uses: dict[str, set[str]] = {}
        self._classes: dict[int, str] = {}  # by the place of their `__init__`
        self._reached: dict[str, set[str]] = {}

    def add(self, tree: ast.Module, first_place: int) -> None:
        self._reached.clear()
        calls = (node.func for node in ast.walk(tree) if isinstance(node, ast.Call))
        called = {function.id for function in calls if isinstance(function, ast.Name)}
        tops = {getattr(line, "name", "") for line in statements(tree)} - _methods(tree)
        for statement in tree.body:
            if isinstance(statement, ast.Assign):  # as in `solve = remembered(walk)`
                for name in names_in(statement.targets) & called:
                    self._use(name, names_in([statement.value]))
        for node in statements(tree):
            if isinstance(node, ast.ClassDef):
                made_by = [part for part in node.body if getattr(part, "name", "") == "__init__"]
                self._classes |= {first_place + part.lineno: node.name for part in made_by}
            elif isinstance(node, Function):
                uses = (
                    names_in(node.body) - _variables(node) - (BUILTINS - _attributes(node) - tops)
                )
                self._use(self.name_of(node, first_place), uses)

    def name_of(self, function: Function, first_place: int) -> str:
        """Return the name that a function is called by. For `__init__`, that is its class's."""
        return self._classes.get(first_place + function.lineno, function.name)

    def cycle(self, name: str) -> frozenset[str]:
        """Return the functions that `name` can call and that can call `name` back.

        The set is empty if the function `name` is not recursive.
        """
        if name not in self.reach(name):
            return frozenset()
        return frozenset(other for other in self.reach(name) if name in self.reach(other))

    def leads_to_recursion(self, names: Iterable[str]) -> bool:
        reached = (other for name in names for other in self.reach(name))
        return any(other in self.reach(other) for other in reached)

    def _use(self, name: str, others: Iterable[str]) -> None:
        self._uses.setdefault(name, set()).update(others)

    def reach(self, name: str) -> set[str]:
        """Return the functions that the function `name` can call, directly or through others."""
        if name not in self._reached:
            reached = self._reached[name] = set()
            waiting = [name]
            while waiting:
                new = (self._uses.get(waiting.pop(), set()) - reached) & self._uses.keys()
                reached |= new
                waiting += new
        return self._reached[name]


def statements(node: ast.AST) -> Iterator[ast.AST]:
    """Yield the statements within a node, at any depth. It is much quicker than `ast.walk`."""
    for field in "body", "orelse", "finalbody", "handlers", "cases":
        for statement in getattr(node, field, ()):
            yield statement
            yield from statements(statement)


def plainly_calls_itself(function: Function) -> bool:
    """Tell whether a function surely calls itself, and not another object's same-named method."""
    own = function.name, f"self.{function.name}", f"cls.{function.name}"
    calls = (node.func for node in ast.walk(function) if isinstance(node, ast.Call))
    return any(dotted(called) in own for called in calls)


def dotted(node: ast.AST) -> str:
    if isinstance(node, ast.Attribute):
        return f"{dotted(node.value)}.{node.attr}"
    return node.id if isinstance(node, ast.Name) else "?"


def names_in(nodes: Iterable[ast.AST]) -> set[str]:
    parts = (part for root in nodes for part in ast.walk(root))
    named = (part for part in parts if isinstance(part, ast.Name | ast.Attribute))
    return {part.id if isinstance(part, ast.Name) else part.attr for part in named}


def _methods(tree: ast.Module) -> set[str]:
    classes = (line for line in statements(tree) if isinstance(line, ast.ClassDef))
    return {getattr(line, "name", "") for each in classes for line in each.body}


def _attributes(function: Function) -> set[str]:
    return {node.attr for node in ast.walk(function) if isinstance(node, ast.Attribute)}


def _variables(function: Function) -> set[str]:
    """Return the names that a function is given or assigns to, and never calls."""
    nodes = list(ast.walk(function))
    stored = {n.id for n in nodes if isinstance(n, ast.Name) and isinstance(n.ctx, ast.Store)}
    stored |= {node.arg for node in nodes if isinstance(node, ast.arg)}
    return stored - {dotted(node.func) for node in nodes if isinstance(node, ast.Call)}


def define_lambdas(tree: ast.Module) -> ast.Module:
    """Turn each `name = lambda ...` in the tree into a `def`, and return the tree."""
    for parent in tree, *statements(tree):
        for number, statement in enumerate(getattr(parent, "body", ())):
            match statement:
                case ast.Assign([ast.Name(name)], ast.Lambda(arguments, answer)):
                    function: Any = ast.parse("def _(): return").body[0]
                    function.name, function.args, function.body[0].value = name, arguments, answer
                    for made in function, function.body[0]:
                        ast.copy_location(made, statement)
                    getattr(parent, "body", [])[number] = function
    return tree
