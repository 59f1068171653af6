"""Rewrites a program's syntax tree, so that its recursive functions report on themselves.

That is ten times as quick as sys.settrace, and the rest of the program runs at full speed.

    def walk(row):                  def walk(row):
        ...                             <run> = <enter>([CALL, 0, 0, <brief>(row)])
        return walk(row + 1)            <answer> = <raised>
                                        try:
                                            ...
                                            <answer> = <run>.at(3, walk)(row + 1)
                                            return <answer>
                                        finally:
                                            <run>.leave(3, <answer>)

No program can write a name such as <run>, so none can clash with one of its own.
"""

import ast
from collections.abc import Callable
from typing import Any

from game.coach.running import protocol
from game.coach.running.python.child.calling import CallGraph, Function

_PURE = ast.Name, ast.Constant, ast.Attribute, ast.BinOp, ast.UnaryOp, ast.Tuple, ast.Subscript


class Rewriter(ast.NodeTransformer):
    def __init__(
        self, first_place: int, graph: CallGraph, number: Callable[[Function], int], detail: bool
    ) -> None:
        self._first_place, self._detail = first_place, detail
        self._graph, self._number = graph, number
        self._cycle: frozenset[str] = frozenset()  # of the function that is being visited

    def visit(self, node: ast.AST) -> Any:
        if not (self._detail and isinstance(node, ast.stmt)):
            return super().visit(node)
        before = self._line(node)
        after = [self._touch(node, keys) for keys in _written(node)]
        rewritten = super().visit(node)
        if isinstance(node, ast.For | ast.While):
            node.body += self._line(node)
        return [*before, *(rewritten if isinstance(rewritten, list) else [rewritten]), *after]

    def visit_FunctionDef(self, node: Function) -> Function:
        cycle = self._graph.cycle(self._graph.name_of(node, self._first_place))
        number = self._number(node) if cycle else None
        values = _reported_values(node) if cycle else ""
        documentation = [node.body.pop(0)] if ast.get_docstring(node, False) is not None else []
        self._visit_body(node, cycle)
        if cycle:
            last_place = self._first_place + (node.end_lineno or node.lineno)
            *opening, attempt = _code(
                node,
                f"HOOK_run = HOOK_enter([{protocol.CALL}, {number}, 0, {values}])\n"
                f"HOOK_answer = HOOK_raised; HOOK_place = {last_place}\n"
                + "HOOK_shown = {}\n"
                * self._detail
                + "try: HOOK_answer = None\n"
                "finally: HOOK_run.leave(HOOK_place, HOOK_answer)",
            )
            attempt.body[:0] = node.body
            node.body = [*opening, attempt]
        node.body[:0] = documentation
        return node

    visit_AsyncFunctionDef = visit_FunctionDef  # noqa: N815

    def visit_ClassDef(self, node: ast.ClassDef) -> ast.ClassDef:
        self._visit_body(node, frozenset())
        return node

    def visit_Return(self, node: ast.Return) -> list[ast.stmt]:
        self.generic_visit(node)
        if not self._cycle:
            return [node]
        keep, *rest = _code(
            node,
            f"HOOK_answer = None; HOOK_place = {self._first_place + node.lineno}\n"
            + ("return HOOK_answer" if node.value else "return"),
        )
        keep.value = node.value or keep.value
        return [keep, *rest]

    def visit_Subscript(self, node: ast.Subscript) -> ast.Subscript:
        """In `maze[row][col]`, an index that has been worked out to be -1 is reported."""
        self.generic_visit(node)
        if isinstance(node.value, ast.Subscript) and isinstance(node.ctx, ast.Load):
            for part in node, node.value:
                if isinstance(part.slice, ast.Name | ast.BinOp) and _is_pure(part.slice):
                    place = self._first_place + node.lineno
                    [check] = _code(node, f"_ if _ is not HOOK_last else HOOK_wrap({place})")
                    check.value.body = check.value.test.left = part.slice
                    part.slice = check.value
        return node

    def visit_Name(self, node: ast.Name | ast.Attribute) -> ast.expr:
        """Each call of a recursion starts with one of its names, so here is the caller's line."""
        self.generic_visit(node)
        name = node.id if isinstance(node, ast.Name) else node.attr
        if name not in self._cycle or not isinstance(node.ctx, ast.Load):
            return node
        [named] = _code(node, f"HOOK_run.at({self._first_place + node.lineno})")
        named.value.args.append(node)
        return ast.copy_location(named.value, node)  # type: ignore[no-any-return]

    visit_Attribute = visit_Name  # noqa: N815

    def visit_match_case(self, node: ast.match_case) -> ast.match_case:
        """A pattern looks like an expression, but may hold no call."""
        pattern, node.pattern = node.pattern, ast.MatchAs()
        self.generic_visit(node)
        node.pattern = pattern
        return node

    def _visit_body(self, node: Function | ast.ClassDef, cycle: frozenset[str]) -> None:
        outer, self._cycle = self._cycle, cycle
        body = ast.Module(node.body, [])
        self.generic_visit(body)
        node.body, self._cycle = body.body, outer

    def _line(self, node: ast.stmt) -> list[ast.stmt]:
        if not self._cycle or isinstance(node, ast.Global | ast.Nonlocal):
            return []
        place = self._first_place + node.lineno
        return _code(node, f"if HOOK_run.detail: HOOK_run.detail.line({place}, HOOK_shown)")

    def _touch(self, node: ast.stmt, keys: list[ast.expr]) -> ast.stmt:
        """The keys are looked up again after the write, which may since have made them invalid."""
        text = "try: HOOK_watched and HOOK_touch()\nexcept HOOK_error: pass"
        touch: ast.stmt = _code(node, text)[0]
        call = next(part for part in ast.walk(touch) if isinstance(part, ast.Call))
        call.args = keys
        return touch


