"""Reads a maze from an image: finds the wall's colour, the grid, and the start and finish dots."""

from functools import partial

from game.maze.errors import MazeError
from game.maze.model import FINISH, START, WALL
from game.maze.reading.picture.colours import DARK, LIGHT, Layers, layers_of
from game.maze.reading.picture.dots import Dot, cell_under, check_paint, find_dots
from game.maze.reading.picture.tiling import Tiling, whole_tiling
from game.maze.reading.picture.wall_colour import check_wall_colour, find_walls
from game.maze.reading.sheet import Hints, Reading, Sheet
from game.maze.reading.sheet_to_maze import read_sheet


def read_picture(data: bytes, hints: Hints) -> Reading:
    layers = layers_of(data)
    are_ends_told = bool(hints.start and hints.finish)
    try:
        shade, tiling = find_walls(layers, hints, partial(read_picture, data))
        names = {WALL: shade}
    except MazeError:
        if not (are_ends_told or (hints.wall and layers.is_sharp)):
            raise
        hints = hints._replace(wall=LIGHT if hints.wall == LIGHT else DARK)
        shade, tiling = hints.wall, whole_tiling(layers, hints.wall)
        names = {WALL: f"every {shade} pixel"}
    dots = find_dots(layers, tiling.room)
    has_ends = tiling.gaps == 2 or (tiling.is_walled_in and tiling.gaps + len(dots) >= 2)
    if hints.start or hints.finish or not has_ends:
        tiling = _with_margin(tiling, layers, shade)
    dots = [dot for dot in dots if not dot.is_decoration(tiling, are_ends_told)]
    if not hints.wall:
        check_wall_colour(dots, tiling, layers, shade)
    if not are_ends_told:
        check_paint(dots, tiling, layers, shade)
    rows = list(tiling.rows)
    for marker, dot in _markers(dots, tiling).items():
        row, col = cell_under(dot, tiling)
        rows[row], names[marker] = rows[row][:col] + marker + rows[row][col + 1 :], dot.colour
    return read_sheet(Sheet(rows, [0] * len(rows), stands_for=names), hints._replace(wall=""))


def _with_margin(tiling: Tiling, layers: Layers, shade: str) -> Tiling:
    """Return the picture's grid of tiles, widened to its margin if that may be part of the maze.

    Otherwise return `tiling` unchanged.
    """
    if not (tiling.side or layers.is_tiny):
        return tiling
    whole = whole_tiling(layers, shade)
    is_ground = layers.is_tiny or whole.side == tiling.side or not tiling.is_enclosed
    return whole if is_ground else tiling


def _markers(dots: list[Dot], tiling: Tiling) -> dict[str, Dot]:
    """Return the dots that mark the start and the finish, under the keys START and FINISH.

    A lone dot is the start if it is green.
    """
    if tiling.gaps == len(dots) == 2 and dots[0].colour == dots[1].colour:
        return {}  # they are arrows at the gaps, whose own rule says which is the start
    if len(dots) != 1:
        return dict(zip((START, FINISH), dots, strict=True)) if len(dots) == 2 else {}
    if dots[0].colour == "green":
        return {START: dots[0]}
    is_in_gap = tiling.is_on_border(cell_under(dots[0], tiling))
    return {FINISH: dots[0]} if tiling.gaps - is_in_gap < 2 else {}
