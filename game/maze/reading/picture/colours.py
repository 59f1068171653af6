"""Decodes a maze's picture, and finds its two main colours. Any other colour is called *paint*."""

import io
import warnings
from dataclasses import dataclass
from functools import cached_property

from PIL import Image, ImageChops, ImageOps

from game.maze.errors import MazeError
from game.maze.model import MAX_CELLS

Colour = tuple[int, ...]

DARK, LIGHT = "dark", "light"
NOT_A_MAZE = (
    "no square grid of walls shows in this picture; a photograph, a round maze or a screenshot "
    "cannot be read. Crop it to the maze, or type the maze as text"
)
_FORMATS = "PNG", "JPEG", "GIF", "BMP", "WEBP"
_LEAST_CONTRAST = 48  # of 255, between the two main colours
_LEAST_TINT = 36  # of 255, between paint and any blend of the main colours
_VIVID = 128
_TINY = 24  # pixels a side, and shades of grey


@dataclass(frozen=True)
class Layers:
    """A picture, split into how light each pixel is and where there is paint."""

    grey: Image.Image
    lightness: list[int]  # of each grey: 0 for the darker main colour and 255 for the lighter
    paint: Image.Image | None  # a mask of every other colour, if there is any
    picture: Image.Image
    is_light_vivid: bool

    def brightness(self, shade: str, steps: list[int]) -> Image.Image:
        """Return a grey image that shows how close each pixel is to `shade`, dark or light.

        A pixel becomes `steps[n]`, where n is 255 at this shade and 0 at the other.
        """
        return self.grey.point([steps[n if shade == LIGHT else 255 - n] for n in self.lightness])

    def ink(self, shade: str, steps: list[int]) -> Image.Image:
        """Return the image that `brightness` gives, but with 0 for every painted pixel."""
        ink = self.brightness(shade, steps)
        return ImageChops.subtract(ink, self.paint) if self.paint else ink

    def ink_in(self, box: tuple[float, float, float, float], shade: str) -> int:
        """Measure how dark or light (as `shade` says) a box of pixels is, from 0 to 255."""
        lightness = self.lightness[self.grey.resize((1, 1), Image.Resampling.BOX, box).tobytes()[0]]
        return lightness if shade == LIGHT else 255 - lightness

    @property
    def is_tiny(self) -> bool:
        """Whether the picture is so small, with so few colours, that each pixel must be a cell."""
        return max(self.grey.size) <= _TINY and bool(self.grey.getcolors(_TINY))

    @property
    def is_mostly_dark(self) -> bool:
        return self.lightness[_some_rows(self.grey).reduce(self.grey.size).tobytes()[0]] < 255 / 3

    @cached_property
    def is_sharp(self) -> bool:
        """Whether the picture is mostly its two main colours, with almost no blur between them."""
        lightness = _some_rows(self.grey).point(self.lightness)
        paint = _some_rows(self.paint) if self.paint else Image.new("L", lightness.size)
        counts = ImageChops.subtract(lightness, paint).histogram()
        is_blurred = 50 * sum(counts[20:236]) >= sum(counts) and not lightness.getcolors(4)
        return not is_blurred and 4 * paint.histogram()[255] < sum(counts)


def _decode(data: bytes) -> Image.Image:
    """Open a picture in mode L or RGB, with white wherever it is transparent."""
    try:
        with warnings.catch_warnings(action="ignore"):
            image: Image.Image = Image.open(io.BytesIO(data), formats=_FORMATS)
            if image.width * image.height > MAX_CELLS:  # known from the header alone
                raise Image.DecompressionBombError
            ImageOps.exif_transpose(image, in_place=True)
    except Image.DecompressionBombError:
        raise MazeError(f"this picture is past the limit of {MAX_CELLS:,} pixels") from None
    except (OSError, ValueError, SyntaxError, EOFError) as error:
        raise MazeError("this picture is damaged") from error
    if image.mode.startswith("I"):  # 16-bit grey, which `convert` would clip
        return image.convert("I").point(lambda level: level / 257).convert("L")
    if image.has_transparency_data:
        paper, image = Image.new("RGB", image.size, "white"), image.convert("RGBA")
        paper.paste(image, mask=image)
        return paper
    mode = "L" if image.mode in ("1", "L") else "RGB"
    return image if image.mode == mode else image.convert(mode)


def layers_of(data: bytes) -> Layers:
    picture = _decode(data)
    dark, light = sorted(_main_colours(picture), key=_brightness)
    low, span = _brightness(dark), _brightness(light) - _brightness(dark)
    lightness = [min(255, max(0, round((level - low) * 255 / span))) for level in range(256)]
    grey = picture if picture.mode == "L" else picture.convert("L")
    paint = _paint(picture, dark, light) if picture.mode == "RGB" else None
    return Layers(grey, lightness, paint, picture, _tint(light) > _VIVID)


def _some_rows(image: Image.Image) -> Image.Image:
    """Return an image made of a few evenly spaced rows of pixels, as a quick sample.

    Whole rows are taken, since a grid of single pixels could miss all the walls.
    """
    return image.resize((image.width, min(image.height, 37)), Image.Resampling.NEAREST)


def _brightness(colour: Colour) -> float:
    return 0.299 * colour[0] + 0.587 * colour[1] + 0.114 * colour[2]


def _tint(colour: Colour) -> int:
    return max(colour) - min(colour)


def _main_colours(picture: Image.Image) -> tuple[Colour, Colour]:
    """Find the commonest colour, and the one that stands out most against it."""
    rounded = _some_rows(picture).convert("RGB").point(lambda level: level // 16 * 17)
    counts: dict[Colour, int] = {c: n for n, c in rounded.getcolors(16**3)}  # type: ignore[union-attr, misc]
    ground = max(counts, key=counts.__getitem__)

    def prominence(colour: Colour) -> float:
        contrast = abs(_brightness(colour) - _brightness(ground))
        plainness = 8 if _tint(colour) < _LEAST_TINT else 1  # a solution may outweigh thin walls
        return counts[colour] * contrast**2 * plainness if contrast >= _LEAST_CONTRAST else 0

    if not prominence(other := max(counts, key=prominence)):
        raise MazeError(NOT_A_MAZE)
    return ground, other


def _paint(picture: Image.Image, dark: Colour, light: Colour) -> Image.Image | None:
    """Return a mask of the pixels, such as a red dot, that are neither main colour nor between."""
    contrast = _brightness(light) - _brightness(dark)
    least = _LEAST_TINT * (contrast + 255) / 510 + _tint(dark) / 2 + _tint(light) / 4  # JPEG smears
    masks = []
    for channel in 0, 2:
        slope = (light[channel] - dark[channel]) / contrast
        units = (1, 0, 0), (0, 1, 0), (0, 0, 1)
        weights = [unit[channel] - slope * _brightness(unit) for unit in units]
        excess = picture.convert("L", (*weights, 128 - dark[channel] + slope * _brightness(dark)))
        # JPEG pales thin walls, so where they meet they are deeper than the colour that we found.
        deeper = 5 * (dark[channel] - _brightness(dark))
        low, high = 128 + min(-least, deeper), 128 + max(least, deeper)
        masks.append(excess.point([255 * (not low <= level <= high) for level in range(256)]))
    paint = ImageChops.lighter(*masks)
    return paint if paint.getbbox() else None
