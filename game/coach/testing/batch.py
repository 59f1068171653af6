"""Runs a program's tests one after another, within a time limit."""

import time
from collections.abc import Callable, Sequence
from dataclasses import replace

from game.coach.diagnosis.answer import Terms
from game.coach.following.walk import Walk
from game.coach.running import protocol
from game.coach.running.child import Child
from game.coach.running.language import Limits
from game.coach.running.program import Launch
from game.coach.testing.mazes import Plot
from game.coach.testing.tests import Test, hold_to, route_through, run_test
from game.coach.testing.verdict import Verdict
from game.jobs import Work
from game.maze.directions import distance
from game.maze.model import Maze

Giver = Callable[[Maze], Launch]  # one way to give a program a maze

MOST_TESTS = 100  # of one size
SECONDS = 15  # after which no more tests are begun
_MOST_STOPS = 2  # a test that has to be stopped costs as much as many that end
_MOST_SHRINKS = 40
_READS = 100  # enough to show how a small test went wrong
_NOTHING_SPARE = Limits(seconds=2, calls=0)


class Batch:
    """Runs the tests of one search, and keeps the results.

    `like` is the search's walk on the program's own maze. `spare` is the extra time, calls and
    depth that the rest of the program needs.
    """

    def __init__(
        self, child: Child, like: Walk | None = None, spare: Limits = _NOTHING_SPARE
    ) -> None:
        self.tests: list[Test] = []
        self._child, self._like, self._spare = child, like, spare
        self._deadline = time.monotonic() + SECONDS
        self._time_outs = self._endless_rounds = 0

    def add(self, mazes: Sequence[Maze], give: Giver, reads: int = _READS) -> Work[list[Test]]:
        """Test the program on these mazes until time runs out, and return the new tests.

        `reads` is how many of each search's first reads we are told of.
        """
        first = len(self.tests)
        for maze in mazes:
            if self._is_spent():
                break
            # One that deepens by rounds never gives up on a maze with no path.
            if self._endless_rounds < _MOST_STOPS or route_through(maze):
                self.tests.append((yield from self.try_out(give(maze), reads)))
                yield min(len(self.tests) / MOST_TESTS, 1) / 2
        return self.tests[first:]

    def retry(
        self, mazes: Sequence[Maze], give: Giver, earlier: Terms, verdict: Verdict
    ) -> Work[None]:
        """Test again on the mazes that failed last time, and count in `verdict` those now right."""
        for maze in mazes:
            test = yield from self.try_out(give(maze))
            hold_to([test], replace(earlier, like=self._like, fixed_words="", is_mute=False))
            verdict.mended += test.counts and not test.faults
            yield 0.0

    def shrink(self, test: Test, plot: Plot, give: Giver, terms: Terms) -> Work[Test]:
        """Return a test with the same fault on a simpler maze, made by walling up passages.

        If no simpler maze shows the fault, the original test is returned.
        """
        code, passages = test.faults[0].code, plot.passages(test.maze)
        spare = (cell for cell in passages - set(test.route()) if distance(cell, plot.start) > 1)
        by_distance = sorted(spare, key=lambda cell: (-distance(cell, plot.start), cell))
        for cell in by_distance[:_MOST_SHRINKS]:
            if self._time_outs or self._is_spent():
                break
            if plot.is_clear(passages - {cell}):
                smaller = yield from self.try_out(give(plot.maze(passages - {cell})))
                hold_to([smaller], terms)
                if [fault.code for fault in smaller.faults[:1]] == [code]:
                    test, passages = smaller, passages - {cell}
        return test

    def try_out(self, launch: Launch, reads: int = _READS) -> Work[Test]:
        """Run one test, and return it without keeping it."""
        usual, spare = replace(launch, own_limits=None).limits(), self._spare
        limits = replace(
            usual,
            seconds=usual.seconds + spare.seconds,
            idle_seconds=spare.seconds,
            calls=usual.calls // 2 + spare.calls,
            depth=usual.depth + spare.depth,
        )
        launch = replace(launch, own_limits=limits, reads=reads)
        test = yield from run_test(self._child, launch, self._like)
        ending = test.review.ending
        self._time_outs += bool(ending and ending.limit == protocol.TIME)
        self._endless_rounds += bool(test.run and test.run.limit and test.run.walk.rounds > 1)
        return test

    def _is_spent(self) -> bool:
        return self._time_outs >= _MOST_STOPS or time.monotonic() > self._deadline
