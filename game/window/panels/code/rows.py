"""Turns a source file into rows of coloured text, wrapped to a width."""

from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

import pygame
from pygame import Surface

from game.replay.listing import Source
from game.window.panels.code.syntax import Ink, inks_of
from game.window.ui import text
from game.window.ui.theme import Theme

_LONGEST_LINE = 1000
_COMMENT = bytes([Ink.COMMENT])


class Row(NamedTuple):
    line: int
    text: str
    inks: bytes
    is_continued: bool = False  # from the row above

    @property
    def code(self) -> str:
        """The row's text, without any comment at the end."""
        return self.text[: (self.inks + _COMMENT).index(_COMMENT)].rstrip()


@lru_cache(8)
def lines_of(source: Source) -> list[Row]:
    shown = tuple(
        text.in_columns(line[:_LONGEST_LINE].expandtabs(4).rstrip()) for line in source.lines
    )
    inks = inks_of(Source(source.name, shown, source.language))
    return [Row(number, *pair) for number, pair in enumerate(zip(shown, inks, strict=True), 1)]


def wrapped(row: Row, columns: int) -> list[Row]:
    """Break a long row into several. The later ones are indented under the first."""
    own_indent = len(row.text) - len(row.text.lstrip())
    indent, rows = min(own_indent + 4, columns // 2), []
    while len(row.text) > columns:
        end = _best_break(row, indent + 1, columns)
        rest = len(row.text) - len(row.text[end:].lstrip())
        rows.append(Row(row.line, row.text[:end], row.inks[:end], row.is_continued))
        row = Row(row.line, " " * indent + row.text[rest:], bytes(indent) + row.inks[rest:], True)
    return [*rows, row]


def _best_break(row: Row, first: int, last: int) -> int:
    """Choose where to break: before a comment, or at a space, or after a bracket or a dot."""
    breaks = (
        len(row.code),
        row.text.rfind(" ", first, last + 1),
        max(row.text.rfind(sign, first, last) for sign in "([.,") + 1,
    )
    return next((at for at in breaks if first <= at <= last), last)


@lru_cache(256)
def coloured(row: Row, pixels: int, theme: Theme) -> Surface:
    colours = {
        Ink.PLAIN: theme.text,
        Ink.COMMENT: theme.faint,
        Ink.KEYWORD: theme.keyword,
        Ink.CONSTANT: theme.accent,
        Ink.TRUE: theme.path,
        Ink.FALSE: theme.dead,
    }
    image, start = text.blank(len(row.text), pixels), 0
    for ink, run in groupby(row.inks):
        end = start + len(list(run))
        words = text.render(row.text[start:end], pixels, colours[Ink(ink)])
        image.blit(words, (start * text.advance(pixels), 0), special_flags=pygame.BLEND_RGBA_MAX)
        start = end
    return image
