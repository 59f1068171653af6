"""What can be told about a submission by reading it."""

import ast
import re
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path, PurePosixPath

from game.coach.grading.submissions.helpers import is_test
from game.coach.grading.submissions.litter import files_under
from game.coach.running.confinement.own_files import files_named, modules_imported, parse_python
from game.text import decode_text

DATA_SUFFIXES = ".txt", ".dat", ".in", ".maze", ".csv"

_LEFT_BEHIND = re.compile(r"(?<![a-z])(old|copy|backup|draft|starter|template|example)", re.I)
_JAVA_METHOD = re.compile(r"\b(?!new\b)\w+ +(\w+) *\(([\w\s\[\]<>,]{1,200})\)[\w\s,]{0,99}\{")


@dataclass
class SubmittedFile:
    name: str  # within the submission, with forward slashes
    content: bytes

    @cached_property
    def text(self) -> str:
        return decode_text(self.content)

    @property
    def is_java(self) -> bool:
        return self.name.endswith(".java")

    @cached_property
    def _tree(self) -> ast.Module | None:
        return None if self.is_java else parse_python(self.content)

    @cached_property
    def functions(self) -> dict[str, list[str]]:
        """The parameters that must be given, by function."""
        if self.is_java:
            methods = _JAVA_METHOD.findall(self.text)
            # Of overloads, the one with three parameters is kept.
            found = [(name, re.findall(r"(\w+)[\s\[\]]*(?:,|$)", rest)) for name, rest in methods]
            return dict(sorted(found, key=lambda method: len(method[1]) == 3))
        functions = {}
        for node in self._tree.body if self._tree else ():
            if isinstance(node, ast.FunctionDef) and not node.args.vararg:
                names = [argument.arg for argument in node.args.posonlyargs + node.args.args]
                required = len(names) - len(node.args.defaults)
                functions[node.name] = names[: 3 if required <= 3 <= len(names) else required]
        return functions

    def may_define(self, name: str) -> bool:
        """By a definition, an assignment or an import. Running it will tell."""
        if self.is_java:
            return bool(re.search(rf"\b{name} *\(|\bclass {name}\b", self.text))
        outer = rf"^(def |class |from .* import .*\b)?{name}\b|^from .* import [*(]"
        return bool(re.search(outer, self.text, re.MULTILINE))


def read_sources(folder: Path, first: Path | None) -> list[SubmittedFile]:
    """The likeliest to be the student's answer come first."""
    paths = [path for path in files_under(folder) if path.suffix in (".py", ".java")]
    paths = [first, *(path for path in paths if path != first)] if first else paths
    sources = [
        SubmittedFile(path.relative_to(folder).as_posix(), path.read_bytes()) for path in paths
    ]

    def unlikeliness(source: SubmittedFile) -> tuple[object, ...]:
        path = PurePosixPath(source.name)
        is_left_behind = is_test(Path(path)) or bool(_LEFT_BEHIND.search(source.name))
        return folder / path != first, is_left_behind, len(path.parts), len(path.name), path

    return sorted(sources, key=unlikeliness)


def data_files_named(sources: list[SubmittedFile]) -> list[str]:
    names = sorted({name for each in sources for name in files_named(each.name, each.content)})
    return [name for name in names if PurePosixPath(name).suffix in DATA_SUFFIXES]


def main_programs(sources: list[SubmittedFile]) -> list[SubmittedFile]:
    """Those that are there to be run, and not to be imported."""
    if len(sources) == 1:
        return sources
    # In Java, the class that runs the others is often called MazeTester.
    importers = [source for source in sources if source.is_java or not is_test(Path(source.name))]
    imported = set().union(*(modules_imported(source.content) for source in importers))
    return [
        source
        for source in importers
        if re.search(r"__main__|\bvoid +main\b", source.name + source.text)
        or not (source.is_java or imported & {*PurePosixPath(source.name).with_suffix("").parts})
    ]
