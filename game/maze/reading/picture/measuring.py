"""Finds a pictured maze's rows and columns, by measuring where the wall's colour (*ink*) lies."""

import math
from collections.abc import Iterable, Sequence
from functools import reduce
from itertools import chain, pairwise
from operator import itemgetter
from statistics import median, median_low

from PIL import Image, ImageChops

from game.maze.model import PASSAGE, WALL

Band = tuple[float, float]  # the pixels that one row or column of tiles covers

_WEAKEST_EDGE = 0.08  # of the strongest; less is a speck, or the ragged end of a wall
_SLACK = 0.22  # of a step
_SQUARE = 1.1  # a cell's longer side is within this of its shorter
_PLENTY = 6  # places on an axis; fewer may keep to some step by chance
UNCLEAR = "?"
_SYMBOLS = (PASSAGE * 80 + UNCLEAR * 106 + WALL * 70).encode()  # by how much of a tile is ink
_SHARES = 1 / 8, 3 / 8, 5 / 8, 7 / 8  # of the way down a band: the rows that stand for it
_SAMPLES = len(_SHARES)


def median_width(bands: list[Band]) -> float:
    return median(end - start for start, end in bands)


def wall_lines(ink: Sequence[int]) -> list[Band]:
    """Return where each line of wall starts and ends along one axis, in pixels.

    `ink` is the amount of wall colour at each pixel. A line runs from a rise to the next fall.
    """
    changes = [after - before for before, after in pairwise([0, *ink, 0])]
    least = _WEAKEST_EDGE * max(map(abs, changes[1:-1]), default=0)
    lines: list[Band] = []
    rise = None
    for at, change in filter(itemgetter(1), enumerate(changes)):
        if change > least and (rise is None or changes[at - 1] <= least):
            rise = at
        elif change < -least and rise is not None:
            lines.append((rise, at))
            rise = None
        elif change < -least and lines and lines[-1][1] == at - 1:  # a blurred edge goes on
            lines[-1] = lines[-1][0], at
    return lines


def room_bands(across: list[Band], down: list[Band]) -> list[list[Band]] | None:
    """Return the pixel ranges of the columns and the rows of tiles, wall and room in turn.

    `across` and `down` are the lines of wall that were seen, and any missing lines are added. The
    result is None if the lines form no even grid.
    """
    widths = [end - start for start, end in across[1:-1] + down[1:-1]]
    if not widths or min(len(across), len(down)) < 2:
        return None
    wall = median_low(widths)
    lines = [_by_centre(axis, wall) for axis in (across, down)]
    if not (even := evenly_spaced(*map(sorted, lines))):
        return None
    axes = []
    for found, centres in zip(lines, even, strict=True):
        walls = [found.get(centre, (centre - wall / 2, centre + wall / 2)) for centre in centres]
        axes.append(list(pairwise(edge for line in walls for edge in line)))
    return axes if all(start < end for bands in axes for start, end in bands) else None


def _by_centre(lines: list[Band], wall: float) -> dict[float, Band]:
    # The outer wall is often thicker or thinner than the rest, so only its inner side counts.
    found = {lines[0][1] - wall / 2: lines[0], lines[-1][0] + wall / 2: lines[-1]}
    for start, end in lines[1:-1]:
        is_two = end - start > 2 * wall + 1  # lines of bare posts, with walls running between
        for line in [(start, start + wall), (end - wall, end)] if is_two else [(start, end)]:
            found[sum(line) / 2] = line
    return found


def block_bands(across: Sequence[int], down: Sequence[int]) -> list[list[Band]] | None:
    """Return the pixel ranges of the columns and the rows of equal blocks, or None if uneven.

    `across` and `down` say how much the colour changes at each pixel of the two axes.
    """
    cuts = []
    for changes in across, down:
        least, size = _WEAKEST_EDGE * max(changes), len(changes)
        peaks = [n for n in range(2, size - 1) if least < changes[n] == max(changes[n - 1 : n + 2])]
        cuts.append([0.0, *(n for n in peaks if changes[n] > changes[n - 1]), size])
    even = evenly_spaced(*cuts)
    return [list(pairwise(places)) for places in even] if even else None


