"""Rewrites a program's syntax tree, so that its searches report on themselves.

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

A loop that may be a search is rewritten in much the same way, with a call for each pass.
No program can write a name such as <run>, so none can clash with one of its own.
"""

import ast
from collections.abc import Callable
from copy import deepcopy
from typing import Any

from game.coach.running import protocol
from game.coach.running.python.child.call_graph import (
    CallGraph,
    Function,
    Loop,
    statements,
)
from game.coach.running.python.child.loops import (
    ends_by_walking,
    late_takings,
    may_search,
    taking_loop,
    targets,
    variables_of_a_pass,
)
from game.coach.running.python.child.probes import is_pure, with_probes


class _Scope:
    """What the rewriter knows about the function, class or module that it is now inside."""

    def __init__(self, node: Function | ast.ClassDef | None, cycle: frozenset[str]) -> None:
        self.node, self.cycle = node, cycle
        self.runs = ["HOOK_run"] if cycle else []  # those that the statement in hand is part of
        self.has_loops = isinstance(node, Function) and any(map(may_search, statements(node)))
        self.loops: list[str] = []  # those of its loops that may be searches, as they are met
        self.taking: list[Loop] = []  # for each of those, the loop whose passes are reported
        self.passes: dict[ast.stmt, list[ast.stmt]] = {}  # what to add after these assignments
        self.looks: dict[ast.stmt, list[ast.stmt]] = {}  # and what before these


