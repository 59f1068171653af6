"""Draws a maze's walls in SVG, for a worksheet or a page of feedback."""

import re
from collections.abc import Iterator, Sequence

from game.maze.model import WALL


def wall_shapes(grid: Sequence[str], rows: range, cols: range) -> Iterator[str]:
    """Yield the SVG path data that draws the walls, one row at a time. A cell is one unit wide."""
    for row in rows:
        runs = re.compile(f"{WALL}+").finditer(grid[row], cols.start, cols.stop)
        spans = map(re.Match.span, runs)
        yield "".join([f"M{left} {row}H{right}v1H{left}z" for left, right in spans]) + "\n"
