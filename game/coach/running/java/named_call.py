"""Splits a Java call such as `new Maze(maze).solve()` into steps for NamedCall.java to run."""

import ast
import re

from game.coach.running.java.building import Build
from game.coach.running.language import ChildJob, ProgramError

_NO_OBJECT = "-"


def steps_of(build: Build, job: ChildJob) -> list[str]:
    """List a step for each constructor and method in the call, the innermost first."""
    call = _Call(build, job)
    # Such a call is Python too, once it has no `new` and no name that is a keyword, like `from`.
    text = re.sub(r"(\w+)\s*\(", r"\1_(", re.sub(r"\bnew\s+", "", job.call))
    try:
        call.take(ast.parse(text.strip(), mode="eval").body)
    except (SyntaxError, LookupError) as error:
        cause = f"there is no method that can be called as {job.call}"
        if job.call.startswith("solve("):
            cause += ", such as `static boolean solve(char[][] maze, int row, int col)`"
        raise ProgramError(cause, source=build.files[0].name) from error
    return call.steps


def simple_name(class_name: str) -> str:
    """Turn `mazes.Maze$Cell` into `Cell`."""
    return class_name.replace("$", ".").rpartition(".")[2]


class _Call:
    def __init__(self, build: Build, job: ChildJob) -> None:
        self.steps: list[str] = []
        self._methods = build.methods
        self._classes = {simple_name(name): name for name in build.classes}
        (row, col), (end_row, end_col) = job.start, job.finish
        self._words = {"maze": "maze", "row": row, "col": col}
        self._words |= {"start": f"{row},{col}", "start[0]": row, "start[1]": col}
        self._words |= {
            "finish": f"{end_row},{end_col}",
            "finish[0]": end_row,
            "finish[1]": end_col,
        }

    def take(self, node: ast.expr) -> str:
        """Add the steps that evaluate an expression, and return a word that stands for its value.

        For example, "#0" stands for the result of the first step.
        """
        if not isinstance(node, ast.Call):
            text = ast.unparse(node)
            return str(self._words[text] if text in self._words else _number(text))
        name, holder = _last_name(node), getattr(node.func, "value", None)
        target = self.take(holder) if isinstance(holder, ast.Call) else _NO_OBJECT
        words = [self.take(argument) for argument in node.args]
        if name in self._classes:
            step = self._classes[name], "new"
        else:
            step = self._owner(name, len(words), holder), name
        self.steps.append(" ".join([*step, target, *words]))
        return f"#{len(self.steps) - 1}"

    def _owner(self, name: str, arguments: int, holder: ast.expr | None) -> str:
        """Return the name of a class that has this method, preferring the one the call names."""
        owners = [
            method.owner
            for method in self._methods
            if (method.name, len(set(method.parameters) - {"this"})) == (name, arguments)
        ]
        named = holder and _last_name(holder)
        return sorted(owners, key=lambda owner: simple_name(owner) != named)[0]


def _last_name(node: ast.expr) -> str:
    """Return the last part of a dotted name or call: `Maze` for `mazes.Maze`."""
    text = ast.unparse(node.func)[:-1] if isinstance(node, ast.Call) else ast.unparse(node)
    return text.rpartition(".")[2]


def _number(text: str) -> int:
    if not text.lstrip("-").isdecimal():
        raise LookupError(text)
    return int(text)
