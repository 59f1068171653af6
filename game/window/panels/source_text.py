"""Python source as rows of coloured text."""

import keyword
import re
import textwrap
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

import pygame
from pygame import Surface

from game.maze.errors import printable
from game.window.ui import text
from game.window.ui.theme import Theme

_TOKEN = re.compile(r'"[^"]*"|\'[^\']*\'|#.*|\w+|[^\w"\'#]+|.')
_LONGEST_LINE = 1000


@dataclass(frozen=True)
class Row:
    line: int
    text: str
    is_prose: bool  # part of a docstring or of a comment


def rows_of(lines: tuple[str, ...], columns: int) -> Iterator[Row]:
    in_docstring = False
    for number, line in enumerate(lines, 1):
        is_prose = in_docstring or line.lstrip().startswith(("#", '"""'))
        in_docstring ^= line.count('"""') % 2 == 1
        for part in _wrapped(printable(line[:_LONGEST_LINE]), columns):
            yield Row(number, part, is_prose)


def _wrapped(line: str, columns: int) -> list[str]:
    if len(line) <= columns:
        return [line]
    indent = " " * min(len(line) - len(line.lstrip()) + 4, columns // 2)
    return textwrap.wrap(line, columns, subsequent_indent=indent) or [""]


@lru_cache(256)
def coloured(row: Row, pixels: int, theme: Theme) -> Surface:
    if row.is_prose:
        return text.render(row.text, pixels, theme.faint)
    image = text.blank(len(row.text), pixels)
    for token in _TOKEN.finditer(row.text):
        word, ink = token[0], theme.text
        if word in ("True", "False"):
            ink = theme.path if word == "True" else theme.dead
        elif keyword.iskeyword(word):
            ink = theme.keyword
        elif word.startswith("#"):
            ink = theme.faint
        elif word.startswith(("'", '"')) or word.isupper():
            ink = theme.accent
        at = token.start() * text.advance(pixels), 0
        image.blit(text.render(word, pixels, ink), at, special_flags=pygame.BLEND_RGBA_MAX)
    return image
