"""Watching a student's program: it runs first, runs again when saved, and stops at its faults."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from game.coach.diagnosis.run import Run
from game.maze.model import Cell
from game.maze.reading.sheet import Hints
from game.replay.playhead import Playhead
from game.window.context import Context, Scene
from game.window.dialogs.opening import after_saving
from game.window.document.student import Student
from game.window.panels.findings import Note, NotesPanel
from game.window.panels.panel import MAZE
from game.window.scenes.parts.presenting import hides_controls
from game.window.scenes.parts.run_view import RunView
from game.window.scenes.parts.student.correcting import Correcting
from game.window.scenes.parts.student.judged_view import JudgedView
from game.window.scenes.parts.student.supervisor import Supervisor
from game.window.scenes.parts.student.unrun_view import UnrunView
from game.window.ui.commands import Command
from game.window.ui.theme import Theme
from game.window.ui.widgets import Ui


class CoachedScene(Scene):
    """The picture of one start of the program stays, until the next has one to replace it."""

    mouse_help = RunView.mouse_help

    def __init__(self, context: Context, student: Student) -> None:
        self.context, self.student = context, student
        self.supervisor = Supervisor(context, student)
        self.shown: JudgedView | UnrunView = UnrunView(context, student, self.supervisor.live)
        self._correcting: Correcting | None = None
        self._runs: list[Run] = []  # those that can be paged through
        self._page = 0
        self._live_shown = self.supervisor.live

    @property
    def view(self) -> RunView:
        return self.shown.view

    @property
    def run(self) -> Run | None:
        return self._runs[self._page] if self._runs else None

    @property
    def is_recording(self) -> bool:
        return self.view.playback.is_recording or self.supervisor.live.is_busy

    @property
    def exportable(self) -> Playhead | None:
        return self.view.playhead if self.run else None

    def enter(self) -> None:
        self.context.panels.board.on_click = self._click
        self._show(0)

    def leave(self) -> None:
        self.supervisor.live.close()
        self.view.playback.close()

    def free_memory(self) -> None:
        self.supervisor.live.close()

    def when_maze_is_ready(self, action: Callable[[], object]) -> None:
        """Saving, editing and racing are of the maze that the program brought."""
        if self.student.handover or not (maze := self.shown.maze):
            action()
            return

        def adopt() -> None:
            self.context.document.adopt(maze)
            action()

        after_saving(self.context, adopt)

    def commands(self) -> list[Command]:
        correcting = self._correcting.commands() if self._correcting else []
        return [*self._paging(), *self.shown.commands(), *correcting, *self.supervisor.commands()]

    def update(self, seconds: float) -> bool:
        changed = self.supervisor.update(seconds)
        if changed and self.supervisor.live.is_worth_showing:
            self.supervisor.ask_if_due(has_news=self._catch_up())
        return self.shown.update(seconds) or changed

    def notes(self, theme: Theme) -> list[Note]:
        concluded = [self._correcting.note(theme)] if self._correcting else []
        return [*self.supervisor.notes(theme), *self.shown.notes(theme), *concluded]

    def draw(self, ui: Ui, area: Rect) -> None:
        options = self.view.options(self._title)
        if not self.student.handover:
            options.buttons.pop(MAZE, None)
        title, buttons = "diagnosis", self.supervisor.buttons()
        if paging := self._paging():
            title = f"run {self._page + 1} of {len(self._runs)}"
            buttons |= {"‹": paging[0], "Next run ›": paging[1]}
        if hides_controls(self.context):
            buttons = {}
        options.aside = NotesPanel(title, self.notes(ui.theme), buttons)
        self.shown.draw(ui, area, options)

    @property
    def _title(self) -> str:
        name = self.student.name
        if self.student.handover:
            return f"{self.context.document.title}, with {name}"
        return f"{name}: {self.run.function}()" if self.run else name

    def _paging(self) -> list[Command]:
        if len(self._runs) < 2:
            return []
        back, forward = ((self._page + by) % len(self._runs) for by in (-1, 1))
        return [
            Command("Previous run", partial(self._show, back), ("[",)),
            Command("Next run", partial(self._show, forward), ("]",)),
        ]

    def _catch_up(self) -> bool:
        """Show what the program has done since. Answer whether the user will want to see it."""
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
        self._page, self._correcting = page, None
        if not (run := self.run):
            self.shown = UnrunView(self.context, self.student, self.supervisor.live)
            self.view.transport.on_solve = self.supervisor.run_again
            self.view.transport.on_reset = self.supervisor.stop
            return
        self.shown = JudgedView(self.context, run)
        if run.board and not run.walked_given:
            self._correcting = Correcting(run.board, self.student.hints, self._correct)
        if run.faults:
            self.shown.go_to_finding(run.findings.index(run.faults[0]))
        elif not self.student.handover:
            self.view.playback.play()

    def _click(self, cell: Cell) -> None:
        if self._correcting and self._correcting.picking:
            self._correcting.click(cell)
        elif self.run:
            self.view.go_to_cell(cell)

    def _correct(self, hints: Hints) -> None:
        review, self.student.hints = self._live_shown.review, hints
        assert review

        def show(_: None) -> None:
            self._runs = review.runs[: len(self._runs)]
            self._show(self._page)

        self.context.tasks.start("Judging it again", review.correct(hints, self.run), show)
