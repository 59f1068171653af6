"""Holds a program's source files, and numbers their lines as if they were one long file."""

from bisect import bisect_left
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate
from typing import NamedTuple

from game.search.rewriting import Function, source_of

LAST_NUMBER = 0xFFFF  # a trace has two bytes for a line


class Source(NamedTuple):
    name: str
    lines: tuple[str, ...]
    language: str = "python"  # or "java"


@dataclass(frozen=True)
class Listing:
    """A program's source files, with their lines numbered from 1 as if they were one file."""

    sources: tuple[Source, ...]

    @staticmethod
    def of(function: Function) -> "Listing":
        return Listing((Source(function.__qualname__, tuple(source_of(function).splitlines())),))

    @cached_property
    def _lines_before(self) -> list[int]:
        return list(accumulate((len(source.lines) for source in self.sources), initial=0))

    def number(self, source: int, line: int) -> int:
        """Convert a line number in the file `sources[source]` to one across all files, or 0."""
        number = self._lines_before[source] + line
        is_there = 0 < line <= len(self.sources[source].lines)
        return number if is_there and number <= LAST_NUMBER else 0

    def number_in(self, name: str, line: int) -> int:
        """Convert a line number in the file `name` to one across all files; 0 if there is none."""
        names = [source.name for source in self.sources]
        return self.number(names.index(name), line) if name in names else 0

    def locate(self, number: int) -> tuple[Source, int]:
        """Convert a line number across all files back to a file and a line number in that file."""
        index = bisect_left(self._lines_before, number, 1, len(self.sources)) - 1
        return self.sources[index], number - self._lines_before[index]
