"""Watching a student's solver: it runs first, runs again when saved, and stops at its bugs."""

from contextlib import suppress
from functools import partial
from pathlib import Path

from pygame import Rect

from game.coach.findings import Finding
from game.coach.review import Review, review_student, unstarted
from game.coach.student import Script, Student
from game.replay.playhead import Playhead
from game.search.solution import Solution
from game.window.context import Context, Scene, places
from game.window.panels.caption_panel import draw_caption
from game.window.scenes.parts.outcome import Outcome
from game.window.scenes.parts.run_view import RunView
from game.window.ui.canvas import cut
from game.window.ui.commands import Command
from game.window.ui.dialog import Dialog
from game.window.ui.widgets import Ui

_SECONDS_BETWEEN_LOOKS = 0.3  # at the solver's file


class Coached(Scene):
    """Until `review` is there, it shows the maze and the source, and waits for the run."""

    mouse_help = RunView.mouse_help

    def __init__(self, context: Context, student: Student) -> None:
        self.context, self.student = context, student
        self._name = Path(student.name).name
        self._saved_at = _saved_at(student)
        self._since_look = 0.0
        self._show(None)

    @property
    def is_recording(self) -> bool:
        return self.view.playback.is_recording

    @property
    def exportable(self) -> Playhead | None:
        return self.playhead if self.review else None

    def enter(self) -> None:
        self.context.panels.board.on_click = lambda cell: self.view.go_to_cell(cell)
        self._run()

    def leave(self) -> None:
        self.view.transport.close()

    def free_memory(self) -> None:
        self.context.tasks.cancel()  # running the solver again would only end the same way

    def commands(self) -> list[Command]:
        return [*self.view.commands(), self._outcome.command, self._bug, self._details]

    def update(self, seconds: float) -> bool:
        self._since_look += seconds
        if isinstance(self.student, Script) and self._since_look > _SECONDS_BETWEEN_LOOKS:
            self._since_look = 0
            if (saved_at := _saved_at(self.student)) not in (self._saved_at, None):
                self._saved_at = saved_at
                self.context.document.student = Script.read(str(self.student.path))
                self.context.go(places.Watch())
                return True
        return bool(self.review) and (self.view.update(seconds) | self._outcome.update())

    def draw(self, ui: Ui, area: Rect) -> None:
        options = self.view.options(f"{self.context.document.title}, with {self._name}")
        options.guide = self._outcome.guide
        options.blamed_line = self._finding.line if self._finding else 0
        self._draw_caption(ui, self.view.draw(ui, area, options))

    def _draw_caption(self, ui: Ui, rect: Rect) -> None:
        review, finding = self.review, self._finding
        if review and (finding or review.ending.output.strip()):
            ui.button(cut(rect, "right", 76, 4).inflate(0, -18), self._details, "Details")
        if len(self.findings) > bool(finding):
            words = "Next bug" if finding else "Show the bug"
            ui.button(cut(rect, "right", 110, 4).inflate(0, -18), self._bug, words)
        if finding:
            draw_caption(ui, rect, str(finding), ink=ui.theme.dead)
        elif not review:
            draw_caption(ui, rect, "" if self.context.tasks.current else "Press Solve to run it.")
        elif self.findings and self.context.document.is_lesson and not self.playhead.moment:
            draw_caption(ui, rect, "This solver has a bug. Read it, guess, then press Solve.")
        elif (
            self.playhead.at_end and not review.solution and (self.findings or review.ending.answer)
        ):
            answer = "nothing" if review.ending.answer is None else review.ending.shown
            draw_caption(ui, rect, f"The run is over. The solver answered {answer}.")
        else:
            self._outcome.draw_caption(ui, rect)

    @property
    def _finding(self) -> Finding | None:
        """Two may share a moment, so the one that the user chose comes first."""
        in_turn = self.findings[self._chosen :] + self.findings
        return next((f for f in in_turn if f.moment == self.playhead.moment), None)

    @property
    def _bug(self) -> Command:
        return Command("Go to the bug", self._next_finding, ("J",), bool(self.findings))

    @property
    def _details(self) -> Command:
        return Command("Details and output", self._show_details, ("I",), bool(self.review))

    def _show(self, review: Review | None) -> None:
        context = self.context
        recording = review.recording if review else unstarted(self.student, context.document.maze)
        self.review, self.findings, self._chosen = review, review.findings if review else [], 0
        self.view = RunView(context, recording)
        self.playhead, transport = self.view.playhead, self.view.transport
        self.view.playback.stops = [finding.moment for finding in self.findings]
        transport.is_ready = bool(review)
        transport.on_solve = self._solve if review else self._run
        transport.on_reset = partial(transport.jump, 0) if review else context.tasks.cancel
        self._outcome = Outcome(
            self.playhead, context.document.maze, context.preferences, self._report
        )

    def _run(self) -> None:
        document = self.context.document

        def show(review: Review) -> None:
            self._show(review)
            if review.findings and review.findings[0].moment and not document.is_lesson:
                self._next_finding()

        work = review_student(self.student, document.maze)
        self.context.tasks.start(f"Running {self._name}", work, show)

    def _solve(self) -> None:
        if self._finding:
            self.view.transport.jump(0)
        self._outcome.reported = False
        self.view.transport.play()

    def _report(self, solution: Solution) -> None:
        self.context.report(self.context.document.title, solution, self.review)

    def _next_finding(self) -> None:
        later = (
            n for n, finding in enumerate(self.findings) if finding.moment > self.playhead.moment
        )
        after = self.findings.index(self._finding) + 1 if self._finding else next(later, 0)
        self._chosen = after % len(self.findings)
        self.view.transport.jump(self.findings[self._chosen].moment)

    def _show_details(self) -> None:
        parts = [
            f"{finding}\n{_last_lines(finding.traceback)}".strip() for finding in self.findings
        ]
        if self.review and (output := self.review.ending.output.strip()):
            parts.append(f"It printed:\n{_last_lines(output)}")
        self.context.ask(Dialog("Details", "\n\n".join(parts) or "No faults on this maze."))


def _last_lines(text: str) -> str:
    return "\n".join(text.rstrip().expandtabs(4).split("\n")[-7:])


def _saved_at(student: Student) -> tuple[int, int] | None:
    """None for a file that is not there, as in the middle of an editor's save."""
    with suppress(OSError):
        if isinstance(student, Script):
            status = student.path.stat()
            return status.st_mtime_ns, status.st_size
    return None
