"""The screen for a student's program: it shows their search, test results, and a failing maze."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from game.coach.diagnosis.review import Review
from game.coach.diagnosis.run import Run
from game.coach.testing.tests import Test
from game.coach.testing.verdict import Verdict
from game.maze.model import Cell
from game.maze.reading.sheet import Hints
from game.replay.playhead import Playhead
from game.window.context import Context, Scene
from game.window.dialogs.opening import after_saving
from game.window.dialogs.program_console import show_text
from game.window.document.student import Student
from game.window.panels.notes_panel import Note, NotesPanel
from game.window.panels.panel import MAZE, PanelOptions
from game.window.scenes.parts.presenting import hides_controls
from game.window.scenes.parts.run_view import RunView
from game.window.scenes.parts.student.correcting import Correcting
from game.window.scenes.parts.student.hinting import Hinting
from game.window.scenes.parts.student.judged_view import JudgedView
from game.window.scenes.parts.student.supervisor import Supervisor
from game.window.scenes.parts.student.unrun_view import UnrunView
from game.window.ui.commands import Command
from game.window.ui.scrolling import Scrolling
from game.window.ui.theme import Theme
from game.window.ui.widgets import Ui


class CoachedScene(Scene):
    """Shows a student's program searching. When its file is saved, it is run again."""

    mouse_help = RunView.mouse_help

    def __init__(self, context: Context, student: Student) -> None:
        self.context, self.student = context, student
        self.supervisor = Supervisor(context, student)
        self.shown: JudgedView | UnrunView = UnrunView(context, student, self.supervisor.live)
        self._correcting: Correcting | None = None
        self._hinting: Hinting | None = None  # once the tests of this run have begun
        self._proof: Run | None = None  # its run on a maze of the tests, while that is shown
        self._tests_state: object = None
        self._runs: list[Run] = []  # those that can be paged through
        self._page, self._scrolling = 0, Scrolling()
        self._live_shown = self.supervisor.live

    @property
    def view(self) -> RunView:
        return self.shown.view

    @property
    def run(self) -> Run | None:
        return self._runs[self._page] if self._runs else None

    @property
    def is_recording(self) -> bool:
        return self.view.playback.is_recording or self.supervisor.is_busy

    @property
    def exportable(self) -> Playhead | None:
        return self.view.playhead if self.run else None

    def enter(self) -> None:
        self.context.panels.board.on_click = self._click
        self._show(0)

    def leave(self) -> None:
        self.supervisor.close()
        self.view.playback.close()

    def free_memory(self) -> None:
        self.supervisor.close()

    def when_maze_is_ready(self, action: Callable[[], object]) -> None:
        """Make the maze on the screen the window's open maze, and then call `action`.

        The maze can then be saved, edited or raced.
        """
        if (self.student.handover and not self._proof) or not (maze := self.shown.maze):
            action()
            return

        def adopt() -> None:
            self.context.document.adopt(maze)
            action()

        after_saving(self.context, adopt)

    def commands(self) -> list[Command]:
        return [
            *([self._back] if self._proof else self._paging()),
            *self.shown.commands(),
            *(self._correcting.commands() if self._correcting else []),
            *(self._hinting.commands(self._shows_a_fault) if self._hinting else []),
            *self.supervisor.commands(),
        ]

    def update(self, seconds: float) -> bool:
        changed = self.supervisor.update(seconds)
        if changed and self.supervisor.live.is_worth_showing:
            self.supervisor.ask_if_due(has_news=self._catch_up())
        tests = self.supervisor.tests
        if (state := tests and (tests, tests.state)) != self._tests_state:
            self._tests_state, changed = state, True
            self._take_verdict()
        return self.shown.update(seconds) or changed

    def notes(self, theme: Theme) -> list[Note]:
        shown, hinting = self.shown, self._hinting
        notes = [] if self._proof else self.supervisor.notes(theme)
        if isinstance(shown, UnrunView):
            return notes
        is_decided = hinting and hinting.verdict.tests and hinting.verdict.is_tested
        if not (shown.faults or self._proof or is_decided):
            notes.append(shown.summary_note(theme))
        if hinting and not self._proof:
            notes += hinting.verdict_notes(theme)
        if not (self._proof or (self.run and self.run.faults)):
            notes += self._notes_on_other_runs(theme)
        notes += shown.notes(theme)
        if hinting and self._shows_a_fault:
            notes += hinting.hint_notes(theme)
        return notes + (self._correcting.notes(theme) if self._correcting else [])

    def panel_options(self, theme: Theme) -> PanelOptions:
        options = self.view.options(self._title)
        if self._proof or not self.student.handover:
            options.buttons.pop(MAZE, None)
        title, buttons = "diagnosis", self.supervisor.buttons()
        if self._correcting:
            buttons = self._correcting.buttons() | buttons
        if self._proof:
            buttons = {f"‹ {self._back.label}": self._back}
        elif paging := self._paging():
            title = f"run {self._page + 1} of {len(self._runs)}"
            buttons |= {"‹": paging[0], "Next run ›": paging[1]}
        if hides_controls(self.context):
            buttons = {}
        options.aside = NotesPanel(title, self.notes(theme), buttons, self._scrolling)
        self.shown.light(options)
        if self._hinting:
            self._hinting.light(options, self.view.playhead, theme)
        return options

    def draw(self, ui: Ui, area: Rect) -> None:
        self.shown.draw(ui, area, self.panel_options(ui.theme))

    @property
    def _title(self) -> str:
        name = self.student.name
        if self._proof:
            return f"{name}, on {'a maze that breaks it' if self._proof.faults else 'another maze'}"
        if self.student.handover:
            return f"{self.context.document.title}, with {name}"
        has_function = self.run and self.run.function.isidentifier()  # a loop may be in none
        return f"{name}: {self.run.function}()" if self.run and has_function else name

    @property
    def _back(self) -> Command:
        label = "Back to the open maze" if self.student.handover else "Back to its own maze"
        return Command(label, partial(self._show, self._page), ("Backspace",))

    @property
    def _shows_a_fault(self) -> bool:
        return isinstance(self.shown, JudgedView) and bool(self.shown.faults)

    def _notes_on_other_runs(self, theme: Theme) -> list[Note]:
        """Return a note on the first wrong run of another search, so that no fault goes unseen."""
        for page, run in enumerate(self._runs):
            if run.faults and self.run and run.search != self.run.search:
                name = f", of {run.function}()" * run.function.isidentifier()
                show = Command(f"Go to run {page + 1}", partial(self._show, page))
                words = f"Run {page + 1}{name}: {run.summary}"
                return [Note("but", words, theme.dead, {show.label: show}, is_grave=True)]
        return []

    def _paging(self) -> list[Command]:
        if len(self._runs) < 2:
            return []
        back, forward = ((self._page + by) % len(self._runs) for by in (-1, 1))
        return [
            Command("Previous run", partial(self._show, back), ("[",)),
            Command("Next run", partial(self._show, forward), ("]",)),
        ]

    def _catch_up(self) -> bool:
        """Show any new search that the program has made. Return whether it is worth a look."""
        live, before = self.supervisor.live, self.run
        main = live.review.main_run if live.review else None
        is_first = live is not self._live_shown or not before
        later = [
            run
            for run in live.runs[len(self._runs) :]
            if run is main or run.solved is not None or (before and run.function == before.function)
        ]
        self._live_shown, self._runs = live, list(live.runs)
        if wanted := main if is_first else next(reversed(later), None):
            self._show(self._runs.index(wanted))
        elif is_first or self.run is not before:  # its ending may have been judged since
            self._show(self._page if self._runs else 0)
        return bool(wanted and (not wanted.board or wanted.board.is_searched))

    def _show(self, page: int) -> None:
        self.view.playback.close()
        self._page, self._correcting, self._proof = page, None, None
        self._scrolling.show(0)
        verdict = self._find_verdict()
        if not (run := self.run):
            self.shown = UnrunView(self.context, self.student, self.supervisor.live)
            self.view.transport.on_solve = self.supervisor.run_again
            self.view.transport.on_reset = self.supervisor.stop
            return
        own = [finding for finding in run.findings if not finding.maze]
        own = verdict.own_findings if verdict and verdict.is_tested and verdict.run is run else own
        self.shown = JudgedView(self.context, run, own)
        self._offer_corrections(run)
        if self.shown.faults:
            self.shown.go_to_finding(own.index(self.shown.faults[0]))
        elif not self.student.handover:
            self.view.playback.play()

    def _offer_corrections(self, run: Run) -> None:
        if run.board and run.walk.position and not run.walked_given:
            self._correcting = Correcting(run.board, self.student.hints, self._correct)

    def _find_verdict(self) -> Verdict | None:
        """Return the tests' verdict on the search that is on the screen, and set up its hints."""
        verdict = self.supervisor.tests.verdict_on(self.run) if self.supervisor.tests else None
        if verdict is not (self._hinting and self._hinting.verdict):
            self._hinting = Hinting(verdict, partial(self._prove, verdict)) if verdict else None
        return verdict

    def _take_verdict(self) -> None:
        """Add the faults that the tests found to the search on the screen, as it plays on."""
        verdict, shown = self._find_verdict(), self.shown
        is_tested = verdict and verdict.is_tested and verdict.run is self.run and not self._proof
        if not (verdict and is_tested and isinstance(shown, JudgedView)):
            return
        if verdict.run.recording() is not shown.view.playhead.recording:  # they found its exit
            self._show(self._page)
        elif shown.findings is not verdict.own_findings:
            was_clean = not shown.faults
            shown.set_findings(verdict.own_findings)
            self._offer_corrections(verdict.run)
            if (
                was_clean
                and shown.faults
                and (self.view.playback.playing or self.view.playhead.at_end)
            ):
                shown.go_to_finding(shown.findings.index(shown.faults[0]))

    def _prove(self, verdict: Verdict, test: Test) -> None:
        """Show the student's program on the maze of `test`, paused where it goes wrong."""

        def show(review: Review) -> None:
            run = next((each for each in review.runs if each.walked_given), None)
            if not run:  # it failed before it searched
                words = "\n".join(
                    [test.findings[0].message, "", "That is on this maze:", str(test.maze)]
                )
                show_text(self.context, "A maze that breaks it", words)
                return
            self.view.playback.close()
            self._proof, self._correcting = run, None
            self._scrolling.show(0)
            self.shown = JudgedView(self.context, run, run.findings)
            if run.findings:
                self.shown.go_to_finding(0)

        assert self.supervisor.tests
        watch = self.supervisor.tests.tester.watch(verdict, test)
        self.context.tasks.start("Running it on that maze", watch, show)

    def _click(self, cell: Cell) -> None:
        if self._correcting and self._correcting.picking:
            self._correcting.click(cell)
        elif self.run:
            self.view.go_to_cell(cell)

    def _correct(self, hints: Hints, is_a_maze: bool) -> None:
        review = self._live_shown.review
        assert review
        self.student.hints, self.student.is_a_maze = hints, is_a_maze

        def show(_: None) -> None:
            self._runs = review.runs[: len(self._runs)]
            self.supervisor.test_if_due()
            self._show(self._page)

        self.supervisor.end_tests()
        work = review.correct(hints, self.run, is_a_maze)
        self.context.tasks.start("Judging it again", work, show)
