"""Decides which of a picture's two main colours is the wall, and checks that choice."""

from collections.abc import Callable
from functools import cache, partial
from itertools import product

from game.maze.directions import neighbours
from game.maze.errors import MazeError
from game.maze.model import PASSAGE, WALL, Cell
from game.maze.reading.picture.colours import DARK, LIGHT, NOT_A_MAZE, Layers
from game.maze.reading.picture.dots import SOLID, Dot, cell_under
from game.maze.reading.picture.tiling import Tiling, find_tiling, whole_tiling
from game.maze.reading.sheet import Hints, Reading, UndecidedError

_WALLS = {"D": DARK, "L": LIGHT}  # the letters that the window shows to choose from
_SHADES = str.maketrans(WALL + PASSAGE, "DL")
_EVEN = 1.2  # walls and corridors are as wide as each other, to within this
_SHORT_BORDER = 40  # tiles; so few may look like a frame by chance
_THIN = 2.9  # nobody draws corridors a third as wide as the walls
_GREY = [0] * 102 + [255] * 110 + [0] * 44
_BLURRED = 5  # pixels; blur can turn the whole of a smaller tile grey


def find_walls(
    layers: Layers, hints: Hints, read: Callable[[Hints], Reading]
) -> tuple[str, Tiling]:
    """Return the shade of the walls, DARK or LIGHT, and the picture cut into tiles."""
    tiling_of = cache(partial(find_tiling, layers))
    if hints.wall in (DARK, LIGHT):
        if not (tiling := tiling_of(hints.wall)):
            raise MazeError(NOT_A_MAZE)
        return hints.wall, tiling
    if shade := _wall_shade(layers, hints, tiling_of):
        return shade, tiling_of(shade) or whole_tiling(layers, shade)
    dark, light = tiling_of(DARK), tiling_of(LIGHT)
    if not (dark and light):
        only = DARK if dark else LIGHT
        raise MazeError(f"the walls are not clear; if they are the {only} part, say --wall {only}")
    error = UndecidedError(f"either colour could be the wall; say --wall {DARK} or --wall {LIGHT}")
    error.symbols = [row.translate(_SHADES) for row in dark.rows]
    error.with_wall = lambda symbol: read(hints._replace(wall=_WALLS[symbol]))
    raise error


def _wall_shade(layers: Layers, hints: Hints, tiling_of: Callable[[str], Tiling | None]) -> str:
    """Return the shade of the walls: DARK, LIGHT, or "" if that is unclear.

    The walls are taken to be dark, unless the light colour surrounds the maze as a wall would.
    """
    if layers.is_mostly_dark and _is_thin_wall(tiling_of(LIGHT)):
        return LIGHT  # as it would be below, but in half the time
    dark = tiling_of(DARK)
    is_plain = dark and _is_plainly_wall(dark, layers)
    if dark and is_plain and not _may_be_margin(dark, layers):
        return DARK
    light = tiling_of(LIGHT)
    if is_plain and not (light and light.is_framed and (light.gaps == 2 or layers.paint)):
        return DARK  # the light is no frame with two ends
    told = hints.start if light and light.side else None
    if isinstance(told, tuple) and whole_tiling(layers, DARK).holds(PASSAGE, told):
        return DARK  # the start that the user names is no wall
    return _likelier_shade(dark, light, layers)


def _likelier_shade(dark: Tiling | None, light: Tiling | None, layers: Layers) -> str:
    if _is_thin_wall(light):
        return LIGHT
    if light and light.is_framed and (light.gaps or layers.paint):
        # In a short loop of corridor, two dots look like the gaps in a frame.
        has_way_in = light.gaps and (not layers.paint or len(light.border) > _SHORT_BORDER)
        is_wall = (has_way_in or light.roominess > _EVEN) and not (dark and dark.is_framed)
        return LIGHT if is_wall else ""
    if not dark:
        raise MazeError(NOT_A_MAZE)
    has_room = dark.roominess > 1 / (_THIN if dark.has_inside else _EVEN)
    return DARK if has_room and not layers.is_light_vivid else ""


def _may_be_margin(dark: Tiling, layers: Layers) -> bool:
    """Tell whether what looks like a dark outer wall may be the background, or a corridor."""
    is_inset = dark.left + dark.top > 0
    if is_inset and len(dark.border) <= _SHORT_BORDER:
        return True
    return bool(layers.paint) and (is_inset or not dark.gaps) and dark.roominess < 2


def _is_thin_wall(light: Tiling | None) -> bool:
    return bool(light and light.has_inside and light.roominess > _THIN)


def _is_plainly_wall(dark: Tiling, layers: Layers) -> bool:
    if dark.roominess > _EVEN:
        return dark.is_framed or (dark.is_walled_in and dark.gaps > 0)
    # A closed frame may be a margin, but not if that would leave too little to be a maze.
    is_no_margin = dark.gaps or min(len(dark.across), len(dark.down)) < 7
    is_even = dark.roominess > 1 / _EVEN
    return bool(dark.is_framed and is_no_margin and is_even and not layers.is_light_vivid)


def check_wall_colour(dots: list[Dot], tiling: Tiling, layers: Layers, shade: str) -> None:
    """Raise MazeError if the dots lie on walls, or if a mark is neither wall nor passage."""
    if dots and all(_is_enclosed(dot, tiling, layers, shade) for dot in dots):
        advice = f"say --wall {DARK} or --wall {LIGHT}"
        raise MazeError(f"the coloured marks lie on the {shade}, which looks like wall; {advice}")
    if cell := _stray_mark(tiling, layers, shade):
        advice = f"paint it out, or say --wall {shade} if it is wall"
        raise MazeError(f"the mark at {cell} is unlike both wall and passage; {advice}")


def _is_enclosed(dot: Dot, tiling: Tiling, layers: Layers, shade: str) -> bool:
    """Tell whether a dot has wall on all four sides, in the picture or among the tiles."""
    (left, top, right, bottom), (width, height) = dot.box, layers.grey.size
    sides = [(x, top, x + 1, bottom) for x in (left - 1, right) if 0 <= x < width]
    sides += [(left, y, right, y + 1) for y in (top - 1, bottom) if 0 <= y < height]
    is_shut_in = all(tiling.holds(WALL, near) for near in neighbours(cell_under(dot, tiling)))
    return is_shut_in or all(layers.ink_in(side, shade) > SOLID for side in sides)


def _stray_mark(tiling: Tiling, layers: Layers, shade: str) -> Cell | None:
    """Find a tile that was read as wall, but that looks unlike the other walls."""
    if tiling.roominess > 2:  # among thin walls, a solid room is as dark as they and has no way in
        rows = (row for row in range(1, len(tiling.down), 2) if WALL in tiling.rows[row][1::2])
        rooms = product(rows, range(1, len(tiling.across), 2))
        for room in (room for room in rooms if tiling.holds(WALL, room)):
            is_open = any(tiling.holds(PASSAGE, near) for near in neighbours(room))
            if is_open or _GREY[layers.ink_in(tiling.box(room), shade)]:
                return room
        return None
    greys = layers.ink(shade, _GREY)
    if not greys.getbbox() or not (tiling.side or layers.is_sharp or tiling.room >= _BLURRED):
        return None
    at = "".join(tiling.sample(greys)).find(WALL)
    return divmod(at, len(tiling.across)) if at >= 0 else None
