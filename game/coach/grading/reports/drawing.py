"""Draws a student's search, stopped at one moment, as an SVG picture for their page of feedback."""

from game.coach.grading.grades import SearchPicture
from game.maze.model import FINISH, START, Cell
from game.maze.svg import wall_shapes

_CELL_PIXELS, _MOST_PIXELS, _LEAST_BADGE_PIXELS = 52, 380, 24


def drawing(picture: SearchPicture) -> str:
    """Return an SVG picture of a maze, with the cells that the student's search had reached.

    One unit is one cell, and the margin has room for a step off the edge.
    """
    rows, cols = len(picture.grid), len(picture.grid[0])
    scale = min(_CELL_PIXELS, _MOST_PIXELS / (max(rows, cols) + 2))
    badge = max(1, _LEAST_BADGE_PIXELS / scale) / 100  # S and F stay legible on a large maze
    walls = "".join(wall_shapes(picture.grid, range(rows), range(cols)))
    visited = "".join(f"M{_centre(cell)}h0" for cell in sorted(picture.visited))
    parts = [
        f'<svg role="img" aria-label="The maze at that moment" width="{(cols + 2) * scale:.0f}" '
        f'viewBox="-1 -1 {cols + 2} {rows + 2}">',
        f'<rect class="floor" width="{cols}" height="{rows}"/>',
        f'<path class="wall" d="{walls}"/><path class="visited" d="{visited}"/>',
    ]
    if picture.stack:
        parts.append(f'<path class="stack" d="M{"L".join(map(_centre, picture.stack))}"/>')
    for letter, cell in (START, picture.start), (FINISH, picture.finish):
        if cell:
            parts.append(
                f'<g class="end" transform="translate({_centre(cell)}) scale({badge:.3f})">'
                f'<circle r="32"/><text y="15">{letter}</text></g>'
            )
    if picture.stack:
        place = _centre(picture.stack[-1])
        parts.append(f'<circle class="here" r=".43" transform="translate({place})"/>')
    return "".join(parts) + "</svg>"


def _centre(cell: Cell) -> str:
    return f"{cell[1] + 0.5} {cell[0] + 0.5}"
