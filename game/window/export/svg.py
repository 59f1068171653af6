"""A maze as an SVG worksheet, blank or with its answer."""

import re
from collections.abc import Iterator
from itertools import groupby

from game.maze.directions import OFFSETS
from game.maze.model import FINISH, START, WALL
from game.replay.ground import Ground

PAGE_MM = 180, 250  # fits inside the margins of both A4 and US Letter


def svg(maze: Ground, moves: str | None, pixels: tuple[int, int] | None = None) -> Iterator[str]:
    """Yield the document in pieces. One unit is one cell, and the ink is black."""
    box = maze.cols + 1, maze.rows + 1
    (width, height), unit = (pixels, "px") if pixels else (PAGE_MM, "mm")
    scale = min(width / box[0], height / box[1])
    yield (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="-.5 -.5 {box[0]} {box[1]}" '
        f'width="{box[0] * scale:g}{unit}" height="{box[1] * scale:g}{unit}">\n'
        f'<rect x="-.5" y="-.5" width="{box[0]}" height="{box[1]}" fill="#fff"/>\n'
        f'<rect width="{maze.cols}" height="{maze.rows}" fill="none" stroke="#999" '
        'stroke-width=".04"/>\n'
        '<path id="walls" fill="#333" d="'
    )
    for row, line in enumerate(maze.grid):
        runs = (run.span() for run in re.finditer(f"{WALL}+", line))
        yield "".join(f"M{left} {row}H{right}v1H{left}z" for left, right in runs) + "\n"
    yield '"/>\n'
    if moves and maze.start:
        yield (
            '<path id="answer" fill="none" stroke="#d6204b" stroke-width=".3" '
            f'stroke-linejoin="round" d="M{maze.start[1] + 0.5} {maze.start[0] + 0.5}'
        )
        for letter, straight in groupby(moves):
            down, right = OFFSETS[letter]
            length = len(list(straight))
            yield f"l{right * length} {down * length}"
        yield '"/>\n'
    ends = {START: maze.start, FINISH: maze.finish}
    for letter, (row, col) in ((letter, cell) for letter, cell in ends.items() if cell):
        yield (
            f'<g transform="translate({col + 0.5} {row + 0.5}) scale(.01)">'
            '<circle r="42" fill="#fff" stroke="#000" stroke-width="6"/>'
            '<text y="21" font-family="sans-serif" font-size="60" font-weight="bold" '
            f'text-anchor="middle">{letter}</text></g>\n'
        )
    yield "</svg>\n"
