"""A program of which there is no run to show: it is still running, or it never got that far."""

from contextlib import suppress
from pathlib import Path

from game.coach.following.printed import Printout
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
from game.window.panels.findings import Note
from game.window.panels.layout import PanelOptions
from game.window.scenes.parts.run_view import RunView
from game.window.scenes.parts.student.attempt import Attempt
from game.window.ui.commands import Command
from game.window.ui.theme import Theme

_MOST_BYTES = 1 << 20


class UnrunView:
    """It has the source, with the line of any problem lit, and the maze if that is ours."""

    maze = None

    def __init__(self, context: Context, student: Student, attempt: Attempt) -> None:
        problem, files = attempt.problem, attempt.files
        blamed = [file for file in files if problem and file.name == Path(problem.source).name]
        listing = _listing(student, (blamed or files)[0]) if files else None
        self._line = listing.number(0, problem.line) if listing and problem and blamed else 0
        ground = Ground.of(context.document.maze) if student.handover else NO_GROUND
        trace = Trace(ground, student_program(listing))
        if attempt.output:
            Recorder(trace).printed(attempt.output)
        recording = Recording(trace, _nothing())
        run_to_end(recording.record())
        self.view = RunView(context, recording)
        self.view.transport.is_ready = False

    def commands(self) -> list[Command]:
        return self.view.commands()

    def update(self, seconds: float) -> bool:
        return False

    def light(self, options: PanelOptions) -> None:
        options.blamed_line = self._line

    def notes(self, theme: Theme) -> list[Note]:
        return []


def _listing(student: Student, file: Path) -> Listing | None:
    if not isinstance(student.program, Printout):
        with suppress(MazeError):  # running it will say what is wrong with it
            lines = decode(read_bytes(str(file), _MOST_BYTES)).expandtabs(4).rstrip().split("\n")
            return Listing((Source(file.name, tuple(lines), student.program.language.name),))
    return None


def _nothing() -> Work[None]:
    yield 1.0
