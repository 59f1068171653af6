"""One run of a student's recursion on the screen, with what was found in it."""

from contextlib import suppress
from functools import partial

from pygame import Rect

from game.coach.diagnosis.findings import Finding
from game.coach.diagnosis.run import Run
from game.jobs import Work
from game.maze.errors import MazeError
from game.maze.model import Maze
from game.window.context import Context
from game.window.panels.caption_panel import draw_caption
from game.window.panels.captions import steps_in_words
from game.window.panels.findings import Note
from game.window.panels.panel import PanelOptions
from game.window.panels.playback import speed_to_last
from game.window.scenes.parts.outcome import Outcome
from game.window.scenes.parts.run_view import RunView
from game.window.ui.canvas import cut
from game.window.ui.commands import Command
from game.window.ui.theme import Colour, Theme
from game.window.ui.widgets import Ui

_SECONDS = 30  # that a run takes at its starting speed


class JudgedView:
    def __init__(self, context: Context, run: Run) -> None:
        # On a maze of ours, the speed that the user chose for that maze holds.
        speed = None if run.walked_given else speed_to_last(2 * run.calls, _SECONDS, least=4)
        self.run, self.view = run, RunView(context, run.recording(), speed)
        self._context, self._chosen = context, 0
        self.view.playback.stops = [fault.moment for fault in run.faults]
        self.view.end_sound = "lose" if run.faults or run.solved is False else "win"
        transport = self.view.transport
        transport.on_solve, transport.on_reset = self._solve, partial(transport.jump, 0)
        self.maze = _maze_of(run)
        playhead, preferences = self.view.playhead, context.preferences
        self._outcome = self.maze and Outcome(playhead, self.maze, preferences, lambda _: None)

    @property
    def finding(self) -> Finding | None:
        """The one at this moment. Two may share a moment, so the user's choice comes first."""
        playhead, findings = self.view.playhead, self.run.findings
        if not (playhead.at_event or playhead.step == playhead.last_step):
            return None
        in_turn = findings[self._chosen :] + findings
        return next((each for each in in_turn if each.moment == playhead.moment), None)

    def commands(self) -> list[Command]:
        findings, here = self.run.findings, self.finding
        number = (findings.index(here) + 1) % len(findings) if here else self._chosen
        go = partial(self.go_to_finding, number)
        onward = Command("Go to the next finding", go, ("J",), bool(findings))
        return [*self.view.commands(), onward, *([self._outcome.command] if self._outcome else [])]

    def update(self, seconds: float) -> bool:
        return self.view.update(seconds) | bool(self._outcome and self._outcome.update())

    def go_to_finding(self, number: int) -> None:
        self._chosen = number
        self.view.go_to(self._record_up_to(self.run.findings[number].moment))

    def light(self, options: PanelOptions) -> None:
        """Light the line of this moment's finding, and the shortest path if that is wanted."""
        options.guide = self._outcome.guide if self._outcome else None
        finding, listing = self.finding, self.view.playhead.trace.algorithm.listing
        names = [source.name for source in listing.sources] if listing else []
        if finding and listing and finding.source in names:
            line = listing.number(names.index(finding.source), finding.line)
            ink = self._kind(finding, self._context.preferences.theme)[1]
            options.lit_line = (line, ink) if line else None

    def notes(self, theme: Theme) -> list[Note]:
        run = self.run
        here = self.finding
        unfolded = here or (run.findings[self._chosen] if run.findings else None)
        notes = [] if run.faults else [self._verdict(theme)]
        for number, finding in enumerate(run.findings):
            go = partial(self.go_to_finding, number)
            is_open = finding is unfolded
            show = Command("Go to where this happens", go, on=finding is here)
            tag, ink = self._kind(finding, theme)
            notes.append(
                Note(
                    tag,
                    finding.message,
                    ink,
                    {self._place_of(finding): show} if is_open else {},
                    is_grave=tag == "fault",
                    unfold=None if is_open else go,
                )
            )
        return notes

    def draw(self, ui: Ui, area: Rect, options: PanelOptions) -> None:
        self.light(options)
        self.draw_caption(ui, self.view.draw(ui, area, options))

    def draw_caption(self, ui: Ui, rect: Rect) -> None:
        run, playhead = self.run, self.view.playhead
        if not playhead.step:
            draw_caption(ui, rect, f"{self.view.caption} Press Solve.")
        elif not playhead.at_end:
            draw_caption(ui, rect, self.view.caption)
        elif run.solved and not run.faults and playhead.state.tally.found:
            banner = f"Solved in {steps_in_words(len(run.path) - 1)}"
            draw_caption(ui, rect, "", banner, ui.theme.path)
        elif run.solved and not run.faults:  # no answer came back along the path
            button = cut(rect, "right", 120)
            ui.button(button.inflate(0, 28 - button.height), Command("Show the path", self._arrive))
            draw_caption(ui, rect, "", "Exit reached", ui.theme.path)
        elif run.is_just_begun:
            draw_caption(ui, rect, "Add to it and save, and it runs again here.")
        elif playhead.state.held:
            draw_caption(ui, rect, "The run ends here, with calls that never returned.")
        else:
            answer = run.shown or playhead.answer
            returned = f": {run.function}() returned {answer}" * bool(answer)
            hint = " Mend it and save." * bool(run.faults and playhead.trace.algorithm.listing)
            draw_caption(ui, rect, f"The run is over{returned}.{hint}")

    def _kind(self, finding: Finding, theme: Theme) -> tuple[str, Colour]:
        if finding.advice:
            return "advice", theme.thread
        return ("next step", theme.accent) if self.run.is_just_begun else ("fault", theme.dead)

    def _verdict(self, theme: Theme) -> Note:
        run, board = self.run, self.run.board
        if board and board.question and run.summary.endswith(board.question):
            words = run.summary.removesuffix(
                board.question
            ).rstrip()  # it is asked where it has buttons
            return Note("note", words, theme.faint)
        if board and run.followed and not (run.limit or run.walk.calls.stack):
            return Note("ok", run.summary, theme.path)
        return Note("note", run.summary, theme.faint if run.followed else theme.thread)

    def _place_of(self, finding: Finding) -> str:
        if not finding.line:
            return "Show me"
        listing = self.view.playhead.trace.algorithm.listing
        if listing and len(listing.sources) == 1:
            return f"Line {finding.line}"
        return f"{finding.source.rpartition('/')[2]}, line {finding.line}"

    def _record_up_to(self, moment: int) -> Work[int]:
        playhead = self.view.playhead
        while playhead.length <= moment and not playhead.complete:
            yield playhead.grow()
        return moment

    def _arrive(self) -> None:
        """At that moment, the stack is the path."""
        walk = self.run.walk
        self.view.transport.jump(walk.calls.began[walk.arrival or 0])

    def _solve(self) -> None:
        if self.finding:
            self.view.transport.jump(0)
        self.view.transport.play()


def _maze_of(run: Run) -> Maze | None:
    if run.board and run.board.finish:
        with suppress(MazeError):  # a student's may have an end on a wall
            return Maze(run.board.grid, run.board.start, run.board.finish)
    return None
