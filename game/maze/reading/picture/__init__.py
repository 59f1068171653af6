"""A maze as a picture: its colours, then its tiles, then the dots at its ends."""

import re
from bisect import bisect
from itertools import product

from PIL import ImageChops

from game.maze.errors import MazeError
from game.maze.model import FINISH, PASSAGE, START, WALL, Cell
from game.maze.reading.picture.colours import NOT_A_MAZE, Layers, decode_picture, separate
from game.maze.reading.picture.dots import Dot, find_dots
from game.maze.reading.picture.tiling import Tiling, find_tiling
from game.maze.reading.sheet import Hints, Sheet

DARK, LIGHT = "dark", "light"
_EVEN = 1.2  # walls and corridors are as wide as each other, to within this
_THIN = 2.9  # nobody draws corridors a third as wide as the walls


def read_picture(data: bytes, hints: Hints) -> Sheet:
    layers = separate(decode_picture(data))
    shade, tiling = _walls(layers, hints.wall)
    dots = find_dots(
        layers, room=min(end - start for start, end in tiling.across[1::2] or tiling.across)
    )
    cells = [_cell_under(dot, tiling) for dot in dots]
    markers = {START: 0, FINISH: 1} if len(dots) == 2 else {}
    if len(dots) == 1 and dots[0].colour == "green":
        markers = {START: 0}
    elif len(dots) == 1 and tiling.gaps - _is_outer(cells[0], tiling) < 2:
        markers = {FINISH: 0}
    rows = list(tiling.rows)
    if len(markers) < 2 and not (hints.start and hints.finish) and tiling.is_walled_in:
        rows = _with_narrow_gaps(rows)
    for marker, number in markers.items():
        row, col = cells[number]
        rows[row] = rows[row][:col] + marker + rows[row][col + 1 :]
    names = {WALL: shade} | {marker: dots[number].colour for marker, number in markers.items()}
    return Sheet(rows, [0] * len(rows), stands_for=names)


def _walls(layers: Layers, told: str) -> tuple[str, Tiling]:
    """Dark is wall, unless it is the light that runs round the maze as a wall does."""
    dark = None if told == LIGHT else find_tiling(ImageChops.invert(layers.grey), layers.paint)
    if dark and (told == DARK or _is_plainly_wall(dark, layers)):
        return DARK, dark
    light = None if told == DARK else find_tiling(layers.grey, layers.paint)
    if light and (told == LIGHT or (light.is_walled_in and light.roominess > _THIN)):
        return LIGHT, light
    if light and light.is_framed and (light.gaps or layers.paint):
        if not (dark and dark.is_framed) and (light.gaps or light.roominess > _EVEN):
            return LIGHT, light
    elif not dark:
        raise MazeError(NOT_A_MAZE)
    elif not layers.is_light_vivid and dark.roominess > 1 / (_THIN if dark.is_walled_in else _EVEN):
        return DARK, dark
    raise MazeError(f"either colour could be the wall; say --wall {DARK} or --wall {LIGHT}")


def _is_plainly_wall(dark: Tiling, layers: Layers) -> bool:
    if dark.roominess > _EVEN:
        return dark.is_framed or (dark.is_walled_in and dark.gaps > 0)
    # A closed frame may be a margin, but not if that would leave too little to be a maze.
    is_no_margin = dark.gaps or min(len(dark.across), len(dark.down)) < 7
    return bool(
        dark.is_framed and is_no_margin and dark.roominess > 1 / _EVEN and not layers.is_light_vivid
    )


def _cell_under(dot: Dot, tiling: Tiling) -> Cell:
    """The passage nearest to a dot's centre. An arrow may lie outside the maze, by its gap."""
    x, y = dot.x - tiling.left, dot.y - tiling.top

    def is_open(row: int, col: int) -> bool:  # a dark dot may have been taken for ink
        (top, bottom), (left, right) = tiling.down[row], tiling.across[col]
        holds_dot = (
            top < y < bottom and left < x < right and (bottom - top) * (right - left) > dot.area
        )
        return holds_dot or tiling.rows[row][col] == PASSAGE

    around = (
        range(len(bands))[max(0, bisect(bands, (place,)) - 4) :][:7]
        for bands, place in ((tiling.down, y), (tiling.across, x))
    )
    passages = [(row, col) for row, col in product(*around) if is_open(row, col)]
    if not passages:
        raise MazeError(f"the {dot.colour} mark is not on a passage; paint it out, or move it")

    def distance(cell: Cell) -> float:
        return abs(sum(tiling.down[cell[0]]) / 2 - y) + abs(sum(tiling.across[cell[1]]) / 2 - x)

    return min(passages, key=distance)


def _is_outer(cell: Cell, tiling: Tiling) -> bool:
    return cell[0] in (0, len(tiling.down) - 1) or cell[1] in (0, len(tiling.across) - 1)


def _with_narrow_gaps(rows: list[str]) -> list[str]:
    """A wide gap in the outer wall is one gap, at its first tile."""

    def narrowed(side: str) -> str:
        return re.sub(r"(?<=\.)\.", WALL, side)

    left, right = (narrowed("".join(row[side] for row in rows)) for side in (0, -1))
    rows = [narrowed(rows[0]), *rows[1:-1], narrowed(rows[-1])]
    return [first + row[1:-1] + last for first, row, last in zip(left, rows, right, strict=True)]
