"""Shows a recorded search: the maze, code and stack panels, above the playback controls."""

from collections.abc import Callable
from functools import partial
from typing import Any

from pygame import Rect

from game.jobs import Work
from game.maze.lattice import WALL_BIT
from game.maze.model import Cell
from game.replay import lookahead
from game.replay.algorithm import Holds
from game.replay.playhead import Playhead
from game.replay.recording import Recording
from game.replay.trace import Trace
from game.window.board.board import BoardCommands
from game.window.context import Context
from game.window.panels.narrator import Narrator
from game.window.panels.panel import CODE, LEGEND, MARKS, MAZE, STACK, TREE, VARIABLES, PanelOptions
from game.window.panels.playback import Playback, speed_to_last
from game.window.scenes.parts.presenting import hides_controls, text_zoom
from game.window.scenes.parts.shared_commands import SharedCommands
from game.window.scenes.parts.transport import Transport, TransportCommands
from game.window.ui.commands import Command, CommandSet, Group
from game.window.ui.widgets import Ui

_USUAL_SECONDS = 40  # that a run takes at its starting speed
_MOMENTS_A_CELL = 5


class RunView:
    mouse_help = (
        "Click a cell or a line of code to run to it, and a call to see its variables. The wheel "
        "zooms, and dragging pans or moves a divider. A clicker's PageDown and PageUp step too."
    )

    def __init__(
        self, context: Context, recording: Recording[Any], speed: int | None = None
    ) -> None:
        """Set up the view of a recording, to be played at `speed`.

        With no `speed`, the view uses the speed that the user chose, or one that suits the maze.
        """
        self._context, self.playhead = context, Playhead(recording)
        trace = recording.trace
        self.playback = Playback(
            self.playhead, speed or context.document.speed or _usual_speed(trace)
        )
        self.transport = Transport(context, self.playback, [recording])
        self.transport.on_step = self._step
        if not speed:
            self.transport.on_speed = partial(setattr, context.document, "speed")
        self.has_stack = trace.algorithm.holds in (Holds.CALLS, Holds.WALK)
        self.end_sound = ""  # for a recording that has no result to tell by
        self._narrator = Narrator(self.playhead, self.playback)
        self._moment_heard = 0
        self._told_of_budget = False

    @property
    def caption(self) -> str:
        return self._narrator.caption

    def commands(self) -> list[Command]:
        trace = self.playhead.trace
        return [
            *TransportCommands(self.transport),
            *(LineCommands(self) if trace.algorithm.listing else ()),
            *(StepCommands(self) if self.has_stack else ()),
            *(BoardCommands(self._context.panels.board) if trace.ground else ()),
        ]

    def update(self, seconds: float) -> bool:
        changed, playhead = self.transport.update(seconds), self.playhead
        self._narrator.update(seconds)
        changed |= self._context.panels.update(playhead)
        if playhead.moment != self._moment_heard:
            self._moment_heard = playhead.moment
            if playhead.at_end and not playhead.trace.algorithm.builds:
                usual = "win" if playhead.recording.result else "lose"
                self._context.sound.play(self.end_sound or usual)
            else:
                self._context.sound.play_event(playhead.state)
        return changed

    def options(self, title: str) -> PanelOptions:
        """Make the usual options for the panels, which a scene may change before it draws."""
        context, preferences, trace = self._context, self._context.preferences, self.playhead.trace
        chosen = {name for name in (CODE, STACK, TREE, MARKS) if getattr(preferences, name)}
        shown = {*chosen, VARIABLES, LEGEND}
        options = PanelOptions(title, shown, self.playback.phase, text_zoom(context))
        options.on_click[TREE] = self.transport.jump
        if self.transport.is_ready:
            options.on_click[CODE] = self.go_to_line
        if hides_controls(context):
            return options
        shared, buttons = SharedCommands(context), options.buttons
        if len(context.document.mazes) > 1 and not trace.algorithm.builds:
            buttons[MAZE] = {"forward": shared.next_page, "back": shared.previous_page}
        stepping = {}
        if self.playhead.step and not self.playback.playing:  # the time for a closer look
            lines, steps = LineCommands(self), StepCommands(self)
            buttons[CODE] = {"Line back": lines.back, "Next line": lines.forward}
            if self.has_stack:
                stepping = {"Step over": steps.over, "Step out": steps.out}
                if trace.ground.is_maze:
                    stepping["Next dead end"] = steps.dead_end
        swap = shared.tree._replace(on=None)
        buttons[STACK], buttons[TREE] = stepping, stepping | {"Stack": swap}
        if self.playhead.step and trace.ground and trace.has_tree:
            stepping["Tree"] = swap
        return options

    def draw(self, ui: Ui, area: Rect, options: PanelOptions) -> Rect:
        """Draw the panels and controls in `area`. Return the strip that is left for a caption."""
        strip = self.transport.draw(ui, area, self._counters())
        self._context.panels.draw(ui, area, self.playhead, options)
        return strip

    def go_to(self, moment: Work[int | None]) -> None:
        self._context.tasks.start("Looking ahead", moment, self.transport.jump)

    def step_line(self, by: int) -> None:
        self._go_to_step(self.playhead.step + by)
        if not self.playhead.has_detail and not self._told_of_budget:
            self._told_of_budget, calls = True, len(self.playhead.trace.detail.functions) - 1
            self._context.tell(
                f"Lines and variables are kept for the first {calls:,} calls of this run. "
                "From there on, a step is a call or a return."
            )

    def go_to_line(self, number: int) -> None:
        listing = self.playhead.trace.algorithm.listing
        assert listing
        line = listing.locate(number)[1]

        def go(step: int | None) -> None:
            if step is not None:
                self._go_to_step(step)
            elif self.playhead.trace.detail.is_cut_short:
                self._context.tell(f"Line {line} does not come again in what is kept of this run.")
            else:
                self._context.tell(f"Line {line} does not run from here on.")

        found = lookahead.next_run_of(self.playhead, number)
        self._context.tasks.start(f"Running to line {line}", found, go)

    def go_to_cell(self, cell: Cell) -> None:
        def go(moment: int | None) -> None:
            if moment is None:
                self._context.tell(f"The search never enters {cell}.")
            else:
                self.transport.jump(moment)

        if not self.playhead.state.tiles[self.playhead.trace.lattice.index(*cell)] & WALL_BIT:
            self._context.tasks.start(
                f"Looking for {cell}", lookahead.first_entry(self.playhead, cell), go
            )

    def _step(self, by: int) -> None:
        if by < 0 and not self.playhead.at_event:  # back to where these lines began
            self._go_to_step(self.playhead.trace.detail.step_of(self.playhead.moment))
        else:
            self.transport.step(by)

    def _go_to_step(self, step: int) -> None:
        self.transport.jump(self.playhead.moment)  # which pauses, and starts the recording
        self.playhead.seek_step(step)

    def _counters(self) -> dict[str, int]:
        state = self.playhead.state
        if self.playhead.trace.algorithm.builds:
            return {"depth": state.held} if self.has_stack else {}
        if self.has_stack and not self.playhead.trace.ground.is_maze:
            return {"depth": state.held, "calls": state.tally.calls}
        if self.has_stack:
            return {"steps": state.steps, "depth": state.held, "calls": state.tally.calls}
        if self.playhead.trace.algorithm.is_students:
            waiting = {"waiting": state.held} if self.playhead.knows_what_waits else {}
            return waiting | {"seen": state.tally.explored}
        return {"steps": state.steps, "queue": state.held, "explored": state.tally.explored}


