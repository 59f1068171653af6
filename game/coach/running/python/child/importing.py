"""Hooks Python's `import`, so that each of a student's files gets our reporting code added."""

# ruff: noqa: PTH113, PTH118, PTH119, PTH120

import ast
import os
import sys
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import partial
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from io import FileIO
from types import CodeType, FrameType, ModuleType
from typing import Any

from game.coach.running import protocol
from game.coach.running.python import notebooks
from game.coach.running.python.child.call_graph import (
    CallGraph,
    Function,
    Loop,
    define_lambdas,
    plainly_calls_itself,
    statements,
)
from game.coach.running.python.child.channel import Channel
from game.coach.running.python.child.facts import answers, facts_of
from game.coach.running.python.child.literals import LiteralFinder
from game.coach.running.python.child.rewriting import Rewriter
from game.coach.running.python.child.tables import frozen_tables, thaw_tables
from game.text import decode_text


class Sources:
    """Finds, rewrites and compiles the program's files: every file that is not a library's.

    Python's import system uses this object as a finder.
    """

    def __init__(self, channel: Channel, folder: str) -> None:
        self.graph = CallGraph()
        self.full_names: list[str] = []  # by the function's number, as are the next two
        self.cycles: list[frozenset[str]] = []
        self.is_plain: list[bool] = []  # it surely calls itself
        self.first_places: dict[str, int] = {}
        self.texts: dict[str, str] = {}
        self.detail = self.is_swapping = self.is_redrawing = False  # for this job
        self.edit: dict[str, str] | None = None  # this job's: a source's name, and another text
        self._channel, self._folder = channel, folder
        self._libraries = tuple(
            path + os.sep for path in sys.path if path.startswith((sys.prefix, sys.base_prefix))
        )
        self.modules: list[str] = []  # the names of the program's own, which this job has loaded
        self._cells: dict[str, str] = {}  # of a notebook
        self._trees: dict[str, ast.Module] = {}  # parsed, and not yet rewritten
        self._codes: dict[tuple[str, bool, bool, bool], CodeType] = {}

    def place(self, frame: FrameType | None) -> int:
        """Return the file and line that the program's own code is running, as a place number.

        Frames in libraries are skipped. The result is 0 if no frame is the program's.
        """
        while frame and frame.f_code.co_filename not in self.first_places:
            frame = frame.f_back
        return self.first_places[frame.f_code.co_filename] + (frame.f_lineno or 0) if frame else 0

    def is_its_own_work(self, frame: FrameType | None) -> bool:
        """Tell whether a frame is running the program's code, rather than importing a library."""
        while frame and not frame.f_code.co_filename.startswith("<frozen importlib"):
            if frame.f_code.co_filename in self.texts:
                return True
            frame = frame.f_back
        return False

    def parts(self, path: str) -> list[str]:
        """List what to run for a program, in order: its file, or each cell of its notebook."""
        if not path.endswith(notebooks.SUFFIX):
            return [path]
        if not self._cells:
            with FileIO(path) as file:
                self._cells = notebooks.read_cells(path, file.read())
            for cell in self._cells:  # a recursion may run through cells that have yet to run
                with suppress(SyntaxError):
                    self._trees[cell] = self._parse(cell)
        return list(self._cells)

    def code(self, path: str) -> CodeType:
        """Compile one of the student's files, with our reporting code and any trial edit added."""
        key = path, self.detail, self.is_redrawing, self.is_swapping
        if key not in self._codes:
            tree = self._trees.pop(path, None) or self._parse(path)
            needs_thawing = any(frozen_tables(tree))
            self._codes[key] = self._compile(tree, path)
            if not needs_thawing:  # so the same code will do, with a swap or without
                other = path, self.detail, self.is_redrawing, not self.is_swapping
                self._codes[other] = self._codes[key]
        if self.edit and path == os.path.normpath(os.path.join(self._folder, self.edit["source"])):
            return self._compile(define_lambdas(ast.parse(self.edit["text"], path)), path)
        return self._codes[key]

    def is_library(self, path: str) -> bool:
        return path.startswith(self._libraries) or "-packages" + os.sep in path

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        spec = PathFinder.find_spec(name, path)
        if (
            spec
            and spec.origin
            and spec.origin.endswith(".py")
            and not self.is_library(spec.origin)
        ):
            spec.loader = _Loader(name, spec.origin, self)
        return spec

    def _compile(self, tree: ast.Module, path: str) -> CodeType:
        if path in self._cells:
            notebooks.show_last_value(tree)
        first = self.first_places[path]
        if self.is_swapping:
            thaw_tables(tree)
        if self.is_redrawing:
            LiteralFinder().visit(tree)
        declare = partial(self._declare, first, _full_names(tree, os.path.basename(path)))
        rewriter = Rewriter(first, self.graph, declare, self.detail)
        code: CodeType = compile(rewriter.visit(tree), path, "exec", dont_inherit=True)
        return code

    def _parse(self, path: str) -> ast.Module:
        if path in self._cells:
            data = self._cells[path].encode(errors="replace")
        else:
            with FileIO(path) as file:
                data = file.read()
        text = decode_text(data)
        is_new = path not in self.first_places
        if is_new:
            self.first_places[path] = len(self.texts) * protocol.LINES
            self.texts[path] = text
            self._channel.send("source", name=path, text=text)
        tree = ast.parse(text if b"\0" in data else data, path)  # Python cannot read UTF-16
        define_lambdas(tree)
        if is_new:
            self.graph.add(tree, self.first_places[path])
            self._read_ahead(tree, os.path.dirname(path))
            self._channel.send("facts", **facts_of(tree, self.first_places[path], self.graph))
        return tree

    def _read_ahead(self, tree: ast.Module, folder: str) -> None:
        """Parse the program's other files that `tree` imports, since a recursion may span files."""
        for module in _imported(tree):
            for home in self._folder, folder:
                path = os.path.join(home, *module.split(".")) + ".py"
                if path not in self.first_places and os.path.isfile(path):
                    try:
                        self._trees[path] = self._parse(path)
                    except (SyntaxError, ValueError, OSError):
                        continue  # the import will say so, if it is ever reached

    def _declare(
        self,
        first_place: int,
        full_names: dict[Function | None, str],
        function: Function | None,
        loop: Loop | None,
        parameters: list[str],
        nth_search: int,
    ) -> int:
        """Report that the student's code has this function or loop, and return its new number.

        `function` is None for code at the top level of a file.
        """
        self._channel.send(
            "function",
            name=function.name if function else "<module>",
            full_name=full_names[function],
            place=first_place + getattr(loop or function, "lineno", 1),
            parameters=parameters,
            answers=bool(function and answers(function)),
            loop=bool(loop),
            nth_search=nth_search,
        )
        self.full_names.append(full_names[function])
        self.cycles.append(
            self.graph.cycle(self.graph.name_of(function, first_place) if function else "")
        )
        self.is_plain.append(bool(self.cycles[-1] and function and plainly_calls_itself(function)))
        return len(self.cycles) - 1


class _Loader(SourceFileLoader):
    def __init__(self, name: str, path: str, sources: Sources) -> None:
        super().__init__(name, path)
        self._sources = sources

    def get_code(self, fullname: Any) -> CodeType:
        self._sources.modules.append(self.name)
        return self._sources.code(self.path)


def _full_names(tree: ast.Module, file: str) -> dict[Function | None, str]:
    """Name each function of a file apart from the others, and its top level as None.

    In maze.py, the second one that is called `solve` becomes "maze.py:solve+".
    """
    names: dict[Function | None, str] = {None: file}
    met = Counter[str]()
    for node in statements(tree):
        if isinstance(node, Function):
            names[node] = f"{file}:{node.name}" + "+" * met[node.name]
            met[node.name] += 1
    return names


def _imported(tree: ast.Module) -> Iterator[str]:
    for node in statements(tree):
        if isinstance(node, ast.Import | ast.ImportFrom):
            package = getattr(node, "module", None) or ""
            yield package
            yield from (f"{package}.{alias.name}" for alias in node.names)
