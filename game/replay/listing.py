"""The source code of a run, with one numbering for the lines of all its files."""

from bisect import bisect_left
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate

from game.search.rewriting import Function, source_of

LAST_NUMBER = 0xFFFF  # a trace has two bytes for a line


@dataclass(frozen=True)
class Source:
    name: str
    lines: tuple[str, ...]
    language: str = "python"  # or "java"


@dataclass(frozen=True)
class Listing:
    """A program's files, with lines numbered from 1 through all of them. 0 is no line."""

    sources: tuple[Source, ...]

    @staticmethod
    def of(function: Function) -> "Listing":
        return Listing((Source(function.__qualname__, tuple(source_of(function).splitlines())),))

    @cached_property
    def _lines_before(self) -> list[int]:
        return list(accumulate((len(source.lines) for source in self.sources), initial=0))

    def number(self, source: int, line: int) -> int:
        """Return the listing's number for a line of the file `sources[source]`, or 0."""
        number = self._lines_before[source] + line
        is_there = 0 < line <= len(self.sources[source].lines)
        return number if is_there and number <= LAST_NUMBER else 0

    def number_in(self, name: str, line: int) -> int:
        """Return the number for a line of the file with this name; 0 if there is no such line."""
        names = [source.name for source in self.sources]
        return self.number(names.index(name), line) if name in names else 0

    def locate(self, number: int) -> tuple[Source, int]:
        """Return the file, and the line number in that file, for a line number of the listing."""
        index = bisect_left(self._lines_before, number, 1, len(self.sources)) - 1
        return self.sources[index], number - self._lines_before[index]
