"""Shows a student's program that has not searched yet: it is starting, or it failed first."""

from contextlib import suppress
from pathlib import Path

from pygame import Rect

from game.coach.following.printed import Printout
from game.coach.running.language import MachineError
from game.jobs import Work, run_to_end
from game.maze.errors import MazeError
from game.maze.reading.source import decode, read_bytes
from game.replay.algorithm import student_program
from game.replay.ground import NO_GROUND, Ground
from game.replay.listing import Listing, Source
from game.replay.recorder import Recorder
from game.replay.recording import Recording
from game.replay.trace import Trace
from game.window.context import Context
from game.window.document.student import Student
from game.window.panels.caption_panel import draw_caption
from game.window.panels.code.panel import USUAL_WIDTH, CodePanel
from game.window.panels.output_panel import OutputPanel
from game.window.panels.panel import PanelOptions
from game.window.scenes.parts.run_view import RunView
from game.window.scenes.parts.student.live_review import LiveReview
from game.window.ui.canvas import cut
from game.window.ui.commands import Command
from game.window.ui.widgets import Ui

_MOST_BYTES = 1 << 20


class UnrunView:
    """Shows a program's code with any faulty line highlighted, and the maze if we supplied one."""

    maze = None

    def __init__(self, context: Context, student: Student, live: LiveReview) -> None:
        problem, files = live.problem, live.files
        blamed = [file for file in files if problem and file.name == Path(problem.source).name]
        listing = _listing(student, (blamed or files)[0]) if files else None
        self._line = listing.number(0, problem.line) if listing and problem and blamed else 0
        self._can_be_mended = bool(problem and files and not isinstance(problem, MachineError))
        self._preferences = context.preferences
        self._code, self._output = CodePanel(), OutputPanel()
        ground = Ground.of(context.document.maze) if student.handover else NO_GROUND
        trace = Trace(ground, student_program(listing))
        if live.output:
            Recorder(trace).printed(live.output)
        recording = Recording(trace, _nothing())
        run_to_end(recording.record())
        self.view = RunView(context, recording)
        self.view.transport.is_ready = False

    def commands(self) -> list[Command]:
        return self.view.commands()

    def update(self, seconds: float) -> bool:
        return False

    def light(self, options: PanelOptions) -> None:
        options.lit_line = (self._line, self._preferences.theme.dead) if self._line else None

    def draw(self, ui: Ui, area: Rect, options: PanelOptions) -> None:
        if self.view.playhead.trace.ground:
            strip = self.view.draw(ui, area, options)
        else:
            strip = self.view.transport.draw(ui, area, {})
            self._draw_with_no_board(ui, area, options)
        if self._can_be_mended:
            draw_caption(ui, strip, "Change the file and save it, and it will run again.")

    def _draw_with_no_board(self, ui: Ui, area: Rect, options: PanelOptions) -> None:
        """Draw only the code, notes and output, while there is no maze or call tree to show."""
        playhead = self.view.playhead
        if playhead.trace.algorithm.listing:
            side = cut(area, "right", min(USUAL_WIDTH, area.width * 49 // 100))
            self._code.draw(ui, side, playhead, options)
        if aside := options.aside:
            height = aside.usual_height(ui, area, playhead, options)
            aside.draw(ui, cut(area, "top", height), playhead, options)
        self._output.draw(ui, area, playhead, options)


def _listing(student: Student, file: Path) -> Listing | None:
    if not isinstance(student.program, Printout):
        with suppress(MazeError):  # running it will say what is wrong with it
            lines = decode(read_bytes(str(file), _MOST_BYTES)).expandtabs(4).rstrip().split("\n")
            return Listing((Source(file.name, tuple(lines), student.program.language.name),))
    return None


def _nothing() -> Work[None]:
    yield 1.0
