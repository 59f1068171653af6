"""The main screen, on which the user watches one of our algorithms solve the open maze."""

from functools import partial

from pygame import Rect

from game.maze.directions import COMPASS, NAMES
from game.replay.playhead import Playhead
from game.replay.searching import SEARCHES
from game.search.solution import Solution
from game.window.context import Context, Scene, modes
from game.window.dialogs.order import ask_for_order
from game.window.scenes.parts.outcome import Outcome
from game.window.scenes.parts.run_view import RunView
from game.window.ui.commands import Command, Group
from game.window.ui.widgets import Ui


class WatchScene(Scene):
    mouse_help = RunView.mouse_help

    def __init__(self, context: Context, mode: modes.Watch) -> None:
        self.context, self._mode, document = context, mode, context.document
        self.view = RunView(
            context, SEARCHES[document.algorithm].record(document.maze, document.order)
        )
        self.view.transport.on_solve = self._solve
        self._outcome = Outcome(
            self.view.playhead, document.maze, context.preferences, self._report
        )

    @property
    def is_recording(self) -> bool:
        return self.view.playback.is_recording

    @property
    def exportable(self) -> Playhead:
        return self.view.playhead

    def enter(self) -> None:
        self.context.panels.board.on_click = self.view.go_to_cell
        if self._mode.playing:
            self._solve()
        if self._mode.at_end:
            self.view.transport.skip()

    def leave(self) -> None:
        self.view.transport.close()

    def free_memory(self) -> None:
        self.view.transport.free_memory()

    def commands(self) -> list[Command]:
        return [*self.view.commands(), self._order_command(), self._outcome.command]

    def update(self, seconds: float) -> bool:
        return self.view.update(seconds) | self._outcome.update()

    def draw(self, ui: Ui, area: Rect) -> None:
        document = self.context.document
        options = self.view.options(document.title)
        if not self.view.has_stack:
            options.title += f", {self.view.playhead.trace.algorithm.title}"
        options.guide = self._outcome.guide
        if document.order != COMPASS:
            options.title += f", trying {', '.join(NAMES[letter] for letter in document.order)}"
        self._outcome.draw_caption(ui, self.view.draw(ui, area, options), self.view.caption)

    def _order_command(self) -> Command:
        ask = partial(ask_for_order, self.context, self.view.playhead.at_end)
        return Command("Order of directions", ask, ("W",), group=Group.SEARCH)

    def _solve(self) -> None:
        self._outcome.reported = False
        self.view.transport.play()

    def _report(self, solution: Solution) -> None:
        self.context.report(self.context.document.title, solution)
