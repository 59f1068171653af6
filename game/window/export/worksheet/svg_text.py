"""Writes text as SVG elements. Lengths are in millimetres."""

import textwrap
from html import escape

from game.maze.errors import printable

INK, FAINT_INK, ANSWER_INK = "#111", "#555", "#c01840"
# An SVG does not wrap its own text, and may be shown in a font as wide as DejaVu or Verdana.
_WIDTH_OF_A_LETTER = 0.56  # of the size, in ordinary prose


def text(words: str, x: float, y: float, size: float, ink: str = INK, style: str = "") -> str:
    safe = "\N{NO-BREAK SPACE}".join(map(printable, words.split("\N{NO-BREAK SPACE}")))
    position = f'x="{x:.2f}" y="{y:.2f}" font-size="{size:.2f}"'
    return f'<text {position} fill="{ink}" {style}>{escape(safe)}</text>\n'


def centred(words: str, x: float, y: float, size: float, ink: str = INK, style: str = "") -> str:
    return text(words, x, y + 0.35 * size, size, ink, f'text-anchor="middle" {style}')


def wrapped(words: str, width: float, size: float) -> list[str]:
    return textwrap.wrap(words, int(width / (_WIDTH_OF_A_LETTER * size)))
