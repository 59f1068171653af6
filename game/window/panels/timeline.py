"""Draws the timeline: a graph of the stack's depth over time, which the user drags to seek."""

from collections.abc import Sequence

import pygame
from pygame import Rect, Surface

from game.window.panels.playback import Playback
from game.window.ui.mouse import Drag, Spot
from game.window.ui.theme import blend
from game.window.ui.widgets import Ui

_SAMPLES = 320
_GROWTH = 1.03  # a run that is being recorded is plotted again when it is this much longer


class Timeline:
    def __init__(self) -> None:
        self._key: object = None
        self._length_plotted = 0
        self._ahead = self._behind = Surface((0, 0))

    def draw(self, ui: Ui, rect: Rect, playback: Playback, flags: Sequence[int] = ()) -> None:
        """Draw the timeline, with a flag at each of the moments in `flags`."""
        ui.panel(rect)
        run, track = playback.run, ui.on_screen(rect.inflate(-16, -8))
        if not run.length:
            words = "timeline"
            ui.text(words, rect.center, 12, ui.theme.faint, "center", rect.width - 16)
            return
        key = run, run.complete, track.size, ui.theme
        if key != self._key or run.length > self._length_plotted * _GROWTH:
            self._key, self._length_plotted = key, run.length
            self._ahead, self._behind = (self._plot(ui, track, playback, s) for s in (0.35, 1))

        def x_of(moment: int) -> int:
            return track.left + track.width * moment // run.length

        now = x_of(run.moment)
        ui.surface.blit(self._ahead, track)
        ui.surface.blit(self._behind, track, (0, 0, now - track.left, track.height))
        for moment in flags:
            x, size = x_of(moment), ui.pixels(6)
            corners = (x - size, track.top), (x + size, track.top), (x, track.top + 2 * size)
            pygame.draw.polygon(ui.surface, ui.theme.dead, corners)
        handle = Rect(0, 0, ui.pixels(5), track.height + ui.pixels(6))
        handle.center = now, track.centery
        pygame.draw.rect(ui.surface, ui.theme.text, handle, border_radius=ui.pixels(2))
        if not run.complete:
            ui.progress(Rect(rect.left + 8, rect.top + 2, rect.width - 16, 3), playback.recorded)

        def scrub(drag: Drag) -> None:
            playback.jump(round((drag.at[0] - track.left) / track.width * run.length))

        ui.listen(Spot(ui.on_screen(rect), drag=scrub, name="timeline"))

    def _plot(self, ui: Ui, track: Rect, playback: Playback, strength: float) -> Surface:
        run, theme = playback.run, ui.theme
        image = Surface(track.size)
        image.fill(theme.panel)
        count = min(_SAMPLES, run.length)
        samples = [run.held_at(run.length * number // count) for number in range(count + 1)]
        deepest, floor = max(1, *map(max, samples)), track.height - 1
        for depths, colour in zip(
            zip(*samples, strict=True), (theme.thread, theme.accent), strict=False
        ):
            ridge = [
                (track.width * number / count, floor - (floor - 1) * depth / deepest)
                for number, depth in enumerate(depths)
            ]
            fill = blend(theme.panel, colour, 0.4 * strength)
            pygame.draw.polygon(image, fill, [(0, floor), *ridge, (track.width, floor)])
            line = blend(theme.panel, colour, 0.4 + 0.6 * strength)
            pygame.draw.lines(image, line, False, ridge, ui.pixels(1.5))
        return image
