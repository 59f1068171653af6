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
_THIN = 2.9  # nobody draws corridors a third as wide as the walls


def read_picture(data: bytes, hints: Hints) -> Sheet:
    layers = separate(decode_picture(data))
    shade, tiling = _walls(layers, hints.wall)
    tile = max(end - start for start, end in tiling.across[1:-1] + tiling.down[1:-1] or [(0, 1)])
    dots = find_dots(layers, largest=max(2 * tile, max(layers.grey.size) / 4))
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
    """Dark is wall, unless the light is what runs round the maze in thin lines."""
    dark = None if told == LIGHT else find_tiling(ImageChops.invert(layers.grey), layers.paint)
    if dark and (told == DARK or _is_plainly_wall(dark, layers)):
        return DARK, dark
    light = None if told == DARK else find_tiling(layers.grey, layers.paint)
    if light and (told == LIGHT or (light.is_walled_in and light.roominess > _THIN)):
        return LIGHT, light
    if not dark and not (light and light.is_walled_in):
        raise MazeError(NOT_A_MAZE)
    could_be_light = light and light.is_walled_in and (layers.paint or light.gaps)
    if dark and not (could_be_light or layers.is_light_vivid or dark.roominess < 1 / _THIN):
        return DARK, dark
    raise MazeError(f"either colour could be the wall; say --wall {DARK} or --wall {LIGHT}")


def _is_plainly_wall(dark: Tiling, layers: Layers) -> bool:
    is_framed = dark.is_walled_in and (dark.gaps or min(len(dark.across), len(dark.down)) < 7)
    return dark.roominess > 1.2 or bool(
        is_framed and dark.roominess > 0.9 and not layers.is_light_vivid
    )


def _cell_under(dot: Dot, tiling: Tiling) -> Cell:
    """The passage nearest to a dot's centre. An arrow may lie outside the maze, by its gap."""
    x, y = dot.x - tiling.left, dot.y - tiling.top
    around = (
        range(len(bands))[max(0, bisect(bands, (place,)) - 4) :][:7]
        for bands, place in ((tiling.down, y), (tiling.across, x))
    )
    passages = [(row, col) for row, col in product(*around) if tiling.rows[row][col] == PASSAGE]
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