def parameters(function: Function) -> list[str]:
    given = function.args
    every = *given.posonlyargs, *given.args, given.vararg, *given.kwonlyargs
    return [parameter.arg for parameter in every if parameter]


def globals_of(function: Function) -> list[str]:
    """Those that it changes are reported as parameters too, since they may be its position."""
    return [name for line in function.body if isinstance(line, ast.Global) for name in line.names]


def _reported_values(function: Function) -> str:
    """Describing an object is slow, and needless if two parameters are plainly the position."""
    names, values = parameters(function), []
    described = _indices_that_move(function, names) or names
    for name in names:
        otherwise = f"HOOK_brief({name})" if name in described else "None"
        values.append(f"{name} if {name}.__class__ is HOOK_int else {otherwise}")
    values += [f"HOOK_brief(HOOK_globals().get({name!r}))" for name in globals_of(function)]
    return ", ".join(values)


def _indices_that_move(function: Function, names: list[str]) -> list[str]:
    """`row` and `col`, in a function that has `maze[row][col]`, `row + 1` and `col - 1`."""
    nodes = list(ast.walk(function))
    moved = {getattr(node.left, "id", "") for node in nodes if isinstance(node, ast.BinOp)}
    for node in nodes:
        match node:
            case ast.Subscript(ast.Subscript(_, ast.Name(row)), ast.Name(col)):
                if row != col and {row, col} <= moved.intersection(names):
                    return [row, col]
    return []


def _code(at: ast.AST, text: str) -> list[Any]:
    """Statements that seem to stand on the first line of `at`."""
    tree = ast.parse(text)
    for node in ast.walk(tree):
        if isinstance(node, ast.Name) and node.id.startswith("HOOK_"):
            node.id = f"<{node.id.removeprefix('HOOK_')}>"
        if isinstance(node, ast.stmt | ast.expr | ast.ExceptHandler):
            node.lineno = node.end_lineno = getattr(at, "lineno", 1)
            node.col_offset = node.end_col_offset = 0
    return tree.body


def _written(node: ast.stmt) -> list[list[ast.expr]]:
    """For each cell that a statement may assign to, its indices, or else the object it is."""
    targets: list[ast.expr] = []
    if isinstance(node, ast.Assign | ast.AugAssign):
        targets += node.targets if isinstance(node, ast.Assign) else [node.target]
    written = []
    for target in targets:
        match target:
            case ast.Tuple(parts):
                targets += parts
            case ast.Subscript(ast.Subscript(_, row), col):
                written.append([row, col])
            case ast.Subscript(_, key) | ast.Attribute(key):
                written.append([key])
    return [keys for keys in written if all(map(_is_pure, keys))]


def _is_pure(node: ast.expr) -> bool:
    """Working it out twice does no harm."""
    return all(isinstance(part, _PURE) for part in ast.walk(node) if isinstance(part, ast.expr))