class Rewriter(ast.NodeTransformer):
    """Adds reporting code to a syntax tree.

    `declare` is called to tell the parent about a function or a loop, and returns its number.
    """

    def __init__(
        self,
        first_place: int,
        graph: CallGraph,
        declare: Callable[[Function | None, Loop | None, list[str], int], int],
        detail: bool,
    ) -> None:
        self._first_place, self._detail = first_place, detail
        self._graph, self._declare = graph, declare
        self._scope = _Scope(None, frozenset())
        self._is_in_expression = False

    def visit(self, node: ast.AST) -> Any:
        if isinstance(node, ast.expr):
            return self._expression(node)
        if not isinstance(node, ast.stmt):
            return super().visit(node)
        before = self._line(node) + self._scope.looks.get(node, [])
        after = [self._touch(node, keys) for keys in _written(node)]
        after += self._scope.passes.get(node, [])
        rewritten = self._loop(node) if isinstance(node, Loop) else super().visit(node)
        return [*before, *(rewritten if isinstance(rewritten, list) else [rewritten]), *after]

    def visit_FunctionDef(self, node: Function) -> Function:
        cycle = self._graph.cycle(self._graph.name_of(node, self._first_place))
        opening, runs = "", []
        if cycle:
            number = self._declare(node, None, parameters(node) + globals_of(node), 1)
            task = ", HOOK_task()" * isinstance(node, ast.AsyncFunctionDef)
            event = f"[{protocol.CALL}, {number}, 0, {_reported_values(node)}]"
            opening, runs = f"HOOK_run = HOOK_enter({event}{task})\n", ["HOOK_run"]
        documentation = [node.body.pop(0)] if ast.get_docstring(node, False) is not None else []
        loops = self._visit_body(node, cycle).loops
        if cycle or loops:
            leaving = [f"{run}.leave(HOOK_place, HOOK_answer)" for run in runs]
            leaving += [f"{loop} and {loop}.leave(HOOK_place, HOOK_answer)" for loop in loops]
            *first, attempt = _code(
                node,
                opening
                + "".join(f"{loop} = None\n" for loop in loops)
                + "HOOK_shown = {}\n" * self._detail
                + "HOOK_answer = HOOK_raised\n"
                f"HOOK_place = {self._first_place + (node.end_lineno or node.lineno)}\n"
                f"try: HOOK_answer = None\nfinally: {'; '.join(leaving)}",
            )
            attempt.body[:0] = node.body
            node.body = [*first, attempt]
        node.body[:0] = documentation
        return node

    visit_AsyncFunctionDef = visit_FunctionDef  # noqa: N815

    def visit_ClassDef(self, node: ast.ClassDef) -> ast.ClassDef:
        self._visit_body(node, frozenset())
        return node

    def visit_Return(self, node: ast.Return) -> list[ast.stmt]:
        self.generic_visit(node)
        if not (self._scope.cycle or self._scope.has_loops):
            return [node]
        keep, *rest = _code(
            node,
            f"HOOK_answer = None; HOOK_place = {self._first_place + node.lineno}\n"
            + ("return HOOK_answer" if node.value else "return"),
        )
        keep.value = node.value or keep.value
        return [keep, *rest]

    def visit_Name(self, node: ast.Name | ast.Attribute) -> ast.expr:
        """Wrap the name of a recursive function, so that the caller's line is noted."""
        self.generic_visit(node)
        name = node.id if isinstance(node, ast.Name) else node.attr
        if name not in self._scope.cycle or not isinstance(node.ctx, ast.Load):
            return node
        [named] = _code(node, f"HOOK_run.at({self._first_place + node.lineno})")
        named.value.args.append(node)
        return ast.copy_location(named.value, node)  # type: ignore[no-any-return]

    visit_Attribute = visit_Name  # noqa: N815

    def visit_Lambda(self, node: ast.Lambda) -> ast.Lambda:
        """Rewrite a lambda's body separately from the code around it, since the body runs later."""
        self._is_in_expression = False
        node.body = self.visit(node.body)
        self._is_in_expression = True
        return node

    def visit_AnnAssign(self, node: ast.AnnAssign) -> ast.AnnAssign:
        node.value = node.value and self.visit(node.value)
        return node

    def visit_match_case(self, node: ast.match_case) -> ast.match_case:
        """Rewrite a `case` but not its pattern, since Python allows no calls in a pattern."""
        pattern, node.pattern = node.pattern, ast.MatchAs()
        self.generic_visit(node)
        node.pattern = pattern
        return node

    def _expression(self, node: ast.expr) -> Any:
        is_outermost, self._is_in_expression = not self._is_in_expression, True
        rewritten = super().visit(node)
        self._is_in_expression = not is_outermost
        is_a_target = not isinstance(getattr(node, "ctx", ast.Load()), ast.Load)
        if is_outermost and not is_a_target:
            return with_probes(rewritten, self._first_place)
        return rewritten

    def _loop(self, node: Loop) -> list[ast.stmt]:
        scope = self._scope
        is_a_part = scope.cycle or node in scope.taking  # of a search that is reported already
        if is_a_part or isinstance(scope.node, ast.ClassDef) or not may_search(node):
            self.generic_visit(node)
            node.body += self._line(node)
            return [node]
        scope.taking.append(taking := taking_loop(node))
        noted = variables_of_a_pass(taking)
        names = [name for name, _ in noted]
        holder = self._declare(scope.node, None, [], len(scope.taking))
        number = self._declare(scope.node, node, names, len(scope.taking))
        loop, place = f"HOOK_loop{number}", self._first_place + node.lineno
        event = [protocol.CALL, number, place, *[None] * len(names)]
        scope.passes[taking] = _code(node, f"{loop}_pass = {loop}.next_pass({event})")
        for at, (name, statement) in enumerate(noted, 3):
            noting = f"{loop}_pass[{at}] = {_reported(name)}"
            if statement is taking:  # it may have no value yet
                noting = f"try: {noting}\nexcept HOOK_error: pass"
            scope.passes.setdefault(statement, []).extend(_code(statement, noting))
        for statement in late_takings(taking, noted):
            scope.looks[statement] = _code(statement, f"{loop}.look_at_sequences()")
        opening = scope.passes.pop(taking)
        last_pass = deepcopy(opening) if ends_by_walking(node, noted) else []
        scope.loops.append(loop)
        scope.runs.append(loop)
        self.generic_visit(node)
        taking.body[:0] = opening
        node.body += self._line(node)
        scope.runs.pop()
        *first, attempt = _code(
            node,
            "HOOK_shown = {}\n"
            * self._detail
            + f"{loop} = HOOK_loop({holder}, {number}, {loop if scope.node else None})\n"
            f"try: pass\nexcept HOOK_any_error: {loop}.fail({place}); raise\n"
            f"finally: {loop}.end_loop({place})" + f"; {loop}.leave(0, None)" * (not scope.node),
        )
        attempt.body = [node, *last_pass]
        return [*first, attempt]

    def _visit_body(self, node: Function | ast.ClassDef, cycle: frozenset[str]) -> _Scope:
        outer, self._scope = self._scope, _Scope(node, cycle)
        body = ast.Module(node.body, [])
        self.generic_visit(body)
        inner, node.body, self._scope = self._scope, body.body, outer
        return inner

    def _line(self, node: ast.stmt) -> list[ast.stmt]:
        if not self._detail or isinstance(node, ast.Global | ast.Nonlocal):
            return []
        place = self._first_place + node.lineno
        runs = self._scope.runs[-1:]  # only the innermost loop can be the search
        return _code(
            node, "".join(f"if {r}.detail: {r}.detail.line({place}, HOOK_shown)" for r in runs)
        )

    def _touch(self, node: ast.stmt, keys: list[ast.expr]) -> ast.stmt:
        """Return a statement that reports an assignment to the cell at `keys`.

        The statement does nothing if evaluating the keys now raises an exception.
        """
        touch: Any = _code(node, "if HOOK_writing:\n try: HOOK_touch()\n except HOOK_error: pass")[
            0
        ]
        touch.body[0].body[0].value.args = deepcopy(keys)
        return touch  # type: ignore[no-any-return]


