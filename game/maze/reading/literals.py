"""A maze pasted from Java, C or Python, with its declaration and comments."""

import re
from dataclasses import dataclass, field
from typing import NamedTuple

from game.maze.errors import MazeError
from game.maze.reading.sheet import Sheet

_LITERAL_ROW = re.compile(
    r"""[\[{(]\s*(['"])[^\n]*?\1\s*[,\]})]    # ['#', ...  or  ["##.#", ...
      | [\[{(]\s*\w\s*,\s*\w\s*,\s*\w\b       # {1, 0, 1 ...
      | [\[{]\s*[\[{]\s*\d                    # [[1 ...
      | ^[ \t]*(?:\+\s*)?(['"])[^\n'",;\t]{2,}\2  # a line that starts with a quoted row
      | ^[ \t]*[\[{]\s*'.'                    # as NumPy prints it""",
    re.VERBOSE | re.MULTILINE,
)
_BARE_ROW = re.compile(r"^[ \t]*[-#.*%@+|SF][-#.*%@+|SF ]{2,}$", re.MULTILINE)
_DIGIT_ROW = re.compile(r"^[ \t]*[01][01SF, ]{2,}$", re.MULTILINE)
_ROW_LACKING_A_QUOTE = re.compile(r"""#[#. SFEG]*['"][ \t,+\]});]*""")  # it looks like a comment
_BARE_START = re.compile(r"[#.SF]{2}|[ \t,+;]*$", re.MULTILINE)
_TEXT_BLOCK = re.compile(r"""("{3}|'{3})\\?(.*?)\1""", re.DOTALL)
_TOKEN = re.compile(
    r"""(?P<cells>(?:(?:'[^\\\n]'|"[^\\\n]"|\b\d),[ ]?){4,}+)  # a shortcut through a long row
      | (?P<string>'(?:[^'\\\n]|\\.)*+'|"(?:[^"\\\n]|\\.)*+")
      | (?P<comment>//.*|\#.*|/\*(?s:.*?)(?:\*/|\Z))
      | (?P<word>-?\w[\w.]*)
      | (?P<open>[\[{(]) | (?P<close>[\]})]) | (?P<newline>\n)
      | (?P<quote>['"])""",
    re.VERBOSE,
)
_HEAD = 20_000  # characters that are enough to tell


class _Row(NamedTuple):
    cells: list[str]
    line: int
    offset: int


@dataclass
class _Bracket:
    line: int
    offset: int
    items: list[str] = field(default_factory=list)
    strings: list[_Row] = field(default_factory=list)  # items that are whole rows
    rows: list[_Row] = field(default_factory=list)  # the rows in the brackets inside it
    has_quoted_cell: bool = False


def unquote(text: str) -> str:
    """If the maze is a triple-quoted string, keep only that, on the same lines."""
    if '"""' not in text and "'''" not in text:
        return text
    block = max(_TEXT_BLOCK.finditer(text), key=lambda found: len(found[2]), default=None)
    if not block or not (_BARE_ROW.search(block[2]) or _DIGIT_ROW.search(block[2])):
        return text
    return "\n" * text.count("\n", 0, block.start()) + block[2]


def is_literal(text: str) -> bool:
    head = text[:_HEAD]
    return len(_LITERAL_ROW.findall(head)) >= max(1, len(_BARE_ROW.findall(head)))


def read_literal(text: str) -> list[Sheet]:
    """Each list of rows in the text. Sizes, coordinates and other stray lists are left out."""
    whole = _Bracket(1, 0)
    brackets = [whole]
    blocks: list[list[_Row]] = []
    line, line_start = 1, 0
    for token in _TOKEN.finditer(text):
        inner, offset = brackets[-1], token.start() - line_start
        stray_quote = token.lastgroup == "quote" and (
            inner is not whole or _BARE_START.match(text, token.end())
        )
        if stray_quote or (
            token.lastgroup == "comment" and _ROW_LACKING_A_QUOTE.fullmatch(token[0])
        ):
            raise MazeError("a quote is missing from this line", line, offset + 1)
        match token.lastgroup:
            case "cells":
                inner.items += _cells_in(token[0])
            case "string":
                content = token[0][1:-1].removesuffix("\\n")
                inner.items.append(content)
                inner.strings.append(_Row(list(content), line, offset))
                inner.has_quoted_cell |= len(content) == 1
            case "word":
                inner.items.append(token[0])
            case "open":
                brackets.append(_Bracket(line, offset))
            case "close" if inner is not whole:
                _close(brackets.pop(), brackets[-1], blocks)
            case "newline" | "comment" if "\n" in token[0]:
                line += token[0].count("\n")
                line_start = token.start() + token[0].rindex("\n") + 1
    if unclosed := [bracket for bracket in brackets[1:] if bracket.rows or bracket.strings]:
        raise MazeError("this bracket is never closed", unclosed[-1].line, unclosed[-1].offset + 1)
    # A list of directions often stands beside the maze, and no maze holds a -1.
    blocks = [rows for rows in blocks if not any("-1" in row.cells for row in rows)] or blocks
    blocks = [rows for rows in blocks if len(rows) > 1] or blocks or [whole.rows or whole.strings]
    lines = text.split("\n")
    return [_sheet(rows, lines) for rows in blocks if rows]


def _cells_in(run: str) -> list[str]:
    return list(map("".join, re.findall(r"""'(.)'|"(.)"|(\d)""", run)))


def _close(bracket: _Bracket, outer: _Bracket, blocks: list[list[_Row]]) -> None:
    single = sum(len(item) == 1 for item in bracket.items)
    if bracket.rows:
        blocks.append(bracket.rows)
    elif bracket.strings and not single:
        if len(bracket.strings) > 1:
            blocks.append(bracket.strings)
        else:  # list("#..#")
            outer.rows += bracket.strings
    elif single and (len(bracket.items) > 1 or bracket.has_quoted_cell):
        outer.rows.append(_Row(bracket.items, bracket.line, bracket.offset))


def _sheet(rows: list[_Row], lines: list[str]) -> Sheet:
    for cells, line, offset in rows:
        if set(map(len, cells)) != {1}:
            cell = next((cell for cell in cells if len(cell) != 1), "")
            column = max(offset, lines[line - 1].find(cell, offset)) + 1
            raise MazeError(f"a cell is one symbol, not {cell[:20]!r}", line, column)
    cells_of, numbers, offsets = zip(*rows, strict=True)
    return Sheet(list(map("".join, cells_of)), numbers, lines, offsets, set_apart=True)
