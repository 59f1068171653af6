"""Runs and diagnoses a student's program a little in each frame, so the window stays responsive."""

import time
from pathlib import Path

from game.coach.diagnosis.review import Review
from game.coach.diagnosis.run import Run
from game.coach.following.printed import Printout
from game.coach.running.child import Child
from game.jobs import Job, Work
from game.maze.errors import BacktrackError
from game.maze.model import Maze
from game.window.document.student import Student

_WORK_TIME, _IDLE_TIME = 0.012, 0.001  # seconds of each frame
_PATIENCE = 1  # seconds that it may go on before what it has so far is shown


class LiveReview:
    def __init__(self, student: Student, maze: Maze) -> None:
        self.review: Review | None = None  # a printed trace has none until it is read
        self.is_done = self.was_stopped = False
        self._student, self._answers_given = student, 0
        self._failure: BacktrackError | None = None
        self._began = time.monotonic()
        if isinstance(program := student.program, Printout):
            work = Review.of_solver(program, maze)
        else:
            self.review = Review(program, student.launch_on(maze), student.hints, student.terms)
            self.review.is_a_maze = student.is_a_maze
            work = (
                self.review.work() if student.handover else _as_it_is(self.review, student.folder)
            )
        self._job = Job(work)

    @property
    def runs(self) -> list[Run]:
        return self.review.runs if self.review else []

    @property
    def problem(self) -> BacktrackError | None:
        if self.was_stopped:  # it might yet have got to its recursion
            return None
        return self._failure or (self.review.problem if self.review else None)

    @property
    def output(self) -> str:
        return self.review.output if self.review else ""

    @property
    def files(self) -> list[Path]:
        """The program's files. More are found as it runs."""
        is_a_program = not isinstance(self._student.program, Printout)
        return self.review.files if self.review and is_a_program else []

    @property
    def prompt(self) -> str | None:
        """The program's prompt, if it is waiting for the user to type an answer."""
        is_answered = self._answers_given < len(self._student.answers)
        return None if self.is_done or is_answered or not self.review else self.review.prompt

    @property
    def is_waiting(self) -> bool:
        """Whether the program waits for the user to do something in its own window."""
        return bool(self.review and self.review.is_waiting and not self.is_done)

    @property
    def is_busy(self) -> bool:
        return not (self.is_done or self.prompt is not None or self.is_waiting)

    @property
    def is_worth_showing(self) -> bool:
        """Whether to show results now: the program is no longer busy, or has taken a while."""
        return not self.is_busy or time.monotonic() - self._began > _PATIENCE

    @property
    def state(self) -> object:
        """A value that changes whenever there is something new to show."""
        waits = self.prompt, self._answers_given, self.is_waiting
        printed = 0 if self.runs else len(self.output)  # a run has its own
        return self.is_done, self.is_worth_showing, len(self.runs), printed, *waits

    def advance(self) -> None:
        if self.is_done:
            return
        answers = self._student.answers
        if self.review and self.review.prompt is not None and self._answers_given < len(answers):
            self.review.answer(answers[self._answers_given])
            self._answers_given += 1
        try:
            if self._job.run(_WORK_TIME if self.is_busy else _IDLE_TIME):
                self.review, self.is_done = self._job.result, True
        except BacktrackError as error:
            self._failure, self.is_done = error, True

    def stop(self) -> None:
        """Stop the program. What it has done so far can still be watched."""
        if self.is_done or self.was_stopped:
            return
        self.was_stopped = True
        if self.review and self.review.listing:
            self.review.stop()
        else:
            self.close()

    def close(self) -> None:
        self._job.cancel()
        self.is_done = True


def _as_it_is(review: Review, folder: Path | None) -> Work[Review]:
    with Child(review.program, folder) as child:
        return (yield from review.work(child, asks=True))
