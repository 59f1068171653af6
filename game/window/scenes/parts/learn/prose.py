"""Draws wrapped text in which *new terms*, `code`, cells, True and False stand out."""

import re

from pygame import Rect

from game.maze.model import Cell
from game.window.ui.theme import Colour, Theme
from game.window.ui.widgets import Ui

_CELL = re.compile(r"\((-?\d{1,4}), (-?\d{1,4})\)")
_STYLED = re.compile(rf"\*[^*]+\*|`[^`]+`|\bTrue\b|\bFalse\b|{_CELL.pattern}")
_WORD = re.compile(r"(?:\(-?\d+, |\S)+")  # a cell is never split over two lines
_PITCH, _SMALLEST = 1.35, 10


def cells_in(words: str) -> list[Cell]:
    return list(dict.fromkeys((int(row), int(col)) for row, col in _CELL.findall(words)))


def draw_prose(
    ui: Ui, rect: Rect, words: str, size: int, ink: Colour | None = None, centred: bool = False
) -> None:
    """Draw wrapped, coloured text, at `size` or as near to it as fits."""
    text, inks = _inked(words, ui.theme, ink or ui.theme.text)
    for fitted in range(size, _SMALLEST - 1, -1):
        lines = _wrapped(text, int(rect.width / ui.advance(fitted)))
        if len(lines) * fitted * _PITCH <= rect.height:
            break
    top = rect.centery - len(lines) * fitted * _PITCH / 2 if centred else rect.top
    for number, line in enumerate(lines):
        middle, start = top + (number + 0.5) * fitted * _PITCH, line.start
        for end in line[1:]:
            if end == line[-1] or inks[end] != inks[start]:
                left = rect.left + (start - line.start) * ui.advance(fitted)
                ui.text(text[start:end], (left, middle), fitted, inks[start])
                start = end


def _inked(words: str, theme: Theme, plain: Colour) -> tuple[str, list[Colour]]:
    """Return the text without its * and ` marks, and the colour of each character."""
    by_start = {"*": theme.thread, "`": theme.keyword, "T": theme.path, "F": theme.dead}
    text, inks, done = "", list[Colour](), 0
    for match in _STYLED.finditer(words):
        styled = match[0][1:-1] if match[0][0] in "*`" else match[0]
        text += words[done : match.start()] + styled
        inks += [plain] * (match.start() - done)
        inks += [by_start.get(match[0][0], theme.accent)] * len(styled)
        done = match.end()
    return text + words[done:], inks + [plain] * (len(words) - done)


def _wrapped(text: str, columns: int) -> list[range]:
    """Wrap text to `columns` characters, and return the range of indices for each line."""
    lines: list[range] = []
    for word in _WORD.finditer(text):
        is_new = (
            not lines or text[word.start() - 1] == "\n" or word.end() - lines[-1].start > columns
        )
        start = word.start() if is_new else lines.pop().start
        lines.append(range(start, word.end() + 1))
    return lines
