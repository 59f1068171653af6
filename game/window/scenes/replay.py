"""What all scenes that play a run have in common: time, its keys, and the bottom of the window."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from pygame import Rect

from game.jobs import Work
from game.replay.playhead import Playhead
from game.replay.trace import Trace
from game.window.panels.stage import CAPTION_HEIGHT
from game.window.panels.timeline import Timeline
from game.window.player import TOP_SPEED, Player
from game.window.scenes.scene import BAR_HEIGHT, Scene
from game.window.ui.canvas import cut
from game.window.ui.commands import Command, Commands
from game.window.ui.widgets import Ui

if TYPE_CHECKING:
    from game.window.app import App

_TIMELINE_HEIGHT = 40


class Replay(Scene):
    def __init__(self, app: App, player: Player, traces: list[Trace]) -> None:
        super().__init__(app)
        self.player, self.traces = player, traces
        self._timeline = Timeline()

    @property
    def is_recording(self) -> bool:
        return self.player.is_recording

    def leave(self) -> None:
        self.player.close()
        for trace in self.traces:
            self.app.tasks.tidy(trace.discard())

    def free_memory(self) -> None:
        for trace in self.traces:
            trace.live_calls.clear()
        self.app.watch()

    def update(self, seconds: float) -> bool:
        self.player.show_bumps = self.app.preferences.bumps
        return self.player.update(seconds)

    def commands(self) -> Commands:
        player = self.player
        begun, unfinished = player.reel.moment > 0, not player.at_end
        back, forward = (partial(self._step, by) for by in (-1, 1))
        slower, faster = (partial(self.shift_gear, by) for by in (-1, 1))
        return {
            "solve": Command("Solve", self.solve, ("Enter",)),
            "reset": Command("Reset", self.reset, ("R",)),
            "pause": Command("Pause or go on", self._pause, ("Space",)),
            "forward": Command(
                "Step forward", forward, ("Right", "PageDown"), unfinished, repeats=True
            ),
            "back": Command("Step back", back, ("Left", "PageUp"), begun, repeats=True),
            "home": Command("To the beginning", partial(self.jump, 0), ("Home",), begun),
            "end": Command("Skip to the end", self.skip, ("End",), unfinished),
            "faster": Command("Faster", faster, ("+", "="), player.speed < TOP_SPEED, repeats=True),
            "slower": Command("Slower", slower, ("-", "_"), player.speed > 1, repeats=True),
        }

    def solve(self) -> None:
        self.app.tasks.cancel()
        self.player.play()

    def reset(self) -> None:
        self.app.watch()

    def jump(self, moment: int | None) -> None:
        """None, from a search that found no such moment, is the end."""
        self.app.tasks.cancel()
        self.player.jump(self.player.reel.length if moment is None else moment)

    def skip(self) -> None:
        self.player.playing = False
        self.app.tasks.start("Skipping to the end", self.player.record(), self.jump)

    def shift_gear(self, by: int) -> None:
        self.player.shift_gear(by)

    def stepping_commands(self, playhead: Playhead) -> Commands:
        def go(find: Callable[[], Work[int | None]]) -> Callable[[], None]:
            return lambda: self.app.tasks.start("Looking ahead", find(), self.jump)

        more, inside = not playhead.at_end, bool(playhead.state.stack)
        return {
            "over": Command("Step over a call", go(playhead.step_over), ("O",), more, repeats=True),
            "out": Command(
                "Step out of this call", go(playhead.step_out), ("U",), inside, repeats=True
            ),
            "dead end": Command("Next dead end", go(playhead.next_dead_end), ("D",), more),
        }

    def draw_controls(
        self, ui: Ui, area: Rect, commands: Commands, counters: dict[str, int]
    ) -> Rect:
        """Take the controls off the bottom of `area`, and return the room for a caption."""
        bar = cut(area, "bottom", BAR_HEIGHT, 6)
        self._draw_buttons(ui, bar, commands)
        strip = cut(area, "bottom", _TIMELINE_HEIGHT, 2)
        for name, count in reversed(counters.items()):
            width = max(len(name) * ui.advance(12), max(3, len(f"{count:,}")) * ui.advance(19))
            cell = cut(strip, "right", int(width) + 6, 12)
            ui.text(name, (cell.right - 4, cell.top + 8), 12, ui.theme.faint, "midright")
            ui.text(f"{count:,}", (cell.right - 4, cell.bottom - 12), 19, anchor="midright")
        self._timeline.draw(ui, strip, self.player, self.player.stops)
        return cut(area, "bottom", CAPTION_HEIGHT, 2)

    def _draw_buttons(self, ui: Ui, bar: Rect, commands: Commands) -> None:
        unit = 44 if bar.width > 1000 else 30
        wide = 110 if bar.width > 1000 else 84
        ui.arcade_button(cut(bar, "left", wide, 4), commands["solve"], "SOLVE", lit=True)
        ui.arcade_button(cut(bar, "left", wide, 4), commands["reset"], "RESET")
        ui.arcade_button(cut(bar, "left", wide + 12, 2), commands["random"], "RANDOM")
        ui.icon_button(cut(bar, "left", 26, 2), commands["random options"], "more")
        solvable = commands["solvable"]._replace(label="solvable")
        ui.row(cut(bar, "left", 98, 2).inflate(0, -6), solvable)

        speed = self.player.speed
        words = (
            "max" if speed == TOP_SPEED else f"{speed}/s" if speed < 5000 else f"{speed // 1000}k/s"
        )
        ui.icon_button(cut(bar, "right", unit, 0), commands["faster"], "plus")
        dial = cut(bar, "right", unit + 26, 0)
        ui.text("speed", (dial.centerx, dial.top + 9), 11, ui.theme.faint, "center")
        ui.text(words, (dial.centerx, dial.bottom - 13), 14, anchor="center")
        ui.icon_button(cut(bar, "right", unit, 4), commands["slower"], "minus")

        icons = {
            "home": "first",
            "back": "back",
            "pause": "play",
            "forward": "forward",
            "end": "last",
        }
        if self.player.playing:
            icons["pause"] = "pause"
        bar.inflate_ip(len(icons) * (unit + 2) - bar.width, 0)
        for name, icon in icons.items():
            ui.icon_button(cut(bar, "left", unit, 2), commands[name], icon)

    def _pause(self) -> None:
        if self.app.tasks.current:
            self.app.tasks.cancel()
        elif self.player.playing:
            self.player.playing = False
        else:
            self.player.play()

    def _step(self, by: int) -> None:
        self.app.tasks.cancel()
        self.player.step(by)
