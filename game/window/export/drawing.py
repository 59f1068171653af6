"""Writes a recorded search to a file: as a PNG, as an animated GIF, or as an SVG call tree."""

from typing import Any, BinaryIO

from game.jobs import Work
from game.replay.recording import Recording
from game.window.export.frames import Frames
from game.window.export.gif import write_gif
from game.window.export.pacing import MOST_FRAMES, Pacing
from game.window.export.picture import GIF, PNG, Picture
from game.window.export.tree_svg import tree_svg

_SAMPLES = 4  # frames from which a GIF's colours are chosen


def write_drawing(
    file: BinaryIO, recording: Recording[Any], picture: Picture, last: int
) -> Work[str]:
    """Write a PNG, GIF or SVG of a run up to moment `last`. Return any message for the user."""
    if picture.suffix == GIF:
        return (yield from _write_animation(file, recording, picture, last))
    if picture.suffix == PNG:
        Frames(recording, picture).still(last).save(file, "PNG")
    else:
        for piece in tree_svg(recording, last):
            file.write(piece.encode())
            yield 1.0
    return ""


def _write_animation(
    file: BinaryIO, recording: Recording[Any], picture: Picture, last: int
) -> Work[str]:
    first, frames = picture.first, Frames(recording, picture)
    pacing = Pacing.of(first, last, picture.pace, frames.has_panels)
    samples, count = [], len(pacing.moments)
    for number in range(1, _SAMPLES + 1):
        samples.append(frames.still(pacing.moments[(count - 1) * number // _SAMPLES]))
        yield 0.5
    for number, _ in enumerate(write_gif(file, frames.in_motion(pacing), samples)):
        yield 0.5 + number / count / 2
    if frames.has_panels and pacing.skips_moments and not picture.pace:
        return (
            f"{last - first:,} moments are too many to show one by one, so it plays fast. "
            f"A part of under {MOST_FRAMES:,} would show every step."
        )
    return ""
