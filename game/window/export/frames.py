"""Draws the frames of an exported picture or GIF off screen, with the window's own code."""

import math
from collections.abc import Iterator
from typing import Any

import pygame
from PIL import Image

from game.replay.ground import Ground
from game.replay.playhead import Playhead
from game.replay.recording import Recording
from game.window.board.contents import contents_at
from game.window.export.pacing import Pacing
from game.window.export.picture import Picture
from game.window.panels.caption_panel import CAPTION_HEIGHT, draw_caption
from game.window.panels.captions import caption, headline
from game.window.panels.layout import Panels
from game.window.panels.narrator import Narrator
from game.window.panels.panel import MARKS, TREE, PanelOptions
from game.window.panels.playback import Playback
from game.window.ui.canvas import DESIGN_SIZE, GAP, LEAST_SCALE, cut
from game.window.ui.widgets import Ui

_PANEL_UNITS = 1100, 620  # the least room in which all of the code fits
_BOARD_BOX, _LARGEST_TILE, _BORDER, _LEAST_SIDE = (1000, 720), 48, 20, 64


class Frames:
    def __init__(self, recording: Recording[Any], picture: Picture) -> None:
        self._picture, self._playhead, self._panels = picture, Playhead(recording), Panels()
        ground = recording.trace.ground
        self.has_panels = picture.panels or picture.tree or not ground
        size = picture.size or (DESIGN_SIZE if self.has_panels else _board_size(ground))
        self._surface, self._scale = pygame.Surface(size, depth=32), 1.0
        if self.has_panels:
            fitting = min(size[0] / _PANEL_UNITS[0], size[1] / _PANEL_UNITS[1])
            self._scale = max(LEAST_SCALE, fitting)

    def still(self, moment: int) -> Image.Image:
        self._playhead.seek(moment)
        return self._draw(caption(self._playhead))

    def in_motion(self, pacing: Pacing) -> Iterator[tuple[Image.Image, int]]:
        """Yield the frames of an animation, each with how many milliseconds it lasts."""
        playback = Playback(self._playhead, math.ceil(pacing.pace))
        narrator = Narrator(self._playhead, playback)
        for moment in pacing.moments:
            self._playhead.seek(moment)
            playback.playing = moment != pacing.moments[-1]
            narrator.update(pacing.frame_time / 1000)
            yield self._draw(narrator.caption), pacing.time_at(moment)

    def _draw(self, words: str) -> Image.Image:
        picture, playhead, surface = self._picture, self._playhead, self._surface
        ui = Ui(surface, picture.theme, self._scale)
        surface.fill(picture.theme.ground)
        if self.has_panels:
            area = ui.area.inflate(-2 * GAP, -2 * GAP)
            self._draw_caption(ui, cut(area, "bottom", CAPTION_HEIGHT - GAP), words)
            options = PanelOptions(picture.title or picture.name)
            options.shown.update([TREE] * picture.tree, [MARKS] * picture.marks)
            self._panels.draw(ui, area, playhead, options)
        else:
            contents = contents_at(playhead)
            runner = contents.runner if playhead.moment else None
            marks = playhead.marks if picture.marks else contents.written
            contents = contents._replace(runner=runner, written=marks)
            self._panels.board.draw(ui, surface.get_rect(), contents)
        return Image.frombytes("RGB", surface.get_size(), pygame.image.tobytes(surface, "RGB"))

    def _draw_caption(self, ui: Ui, rect: pygame.Rect, words: str) -> None:
        solution = self._playhead.recording.result
        if self._playhead.at_end and solution is not None:
            ink = ui.theme.path if solution else ui.theme.dead
            draw_caption(ui, rect, "", headline(solution), ink)
        else:
            draw_caption(ui, rect, words)


def _board_size(ground: Ground) -> tuple[int, int]:
    rows, cols = ground.rows, ground.cols
    tile = min(_LARGEST_TILE, _BOARD_BOX[0] // cols, _BOARD_BOX[1] // rows)
    scale = tile or min(1, 2000 / max(rows, cols))
    width, height = (max(_LEAST_SIDE, int(cells * scale) + _BORDER) for cells in (cols, rows))
    return width, height
