"""Keeps a student's program going: starts it again when saved, and passes on its questions."""

from dataclasses import replace
from functools import partial
from string import digits

from game.coach.running.program import Launch, Program
from game.window.context import Context
from game.window.dialogs import programs
from game.window.dialogs.program_console import ask_for_input, show_text
from game.window.document.student import Student
from game.window.panels.findings import Note
from game.window.panels.frame import Buttons
from game.window.scenes.parts.student.live_review import LiveReview
from game.window.scenes.parts.student.saves import Saves
from game.window.ui.commands import Command, CommandSet
from game.window.ui.theme import Theme


class Supervisor:
    def __init__(self, context: Context, student: Student) -> None:
        self.context, self.student = context, student
        self.live = LiveReview(student, context.document.maze)
        self._saves = Saves()
        self._saves.watch(self.live.files)
        self._state: object = None
        self._asked_at: tuple[LiveReview, int] | None = None  # after so many answers
        program = student.program
        self.has_solve = isinstance(program, Program) and programs.defines_solve(program)

    def update(self, seconds: float) -> bool:
        """Answer whether the program has news."""
        if self._saves.update(seconds):
            self.student.grade = None
            self.run_again()
        live = self.live
        live.advance()
        before, self._state = self._state, (live, live.state)
        if self._state == before:
            return False
        self._saves.watch(live.files)
        if live.is_done and live.review and live.runs:
            self.context.report(self.context.document.title, live.review)
        return True

    def run_again(self, keeps_answers: bool = True) -> None:
        """Where the user had no more input, they are asked again."""
        answers = self.student.answers
        answers[:] = [line for line in answers if keeps_answers and line is not None]
        self.context.tasks.cancel()  # a test or a correction of the program as it was
        self.live.close()
        self.live = LiveReview(self.student, self.context.document.maze)

    def stop(self) -> None:
        self.live.stop()

    def ask_if_due(self, has_news: bool) -> None:
        """The question would cover a new picture, so then it waits behind a button."""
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
            "Test results" if self.student.grade else "Test my solver": commands.test,
        }
        return {words: command for words, command in wanted.items() if command.enabled}

    def notes(self, theme: Theme) -> list[Note]:
        """How the program stands, unless it has simply ended."""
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
        has_maze = any(run.board for run in live.runs)
        has_details = bool(live.output) or any(
            finding.traceback for run in live.runs for finding in run.findings
        )
        test = partial(_test, context, student)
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
        self.test = Command("Test my solver", test, ("Ctrl+T",), is_program and has_maze)
        self.swap = Command(
            "Run it as it is" if student.handover else "Give it our maze",
            partial(programs.watch_student, context, other),
            enabled=supervisor.has_solve,
        )


def _test(context: Context, student: Student) -> None:
    from game.window.dialogs.testing import show_test_results  # the grader is slow to import

    show_test_results(context, student)
