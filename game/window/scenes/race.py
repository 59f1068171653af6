"""Two searches side by side."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from pygame import Rect

from game.replay.playhead import Playhead
from game.replay.race import Race
from game.replay.tracing import trace_search
from game.search.algorithms import RECURSIVE, TITLES
from game.window.board.board import Board
from game.window.board.scenery import scenery_at
from game.window.panels.maze_panel import draw_maze_panel
from game.window.panels.stage import draw_caption, legend_for
from game.window.player import Player, speed_to_last
from game.window.scenes.replay import Replay
from game.window.theme import Colour
from game.window.ui.canvas import GAP, cut
from game.window.ui.commands import Command, Commands
from game.window.ui.widgets import Ui

if TYPE_CHECKING:
    from game.window.app import App

_USUAL_SECONDS = 15


class RaceView(Replay):
    def __init__(self, app: App, names: tuple[str, ...] = ()) -> None:
        desk = app.desk
        self.names = names or (RECURSIVE, "bfs" if desk.algorithm == RECURSIVE else desk.algorithm)
        traces = [trace_search(desk.maze, name, desk.order) for name in self.names]
        self.race, self.boards = Race(traces), [Board() for _ in traces]
        speed = speed_to_last(traces[0].passages, _USUAL_SECONDS, least=8)
        super().__init__(app, Player(self.race, speed), traces)

    def enter(self) -> None:
        self.player.play()

    def commands(self) -> Commands:
        return super().commands() | {
            "race": Command("Leave the race", self._leave, ("Esc", "A"), on=True)
        }

    def reset(self) -> None:
        self.jump(0)

    def draw(self, ui: Ui, area: Rect, commands: Commands) -> None:
        strip = self.draw_controls(ui, area, commands, {})
        ui.button(
            cut(strip, "right", 70).inflate(0, -18), commands["race"]._replace(on=None), "Leave"
        )
        draw_caption(ui, strip, self._verdict())
        width = (area.width - GAP) // 2
        for side, colour in enumerate((ui.theme.thread, ui.theme.accent)):
            rect, playhead = cut(area, "left", width), self.race.lanes[side].playhead
            self._draw_choices(ui, cut(rect, "top", 28, 4), side)
            _draw_score(ui, cut(rect, "bottom", 48, 4), playhead, colour)
            scenery, title = scenery_at(playhead, self.player.phase), self.app.desk.title
            draw_maze_panel(ui, rect, self.boards[side], scenery, title, legend_for(playhead))

    def _draw_choices(self, ui: Ui, bar: Rect, side: int) -> None:
        for name, title in TITLES.items():
            names = (name, self.names[1]) if side == 0 else (self.names[0], name)
            again = partial(self.app.show, partial(RaceView, names=names))
            width = int(len(title) * ui.advance(13)) + 24
            ui.button(
                cut(bar, "left", width, 4), Command(title, again, on=name == self.names[side])
            )

    def _leave(self) -> None:
        self.app.dialog = None
        self.app.watch()

    def _verdict(self) -> str:
        if not self.player.at_end:
            return "Each explores one cell a tick."
        left, right = (lane.playhead.state for lane in self.race.lanes)
        if not left.tally.found:
            return "No path. To be sure of that, both had to explore every cell within reach."
        sentences = []
        for (ours, theirs), won, tied in (
            ((left.steps, right.steps), "finds the shorter path", "The paths are equally long"),
            ((left.tally.explored, right.tally.explored), "explores less", "Both explore as much"),
            ((left.tally.most_held, right.tally.most_held), "needs less memory", "Memory is even"),
        ):
            sentences.append(
                tied if ours == theirs else f"{TITLES[self.names[theirs < ours]]} {won}"
            )
        return ". ".join(sentences) + "."


def _draw_score(ui: Ui, rect: Rect, playhead: Playhead, colour: Colour) -> None:
    """In the colour that the lane has on the timeline."""
    ui.panel(rect, colour)
    state = playhead.state
    lost = playhead.at_end and not state.tally.found
    held = "most calls held" if playhead.trace.name == RECURSIVE else "most queued"
    figures = {
        "steps": "no path" if lost else f"{state.steps:,}",
        "cells explored": f"{state.tally.explored:,}",
        held: f"{state.tally.most_held:,}",
    }
    width = rect.width // len(figures)
    for name, figure in figures.items():
        cell = cut(rect, "left", width, 0)
        ui.text(name, (cell.centerx, cell.top + 13), 12, ui.theme.faint, "center")
        ui.text(figure, (cell.centerx, cell.bottom - 16), 19, colour, "center")
