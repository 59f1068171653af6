"""What a student hands in: a Python file, or the trace that a program has printed."""

from contextlib import suppress
from importlib.util import decode_source
from pathlib import Path
from typing import NamedTuple

from game.maze.bundled import locate
from game.maze.reading.source import read_bytes
from game.replay.listing import Listing, Source

MAX_BYTES = 1 << 20


class Script(NamedTuple):
    name: str  # as the user gave it
    path: Path
    source: bytes

    @staticmethod
    def read(name: str) -> "Script":
        source = read_bytes(name, MAX_BYTES)
        return Script(name, locate(name).absolute(), source)

    def listing(self) -> Listing:
        text = ""
        with suppress(SyntaxError, ValueError):  # running it will say what is wrong with it
            text = decode_source(self.source)
        return Listing((Source(self.path.name, tuple(text.expandtabs(4).rstrip().split("\n"))),))


class Printout(NamedTuple):
    """The calls and returns that a program in any language has printed."""

    name: str
    text: str


Student = Script | Printout
