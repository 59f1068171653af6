"""Shows one search by a student's program, with the faults and advice that were found in it."""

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
from game.window.panels.notes_panel import Note
from game.window.panels.panel import MARKS, PanelOptions
from game.window.panels.playback import speed_to_last
from game.window.scenes.parts.outcome import Outcome
from game.window.scenes.parts.run_view import RunView
from game.window.ui.canvas import cut
from game.window.ui.commands import Command
from game.window.ui.theme import Colour, Theme
from game.window.ui.widgets import Ui

_SECONDS = 30  # that a run takes at its starting speed


class JudgedView:
    """Shows a student's search and its faults, leaving out faults found on other test mazes."""

    def __init__(self, context: Context, run: Run, findings: list[Finding]) -> None:
        # On the open maze, the speed that the user chose for that maze holds.
        is_open_maze = run.launch.maze == context.document.maze
        speed = None if is_open_maze else speed_to_last(2 * run.calls, _SECONDS, least=4)
        self.run, self.view = run, RunView(context, run.recording(), speed)
        self._context = context
        self.set_findings(findings)
        transport = self.view.transport
        transport.on_solve, transport.on_reset = self._solve, partial(transport.jump, 0)
        self.maze = _maze_of(run)
        playhead, preferences = self.view.playhead, context.preferences
        self._outcome = self.maze and Outcome(playhead, self.maze, preferences, lambda _: None)

    def set_findings(self, findings: list[Finding]) -> None:
        self.findings, self._chosen = findings, 0
        self._visited: Finding | None = None  # the one that was gone to, until the run plays on
        self.faults = [finding for finding in findings if not finding.advice]
        self.view.end_sound = "lose" if self.faults or self.run.solved is False else "win"

    @property
    def finding(self) -> Finding | None:
        """The finding at the current moment: one that the user has gone to, or else a fault."""
        playhead = self.view.playhead
        if not (playhead.at_event or playhead.step == playhead.last_step):
            return None
        in_turn = filter(None, [self._visited, *self.faults])
        return next((each for each in in_turn if self._moment_of(each) == playhead.moment), None)

    def commands(self) -> list[Command]:
        findings, here = self.findings, self.finding
        number = (findings.index(here) + 1) % len(findings) if here else self._chosen
        go = partial(self.go_to_finding, number)
        onward = Command("Go to the next finding", go, ("J",), bool(findings))
        return [*self.view.commands(), onward, *([self._outcome.command] if self._outcome else [])]

    def update(self, seconds: float) -> bool:
        if self.view.playback.playing:
            self._visited = None
        moments = map(self._moment_of, self.faults)
        self.view.playback.stops = [moment for moment in moments if moment is not None]
        return self.view.update(seconds) | bool(self._outcome and self._outcome.update())

    def go_to_finding(self, number: int) -> None:
        self._chosen = number
        self.view.go_to(self._record_up_to(self.findings[number]))

    def light(self, options: PanelOptions) -> None:
        """Highlight the line of code that the current finding is about.

        If the finding is about the marks that the program wrote in its grid, show those too.
        """
        options.guide = self._outcome.guide if self._outcome else None
        finding, listing = self.finding, self.view.playhead.trace.algorithm.listing
        if finding and listing and (line := listing.number_in(finding.source, finding.line)):
            options.lit_line = line, self._kind(finding, self._context.preferences.theme)[1]
        has_shared_rows = any(grid.get("shared") for grid in self.run.walk.reported.grids)
        if finding and (has_shared_rows or finding.code == "dead-ends-marked"):
            options.shown.add(MARKS)

    def notes(self, theme: Theme) -> list[Note]:
        here, notes = self.finding, []
        unfolded = here or (self.findings[self._chosen] if self.findings else None)
        for number, finding in enumerate(self.findings):
            go = partial(self.go_to_finding, number)
            is_open = finding is unfolded
            show = Command("Go to where this happens", go, on=finding is here)
            tag, ink = self._kind(finding, theme)
            notes.append(
                Note(
                    tag,
                    finding.message,
                    ink,
                    {self._button_label(finding): show} if is_open else {},
                    is_grave=tag == "fault",
                    unfold=None if is_open else go,
                )
            )
        return notes

    def draw(self, ui: Ui, area: Rect, options: PanelOptions) -> None:
        self.draw_caption(ui, self.view.draw(ui, area, options))

    def draw_caption(self, ui: Ui, rect: Rect) -> None:
        run, playhead = self.run, self.view.playhead
        given, is_solved = playhead.trace.given_path, run.solved and not self.faults
        if not playhead.step:
            draw_caption(ui, rect, f"{self.view.caption} Press Solve.")
        elif not playhead.at_end:
            draw_caption(ui, rect, self.view.caption)
        elif given and given.first_wrong is not None:
            words = (
                f"This is the path that it gave. It goes wrong at {given.cells[given.first_wrong]}."
            )
            draw_caption(ui, rect, words, ink=ui.theme.dead)
        elif is_solved and (given or playhead.state.tally.found):
            banner = f"Solved in {steps_in_words(len(run.path) - 1)}"
            draw_caption(ui, rect, "", banner, ui.theme.path)
        elif is_solved:  # no answer came back along the path
            if playhead.trace.has_tree:
                button = cut(rect, "right", 120)
                show = Command("Show the path", self._arrive)
                ui.button(button.inflate(0, 28 - button.height), show)
            draw_caption(ui, rect, "", "Exit reached", ui.theme.path)
        elif run.is_just_begun:
            draw_caption(ui, rect, "Add to it and save, and it runs again here.")
        elif playhead.state.stack:
            draw_caption(ui, rect, "The run ends here, with calls that never returned.")
        else:
            answer = run.shown or playhead.answer
            returned = f": {run.function}() returned {answer}" * bool(answer)
            hint = " Mend it and save." * bool(self.faults and playhead.trace.algorithm.listing)
            draw_caption(ui, rect, f"The run is over{returned}.{hint}")

    def _kind(self, finding: Finding, theme: Theme) -> tuple[str, Colour]:
        if finding.advice:
            return "advice", theme.accent
        return ("next step", theme.accent) if self.run.is_just_begun else ("fault", theme.dead)

    def summary_note(self, theme: Theme) -> Note:
        """Return a note that sums up a student's search in which no fault has been found."""
        run, board = self.run, self.run.board
        words, question = run.sum_up()
        if question:  # another note asks that
            return Note("note", words, theme.faint)
        is_whole = run.followed and not (run.limit or run.walk.calls.stack)
        if board and board.is_searched and is_whole and (run.tested or not run.verdict):
            return Note("ok", run.summary, theme.path)
        return Note("note", run.summary, theme.faint if run.followed else theme.thread)

    def _button_label(self, finding: Finding) -> str:
        if not finding.line:
            return "Show me"
        listing = self.view.playhead.trace.algorithm.listing
        if listing and len(listing.sources) == 1:
            return f"At line {finding.line}"
        return f"{finding.source.rpartition('/')[2]}, line {finding.line}"

    def _moment_of(self, finding: Finding) -> int | None:
        """Return the moment at which to show a finding; None until that has been recorded."""
        playhead = self.view.playhead
        moment = playhead.trace.moment_for(finding.moment)
        if moment is None or finding.code == "wrong-path":  # its path is drawn at the end
            return playhead.length if playhead.complete else None
        return moment

    def _record_up_to(self, finding: Finding) -> Work[int | None]:
        playhead = self.view.playhead
        while not playhead.complete:
            if (moment := self._moment_of(finding)) is not None and moment < playhead.length:
                break
            yield playhead.grow()
        self._visited = finding
        return self._moment_of(finding)

    def _arrive(self) -> None:
        """Jump to the moment when the search reached the exit, and the stack holds the path."""
        walk = self.run.walk
        self.view.transport.jump(walk.calls.began[walk.arrival or 0])

    def _solve(self) -> None:
        if self.finding:
            self.view.transport.jump(0)
        self.view.transport.play()


def _maze_of(run: Run) -> Maze | None:
    if run.board and run.board.finish and not run.board.has_thin_walls:
        with suppress(MazeError):  # a student's may have an end on a wall
            return Maze(run.board.grid, run.board.start, run.board.finish)
    return None
