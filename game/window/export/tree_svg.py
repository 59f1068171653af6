"""Draws the call tree as an SVG, for a slide or a handout."""

from collections.abc import Iterator
from html import escape
from typing import Any

from game.maze.errors import MazeError, printable
from game.replay.recording import Recording
from game.replay.tree.calls import CallIndex
from game.replay.tree.folding import FoldedTree, Room
from game.replay.tree.node_text import NodeText
from game.window.panels.tree.figure import Figure
from game.window.panels.tree.layout import LETTER, Layout, Metrics, Point
from game.window.ui.theme import PROJECTOR, Colour, blend

_ROOM = Room(levels=40, breadth=64)  # more could not be read on any page
_TEXT, _MARGIN = 14, 12


def tree_svg(recording: Recording[Any], moment: int) -> Iterator[str]:
    """Yield the SVG text of the call tree at a moment, piece by piece.

    While the calls of a long run are being indexed, the pieces are empty strings.
    """
    calls = CallIndex(recording)
    while calls.length < recording.length:
        calls.grow()
        yield ""
    moment = min(moment, calls.length)
    if calls.newest(moment) < 0:
        raise MazeError("there is no call tree: no call has been made by that moment")
    words, pen = NodeText(calls), _SvgPen()
    layout = Layout(FoldedTree(calls, moment, _ROOM), Metrics.of(words, _TEXT))
    centres = {node: box.centre for node, box in layout.boxes.items()}
    Figure(layout, words, recording.trace, moment, PROJECTOR, centres).draw(pen)
    right, bottom = _draw_legend(pen, layout.size[1] + 2 * _MARGIN, words.has_grid)
    width, height = (round(side) + 2 * _MARGIN for side in (max(right, layout.size[0]), bottom))
    yield (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
        f'viewBox="{-_MARGIN} {-_MARGIN} {width} {height}" text-anchor="middle" '
        "font-family=\"'JetBrains Mono', Menlo, Consolas, monospace\">\n"
        f'<rect x="{-_MARGIN}" y="{-_MARGIN}" width="{width}" height="{height}" fill="#fff"/>\n'
    )
    yield from pen.shapes
    yield "</svg>\n"


def _draw_legend(pen: "_SvgPen", top: float, has_grid: bool) -> Point:
    """Say what each shape in the tree means. Return the legend's bottom right corner."""
    theme, size = PROJECTOR, 0.85 * _TEXT
    rows = [
        ("✓" * has_grid, theme.path, "a call that returned True"),
        ("✕" * has_grid, theme.dead, "a call that returned False"),
        *[("", theme.accent, "a call that returned another value")] * (not has_grid),
        ("", theme.thread, "a call that has not returned yet"),
        *[("●", theme.dead, "a call that a base case turned away")] * has_grid,
        ("+5", theme.faint, "5 more calls, which are not drawn"),
    ]
    right = 0.0
    for sign, ink, meaning in rows:
        middle, length = top + _TEXT / 2, len(meaning) * LETTER * size
        pen.box((20, middle), (40, _TEXT + 2), 6, blend(theme.panel, ink, 0.1), ink)
        if sign:
            pen.text(sign, (20, middle), size, ink)
        pen.text(meaning, (50 + length / 2, middle), size, theme.text)
        top, right = top + 1.5 * _TEXT, max(right, 50 + length)
    return right, top - _TEXT / 3


def _hex(colour: Colour) -> str:
    return f"#{bytes(colour).hex()}"


class _SvgPen:
    def __init__(self) -> None:
        self.shapes: list[str] = []

    def box(self, centre: Point, size: Point, radius: float, fill: Colour, edge: Colour) -> None:
        (x, y), (width, height) = centre, size
        self.shapes.append(
            f'<rect x="{x - width / 2:.1f}" y="{y - height / 2:.1f}" width="{width:.1f}" '
            f'height="{height:.1f}" rx="{radius:.1f}" fill="{_hex(fill)}" stroke="{_hex(edge)}"/>\n'
        )

    def line(self, points: list[Point], width: float, ink: Colour, is_dotted: bool) -> None:
        corners = " ".join(f"{x:.1f},{y:.1f}" for x, y in points)
        dots = f' stroke-dasharray="{width:.1f}"' * is_dotted
        self.shapes.append(
            f'<polyline points="{corners}" fill="none" stroke="{_hex(ink)}" '
            f'stroke-width="{width:.1f}" stroke-linejoin="round"{dots}/>\n'
        )

    def text(self, words: str, centre: Point, size: float, ink: Colour) -> None:
        self.shapes.append(
            f'<text x="{centre[0]:.1f}" y="{centre[1] + 0.35 * size:.1f}" font-size="{size:.1f}" '
            f'fill="{_hex(ink)}">{escape(printable(words))}</text>\n'
        )
