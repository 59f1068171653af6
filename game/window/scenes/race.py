"""Two searches side by side."""

from functools import partial

from pygame import Rect

from game.replay.algorithm import Holds
from game.replay.playhead import Playhead
from game.replay.race import Race
from game.replay.searching import SEARCHES
from game.search.algorithms import RECURSIVE
from game.window.board.board import Board
from game.window.board.contents import contents_at
from game.window.context import Context, Scene, places
from game.window.panels.caption_panel import draw_caption
from game.window.panels.maze_panel import draw_maze_panel
from game.window.panels.playback import Playback, speed_to_last
from game.window.scenes.parts.transport import Transport, TransportCommands
from game.window.ui.canvas import GAP, cut
from game.window.ui.commands import Command
from game.window.ui.theme import Colour
from game.window.ui.widgets import Ui

_USUAL_SECONDS = 15


class RaceView(Scene):
    def __init__(self, context: Context, place: places.Race) -> None:
        self.context, document = context, context.document
        rival = "bfs" if document.algorithm == RECURSIVE else document.algorithm
        self.names = place.algorithms or (RECURSIVE, rival)
        recordings = [SEARCHES[name].record(document.maze, document.order) for name in self.names]
        self.race, self.boards = Race(recordings), [Board() for _ in recordings]
        speed = speed_to_last(recordings[0].trace.ground.passages, _USUAL_SECONDS, least=8)
        self.playback = Playback(self.race, speed)
        self.transport = Transport(context, self.playback, recordings)
        self.transport.on_reset = partial(self.transport.jump, 0)
        self._leave = Command("Leave the race", partial(context.go, places.Watch()), ("Esc",))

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
        return self.transport.update(seconds)

    def draw(self, ui: Ui, area: Rect) -> None:
        strip = self.transport.draw(ui, area, {})
        ui.button(cut(strip, "right", 70).inflate(0, -18), self._leave, "Leave")
        draw_caption(ui, strip, self._verdict())
        width = (area.width - GAP) // 2
        for side, colour in enumerate((ui.theme.thread, ui.theme.accent)):
            rect, playhead = cut(area, "left", width), self.race.lanes[side].playhead
            self._draw_choices(ui, cut(rect, "top", 28, 4), side)
            _draw_score(ui, cut(rect, "bottom", 48, 4), playhead, colour)
            contents, title = (
                contents_at(playhead, self.playback.phase),
                self.context.document.title,
            )
            draw_maze_panel(
                ui, rect, self.boards[side], contents, title, playhead.trace.algorithm.legend
            )

    def _draw_choices(self, ui: Ui, bar: Rect, side: int) -> None:
        for name, search in SEARCHES.items():
            title = search.algorithm.title
            names = (name, self.names[1]) if side == 0 else (self.names[0], name)
            again = partial(self.context.go, places.Race(names))
            width = int(len(title) * ui.advance(13)) + 24
            ui.button(
                cut(bar, "left", width, 4), Command(title, again, on=name == self.names[side])
            )

    def _verdict(self) -> str:
        if not self.playback.at_end:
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
                tied
                if ours == theirs
                else f"{SEARCHES[self.names[theirs < ours]].algorithm.title} {won}"
            )
        return ". ".join(sentences) + "."


def _draw_score(ui: Ui, rect: Rect, playhead: Playhead, colour: Colour) -> None:
    """In the colour that the lane has on the timeline."""
    ui.panel(rect, colour)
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
        ui.text(name, (cell.centerx, cell.top + 13), 12, ui.theme.faint, "center")
        ui.text(figure, (cell.centerx, cell.bottom - 16), 19, colour, "center")