def evenly_spaced(across: list[float], down: list[float]) -> list[list[float]] | None:
    """Return both lists of positions with the missing ones added, so that the steps are equal.

    For example, 0, 10, 30 becomes 0, 10, 20, 30. The result is None if there is no clear step.
    """
    gaps = [[after - before for before, after in pairwise(places)] for places in (across, down)]
    axes = []
    for places, own in zip((across, down), gaps, strict=True):
        # A few places say little about the step, and most mazes have square cells.
        pools = [gaps[0] + gaps[1], own] if len(places) < _PLENTY else [own, gaps[0] + gaps[1]]
        if not (filled := next(filter(None, (_filled(places, pool) for pool in pools)), None)):
            return None
        axes.append(filled)
    steps = [(axis[-1] - axis[0]) / (len(axis) - 1) for axis in axes]
    is_square = max(steps) < _SQUARE * min(steps)
    seen = zip(map(len, (across, down)), map(len, axes), strict=True)
    return axes if is_square or all(n >= max(_PLENTY, 0.8 * whole) for n, whole in seen) else None


def _filled(places: list[float], gaps: list[float]) -> list[float] | None:
    least = min(gaps)
    single = [gap for gap in gaps if gap < 1.5 * least]
    step, filled = sum(single) / len(single), places[:1]
    for before, after in pairwise(places):
        steps = round((after - before) / step)
        if step < 2 or abs(after - before - steps * step) > _SLACK * step:
            return None
        filled += [before + n * (after - before) / steps for n in range(1, steps)] + [after]
    return filled


def mean_ink(image: Image.Image) -> tuple[bytes, bytes]:
    """Return the average value of each column of pixels, and of each row."""
    strips = image.reduce((1, image.height // 200 + 1))  # in two steps it is twice as quick
    return strips.reduce((1, strips.height)).tobytes(), image.reduce((image.width, 1)).tobytes()


def sampled(ink: Image.Image, axes: list[list[Band]], has_lines: bool) -> Image.Image:
    """Return an image with one pixel for each tile, showing how much wall colour the tile has.

    A thin line of wall takes its strongest value, and any other tile takes its mean.
    """
    for bands in reversed(axes):
        thin = max(_SAMPLES + 1, median_width(bands[1::2] or bands) / 4) if has_lines else 0
        are_lines = [n % 2 == 0 and end - start < thin for n, (start, end) in enumerate(bands)]
        ink = _row_for_each(ink, bands, are_lines).transpose(Image.Transpose.TRANSPOSE)
    return ink


def symbols(tiles: Image.Image) -> list[str]:
    text, width = tiles.tobytes().translate(_SYMBOLS).decode(), tiles.width
    return [text[start : start + width] for start in range(0, len(text), width)]


def _row_for_each(ink: Image.Image, bands: list[Band], are_lines: list[bool]) -> Image.Image:
    """Return an image in which each band of pixel rows is shrunk to a single row.

    The work is done on bytes, since a call to Pillow for each band would be slow.
    """
    pixels = _rows_of(ink)
    lines: list[list[memoryview]] = []
    others: list[list[memoryview]] = []
    for (start, end), is_line in zip(bands, are_lines, strict=True):
        if is_line and end - start <= _SAMPLES:  # all of it, since it may be blurred
            start, end = int(start), math.ceil(end)
        else:
            start, end = start + (end - start) / 5, end - (end - start) / 5
        start, end = max(start, 0), min(end, len(pixels))
        rows = [pixels[int(start + (end - start) * share)] for share in _SHARES]
        (lines if is_line else others).append(rows)
    means = iter(_rows_of(_image_of(chain(*others)).reduce((1, _SAMPLES))) if others else ())
    layers = map(_image_of, zip(*lines, strict=True))
    mosts = iter(_rows_of(reduce(ImageChops.lighter, layers)) if lines else ())
    return _image_of(next(mosts if is_line else means) for is_line in are_lines)


def _rows_of(image: Image.Image) -> list[memoryview]:
    pixels, width = memoryview(image.tobytes()), image.width
    return [pixels[start : start + width] for start in range(0, len(pixels), width)]


def _image_of(rows: Iterable[memoryview]) -> Image.Image:
    rows = list(rows)
    return Image.frombuffer("L", (len(rows[0]), len(rows)), b"".join(rows))
