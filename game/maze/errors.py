"""The errors that the user sees as one clear line, and helpers for wording them."""

import re
import shlex


def option(name: str, symbols: str) -> str:
    """Return a command-line option as the user must type it, such as `--wall "#"`."""
    quoted = shlex.quote(symbols) if re.search(r'["`\\!]|\$.', symbols) else f'"{symbols}"'
    return f"--{name}={quoted}" if re.match("-.", symbols) else f"--{name} {quoted}"


def printable(text: str) -> str:
    """Return the text with control characters escaped, so that it is safe to print."""
    if text.isprintable():
        return text
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text)


class BacktrackError(Exception):
    """A problem to report to the user, and where it is. Lines and columns count from 1."""

    def __init__(self, cause: str, line: int = 0, column: int = 0, source: str = "") -> None:
        super().__init__(cause)
        self.cause = cause
        self.line = line
        self.column = column
        self.source = source

    def __str__(self) -> str:
        place = [
            self.source,
            f"line {self.line}" if self.line else "",
            f"column {self.column}" if self.column else "",
        ]
        where = ", ".join(filter(None, place))
        return printable(f"{where}: {self.cause}" if where else self.cause)


class MazeError(BacktrackError, ValueError):
    """Something that the user gave us cannot be used."""


class SaveError(BacktrackError):
    """A file cannot be written, as when the disk is full."""


class EmptyError(MazeError):
    def __init__(self, source: str = "") -> None:
        super().__init__("it is empty", source=source)
