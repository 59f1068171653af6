"""Saves a picture of a search as a PNG, a GIF or an SVG, as the file's extension says."""

from typing import Any, BinaryIO

from game.jobs import Work
from game.maze.errors import MazeError
from game.maze.saving import saving
from game.replay.recording import Recording
from game.search.solution import Solution
from game.window.export.picture import SVG, Picture
from game.window.export.worksheet.page import worksheet_svg
from game.window.export.worksheet.questions import path_found, questions_on


def export_picture(
    recording: Recording[Any], picture: Picture, solution: Solution | None = None
) -> Work[str]:
    """Save a picture of a recorded search. Return any message for the user about the file.

    A worksheet's key needs only the start of the run, if the `solution` is given.
    """
    trace = recording.trace
    is_tree = picture.tree or (picture.suffix == SVG and not trace.suits_a_worksheet)
    if is_tree and not trace.has_tree:
        raise MazeError("this search is no recursion, so it has no call tree")
    with saving(picture.path) as file:  # first, so that a refusal does not come after the work
        if picture.suffix == SVG and not is_tree:
            yield from _write_worksheet(file, recording, picture, solution)
            return ""
        last = yield from _record_up_to(recording, picture.at)
        yield from _record_up_to(recording, picture.first)
        from game.window.export.drawing import write_drawing  # a worksheet need not wait for pygame

        return (yield from write_drawing(file, recording, picture, last))


def _record_up_to(recording: Recording[Any], moment: int | None) -> Work[int]:
    """Record the run as far as `moment`, or to the end if that is None. Return the moment reached.

    Recording goes beyond `moment` if it can, to learn whether the run ends there.
    """
    while not recording.complete and (moment is None or recording.length <= moment):
        recording.grow()
        yield recording.progress / 2
    if moment is not None and moment > recording.length:
        raise MazeError(f"there is no moment {moment}: this run ends at {recording.length}")
    return recording.length if moment is None else moment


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
    title = picture.title or f"Tracing a search: {picture.name.removesuffix('.txt')}"
    for piece in worksheet_svg(recording.trace.ground, questions, title, path, picture.size):
        file.write(piece.encode())
        yield 1.0
