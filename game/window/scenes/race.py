"""The scene in which two searches race side by side."""

import math
from functools import partial

from pygame import Rect

from game.replay.algorithm import Holds
from game.replay.playhead import Playhead
from game.replay.race import Race
from game.replay.searching import SEARCHES
from game.search.algorithms import RECURSIVE
from game.window.arcade import race_result
from game.window.board.board import Board
from game.window.board.contents import contents_at
from game.window.context import Context, Scene, modes
from game.window.panels.caption_panel import draw_caption
from game.window.panels.maze_panel import draw_maze_panel
from game.window.panels.playback import Playback, speed_to_last
from game.window.scenes.parts.fanfare import CONFETTI_SECONDS, draw_confetti, draw_headline
from game.window.scenes.parts.transport import Transport, TransportCommands
from game.window.ui.canvas import GAP, cut
from game.window.ui.commands import Command
from game.window.ui.theme import Colour
from game.window.ui.widgets import Ui

_USUAL_SECONDS = 15
_PODIUM_HEIGHT = 60


class RaceScene(Scene):
    def __init__(self, context: Context, mode: modes.Race) -> None:
        self.context, document = context, context.document
        rival = "bfs" if document.algorithm == RECURSIVE else document.algorithm
        self.names = mode.algorithms or (RECURSIVE, rival)
        recordings = [SEARCHES[name].record(document.maze, document.order) for name in self.names]
        self.race, self.boards = Race(recordings), [Board() for _ in recordings]
        speed = speed_to_last(recordings[0].trace.ground.passages, _USUAL_SECONDS, least=8)
        self.playback = Playback(self.race, speed)
        self.transport = Transport(context, self.playback, recordings)
        self.transport.on_reset = partial(self.transport.jump, 0)
        self._leave = Command("Leave the race", partial(context.go, modes.Watch()), ("Esc",))
        self._since_win = 0.0

    @property
    def is_recording(self) -> bool:
        return self.playback.is_recording

    def enter(self) -> None:
        self.playback.play()

    def leave(self) -> None:
        self.transport.close()

    def free_memory(self) -> None:
        self.transport.free_memory()

    def commands(self) -> list[Command]:
        return [*TransportCommands(self.transport), self._leave]

    def update(self, seconds: float) -> bool:
        changed = self.transport.update(seconds)
        if race_result.winner(self.race) is None:
            self._since_win = 0
            return changed
        if not self._since_win:
            self.context.sound.play("win")
        is_celebrating = self._since_win < CONFETTI_SECONDS
        self._since_win += seconds
        return changed or is_celebrating

    def draw(self, ui: Ui, area: Rect) -> None:
        colours, winner = (ui.theme.thread, ui.theme.accent), race_result.winner(self.race)
        strip = self.transport.draw(ui, area, {})
        ui.button(cut(strip, "right", 70).inflate(0, 28 - strip.height), self._leave, "Leave")
        ink = None if winner is None else colours[winner]
        draw_caption(
            ui, strip, race_result.commentary(self.race), race_result.headline(self.race), ink
        )
        width = (area.width - GAP) // 2
        for side, colour in enumerate(colours):
            rect, playhead = cut(area, "left", width), self.race.lanes[side].playhead
            bar = cut(rect, "top", 28, 4)
            self._draw_choices(ui, bar, side)
            podium = cut(rect, "bottom", _PODIUM_HEIGHT, 4)
            ui.panel(podium, colour)
            contents = contents_at(playhead, self.playback.phase)
            legend = playhead.trace.algorithm.legend
            draw_maze_panel(
                ui, rect, self.boards[side], contents, self.context.document.title, legend
            )
            if side == winner:
                self._draw_win(ui, bar, rect, podium, colour)
            _draw_figures(ui, podium, playhead, colour)

    def _draw_choices(self, ui: Ui, bar: Rect, side: int) -> None:
        for name, search in SEARCHES.items():
            title = search.algorithm.title
            names = (name, self.names[1]) if side == 0 else (self.names[0], name)
            again = partial(self.context.go, modes.Race(names))
            width = int(len(title) * ui.advance(13)) + 24
            ui.button(
                cut(bar, "left", width, 4), Command(title, again, on=name == self.names[side])
            )

    def _draw_win(self, ui: Ui, bar: Rect, board: Rect, podium: Rect, colour: Colour) -> None:
        """Draw the winner's outline, confetti and crown.

        The crown goes at the left of `podium`, which shrinks to the space that is left.
        """
        for frame in board, podium:
            ui.box(frame, colour, 8, outline=4)
        draw_confetti(ui, bar, self._since_win)
        draw_headline(
            ui, "Winner", (bar.right - 8, bar.centery), min(3, bar.width / 50), colour, "midright"
        )
        hop = 6 * abs(math.sin(6 * self._since_win)) * (self._since_win < CONFETTI_SECONDS)
        plinth = cut(podium, "left", _PODIUM_HEIGHT + 10, 0)
        ui.piece("crown", (plinth.centerx + 4, plinth.centery - hop), _PODIUM_HEIGHT - 8)


def _draw_figures(ui: Ui, rect: Rect, playhead: Playhead, colour: Colour) -> None:
    """Draw a search's counts, in the colour that it has on the timeline."""
    state = playhead.state
    lost = playhead.at_end and not state.tally.found
    held = "most calls held" if playhead.trace.algorithm.holds is Holds.CALLS else "most queued"
    figures = {
        "steps": "no path" if lost else f"{state.steps:,}",
        "cells explored": f"{state.tally.explored:,}",
        held: f"{state.tally.most_held:,}",
    }
    width = rect.width // len(figures)
    for name, figure in figures.items():
        cell = cut(rect, "left", width, 0)
        ui.text(name, (cell.centerx, cell.top + 17), 12, ui.theme.faint, "center")
        ui.text(figure, (cell.centerx, cell.bottom - 22), 22, colour, "center")
