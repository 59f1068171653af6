"""Reads a maze pasted from Java, C or Python, with its declaration and comments."""

import re
from bisect import bisect
from itertools import accumulate

from game.maze.errors import MazeError
from game.maze.reading.sheet import Sheet, one_symbol_each

_STRING = r"""'(?:[^'\\\n]|\\.)*+'|"(?:[^"\\\n]|\\.)*+\""""
_CELL = rf"{_STRING}|-?\w[\w.]*+"
_TOKEN = rf"""(?x)
    (?P<cells>[\[{{(]\s*+(?:'.'|"."|-?\w[\w.]*+[\s,])(?:[\s,]*+(?:{_CELL}))*+[\s,]*+[\]}})])
  | (?P<string>{_STRING})
  | (?P<quote>['"]|\#[\#.\ SFEG]*+['"][\ \t,+\]}});]*+(?m:$))  # a row, though like a comment
  | (?P<nothing>[\[{{]\s*[\]}}]|//.*|\#.*|/\*(?s:.*?)(?:\*/|\Z))
  | (?P<open>[\[{{]) | (?P<close>[\]}}]) | (?P<other>[=:]|\b(?!list|add|append)\w++\((?!\)))"""
_LITERAL_ROW = r"""(?xm)
    [\[{(]\s*(['"])[^\n]*?\1\s*[,\]})]          # ['#', ...  or  ["##.#", ...
  | [\[{(]\s*\w\s*,\s*\w\s*,\s*\w\b             # {1, 0, 1 ...
  | [\[{]\s*[\[{]\s*\d                          # [[1 ...
  | ^[ \t]*(?:\+\s*)?(['"])[^\n'",;\t]{2,}\2    # a line that starts with a quoted row
  | ^[ \t]*[\[{]\s*'.'                          # as NumPy prints it"""
_BARE_ROW = r"(?m)^[ \t]*(?:[-#.*%@+|SF][-#.*%@+|SF ]{2,}|\d[\dSF, ]+[\dSF] *)$"
_HEAD = 20_000  # characters that are enough to tell


def unquote(text: str) -> str:
    """Return just the maze if it is in a triple-quoted string, or else the whole text.

    The maze keeps its line numbers.
    """
    blocks = re.finditer(r"""(?s)(\"\"\"|''')\\?(.*?)\1""", text)
    block = max(blocks, key=lambda found: len(found[2]), default=None)
    if not block or not re.search(_BARE_ROW + "|^[ \t]*[01][01SF, ]{2,}$", block[2]):
        return text
    return "\n" * text.count("\n", 0, block.start()) + block[2]


def is_literal(text: str) -> bool:
    literal, bare = (len(re.findall(row, text[:_HEAD])) for row in (_LITERAL_ROW, _BARE_ROW))
    return literal >= max(1, bare)


def read_literal(text: str) -> list[Sheet]:
    """Find each list of maze rows in source code, and return each as a grid of symbols."""
    lines = text.split("\n")
    starts = [0, *accumulate(len(line) + 1 for line in lines)]

    def place(token: re.Match[str]) -> tuple[int, int]:
        line = bisect(starts, token.start())
        return line, token.start() - starts[line - 1] + 1

    lists: list[list[re.Match[str]]] = [[]]
    unclosed: list[re.Match[str]] = []
    for token in re.finditer(_TOKEN, text):
        kind = token.lastgroup
        if kind == "quote" and (unclosed or not text[token.end() : token.end() + 1].isalpha()):
            raise MazeError("a quote is missing from this line", *place(token))
        if kind in ("cells", "string") and token[0][1:-1].removesuffix("\\n"):
            lists[-1].append(token)
        elif kind in ("close", "other"):
            lists.append([])
        if kind in ("open", "close"):
            unclosed = [*unclosed, token] if kind == "open" else unclosed[:-1]
    if unclosed and lists[-1]:
        raise MazeError("this bracket is never closed", *place(unclosed[-1]))
    # A list of directions often stands beside the maze, and no maze holds a -1.
    lists = [rows for rows in lists if rows and not any("-1" in row[0] for row in rows)] or lists
    sheets = []
    for rows in [rows for rows in lists if rows[1:]] or filter(None, lists):
        numbers, columns = zip(*map(place, rows), strict=True)
        packed = [_row_in(row, lines[n - 1], n) for row, n in zip(rows, numbers, strict=True)]
        sheets.append(Sheet(packed, numbers, lines, columns, set_apart=True))
    return sheets


def _row_in(token: re.Match[str], line: str, number: int) -> str:
    if token.lastgroup == "string":
        return token[0][1:-1].removesuffix("\\n")
    cells = [cell.strip("'\"") for cell in re.findall(_CELL, token[0])]
    return one_symbol_each(cells, line, number)
