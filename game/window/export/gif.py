"""Writes a GIF a frame at a time. Pillow's `save` would hold every frame in memory."""

from collections.abc import Iterable, Iterator
from typing import BinaryIO

from PIL import GifImagePlugin, Image, ImageChops

_COLOURS, _EXACT = 63, 12
_UNCHANGED = _COLOURS  # the palette's last entry is see-through
_LEAVE_IN_PLACE = 1  # the disposal method


def write_gif(
    file: BinaryIO, frames: Iterable[tuple[Image.Image, int]], samples: list[Image.Image]
) -> Iterator[None]:
    """Write frames, each given with its milliseconds. The palette is chosen from `samples`."""
    colours = _colours(samples)
    palette = Image.new("P", (1, 1))
    palette.putpalette(colours)
    previous: Image.Image | None = None
    for frame, milliseconds in frames:
        indexed = frame.quantize(palette=palette, dither=Image.Dither.NONE)
        box = 0, 0, *frame.size
        if previous is None:
            indexed.putpalette(colours.ljust(3 * (_UNCHANGED + 1), b"\0"))
            header, _ = GifImagePlugin.getheader(indexed, info={"loop": 0})
            file.writelines(header)
            patch = indexed
        else:  # only what has changed is written
            changed = ImageChops.difference(_numbers(indexed), _numbers(previous))
            box = changed.getbbox() or (0, 0, 1, 1)
            patch = indexed.crop(box)
            patch.paste(_UNCHANGED, mask=changed.crop(box).point([255] + [0] * 255))
        file.writelines(
            GifImagePlugin.getdata(
                patch,
                box[:2],
                duration=milliseconds,
                transparency=_UNCHANGED,
                disposal=_LEAVE_IN_PLACE,
            )
        )
        previous = indexed
        yield
    file.write(b";")


def _numbers(indexed: Image.Image) -> Image.Image:
    return Image.frombytes("L", indexed.size, indexed.tobytes())


def _colours(samples: list[Image.Image]) -> bytes:
    """Return the GIF's palette: the commonest colours in `samples`, and a range of the others."""
    width, height = (min(side, 900) for side in samples[0].size)
    strip = Image.new("RGB", (width, height * len(samples)))
    for number, sample in enumerate(samples):
        strip.paste(sample.resize((width, height), Image.Resampling.NEAREST), (0, number * height))
    counted = sorted(strip.getcolors(strip.width * strip.height) or [], reverse=True)
    exact = b"".join(bytes(colour) for _, colour in counted[:_EXACT] if isinstance(colour, tuple))
    spread = strip.quantize(_COLOURS - _EXACT, Image.Quantize.MAXCOVERAGE).getpalette() or []
    return exact + bytes(spread[: 3 * (_COLOURS - _EXACT)])
