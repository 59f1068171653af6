"""A maze as a PNG: dark is wall, and a cell is one pixel or one even block of them."""

import io
import math
import struct

from PIL import Image

from game.maze.errors import MazeError
from game.maze.model import MAX_CELLS, PASSAGE, WALL
from game.maze.reading.sheet import Sheet

_SYMBOLS = (WALL * 128 + PASSAGE * 128).encode()


def read_picture(data: bytes) -> Sheet:
    try:
        width, height = struct.unpack_from(">II", data, 16)  # the header, before any decoding
        if width * height > MAX_CELLS:
            raise MazeError(f"at {width}x{height} it is past the limit of {MAX_CELLS:,} pixels")
        with Image.open(io.BytesIO(data), formats=["PNG"]) as image:
            grey = _on_white(image)
    except MazeError:
        raise
    except (OSError, ValueError, SyntaxError, struct.error, Image.DecompressionBombError) as error:
        raise MazeError("this PNG picture is damaged") from error
    grey = grey.crop(grey.point([255] * 128 + [0] * 128).getbbox())
    width, height = grey.size
    pixels = grey.tobytes().translate(_SYMBOLS).decode()
    rows = [pixels[start : start + width] for start in range(0, len(pixels), width)]
    common = math.gcd(width, height)
    block = next(n for n in range(common, 0, -1) if not common % n and _is_even(rows, n))
    return Sheet([row[::block] for row in rows[::block]], range(1, height // block + 1))


def _on_white(image: Image.Image) -> Image.Image:
    paper = Image.new("RGBA", image.size, "white")
    return Image.alpha_composite(paper, image.convert("RGBA")).convert("L")


def _is_even(rows: list[str], block: int) -> bool:
    """Is every square of this size all one colour?"""
    return all(row == rows[n - n % block] for n, row in enumerate(rows)) and all(
        row[shift::block] == row[::block] for row in rows[::block] for shift in range(1, block)
    )
