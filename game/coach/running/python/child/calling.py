"""Which functions can be on a recursion, judged by the names that each one uses."""

import ast
from collections.abc import Iterable, Iterator

Function = ast.FunctionDef | ast.AsyncFunctionDef


class CallGraph:
    def __init__(self) -> None:
        self._uses: dict[str, set[str]] = {}
        self._classes: dict[int, str] = {}  # by the place of their `__init__`
        self._reached: dict[str, set[str]] = {}

    def add(self, tree: ast.Module, first_place: int) -> None:
        self._reached.clear()
        for statement in tree.body:
            if isinstance(statement, ast.Assign):  # as in `solve = remembered(walk)`
                for name in _names(statement.targets):
                    self._use(name, _names([statement.value]))
        for node in statements(tree):
            if isinstance(node, ast.ClassDef):
                made_by = [part for part in node.body if getattr(part, "name", "") == "__init__"]
                self._classes |= {first_place + part.lineno: node.name for part in made_by}
            elif isinstance(node, Function):
                self._use(self.name_of(node, first_place), _names(node.body))

    def name_of(self, function: Function, first_place: int) -> str:
        """The name that it is called by, which for `__init__` is that of its class."""
        return self._classes.get(first_place + function.lineno, function.name)

    def cycle(self, name: str) -> frozenset[str]:
        """The functions that can both be called by this one and call it. It may be none."""
        if name not in self._reach(name):
            return frozenset()
        return frozenset(other for other in self._reach(name) if name in self._reach(other))

    def leads_to_recursion(self, names: Iterable[str]) -> bool:
        reached = (other for name in names for other in self._reach(name))
        return any(other in self._reach(other) for other in reached)

    def _use(self, name: str, others: Iterable[str]) -> None:
        self._uses.setdefault(name, set()).update(others)

    def _reach(self, name: str) -> set[str]:
        if name not in self._reached:
            reached = self._reached[name] = set()
            waiting = [name]
            while waiting:
                new = (self._uses.get(waiting.pop(), set()) - reached) & self._uses.keys()
                reached |= new
                waiting += new
        return self._reached[name]


def statements(node: ast.AST) -> Iterator[ast.AST]:
    """Those within a node at any depth. It is much quicker than a walk through every expression."""
    for field in "body", "orelse", "finalbody", "handlers", "cases":
        for statement in getattr(node, field, ()):
            yield statement
            yield from statements(statement)


def plainly_calls_itself(function: Function) -> bool:
    """Not so `def draw(self): self.pen.draw()`, which only uses its own name."""
    own = function.name, f"self.{function.name}", f"cls.{function.name}"
    calls = (node.func for node in ast.walk(function) if isinstance(node, ast.Call))
    return any(_dotted(called) in own for called in calls)


def _dotted(node: ast.expr) -> str:
    if isinstance(node, ast.Attribute):
        return f"{_dotted(node.value)}.{node.attr}"
    return node.id if isinstance(node, ast.Name) else "?"


def _names(nodes: Iterable[ast.AST]) -> Iterator[str]:
    for root in nodes:
        for node in ast.walk(root):
            if isinstance(node, ast.Name):
                yield node.id
            elif isinstance(node, ast.Attribute):
                yield node.attr
