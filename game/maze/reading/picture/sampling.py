"""Measures a picture's ink: along each axis, and in each tile."""

import math
from collections.abc import Iterable
from functools import reduce
from itertools import chain

from PIL import Image, ImageChops

from game.maze.model import PASSAGE, WALL
from game.maze.reading.picture.spacing import Band, median_width

UNCLEAR = "?"
_SYMBOLS = (PASSAGE * 80 + UNCLEAR * 106 + WALL * 70).encode()  # by how much of a tile is ink
_SHARES = 1 / 8, 3 / 8, 5 / 8, 7 / 8  # of the way down a band: the rows that stand for it
_SAMPLES = len(_SHARES)


def mean_ink(image: Image.Image) -> tuple[bytes, bytes]:
    """The mean of each column, and of each row."""
    strips = image.reduce((1, image.height // 200 + 1))  # in two steps it is twice as quick
    return strips.reduce((1, strips.height)).tobytes(), image.reduce((image.width, 1)).tobytes()


def sampled(ink: Image.Image, axes: list[list[Band]], has_lines: bool) -> Image.Image:
    """One pixel a tile: the most ink across a line, and the mean over the middle of any other."""
    for bands in reversed(axes):
        thin = max(_SAMPLES + 1, median_width(bands[1::2] or bands) / 4) if has_lines else 0
        are_lines = [n % 2 == 0 and end - start < thin for n, (start, end) in enumerate(bands)]
        ink = _row_for_each(ink, bands, are_lines).transpose(Image.Transpose.TRANSPOSE)
    return ink


def symbols(tiles: Image.Image) -> list[str]:
    text, width = tiles.tobytes().translate(_SYMBOLS).decode(), tiles.width
    return [text[start : start + width] for start in range(0, len(text), width)]


def _row_for_each(ink: Image.Image, bands: list[Band], are_lines: list[bool]) -> Image.Image:
    """Rows are gathered as bytes, since a call to Pillow for each band would cost far more."""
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
