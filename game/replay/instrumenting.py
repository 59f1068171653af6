"""Rewrites one of our algorithms so that, as it runs, it records its lines and variables."""

import ast
from collections.abc import Callable, Sequence

from game.replay.detail import UNSET
from game.replay.recorder import Recorder
from game.search.rewriting import Function, Pausable, calls_itself, compile_pausable, tree_of


def instrumented(
    function: Function, shown: Sequence[str], recorder: Recorder, on_call: Callable[..., None]
) -> Pausable:
    """Return a copy of a function that can pause, and reports its lines and `shown` variables.

    As each call begins, `on_call` gets the values of the parameters that are named in `shown`.
    """
    tree = tree_of(function)
    parameters = [parameter.arg for parameter in tree.args.args if parameter.arg in shown]
    body = tree.body[bool(ast.get_docstring(tree)) :]
    tree.body = [
        *_parsed(f"_on_call({', '.join(parameters)})"),
        *_parsed("\n".join(f"{name} = _unset" for name in shown if name not in parameters)),
        *_Reporter(tree.name, tuple(shown)).block(body),
    ]
    added = {"_recorder": recorder, "_on_call": on_call, "_unset": UNSET}
    return compile_pausable(tree, function.__globals__ | added)


def _parsed(source: str) -> list[ast.stmt]:
    return ast.parse(source).body


class _Reporter:
    """Rewrites a syntax tree so that each statement first tells the recorder its line number."""

    def __init__(self, function: str, shown: tuple[str, ...]) -> None:
        self.function, self.shown = function, shown

    def block(self, statements: list[ast.stmt]) -> list[ast.stmt]:
        return [new for statement in statements for new in self._statement(statement)]

    def _statement(self, statement: ast.stmt) -> list[ast.stmt]:
        if isinstance(statement, ast.If):
            statement.body, statement.orelse = map(self.block, (statement.body, statement.orelse))
            return [*self._line(statement, statement.test), statement]
        if isinstance(statement, ast.For | ast.While):
            head = statement.target if isinstance(statement, ast.For) else statement.test
            body = self.block(statement.body)
            statement.body = [*self._effects(head), *body, *self._line(statement, head)]
            return [*self._line(statement, head), statement]
        return [*self._line(statement, statement), statement, *self._effects(statement)]

    def _line(self, statement: ast.stmt, head: ast.AST) -> list[ast.stmt]:
        """Return the code that tells the recorder that `statement` is about to run.

        Once the recorder has stopped keeping detail, only lines that may cause an event are noted.
        """
        report = f"if _recorder.detailed: _recorder.line({statement.lineno})"
        is_action = isinstance(statement, ast.Return | ast.Expr | ast.Assign)
        if is_action or any(calls_itself(node, self.function) for node in ast.walk(head)):
            report += f"\nelse: _recorder.latest_line = {statement.lineno}"
        return _parsed(report)

    def _effects(self, code: ast.AST) -> list[ast.stmt]:
        """Return statements that record what `code` assigned to variables or to the grid."""
        reports = {}
        for node in ast.walk(code):
            match node:
                case ast.Name(name, ast.Store()) if name in self.shown:
                    reports["variables"] = f"assigned(({self.shown}, ({', '.join(self.shown)},)))"
                case ast.Subscript(ast.Subscript(slice=row), col, ast.Store()):
                    cell = f"({ast.unparse(row)}, {ast.unparse(col)})"
                    reports[cell] = f"wrote({cell}, {ast.unparse(node)})"
        return _parsed("\n".join(f"if _recorder.detailed: _recorder.{r}" for r in reports.values()))