class LineCommands(CommandSet):
    def __init__(self, view: RunView) -> None:
        playhead, step = view.playhead, partial(Command, group=Group.STEP, repeats=True)
        more = not playhead.complete or playhead.step < playhead.last_step
        forward, back = (partial(view.step_line, by) for by in (1, -1))
        self.forward = step("Next line", forward, ("Down", "."), view.transport.is_ready and more)
        self.back = step("One line back", back, ("Up", ","), playhead.step > 0)


class StepCommands(CommandSet):
    def __init__(self, view: RunView) -> None:
        def go(find: Callable[[Playhead], lookahead.Found]) -> Callable[[], None]:
            return lambda: view.go_to(find(view.playhead))

        playhead, step = view.playhead, partial(Command, group=Group.STEP, repeats=True)
        more, inside = view.transport.is_ready and not playhead.at_end, bool(playhead.state.stack)
        self.over = step("Step over a call", go(lookahead.step_over), ("O",), more)
        self.out = step("Step out of this call", go(lookahead.step_out), ("U",), inside)
        self.dead_end = step("Next dead end", go(lookahead.next_dead_end), ("D",), more)


def _usual_speed(trace: Trace) -> int:
    moments = _MOMENTS_A_CELL * trace.ground.passages
    seconds = _USUAL_SECONDS + moments**0.5 / 20  # a larger maze is worth a longer look
    return speed_to_last(moments, seconds)
