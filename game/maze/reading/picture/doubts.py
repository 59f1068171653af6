"""Checks tiles against the picture that they came from. A doubt is a refusal, never a guess."""

from itertools import product

from game.maze.directions import neighbours
from game.maze.errors import MazeError
from game.maze.model import PASSAGE, WALL, Cell
from game.maze.reading.picture.colours import DARK, LIGHT, Layers
from game.maze.reading.picture.dots import Dot, cell_under
from game.maze.reading.picture.tiling import Tiling

_GREY = [0] * 102 + [255] * 110 + [0] * 44
_DEEPENED = [min(255, 4 * level // 3) for level in range(256)]  # a thin wall is seldom solid
_BLURRED = 5  # pixels; blur can turn the whole of a smaller tile grey
_HALO = 3  # pixels of colour that JPEG adds to a dot's width
_FIRM = 140  # of 255; a wall has more ink than this, and a dot's blur less
_SOLID = 200
_SMALL_ROOM = 12  # pixels; in a smaller one, a dot's blur is as wide as a wall


def check_wall_colour(dots: list[Dot], tiling: Tiling, layers: Layers, shade: str) -> None:
    """Is this shade the wall, wherever it shows?"""
    if dots and all(_is_enclosed(dot, tiling, layers, shade) for dot in dots):
        advice = f"say --wall {DARK} or --wall {LIGHT}"
        raise MazeError(f"the coloured marks lie on the {shade}, which looks like wall; {advice}")
    if cell := _stray_mark(tiling, layers, shade):
        advice = f"paint it out, or say --wall {shade} if it is wall"
        raise MazeError(f"the mark at {cell} is unlike both wall and passage; {advice}")


def check_paint(dots: list[Dot], tiling: Tiling, layers: Layers, shade: str) -> None:
    """A mark that is too wide may hide a wall, and its blur may wipe one out or pass for one."""
    if not layers.paint or (tiling.side and tiling.is_framed and tiling.has_narrow_corridors):
        return  # on exact blocks, a mark may well cover several
    overlap = tiling.room * min(1 / tiling.roominess, 1 / 4)  # onto the walls, that hides nothing
    reach = tiling.room + overlap + (0 if tiling.side else _HALO)
    shapeless = 0 if dots[1:] else layers.paint.histogram()[255] - sum(dot.area for dot in dots)
    is_blot = tiling.room < _SMALL_ROOM and 1 < shapeless / tiling.room**2 < 8  # more is a solution
    is_too_wide = any(dot.width > reach for dot in dots)
    if is_blot or is_too_wide or (not tiling.side and _is_smeared(dots, tiling, layers, shade)):
        raise MazeError("a coloured mark hides the walls around it; use a larger picture")


def _is_enclosed(dot: Dot, tiling: Tiling, layers: Layers, shade: str) -> bool:
    """Is there wall on all four sides of it, in the picture or among the tiles?"""
    (left, top, right, bottom), (width, height) = dot.box, layers.grey.size
    sides = [(x, top, x + 1, bottom) for x in (left - 1, right) if 0 <= x < width]
    sides += [(left, y, right, y + 1) for y in (top - 1, bottom) if 0 <= y < height]
    is_shut_in = all(tiling.holds(WALL, near) for near in neighbours(cell_under(dot, tiling)))
    return is_shut_in or all(layers.ink_in(side, shade) > _SOLID for side in sides)


def _is_smeared(dots: list[Dot], tiling: Tiling, layers: Layers, shade: str) -> bool:
    """JPEG and WebP smear colour but keep brightness, so that alone must tell the same walls."""
    marked = {cell_under(dot, tiling) for dot in dots}
    plain = tiling.sample(layers.brightness(shade, _DEEPENED))

    def is_doubtful(door: Cell) -> bool:
        around = ((row, col) for row, col in neighbours(door) if row % 2 and col % 2)
        rooms = {room for room in around if tiling.holds(PASSAGE, room)}
        if tiling.holds(WALL, door):  # it may be one dot's blur, or the grey where two dots meet
            least = _SOLID if rooms <= marked else _FIRM
            return len(rooms) > 1 and layers.ink_in(tiling.box(door), shade) < least
        is_dark = tiling.holds(PASSAGE, door) and plain[door[0]][door[1]] != PASSAGE
        # A solution that is painted through a door darkens the rooms on both sides too.
        is_solution = rooms - marked and all(plain[row][col] != PASSAGE for row, col in rooms)
        return is_dark and door not in marked and not is_solution

    unlike_rows = (row for row, tiles in enumerate(tiling.rows) if tiles != plain[row])
    tiles = product(unlike_rows, range(len(tiling.across)))
    suspects = [
        (row, col) for row, col in tiles if plain[row][col] == WALL != tiling.rows[row][col]
    ]
    suspects += [near for cell in marked for near in neighbours(cell)]
    return any(is_doubtful((row, col)) for row, col in suspects if (row + col) % 2)


def _stray_mark(tiling: Tiling, layers: Layers, shade: str) -> Cell | None:
    """A tile that would pass for wall, though the picture shows it to be unlike the others."""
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