def parameters(function: Function) -> list[str]:
    given = function.args
    every = *given.posonlyargs, *given.args, given.vararg, *given.kwonlyargs
    return [parameter.arg for parameter in every if parameter]


def globals_of(function: Function) -> list[str]:
    """List the global variables that may hold the search's position.

    Those are the ones that it declares `global` or, if it is given nothing, that it adds to.
    """
    names = [name for line in function.body if isinstance(line, ast.Global) for name in line.names]
    for node in () if parameters(function) else ast.walk(function):
        match node:
            case ast.Attribute(ast.Name(name), "append") if name not in names:
                names.append(name)
    return names


def _reported_values(function: Function) -> str:
    """Return the code that reports a call's arguments and its `global` variables.

    If two parameters are clearly the row and the column, only whole numbers are reported of the
    arguments.
    """
    names = parameters(function)
    described = _indices_that_move(function, names) or names
    values = [_reported(name, name in described) for name in names]
    values += [f"HOOK_brief(HOOK_globals().get({name!r}))" for name in globals_of(function)]
    return ", ".join(values)


def _reported(name: str, is_described: bool = True) -> str:
    """Return source code that summarises the variable `name`, to be sent in a report."""
    otherwise = f"HOOK_brief({name})" if is_described else "None"
    return f"{name} if HOOK_type({name}) is HOOK_int else {otherwise}"


def _indices_that_move(function: Function, names: list[str]) -> list[str]:
    """Return the names of the row and column parameters, or [] if they are not clear.

    A function with `maze[row][col]`, `row + 1` and `col - 1` gives ["row", "col"].
    """
    nodes = list(ast.walk(function))
    moved = {getattr(node.left, "id", "") for node in nodes if isinstance(node, ast.BinOp)}
    for node in nodes:
        match node:
            case ast.Subscript(ast.Subscript(_, ast.Name(row)), ast.Name(col)):
                if row != col and {row, col} <= moved.intersection(names):
                    return [row, col]
    return []


def _code(at: ast.AST, text: str) -> list[Any]:
    """Parse `text` into statements, and give them all the line number of the node `at`.

    A name such as HOOK_run in the text becomes <run>.
    """
    tree = ast.parse(text)
    for node in ast.walk(tree):
        if isinstance(node, ast.Name) and node.id.startswith("HOOK_"):
            node.id = f"<{node.id.removeprefix('HOOK_')}>"
        if isinstance(node, ast.stmt | ast.expr | ast.ExceptHandler):
            node.lineno = node.end_lineno = getattr(at, "lineno", 1)
            node.col_offset = node.end_col_offset = 0
    return tree.body


def _written(node: ast.stmt) -> list[list[ast.expr]]:
    """List the cells that a statement may assign to, each as the expressions that locate it.

    `maze[r][c] = 1` gives [r, c], and `cell.seen = True` gives [cell].
    """
    written = []
    for target in targets(node):
        match target:
            case ast.Subscript(ast.Subscript(_, row), col):
                written.append([row, col])
            case ast.Subscript(_, key) | ast.Attribute(key):
                written.append([key])
    match node:
        case ast.Expr(ast.Call(ast.Attribute(_, "putpixel"), [key, _])):
            written.append([key])
    return [keys for keys in written if all(map(is_pure, keys))]
