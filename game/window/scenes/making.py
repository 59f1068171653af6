"""Watching a maze being generated."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from pygame import Rect

from game.generate.recipe import CLASSIC, Recipe
from game.replay.playhead import Playhead
from game.replay.trace import Trace
from game.window.panels.captions import caption
from game.window.panels.stage import Staging, draw_caption
from game.window.player import Player, speed_to_last
from game.window.scenes.replay import Replay
from game.window.ui.canvas import cut
from game.window.ui.commands import Commands
from game.window.ui.widgets import Ui

if TYPE_CHECKING:
    from game.window.app import App

# About how many moments a tile takes, and how many seconds the whole should last.
_PACES = {CLASSIC: (0.6, 0.3), "wilson": (4, 15)}
_USUAL_PACE = 1.2, 15
_WITH_A_STACK = "backtracker", "division", "wilson"


class Making(Replay):
    """When the run plays to its end, the new maze goes on the desk."""

    def __init__(self, app: App, recipe: Recipe, trace: Trace) -> None:
        self.recipe, self.playhead = recipe, Playhead(trace)
        moments, seconds = _PACES.get(recipe.style, _USUAL_PACE)
        speed = speed_to_last(int(moments * trace.maze.rows * trace.maze.cols), seconds)
        super().__init__(app, Player(self.playhead, speed), [trace])

    def enter(self) -> None:
        self.app.stage.board.camera.fit()
        self.player.play()

    def commands(self) -> Commands:
        commands = super().commands() | self.app.stage.board.commands()
        if self.recipe.style in _WITH_A_STACK:
            stepping = self.stepping_commands(self.playhead)
            commands |= {name: stepping[name] for name in ("over", "out")}
        commands["end"] = commands["end"]._replace(enabled=True)
        return commands

    def when_maze_is_ready(self, action: Callable[[], object]) -> None:
        def go_on(_: None) -> None:
            self._deliver()
            action()

        self.player.playing = False
        self.app.tasks.start("Finishing the maze", self.player.record(), go_on)

    def solve(self) -> None:
        self.when_maze_is_ready(lambda: self.app.commands()["solve"].action())

    def reset(self) -> None:
        """On to the unsolved maze; or, for a second press while that takes time, back."""
        if self.app.tasks.current:
            self.app.watch()
        else:
            self.skip()

    def skip(self) -> None:
        self.when_maze_is_ready(lambda: None)

    def update(self, seconds: float) -> bool:
        was_playing, before = self.player.playing, self.playhead.moment
        changed = super().update(seconds)
        if self.playhead.moment != before:
            self.app.sound.play_event(self.playhead.state)
        if was_playing and self.player.at_end:
            self._deliver()
        return changed

    def draw(self, ui: Ui, area: Rect, commands: Commands) -> None:
        state, liked = self.playhead.state, self.app.preferences
        has_stack = self.recipe.style in _WITH_A_STACK
        rect = self.draw_controls(ui, area, commands, {"depth": state.held} if has_stack else {})
        ui.button(cut(rect, "right", 80).inflate(0, -18), commands["end"], "Skip")
        draw_caption(ui, rect, caption(self.playhead))
        staging = Staging(f"Generating: {self.recipe}", liked.code, liked.stack, self.player.phase)
        staging.stack = liked.stack and (has_stack or self.recipe.style == CLASSIC)
        staging.stack_buttons = {n.title(): commands[n] for n in ("over", "out") if n in commands}
        self.app.stage.draw(ui, area, self.playhead, staging)

    def _deliver(self) -> None:
        assert self.playhead.trace.solution is not None
        self.app.desk.open(str(self.recipe), [self.playhead.trace.solution.maze])
        self.app.watch()
