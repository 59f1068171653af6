"""Finds the lines of a source file's functions, `if` statements and exception handlers."""

import ast
import warnings
from functools import lru_cache
from typing import Any, NamedTuple

from game.replay.listing import Source

_JAVA = """
    [(method_declaration) (constructor_declaration)] @function
    (if_statement) @if
    [(catch_clause) (finally_clause)] @handler
"""


class If(NamedTuple):
    test: range  # the lines from the word `if` to the end of the condition
    block: range  # the lines that run if the condition is true; empty if none is its own


class Outline(NamedTuple):
    functions: set[int]  # the first line of each
    ifs: list[If]
    handlers: list[range]  # the lines of each `except`, `catch` and `finally`

    def was_true(self, test: int, then: int) -> bool | None:
        """Tell whether the condition on line `test` was true, given that line `then` ran next.

        The result is None if the two lines do not show that.
        """
        ifs = [each for each in self.ifs if test in each.test]
        has_raised = any(then in lines and test not in lines for lines in self.handlers)
        if len(ifs) != 1 or then in ifs[0].test or not ifs[0].block:
            return None
        if then in ifs[0].block:
            return True
        return None if has_raised or ifs[0].block.start in ifs[0].test else False


@lru_cache(8)
def outline_of(source: Source) -> Outline:
    code = "\n".join(source.lines)
    return _java_outline(code) if source.language == "java" else _python_outline(code)


def _python_outline(code: str) -> Outline:
    def lines(*nodes: Any) -> range:
        return range(nodes[0].lineno, nodes[-1].end_lineno + 1)

    outline = Outline(set(), [], [])
    try:
        with warnings.catch_warnings(action="ignore"):
            tree = ast.parse(code)
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return outline
    for node in ast.walk(tree):
        if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
            outline.functions.add(node.lineno)
        elif isinstance(node, ast.If):
            outline.ifs.append(If(lines(node, node.test), lines(*node.body)))
        elif isinstance(node, ast.Try):
            outline.handlers.extend(map(lines, [*node.handlers, *node.finalbody]))
    return outline


def _java_outline(code: str) -> Outline:
    from game.coach.running.java.syntax import find_nodes  # the coach is slow to import

    def lines(*nodes: Any) -> range:
        return range(nodes[0].start_point.row + 1, nodes[-1].end_point.row + 2)

    found, ifs = find_nodes(code, _JAVA), []
    for node in found["if"]:
        test, block, *otherwise = (child for child in node.named_children if not child.is_extra)
        inside = block.named_children if block.type == "block" else [block]
        statements = [each for each in inside if not each.is_extra]  # and so no comment
        if statements and not (otherwise and lines(*otherwise).start in lines(*statements)):
            ifs.append(If(lines(node, test), lines(*statements)))
        else:
            ifs.append(If(lines(node, test), range(0)))
    functions = {lines(node).start for node in found["function"]}
    return Outline(functions, ifs, list(map(lines, found["handler"])))
