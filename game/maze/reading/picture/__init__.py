"""A maze as a picture: its colours, then its tiles, then the dots at its ends."""

from dataclasses import replace

from game.maze.errors import MazeError
from game.maze.model import FINISH, PASSAGE, START, WALL
from game.maze.reading.meaning import read_sheet
from game.maze.reading.picture.colours import DARK, LIGHT, NOT_A_MAZE, Layers, layers_of
from game.maze.reading.picture.dots import Dot, cell_under, find_dots
from game.maze.reading.picture.doubts import check_paint, check_wall_colour
from game.maze.reading.picture.tiling import Tiling, find_tiling, whole_tiling
from game.maze.reading.sheet import Hints, Reading, Sheet
from game.maze.reading.undecided import UndecidedError

_WALLS = {"D": DARK, "L": LIGHT}  # the letters that the window shows to choose from
_SHADES = str.maketrans(WALL + PASSAGE, "DL")
_EVEN = 1.2  # walls and corridors are as wide as each other, to within this
_SHORT_BORDER = 40  # tiles; so few may look like a frame by chance
_THIN = 2.9  # nobody draws corridors a third as wide as the walls


def read_picture(data: bytes, hints: Hints) -> Reading:
    return _read_layers(layers_of(data), hints)


def _read_layers(layers: Layers, hints: Hints) -> Reading:
    are_ends_told = hints.start and hints.finish
    try:
        shade, tiling = _walls(layers, hints)
        names = {WALL: shade}
    except MazeError:
        if not (are_ends_told or (hints.wall and layers.is_sharp)):
            raise
        hints = replace(hints, wall=LIGHT if hints.wall == LIGHT else DARK)
        shade, tiling = hints.wall, whole_tiling(layers, hints.wall)
        names = {WALL: f"every {shade} pixel"}
    dots = find_dots(layers, tiling.room)
    has_ends = tiling.gaps == 2 or (tiling.is_walled_in and tiling.gaps + len(dots) >= 2)
    if hints.start or hints.finish or not has_ends:
        tiling = _with_margin(tiling, layers, shade)
    if not hints.wall:
        check_wall_colour(dots, tiling, layers, shade)
    if not are_ends_told:
        check_paint(dots, tiling, layers, shade)
    rows = list(tiling.rows)
    for marker, dot in _markers(dots, tiling).items():
        row, col = cell_under(dot, tiling)
        rows[row], names[marker] = rows[row][:col] + marker + rows[row][col + 1 :], dot.colour
    return read_sheet(Sheet(rows, [0] * len(rows), stands_for=names), replace(hints, wall=""))


def _with_margin(tiling: Tiling, layers: Layers, shade: str) -> Tiling:
    """Around blocks, what looks like a margin may be open ground, and cells count from there."""
    if not (tiling.side or layers.is_tiny):
        return tiling
    whole = whole_tiling(layers, shade)
    return (
        whole if layers.is_tiny or whole.side == tiling.side or not tiling.is_enclosed else tiling
    )


def _walls(layers: Layers, hints: Hints) -> tuple[str, Tiling]:
    """Dark is wall, unless it is the light that runs round the maze as a wall does."""
    told = hints.wall
    dark = None if told == LIGHT else find_tiling(layers, DARK)
    is_plain = dark and _is_plainly_wall(dark, layers)
    is_inset = dark and dark.left + dark.top > 0
    may_be_chance = dark and is_inset and len(dark.border) <= _SHORT_BORDER
    may_be_margin = dark and layers.paint and (is_inset or not dark.gaps) and dark.roominess < 2
    if dark and (told == DARK or (is_plain and not may_be_chance and not may_be_margin)):
        return DARK, dark
    light = None if told == DARK else find_tiling(layers, LIGHT)
    has_rival = light and light.is_framed and (light.gaps == 2 or layers.paint)  # it has ends too
    if dark and is_plain and not has_rival:
        return DARK, dark
    if light and light.side and told != LIGHT and isinstance(hints.start, tuple):
        whole = whole_tiling(layers, DARK)
        if whole.holds(PASSAGE, hints.start):  # the start that the user names is no wall
            return DARK, dark or whole
    if light and (told == LIGHT or (light.has_inside and light.roominess > _THIN)):
        return LIGHT, light
    if light and light.is_framed and (light.gaps or layers.paint):
        # In a short loop of corridor, two dots look like the gaps in a frame.
        has_way_in = light.gaps and (not layers.paint or len(light.border) > _SHORT_BORDER)
        if not (dark and dark.is_framed) and (has_way_in or light.roominess > _EVEN):
            return LIGHT, light
    elif not dark:
        raise MazeError(NOT_A_MAZE)
    elif not layers.is_light_vivid and dark.roominess > 1 / (_THIN if dark.has_inside else _EVEN):
        return DARK, dark
    if not (dark and light):
        only = DARK if dark else LIGHT
        raise MazeError(f"the walls are not clear; if they are the {only} part, say --wall {only}")
    error = UndecidedError(f"either colour could be the wall; say --wall {DARK} or --wall {LIGHT}")
    error.symbols = [row.translate(_SHADES) for row in dark.rows]
    error.with_wall = lambda symbol: _read_layers(layers, replace(hints, wall=_WALLS[symbol]))
    raise error


def _markers(dots: list[Dot], tiling: Tiling) -> dict[str, Dot]:
    """Two dots are the ends. One is the start if it is green, or else what the gaps leave."""
    if tiling.gaps == len(dots) == 2 and dots[0].colour == dots[1].colour:
        return {}  # they are arrows at the gaps, whose own rule says which is the start
    if len(dots) != 1:
        return dict(zip((START, FINISH), dots, strict=True)) if len(dots) == 2 else {}
    if dots[0].colour == "green":
        return {START: dots[0]}
    is_in_gap = tiling.is_on_border(cell_under(dots[0], tiling))
    return {FINISH: dots[0]} if tiling.gaps - is_in_gap < 2 else {}


def _is_plainly_wall(dark: Tiling, layers: Layers) -> bool:
    if dark.roominess > _EVEN:
        return dark.is_framed or (dark.is_walled_in and dark.gaps > 0)
    # A closed frame may be a margin, but not if that would leave too little to be a maze.
    is_no_margin = dark.gaps or min(len(dark.across), len(dark.down)) < 7
    return bool(
        dark.is_framed and is_no_margin and dark.roominess > 1 / _EVEN and not layers.is_light_vivid
    )
