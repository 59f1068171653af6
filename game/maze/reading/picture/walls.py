"""Which of a picture's two main colours is the wall."""

from collections.abc import Callable
from functools import cache

from game.maze.errors import MazeError
from game.maze.model import PASSAGE, WALL
from game.maze.reading.picture.colours import DARK, LIGHT, NOT_A_MAZE, Layers
from game.maze.reading.picture.tiling import Tiling, find_tiling, whole_tiling
from game.maze.reading.sheet import Hints, Reading
from game.maze.reading.undecided import UndecidedError

_WALLS = {"D": DARK, "L": LIGHT}  # the letters that the window shows to choose from
_SHADES = str.maketrans(WALL + PASSAGE, "DL")
_EVEN = 1.2  # walls and corridors are as wide as each other, to within this
_SHORT_BORDER = 40  # tiles; so few may look like a frame by chance
_THIN = 2.9  # nobody draws corridors a third as wide as the walls


def find_walls(
    layers: Layers, hints: Hints, with_wall: Callable[[str], Reading]
) -> tuple[str, Tiling]:
    """Dark is wall, unless it is the light that runs round the maze as a wall does."""
    told = hints.wall

    @cache
    def tiling_of(shade: str) -> Tiling | None:
        return None if told in (DARK, LIGHT) and told != shade else find_tiling(layers, shade)

    if layers.is_mostly_dark and (light := tiling_of(LIGHT)) and _is_thin_wall(light):
        return LIGHT, light  # as it would be below, but in half the time
    dark = tiling_of(DARK)
    is_plain = dark and _is_plainly_wall(dark, layers)
    is_inset = dark and dark.left + dark.top > 0
    may_be_chance = dark and is_inset and len(dark.border) <= _SHORT_BORDER
    may_be_margin = dark and layers.paint and (is_inset or not dark.gaps) and dark.roominess < 2
    if dark and (told == DARK or (is_plain and not may_be_chance and not may_be_margin)):
        return DARK, dark
    light = tiling_of(LIGHT)
    has_rival = light and light.is_framed and (light.gaps == 2 or layers.paint)  # it has ends too
    if dark and is_plain and not has_rival:
        return DARK, dark
    if light and light.side and told != LIGHT and isinstance(hints.start, tuple):
        whole = whole_tiling(layers, DARK)
        if whole.holds(PASSAGE, hints.start):  # the start that the user names is no wall
            return DARK, dark or whole
    if light and (told == LIGHT or _is_thin_wall(light)):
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
    error.with_wall = lambda symbol: with_wall(_WALLS[symbol])
    raise error


def _is_thin_wall(light: Tiling) -> bool:
    return light.has_inside and light.roominess > _THIN


def _is_plainly_wall(dark: Tiling, layers: Layers) -> bool:
    if dark.roominess > _EVEN:
        return dark.is_framed or (dark.is_walled_in and dark.gaps > 0)
    # A closed frame may be a margin, but not if that would leave too little to be a maze.
    is_no_margin = dark.gaps or min(len(dark.across), len(dark.down)) < 7
    return bool(
        dark.is_framed and is_no_margin and dark.roominess > 1 / _EVEN and not layers.is_light_vivid
    )
