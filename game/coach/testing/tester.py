"""Tests each search of a program that has run, and then looks for the line to mend."""

from collections.abc import Sequence
from contextlib import nullcontext
from dataclasses import replace

from game.coach.diagnosis.answer import Asked
from game.coach.diagnosis.review import Review
from game.coach.diagnosis.run import Run
from game.coach.running.child import Child
from game.coach.running.language import MachineError
from game.coach.running.program import Launch
from game.coach.testing.allowance import FEWEST_TESTS, MOST_CELLS
from game.coach.testing.batch import MOST_TESTS, Batch
from game.coach.testing.judging import judge
from game.coach.testing.locating import locate
from game.coach.testing.mazes import OUR_PLOTS, make_mazes
from game.coach.testing.own_maze import OwnMazeTests
from game.coach.testing.tests import Test, UntestableError
from game.coach.testing.verdict import Verdict, simplest_of_each_kind
from game.jobs import Work, in_thread
from game.maze.model import Maze

_MOST_SEARCHES = 3  # in one program
_NOTHING_ASKED = Asked()


class Tester:
    """Tests a safe copy of a program on other mazes, and adds the findings to the review.

    `earlier` are the verdicts from before the program was last saved.
    """

    __test__ = False  # it is not one of pytest's

    def __init__(
        self, review: Review, earlier: Sequence[Verdict] = (), asked: Asked = _NOTHING_ASKED
    ) -> None:
        self._review, self._earlier, self._asked = review, earlier, asked
        self.verdicts = [Verdict(run) for run in _searches(review)]

    def work(self, child: Child | None = None, locates: bool = True) -> Work[list[Verdict]]:
        """Run the tests, and return one verdict for each search tested.

        `child` is a confined process to use, if the caller has one. With `locates`, also look for
        the line to mend.
        """
        for verdict in self.verdicts:
            with nullcontext(child) if child else self._review.confined_copy() as used:
                try:
                    yield from self._test(verdict, used)
                except (UntestableError, MachineError) as error:
                    verdict.reason, verdict.tests, verdict.proofs = error.cause, [], []
                verdict.report()
                yield 0.5
                mend = None
                if locates and verdict.failed and len(verdict.tests) >= FEWEST_TESTS:
                    mend = yield from locate(used, verdict.tests, verdict.terms)
                verdict.report_mend(mend)
        return self.verdicts

    def watch(self, verdict: Verdict, test: Test) -> Work[Review]:
        """Run one test again in full detail, and return its Review for the window to play."""
        launch = replace(test.launch, detail=True, reads=Launch.reads)
        with self._review.confined_copy() as child:
            return (yield from Review(child.program, launch, terms=verdict.terms).work(child))

    def _test(self, verdict: Verdict, child: Child) -> Work[None]:
        earlier = [each for each in self._earlier if each.run.search == verdict.run.search]
        if not verdict.run.launch.call:
            yield from OwnMazeTests(self._review, verdict, child, self._asked).work(earlier)
            return

        # A function with no maze of its own is handed mazes of several shapes.
        def give(maze: Maze) -> Launch:
            return replace(verdict.run.launch, maze=maze, detail=False)

        batch = Batch(child)
        for each in earlier:
            failed = [test.maze for test in each.proofs if test.faults]
            yield from batch.retry(failed, give, each.terms, verdict)
        for plot in OUR_PLOTS:
            yield from batch.add(make_mazes(plot, MOST_TESTS // len(OUR_PLOTS)), give)
        verdict.terms = yield from in_thread(lambda: judge(batch.tests, verdict.run.terms.asked))
        verdict.proofs = yield from in_thread(lambda: simplest_of_each_kind(batch.tests))
        verdict.tests = [test for test in batch.tests if test.counts]


def _searches(review: Review) -> list[Run]:
    """Return the runs to test: one for each recursion or loop that searches a maze."""
    runs = [run for run in review.runs if run.kind in ("recursion", "loop")]
    runs = [run for run in runs if run.launch.call or not run.walked_given]
    runs.sort(key=_worth_testing, reverse=True)
    best: dict[object, Run] = {}
    for run in runs:
        best.setdefault(run.search, run)
    return list(best.values())[:_MOST_SEARCHES]


def _worth_testing(run: Run) -> tuple[int, ...]:
    """Return a sort key, by which the best of a search's runs is chosen for its tests."""
    assert run.board
    has_room = run.board.rows * run.board.cols * FEWEST_TESTS <= MOST_CELLS
    return bool(run.faults), has_room, bool(run.board.walls), bool(run.solved), run.calls
