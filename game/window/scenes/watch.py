"""The main scene: one search on one maze, ours or a student's."""

from __future__ import annotations

from functools import partial
from itertools import permutations
from typing import TYPE_CHECKING

from pygame import Rect

from game.coach.student import STUDENT
from game.jobs import Job, Work
from game.maze.directions import COMPASS
from game.maze.model import Cell, Maze
from game.replay.playhead import Playhead
from game.replay.trace import Trace
from game.replay.tracing import trace_search
from game.search.algorithms import QUEUE_SEARCHES, RECURSIVE, TITLES, shortest_path, solve
from game.search.solution import Solution
from game.window import saving
from game.window.board.scenery import guide_for
from game.window.panels.captions import caption, headline, steps_in_words
from game.window.panels.stage import Staging, draw_caption
from game.window.player import Player, speed_to_last
from game.window.scenes.replay import Replay
from game.window.ui.canvas import cut
from game.window.ui.commands import Command, Commands, choice
from game.window.ui.dialog import Column, Dialog
from game.window.ui.widgets import Ui

if TYPE_CHECKING:
    from game.window.app import App

_USUAL_SECONDS = 40  # that a run takes at its starting speed
_MOMENTS_A_CELL = 5
_QUICK_TO_SOLVE = 2500  # cells


class Watch(Replay):
    mouse_help = (
        "The wheel zooms, dragging pans, and a click on a cell jumps to the call that first "
        "entered it. A clicker's PageDown and PageUp step too."
    )

    def __init__(self, app: App, trace: Trace | None = None) -> None:
        desk = app.desk
        trace = trace or trace_search(desk.maze, desk.algorithm, desk.order)
        moments = _MOMENTS_A_CELL * trace.passages
        self.playhead = Playhead(trace)
        seconds = _USUAL_SECONDS + moments**0.5 / 20  # a larger maze is worth a longer look
        player = Player(self.playhead, desk.speed or speed_to_last(moments, seconds))
        super().__init__(app, player, [trace])
        self._shortest = Job(_shortest_with_guide(trace.maze))
        self._reported = False
        self._moment_heard = 0

    def enter(self) -> None:
        self.app.stage.board.on_click = self._go_to_cell

    def commands(self) -> Commands:
        liked, is_ours = self.app.preferences, self.playhead.trace.name != STUDENT

        def flip_shortest() -> None:
            liked.shortest = not liked.shortest

        return {
            **super().commands(),
            **(self.stepping_commands(self.playhead) if not self._has_queue else {}),
            **self.app.stage.board.commands(),
            "order": Command("Order of directions", self._ask_for_order, ("W",), is_ours),
            "shortest": Command("Shortest path", flip_shortest, ("S",), on=liked.shortest),
            "export": Command(
                "Export a picture", partial(saving.export, self.app, self.playhead), ("Ctrl+E",)
            ),
        }

    def shift_gear(self, by: int) -> None:
        super().shift_gear(by)
        self.app.desk.speed = self.player.speed

    def solve(self) -> None:
        self._reported = False
        super().solve()

    def update(self, seconds: float) -> bool:
        changed = super().update(seconds)
        app, playhead = self.app, self.playhead
        solution = playhead.trace.solution if playhead.at_end else None
        if playhead.moment != self._moment_heard:
            self._moment_heard = playhead.moment
            if solution is None:
                app.sound.play_event(playhead.state)
            else:
                app.sound.play("win" if solution else "lose")
        if solution is not None and not self._reported:
            self._reported = True
            self.report(solution)
        if (solution or app.preferences.shortest) and not self._shortest.done:
            changed |= self._shortest.run(0.006)
        return changed

    def report(self, solution: Solution) -> None:
        self.app.report(self.app.desk.title, solution, None)

    def draw(self, ui: Ui, area: Rect, commands: Commands) -> None:
        state = self.playhead.state
        counters = {"steps": state.steps, "depth": state.held, "calls": state.tally.calls}
        if self._has_queue:
            counters = {"steps": state.steps, "queue": state.held, "explored": state.tally.explored}
        self.draw_caption(ui, self.draw_controls(ui, area, commands, counters), commands)
        self.app.stage.draw(ui, area, self.playhead, self.staging(commands))

    def staging(self, commands: Commands) -> Staging:
        desk, liked, trace = self.app.desk, self.app.preferences, self.playhead.trace
        staging = Staging(desk.title, liked.code, liked.stack, self.player.phase)
        if self._has_queue:
            staging.title += f", {TITLES[trace.name]}"
        if liked.shortest and self._shortest.done:
            staging.guide = self._shortest.result[1]
        if len(desk.mazes) > 1:
            staging.maze_buttons = [("forward", commands["next"]), ("back", commands["previous"])]
        words = {"order": trace.order, "over": "Over", "out": "Out", "dead end": "Dead end"}
        if trace.name == STUDENT:
            del words["order"]
        staging.stack_buttons = {w: commands[name] for name, w in words.items() if name in commands}
        return staging

    def draw_caption(self, ui: Ui, rect: Rect, commands: Commands) -> None:
        solution = self.playhead.trace.solution
        if not self.playhead.moment:
            draw_caption(ui, rect, f"{caption(self.playhead)} Press Solve.")
        elif solution is None or not self.playhead.at_end:
            draw_caption(ui, rect, caption(self.playhead))
        elif not solution:
            words = f"Every cell within reach has been explored: {solution.explored:,} in all."
            draw_caption(ui, rect, words, headline(solution), ui.theme.dead)
        else:
            words = ""
            if self._shortest.done:
                least = self._shortest.result[0].steps or 0
                words = "No path is shorter."
                if least != solution.steps:
                    words = f"The shortest path has {steps_in_words(least)}."
                    ui.button(cut(rect, "right", 120).inflate(0, -18), commands["shortest"])
            draw_caption(ui, rect, words, headline(solution), ui.theme.path)

    @property
    def _has_queue(self) -> bool:
        return self.playhead.trace.name in QUEUE_SEARCHES

    def _go_to_cell(self, cell: Cell) -> None:
        def go(moment: int | None) -> None:
            if moment is None:
                self.app.tell(f"The search never enters {cell}.")
            else:
                self.jump(moment)

        if not self.playhead.trace.maze.is_wall(cell):
            self.app.tasks.start(f"Looking for {cell}", self.playhead.first_entry(cell), go)

    def _ask_for_order(self) -> None:
        app, desk = self.app, self.app.desk

        def choose(order: str) -> None:
            desk.order, was_at_end = order, self.playhead.at_end
            app.dialog = None
            app.watch()
            if was_at_end:  # so that the two results can be compared
                app.commands()["end"].action()

        def row(order: str) -> Command:
            label = order
            if desk.maze.rows * desk.maze.cols <= _QUICK_TO_SOLVE and desk.algorithm == RECURSIVE:
                found = solve(desk.maze, RECURSIVE, order)
                label += f" {found.calls:>3} calls" + (f", {found.steps} steps" if found else "")
            return choice(label, partial(choose, order), order == desk.order)

        rows: Column = [row("".join(order)) for order in permutations(COMPASS)]
        message = "The order in which north, south, east and west are tried."
        app.ask(Dialog("Order", message, lambda: [rows[:8], rows[8:16], rows[16:]]))


def _shortest_with_guide(maze: Maze) -> Work[tuple[Solution, bytearray]]:
    shortest = yield from shortest_path(maze)
    return shortest, (yield from guide_for(shortest))
