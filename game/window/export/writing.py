"""Saves a run as a PNG, a GIF or an SVG, by the file's extension."""

from collections.abc import Iterable
from typing import Any, BinaryIO

from game.jobs import Work
from game.maze.errors import MazeError
from game.maze.saving import saving
from game.replay.algorithm import Holds
from game.replay.recording import Recording
from game.search.solution import Solution
from game.window.export.frames import Frames
from game.window.export.gif import write_gif
from game.window.export.pacing import MOST_FRAMES, Pacing
from game.window.export.picture import GIF, SVG, Picture
from game.window.export.tree_svg import tree_svg
from game.window.export.worksheet.page import worksheet_svg
from game.window.export.worksheet.questions import path_found, questions_on

_SAMPLES = 4  # frames from which a GIF's colours are chosen


def export_picture(
    recording: Recording[Any], picture: Picture, solution: Solution | None = None
) -> Work[str]:
    """Answer with anything that the user should be told about the file.

    A worksheet's key needs only the start of the run, if the `solution` is given.
    """
    trace = recording.trace
    if picture.tree and trace.algorithm.holds is not Holds.CALLS:
        raise MazeError(f"{trace.algorithm.title} search is no recursion, so it has no call tree")
    with saving(picture.path) as file:  # first, so that a refusal does not come after the work
        if picture.suffix == SVG and trace.ground and not picture.tree:
            yield from _write_worksheet(file, recording, picture, solution)
            return ""
        last = yield from _record_up_to(recording, picture.at)
        if picture.suffix == GIF:
            return (yield from _write_animation(file, recording, picture, last))
        if picture.suffix == SVG:
            yield from _write_text(file, tree_svg(recording, last))
        else:
            Frames(recording, picture).still(last).save(file, "PNG")
    return ""


def _record_up_to(recording: Recording[Any], moment: int | None) -> Work[int]:
    """One moment beyond it, so that it is known whether that is the end."""
    while not recording.complete and (moment is None or recording.length <= moment):
        recording.grow()
        yield recording.progress / 2
    if moment is not None and moment > recording.length:
        raise MazeError(f"there is no moment {moment}: this run ends at {recording.length}")
    return recording.length if moment is None else moment


def _write_animation(
    file: BinaryIO, recording: Recording[Any], picture: Picture, last: int
) -> Work[str]:
    first, frames = (yield from _record_up_to(recording, picture.first)), Frames(recording, picture)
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


def _write_worksheet(
    file: BinaryIO, recording: Recording[Any], picture: Picture, solution: Solution | None
) -> Work[None]:
    is_key = picture.at != 0
    if picture.at and (yield from _record_up_to(recording, picture.at)) < recording.length:
        raise MazeError("an SVG is blank or solved; for a moment in between, save a PNG")
    path = None
    if is_key:
        path = solution.path if solution is not None else (yield from path_found(recording))
    questions = yield from questions_on(recording, path)
    ground = recording.trace.ground
    title = picture.title or f"Tracing a search: {picture.name.removesuffix('.txt')}"
    yield from _write_text(file, worksheet_svg(ground, questions, title, path, picture.size))


def _write_text(file: BinaryIO, pieces: Iterable[str]) -> Work[None]:
    for piece in pieces:
        file.write(piece.encode())
        yield 1.0
