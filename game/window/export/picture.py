"""Saves a run as a PNG, a GIF or an SVG, by the file's extension. It needs no display."""

from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import pygame
from PIL import Image

from game.jobs import Work
from game.maze.errors import MazeError
from game.maze.saving import saving
from game.replay.playhead import Playhead
from game.replay.recording import Recording
from game.window.board.contents import contents_at
from game.window.export.gif import write_gif
from game.window.export.svg import svg
from game.window.panels.caption_panel import CAPTION_HEIGHT, draw_caption
from game.window.panels.captions import caption, headline
from game.window.panels.layout import PanelOptions, Panels
from game.window.ui.canvas import DESIGN_SIZE, GAP, LEAST_SCALE, cut
from game.window.ui.theme import Theme
from game.window.ui.widgets import Ui

MAX_FRAMES, MAX_FRAMES_WITH_PANELS = 320, 72  # text takes far more bytes than tiles do
SIDES = range(64, 8193)  # pixels
_PANEL_UNITS = 1100, 620  # the least room in which all of the code fits
_BOARD_BOX, _LARGEST_TILE = (1000, 720), 48
_FRAME_TIME, _TIME_WITH_PANELS = 80, 280  # milliseconds
_FIRST_FRAME_TIME, _LAST_FRAME_TIME = 700, 3000


@dataclass(frozen=True)
class Picture:
    path: Path
    title: str
    theme: Theme
    size: tuple[int, int] | None = None  # width and height; None suits the maze
    at: int | None = None  # a moment; None is the end
    panels: bool = False

    def __post_init__(self) -> None:
        if self.path.suffix.lower() not in (".png", ".gif", ".svg"):
            raise MazeError("the name must end in .png, .gif or .svg", source=str(self.path))
        if self.size and not all(side in SIDES for side in self.size):
            raise MazeError(f"each side of a picture is from {SIDES[0]} to {SIDES[-1]} pixels")


def export_picture(recording: Recording[Any], picture: Picture) -> Work[None]:
    while not recording.complete and (picture.at is None or recording.length < picture.at):
        recording.grow()
        yield recording.progress / 2
    last = recording.length if picture.at is None else picture.at
    if last > recording.length:
        raise MazeError(f"there is no moment {last}: this run ends at {recording.length}")
    kind = picture.path.suffix.lower()
    if kind == ".svg" and last and (last < recording.length or not recording.complete):
        raise MazeError("an SVG is blank or solved; for a moment in between, save a PNG")
    with saving(picture.path) as file:
        if kind == ".svg":
            moves = recording.result.moves if last and recording.result else None
            for piece in svg(recording.trace.ground, moves, picture.size):
                file.write(piece.encode())
                yield 1.0
            return
        studio = _Studio(recording, picture)
        if kind == ".png":
            studio.shoot(last).save(file, "PNG")
            return
        moments = _frames(last, MAX_FRAMES_WITH_PANELS if picture.panels else MAX_FRAMES)
        samples = [studio.shoot(moments[len(moments) * n // 4 - 1]) for n in range(1, 5)]
        usual = _TIME_WITH_PANELS if picture.panels else _FRAME_TIME
        times = [_FIRST_FRAME_TIME, *[usual] * len(moments)][: len(moments) - 1]
        frames = zip(map(studio.shoot, moments), [*times, _LAST_FRAME_TIME], strict=True)
        for number, _ in enumerate(write_gif(file, frames, samples)):
            yield 0.5 + number / len(moments) / 2


def _frames(last: int, most: int) -> list[int]:
    """Every moment of a short run. A longer one is sampled evenly."""
    count = min(last, most - 1)
    return [last * number // max(1, count) for number in range(count + 1)]


class _Studio:
    def __init__(self, recording: Recording[Any], picture: Picture) -> None:
        self._picture, self._playhead, self._panels = picture, Playhead(recording), Panels()
        size = picture.size or (DESIGN_SIZE if picture.panels else _board_size(recording))
        self._surface = pygame.Surface(size, depth=32)
        self._scale = 1.0
        if picture.panels:
            self._scale = max(
                LEAST_SCALE, min(size[0] / _PANEL_UNITS[0], size[1] / _PANEL_UNITS[1])
            )

    def shoot(self, moment: int) -> Image.Image:
        playhead, theme = self._playhead, self._picture.theme
        playhead.seek(moment)
        ui = Ui(self._surface, theme, self._scale)
        self._surface.fill(theme.ground)
        if self._picture.panels:
            area = ui.area.inflate(-2 * GAP, -2 * GAP)
            strip, solution = cut(area, "bottom", CAPTION_HEIGHT - GAP), playhead.recording.result
            if playhead.at_end and solution is not None:
                draw_caption(
                    ui, strip, "", headline(solution), theme.path if solution else theme.dead
                )
            else:
                draw_caption(ui, strip, caption(playhead))
            self._panels.draw(ui, area, playhead, PanelOptions(self._picture.title))
        else:
            contents = contents_at(playhead)
            self._panels.board.draw(
                ui, self._surface.get_rect(), contents if moment else replace(contents, runner=None)
            )
        pixels = pygame.image.tobytes(self._surface, "RGB")
        return Image.frombytes("RGB", self._surface.get_size(), pixels)


def _board_size(recording: Recording[Any]) -> tuple[int, int]:
    rows, cols = recording.trace.ground.rows, recording.trace.ground.cols
    tile = min(_LARGEST_TILE, _BOARD_BOX[0] // cols, _BOARD_BOX[1] // rows)
    scale = tile or min(1, 2000 / max(rows, cols))
    return max(SIDES[0], int(cols * scale) + 20), max(SIDES[0], int(rows * scale) + 20)
