"""The playback controls: their keys, the timeline and the bottom row of buttons."""

from collections.abc import Callable
from functools import partial
from typing import Any

from pygame import Rect

from game.replay.recording import Recording
from game.window.context import Context, modes
from game.window.panels.caption_panel import CAPTION_HEIGHT
from game.window.panels.playback import TOP_SPEED, Playback
from game.window.panels.timeline import Timeline
from game.window.scenes.parts.presenting import hides_controls
from game.window.scenes.parts.shared_commands import SharedCommands
from game.window.ui.canvas import cut
from game.window.ui.commands import Command, CommandSet, Group, choice
from game.window.ui.widgets import BAR_HEIGHT, Ui

_PRESENTING_HEIGHT = 76
_OURS = "our solver"


class Transport:
    """The playback controls, such as Solve, Reset and Step.

    A scene changes what a control does by setting an attribute such as `on_reset`.
    """

    def __init__(
        self, context: Context, playback: Playback, recordings: list[Recording[Any]]
    ) -> None:
        self._context, self.playback, self._recordings = context, playback, recordings
        self.is_ready = True  # or else there is no run to move through yet
        self.on_solve: Callable[[], object] = self.play
        self.on_reset: Callable[[], object] = partial(context.go, modes.Watch())
        self.on_end: Callable[[], object] = self.skip
        self.on_step: Callable[[int], object] = self.step
        self.on_speed: Callable[[int], object] = lambda speed: None
        self._timeline = Timeline()

    def close(self) -> None:
        self.playback.close()
        for recording in self._recordings:
            self._context.tasks.tidy(recording.discard())

    def free_memory(self) -> None:
        for recording in self._recordings:
            recording.drop()
        self._context.go(modes.Watch())

    def update(self, seconds: float) -> bool:
        self.playback.show_bumps = self._context.preferences.bumps
        return self.playback.update(seconds)

    def play(self) -> None:
        self._context.tasks.cancel()
        self.playback.play()

    def pause(self) -> None:
        if self._context.tasks.current:
            self._context.tasks.cancel()
        elif self.playback.playing:
            self.playback.playing = False
        elif self.is_ready:
            self.playback.play()

    def step(self, by: int) -> None:
        self._context.tasks.cancel()
        self.playback.step(by)

    def jump(self, moment: int | None) -> None:
        """Jump to a moment of the search and pause there. None means its end."""
        self._context.tasks.cancel()
        self.playback.jump(self.playback.run.length if moment is None else moment)

    def skip(self) -> None:
        self.playback.playing = False
        self._context.tasks.start("Skipping to the end", self.playback.record(), self.jump)

    def shift_gear(self, by: int) -> None:
        self.playback.shift_gear(by)
        self.on_speed(self.playback.speed)

    def draw(self, ui: Ui, area: Rect, counters: dict[str, int]) -> Rect:
        """Draw the controls at the bottom of `area`, and return the rectangle for the caption.

        `area` shrinks to the space above them.
        """
        context = self._context
        if context.preferences.presenting:  # the caption gives way, so that no panel moves
            strip = cut(area, "bottom", _PRESENTING_HEIGHT, 2)
            if hides_controls(context):
                if not self.playback.run.moment:  # the caption says to press it
                    self._draw_solve(ui, cut(strip, "left", 130).inflate(0, -24))
                return strip
            self._draw_bar(ui, cut(strip, "bottom", BAR_HEIGHT, 0))
        else:
            self._draw_bar(ui, cut(area, "bottom", BAR_HEIGHT, 2))
            strip = cut(area, "bottom", CAPTION_HEIGHT, 2)
        if self.playback.run.moment:
            _draw_counters(ui, strip, counters)
        return strip

    def _draw_solve(self, ui: Ui, rect: Rect) -> None:
        """Draw the Solve button, highlighted if it is the button that Enter presses."""
        solve = TransportCommands(self).solve
        on_enter = next(each for each in self._context.scene.commands() if "Enter" in each.keys)
        ui.arcade_button(rect, solve, "SOLVE", lit=on_enter.label == solve.label)

    def _draw_bar(self, ui: Ui, bar: Rect) -> None:
        commands, shared = TransportCommands(self), SharedCommands(self._context)
        unit, wide, gap = (38, 96, 14) if bar.width > 1100 else (30, 80, 8)
        self._draw_solve(ui, cut(bar, "left", wide + 4, 4))
        if isinstance(self._context.mode, modes.Watch):
            _draw_solver_switch(ui, bar, self._context)
        ui.arcade_button(cut(bar, "left", wide, 4), commands.reset, "RESET")
        if self._context.preferences.presenting:
            ui.button(cut(bar, "right", 60, 4), shared.present._replace(on=None), "Leave")
            ui.button(cut(bar, "right", 54, gap), shared.help, "More")
        else:
            ui.arcade_button(cut(bar, "left", wide + 14, 4), shared.random, "RANDOM")
        cut(bar, "left", gap - 4, 0)
        icons = {
            "first": commands.home,
            "back": commands.back,
            "pause" if self.playback.playing else "play": commands.pause,
            "forward": commands.forward,
            "last": commands.end,
        }
        for icon, command in icons.items():
            ui.icon_button(cut(bar, "left", unit, 2), command, icon)
        cut(bar, "left", 4, 0)
        ui.icon_button(cut(bar, "right", 30, 0), commands.faster, "plus")
        dial = cut(bar, "right", 58, 0)
        ui.text("speed", (dial.centerx, dial.top + 9), 11, ui.theme.faint, "center")
        ui.text(
            _in_words(self.playback.speed), (dial.centerx, dial.bottom - 13), 14, anchor="center"
        )
        ui.icon_button(cut(bar, "right", 30, gap), commands.slower, "minus")
        self._timeline.draw(ui, bar, self.playback, self.playback.stops)


