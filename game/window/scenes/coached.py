"""Watching a student's solver: it runs first, runs again when saved, and stops at its bugs."""

from __future__ import annotations

from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from pygame import Rect

from game.coach.findings import Finding
from game.coach.review import Review, review_student, unstarted
from game.coach.student import Script, Student
from game.search.solution import Solution
from game.window.panels.stage import Staging, draw_caption
from game.window.scenes.watch import Watch
from game.window.ui.canvas import cut
from game.window.ui.commands import Command, Commands
from game.window.ui.dialog import Dialog
from game.window.ui.widgets import Ui

if TYPE_CHECKING:
    from game.window.app import App

_SECONDS_BETWEEN_LOOKS = 0.3  # at the solver's file


class Coached(Watch):
    """Until `review` is there, it shows the maze and the source, and waits for the run."""

    def __init__(self, app: App, student: Student, review: Review | None = None) -> None:
        super().__init__(app, review.trace if review else unstarted(student, app.desk.maze))
        self.student, self.review = student, review
        self.findings = review.findings if review else []
        self.player.stops = [finding.moment for finding in self.findings]
        self._chosen = 0
        self._name = Path(student.name).name
        self._saved_at = _saved_at(student)
        self._since_look = 0.0

    def enter(self) -> None:
        super().enter()
        if not self.review:
            self._run()

    def commands(self) -> Commands:
        bugs = bool(self.findings)
        commands = super().commands() | {
            "bug": Command("Go to the bug", self._next_finding, ("J",), bugs),
            "details": Command("Details and output", self._show_details, ("I",), bool(self.review)),
        }
        if not self.review:
            for name in "pause", "forward", "end", "over", "dead end", "export":
                commands[name] = commands[name]._replace(
                    enabled=bool(name == "pause" and self.app.tasks.current)
                )
        return commands

    def solve(self) -> None:
        if not self.review:
            self._run()
            return
        if self._finding:
            self.player.jump(0)
        super().solve()

    def reset(self) -> None:
        if self.review:
            self.jump(0)
        self.app.tasks.cancel()

    def free_memory(self) -> None:
        self.app.tasks.cancel()  # running the solver again would only end the same way

    def update(self, seconds: float) -> bool:
        self._since_look += seconds
        if isinstance(self.student, Script) and self._since_look > _SECONDS_BETWEEN_LOOKS:
            self._since_look = 0
            if (saved_at := _saved_at(self.student)) not in (self._saved_at, None):
                self._saved_at = saved_at
                self.app.desk.student = Script.read(str(self.student.path))
                self.app.watch()
                return True
        return super().update(seconds) if self.review else False

    def report(self, solution: Solution) -> None:
        self.app.report(self.app.desk.title, solution, self.review)

    def staging(self, commands: Commands) -> Staging:
        staging = super().staging(commands)
        staging.title += f", with {self._name}"
        staging.blamed_line = self._finding.line if self._finding else 0
        return staging

    def draw_caption(self, ui: Ui, rect: Rect, commands: Commands) -> None:
        review, finding = self.review, self._finding
        if review and (finding or review.ending.output.strip()):
            ui.button(cut(rect, "right", 76, 4).inflate(0, -18), commands["details"], "Details")
        if len(self.findings) > bool(finding):
            words = "Next bug" if finding else "Show the bug"
            ui.button(cut(rect, "right", 110, 4).inflate(0, -18), commands["bug"], words)
        if finding:
            draw_caption(ui, rect, str(finding), ink=ui.theme.dead)
        elif not review:
            draw_caption(ui, rect, "" if self.app.tasks.current else "Press Solve to run it.")
        elif self.findings and self.app.desk.is_lesson and not self.playhead.moment:
            draw_caption(ui, rect, "This solver has a bug. Read it, guess, then press Solve.")
        elif (
            self.playhead.at_end and not review.solution and (self.findings or review.ending.answer)
        ):
            answer = "nothing" if review.ending.answer is None else review.ending.shown
            draw_caption(ui, rect, f"The run is over. The solver answered {answer}.")
        else:
            super().draw_caption(ui, rect, commands)

    @property
    def _finding(self) -> Finding | None:
        """Two may share a moment, so the one that the user chose comes first."""
        in_turn = self.findings[self._chosen :] + self.findings
        return next((f for f in in_turn if f.moment == self.playhead.moment), None)

    def _run(self) -> None:
        app = self.app

        def show(review: Review) -> None:
            app.show(partial(Coached, student=self.student, review=review))
            if review.findings and review.findings[0].moment and not app.desk.is_lesson:
                app.commands()["bug"].action()

        work = review_student(self.student, app.desk.maze)
        app.tasks.start(f"Running {self._name}", work, show)

    def _next_finding(self) -> None:
        later = (
            n for n, finding in enumerate(self.findings) if finding.moment > self.playhead.moment
        )
        after = self.findings.index(self._finding) + 1 if self._finding else next(later, 0)
        self._chosen = after % len(self.findings)
        self.jump(self.findings[self._chosen].moment)

    def _show_details(self) -> None:
        parts = [
            f"{finding}\n{_last_lines(finding.traceback)}".strip() for finding in self.findings
        ]
        if self.review and (output := self.review.ending.output.strip()):
            parts.append(f"It printed:\n{_last_lines(output)}")
        self.app.ask(Dialog("Details", "\n\n".join(parts) or "No faults on this maze."))


def _last_lines(text: str) -> str:
    return "\n".join(text.rstrip().expandtabs(4).split("\n")[-7:])


def _saved_at(student: Student) -> tuple[int, int] | None:
    """None for a file that is not there, as in the middle of an editor's save."""
    with suppress(OSError):
        if isinstance(student, Script):
            status = student.path.stat()
            return status.st_mtime_ns, status.st_size
    return None
