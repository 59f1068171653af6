"""Runs a student's program in the window, asks for its input, tests it, and reruns it on a save."""

from dataclasses import replace
from functools import partial
from string import digits

from game.coach.running.program import Launch, Program
from game.coach.testing.verdict import Verdict
from game.window.context import Context
from game.window.dialogs import programs
from game.window.dialogs.program_console import ask_for_input, show_text
from game.window.document.student import Student
from game.window.panels.frame import Buttons
from game.window.panels.notes_panel import Note
from game.window.scenes.parts.student.file_watcher import FileWatcher
from game.window.scenes.parts.student.live_review import LiveReview
from game.window.scenes.parts.student.live_tests import LiveTests
from game.window.ui.commands import Command, CommandSet
from game.window.ui.theme import Theme


class Supervisor:
    def __init__(self, context: Context, student: Student) -> None:
        self.context, self.student = context, student
        self.live = LiveReview(student, context.document.maze)
        self.tests: LiveTests | None = None
        self._earlier: list[Verdict] = []  # from before the last save
        self._wants_tests = self._is_reported = False
        self._file_watcher = FileWatcher()
        self._file_watcher.watch(self.live.files)
        self._state: object = None
        self._asked_at: tuple[LiveReview, int] | None = None  # after so many answers
        program = student.program
        self.has_solve = isinstance(program, Program) and programs.defines_solve(program)

    @property
    def is_busy(self) -> bool:
        return self.live.is_busy or bool(self.tests and self.tests.is_busy)

    @property
    def can_be_tested(self) -> bool:
        """Whether the program has a search to test. A starter file or a replay has none."""
        if not isinstance(self.student.program, Program) or self.student.terms:
            return False
        runs = self.live.runs
        return any(run.kind in ("recursion", "loop") and not run.is_just_begun for run in runs)

    def update(self, seconds: float) -> bool:
        """Run the program, or else its tests, for a short time.

        Return whether the program has anything new to show.
        """
        if self._file_watcher.update(seconds):
            self.run_again()
        live = self.live
        live.advance()
        before, self._state = self._state, (live, live.state)
        if self._state != before:
            self._file_watcher.watch(live.files)
            self.test_if_due()
            return True
        if self.tests:
            self.tests.advance()
        if not self.is_busy:
            self._report()
        return False

    def test_if_due(self) -> None:
        """Start the tests if the program has ended or is waiting, and they have not yet started."""
        review, is_wanted = self.live.review, self._wants_tests or self.context.preferences.tests
        is_due = is_wanted and not self.live.is_busy and self.can_be_tested
        if is_due and review and not (self.tests and self.tests.covers(review)):
            self.end_tests()
            self.tests = LiveTests(review, self._earlier)

    def test(self) -> None:
        self._wants_tests = True
        self.test_if_due()

    def end_tests(self) -> None:
        if self.tests:
            self.tests.close()
            self._earlier = [each for each in self.tests.tester.verdicts if each.is_tested]
        self.tests = None

    def run_again(self, keeps_answers: bool = True) -> None:
        """Run the program again from the start. With `keeps_answers`, reuse the user's input.

        If the user had said that there was no more input, they are asked again.
        """
        answers = self.student.answers
        answers[:] = [line for line in answers if keeps_answers and line is not None]
        self.context.tasks.cancel()  # it would show the program as it was
        self.close()
        self.live, self._is_reported = LiveReview(self.student, self.context.document.maze), False

    def close(self) -> None:
        self._report()
        self.end_tests()
        self.live.close()

    def stop(self) -> None:
        self.live.stop()

    def ask_if_due(self, has_news: bool) -> None:
        """Open a dialog for the program's input prompt, unless that would hide a new run."""
        now = self.live, len(self.student.answers)
        if self.live.prompt is not None and now != self._asked_at:
            self._asked_at = now
            if not has_news:
                self._ask("")

    def ask(self) -> None:
        key = self.context.keyboard.held
        self._ask(key if key.isdigit() else "")

    def commands(self) -> list[Command]:
        return list(SupervisorCommands(self))

    def buttons(self) -> Buttons:
        commands = SupervisorCommands(self)
        wanted = {
            "New answers": commands.afresh,
            "Details": commands.details,
            "Test my solver": commands.test,
        }
        return {words: command for words, command in wanted.items() if command.enabled}

    def notes(self, theme: Theme) -> list[Note]:
        """Make a note on the program's state: failed, stopped, asking, waiting or running."""
        live, commands = self.live, SupervisorCommands(self)
        if problem := live.problem:
            cause = problem.cause[:1].upper() + problem.cause[1:]
            cause += "" if cause.endswith((".", "?")) else "."
            where = f"{problem.source}, line {problem.line}. " if problem.line else ""
            is_only_defined = self.has_solve and not self.student.handover
            buttons = {"Give it our maze": commands.swap} if is_only_defined else {}
            return [Note("problem", where + cause, theme.dead, buttons, is_grave=True)]
        if live.is_done:
            again = {"Run it again": commands.again}
            return [Note("stopped", "You stopped it.", theme.faint, again)] * live.was_stopped
        stop = {"Stop": commands.stop}
        if live.prompt is not None:
            words = live.prompt.strip()[-200:] or "It waits for a line."
            return [Note("it asks", words, theme.accent, {"Answer": commands.answer, **stop}, True)]
        if live.is_waiting:
            words = "Solve in its own window, and it appears here."
            return [Note("waiting", words, theme.accent, stop)]
        if live.is_worth_showing or not self.context.scene.exportable:
            return [Note("running", f"{self.student.name}…", theme.accent, stop)]
        return []

    def _report(self) -> None:
        """Print the report on the student's program in the terminal, once it is finished."""
        live = self.live
        if live.is_done and live.review and live.runs and not self._is_reported:
            self._is_reported = True
            self.context.report(self.context.document.title, live.review)

    def _ask(self, begun: str) -> None:
        ask_for_input(self.context, self.live.output, begun, self.student.answers.append)

    def show_details(self) -> None:
        live = self.live
        tracebacks = (each.traceback for run in live.runs for each in run.findings)
        text = "\n".join([live.output, *dict.fromkeys(filter(None, tracebacks))])
        show_text(self.context, "What it printed", text if text.strip() else "Nothing.")


class SupervisorCommands(CommandSet):
    def __init__(self, supervisor: Supervisor) -> None:
        context, student, live = supervisor.context, supervisor.student, supervisor.live
        program = student.program
        is_program = isinstance(program, Program)
        has_details = bool(live.output) or any(
            finding.traceback for run in live.runs for finding in run.findings
        )
        is_untested = supervisor.can_be_tested and not (supervisor.tests or live.is_busy)
        other = replace(student, handover=None if student.handover else Launch.solver)
        # Whoever types 1 at its menu does not mean to open our first level.
        is_asking = live.prompt is not None
        self.answer = Command(
            "Answer it", supervisor.ask, ("Ctrl+I", *digits * is_asking), is_asking
        )
        self.stop = Command("Stop the program", supervisor.stop, (), not live.is_done)
        self.again = Command("Run it again", supervisor.run_again, ("Ctrl+R",), is_program)
        self.afresh = Command(
            "Run it with new answers",
            partial(supervisor.run_again, False),
            (),
            bool(student.answers),
        )
        self.details = Command("Output and traceback", supervisor.show_details, ("I",), has_details)
        self.test = Command(
            "Test my solver", supervisor.test, ("Ctrl+T",) * is_untested, is_untested
        )
        self.swap = Command(
            "Run it as it is" if student.handover else "Give it our maze",
            partial(programs.watch_student, context, other),
            enabled=supervisor.has_solve,
        )
