"""Tests a student's program on other mazes in the background, a little in each frame."""

from game.coach.diagnosis.review import Review
from game.coach.diagnosis.run import Run
from game.coach.testing.tester import Tester
from game.coach.testing.verdict import Verdict
from game.jobs import Job

_WORK_TIME = 0.008  # seconds of each frame


class LiveTests:
    """The tests in progress on a student's program. Mazes from `earlier` verdicts go first."""

    def __init__(self, review: Review, earlier: list[Verdict]) -> None:
        self.tester = Tester(review, earlier)
        self._job = Job(self.tester.work())

    @property
    def is_busy(self) -> bool:
        return not self._job.done

    @property
    def state(self) -> object:
        """A value that changes whenever there is something new to show."""
        return [(each.mended, each.is_tested, each.is_located) for each in self.tester.verdicts]

    def verdict_on(self, run: Run | None) -> Verdict | None:
        """Return the tests' verdict on the search that `run` is a run of, or None.

        If a search ran several times, only one run is tested, and they share its verdict.
        """
        same = (each for each in self.tester.verdicts if run and each.run.search == run.search)
        return next(same, None)

    def covers(self, review: Review) -> bool:
        """Tell whether these tests cover every search that the program has made so far.

        A program with a menu may have run more searches since the tests began.
        """
        wanted = [each.run for each in Tester(review).verdicts]
        return wanted == [each.run for each in self.tester.verdicts]

    def advance(self) -> None:
        self._job.run(_WORK_TIME)

    def close(self) -> None:
        self._job.cancel()