def _draw_solver_switch(ui: Ui, bar: Rect, context: Context) -> None:
    """Draw the switch between the student's program and our solver, if there is a program."""
    document = context.document
    if not (student := document.student or document.student_aside):
        return

    def use_ours() -> None:
        document.set_student_aside()
        context.go(modes.Watch())

    def use_theirs() -> None:
        document.student = student
        context.go(modes.Watch())

    width = min(max(len(student.name), len(_OURS)) * ui.advance(13) + 34, bar.width / 6)
    rect = cut(bar, "left", int(width), 6)
    top = cut(rect, "top", rect.height // 2, 0)
    ui.row(top, choice(student.name, use_theirs, chosen=bool(document.student)))
    ui.row(rect, choice(_OURS, use_ours, chosen=not document.student))


def _in_words(speed: int) -> str:
    return "max" if speed == TOP_SPEED else f"{speed}/s" if speed < 5000 else f"{speed // 1000}k/s"


def _draw_counters(ui: Ui, strip: Rect, counters: dict[str, int]) -> None:
    """Draw the counters at the right of `strip`, and shrink `strip` to the space that is left."""
    for name, count in reversed(counters.items()):
        width = max(len(name) * ui.advance(11), max(3, len(f"{count:,}")) * ui.advance(17))
        right = cut(strip, "right", int(width) + 4, 12).right - 4
        ui.text(name, (right, strip.centery - 10), 11, ui.theme.faint, "midright")
        ui.text(f"{count:,}", (right, strip.centery + 7), 17, anchor="midright")


class TransportCommands(CommandSet):
    def __init__(self, transport: Transport) -> None:
        playback, speed = transport.playback, transport.playback.speed
        begun, more = playback.run.moment > 0, transport.is_ready and not playback.at_end
        back, forward = (partial(transport.on_step, by) for by in (-1, 1))
        slower, faster = (partial(transport.shift_gear, by) for by in (-1, 1))
        run, step = partial(Command, group=Group.RUN), partial(Command, group=Group.STEP)
        self.solve = run("Solve", transport.on_solve, ("Enter",))
        self.reset = run("Reset", transport.on_reset, ("R",))
        self.pause = run("Pause or go on", transport.pause, ("Space",))
        self.home = run("To the beginning", partial(transport.jump, 0), ("Home",), begun)
        self.end = run("Skip to the end", transport.on_end, ("End",), transport.is_ready)
        self.faster = run("Faster", faster, ("+", "="), speed < TOP_SPEED, repeats=True)
        self.slower = run("Slower", slower, ("-", "_"), speed > 1, repeats=True)
        self.forward = step("Step forward", forward, ("Right", "PageDown"), more, repeats=True)
        self.back = step("Step back", back, ("Left", "PageUp"), begun, repeats=True)
