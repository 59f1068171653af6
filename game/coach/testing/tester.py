"""Tests a program that has run on its own maze, and says what that has established."""

import time
from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import ExitStack
from dataclasses import dataclass, field, replace
from functools import partial

from game.coach.diagnosis.answer import Asked, Terms
from game.coach.diagnosis.findings import TABLE, Finding
from game.coach.diagnosis.review import Review
from game.coach.diagnosis.run import Run
from game.coach.following.board import EIGHT_WAYS, FOUR_WAYS
from game.coach.following.walk import Walk
from game.coach.running import protocol
from game.coach.running.child import Child
from game.coach.running.language import Edit, Limits, MachineError
from game.coach.running.program import Launch
from game.coach.testing.files import TYPED, find_maze_text
from game.coach.testing.judging import hold_to, judge
from game.coach.testing.locating import locate
from game.coach.testing.mazes import OUR_PLOTS, Plot, make_mazes
from game.coach.testing.swapping import Swapper
from game.coach.testing.tests import Test, route_through, run_test
from game.jobs import Work
from game.maze.directions import neighbours
from game.maze.model import Cell, Maze

MOST_SWAPS = 100
MOST_CELLS = 250_000  # in all of one program's tests together
SECONDS = 15  # after which no more tests are begun
_FEWEST = 4  # tests that are worth making
_FILES_OF_A_KIND = 8
_MOST_TIME_OUTS = 2  # each costs seconds
_MOST_SHRINKS = 40
_READS = 200  # enough to show how a small test went wrong
_MOST_SEARCHES = 3  # different functions, in one program
# These show a fault even if we have misread what the maze means.
_PLAIN_FAULTS = "crash", "off-edge", "never-marks", "too-slow"
_NOTHING_ASKED = Asked()


class UntestableError(Exception):
    """Its message ends the sentence "Could not be tested, because"."""


@dataclass
class Verdict:
    """What the tests of one run have established. It is filled in as they go."""

    run: Run
    tests: list[Test] = field(default_factory=list)  # those that count
    terms: Terms = field(default_factory=Terms)
    reason: str = ""  # why it could not be tested
    proofs: list[Test] = field(default_factory=list)  # for each kind of finding, the simplest maze
    mended: int = 0  # how many of the mazes that failed last time are now right
    own_findings: list[Finding] = field(default_factory=list)  # before any edit has moved them
    edit: Edit | None = None
    is_tested: bool = False
    is_located: bool = False  # the search for an edit is over

    @property
    def failed(self) -> list[Test]:
        return [test for test in self.tests if test.faults]

    @property
    def summary(self) -> str:
        count, wrong = len(self.tests), len(self.failed)
        if self.reason:
            return f"Could not be tested, because {self.reason}."
        own = [fault for fault in self.run.faults if not fault.maze]
        maze = "this maze" if self.run.walked_given else "its own maze"
        if not wrong:
            return (
                f"Wrong on {maze}, but right on {count} others."
                if own
                else f"Right on {maze} and {count} others."
            )
        return f"Wrong on {f'{maze}, and on ' * bool(own)}{wrong} of {count} other mazes."

    def proof_of(self, finding: Finding) -> Test | None:
        """The simplest maze that shows a finding."""
        showing = (t for t in self.proofs if any(f.code == finding.code for f in t.findings))
        return next(showing, None)


class Tester:
    """Tests the searches of a finished review, on a confined copy of the program.

    `earlier` are the verdicts from before the program was last saved.
    """

    def __init__(
        self, review: Review, earlier: Sequence[Verdict] = (), asked: Asked = _NOTHING_ASKED
    ) -> None:
        self._review, self._earlier, self._asked = review, earlier, asked
        self.verdicts = [Verdict(run) for run in _searches(review)]

    def work(self, child: Child | None = None, locates: bool = True) -> Work[list[Verdict]]:
        """Test each search, and then look for its line to mend. The runs get what is found."""
        for verdict in self.verdicts:
            with ExitStack() as cleanup:
                used = child or cleanup.enter_context(self._review.confined_copy())
                try:
                    yield from _Testing(self._review, verdict, used, self._asked).work(
                        self._earlier
                    )
                except UntestableError as error:
                    verdict.reason, verdict.tests = str(error), []
                except MachineError as error:
                    verdict.reason, verdict.tests = error.cause, []
                verdict.is_tested = True
                _report(verdict)
                yield 0.5
                if locates and verdict.failed:
                    verdict.edit = yield from locate(
                        used, verdict.tests + verdict.proofs, verdict.terms
                    )
                    _point_at_edit(verdict)
                verdict.is_located = True
        return self.verdicts

    def watch(self, verdict: Verdict, test: Test) -> Work[Review]:
        """Run a test again, with all the detail that the window shows."""
        launch = replace(test.launch, detail=True, reads=Launch.reads)
        with self._review.confined_copy() as child:
            return (yield from Review(child.program, launch, terms=verdict.terms).work(child))


class _Testing:
    """The tests of one search."""

    def __init__(self, review: Review, verdict: Verdict, child: Child, asked: Asked) -> None:
        self._review, self._verdict, self._child, self._asked = review, verdict, child, asked
        seed = review.launch.seed or 0
        self._launch = replace(review.launch, input=review.typed, seed=seed, detail=False)
        self._tests: list[Test] = []
        self._deadline = time.monotonic() + SECONDS
        self._time_outs = self._unfinished = 0
        self._like: Walk | None = None

    def work(self, earlier: Sequence[Verdict]) -> Work[None]:
        verdict = self._verdict
        if verdict.run.launch.call:
            yield from self._call_on_others(earlier)
            return
        most = _check_testable(verdict.run)
        own = yield from self._own_run(self._launch)
        _check_testable(own)
        own = yield from self._with_an_exit(own)
        like, board = own.walk, own.walk.board
        assert board
        self._like, self._own = like, own
        swapper = Swapper(like, self._launch, board.finish)
        if not swapper.can_swap:
            raise UntestableError("its maze has no wall, or no passage, for us to copy")
        plot = swapper.plot
        mazes = make_mazes(plot, most, only_perfect=(yield from self._makes_perfect_mazes(own)))
        if len(mazes) < _FEWEST:
            raise UntestableError("there is too little room in its grid for other mazes")
        failed_before = [t.maze for v in earlier for t in v.proofs if t.launch.swap and t.faults]
        yield from self._retry(
            [m for m in failed_before if plot.maze(plot.passages(m)) == m], swapper.launch, earlier
        )
        launcher: Callable[[Maze], Launch] = swapper.launch
        text = find_maze_text(board, {TYPED: self._launch.input, **self._review.texts_read()})
        yield from self._try(mazes[: _FEWEST * 2], launcher)
        if not self._has_changed_the_walk():
            if not text or plot.kept_open:
                raise UntestableError(
                    "other walls in its grid changed nothing; it may search an earlier copy"
                )
            self._tests, launcher = [], partial(text.launch, self._launch)
        yield from self._try(mazes[len(self._tests) :], launcher)
        verdict.terms = judge(self._tests, self._asked, like)
        if text and not plot.kept_open:
            is_fit = True
            for other, may_be_unfit in text.other_plots(plot):
                if may_be_unfit or is_fit:
                    count = min(_FILES_OF_A_KIND, most // 4)
                    give = partial(text.launch, self._launch)
                    is_fit = yield from self._try_files(
                        make_mazes(other, count), give, may_be_unfit
                    )
        self._doubt()
        verdict.tests = [test for test in self._tests if test.counts]
        if len(verdict.tests) < _FEWEST:
            raise UntestableError("it did not finish enough of our mazes")
        if verdict.run.board and verdict.run.board.grid == board.grid:
            verdict.run.walk = replace(
                verdict.run.walk, board=replace(board, symbols=verdict.run.board.symbols)
            )
        verdict.run.judge(verdict.terms)
        for test in _simplest_of_each_kind(verdict.tests):
            is_on_plot = test.faults and (test.maze.rows, test.maze.start, test.maze.cols) == (
                plot.rows,
                plot.start,
                plot.cols,
            )
            verdict.proofs.append(
                (yield from self._shrunk(test, plot, launcher)) if is_on_plot else test
            )

    def _call_on_others(self, earlier: Sequence[Verdict]) -> Work[None]:
        """Test a function that has no maze of its own, by handing it mazes of several shapes."""
        self._spare = Limits(seconds=2, calls=0, depth=0)
        mazes = [m for plot in OUR_PLOTS for m in make_mazes(plot, MOST_SWAPS // len(OUR_PLOTS))]

        def launcher(maze: Maze) -> Launch:
            return replace(self._launch, maze=maze)

        failed = [test.maze for each in earlier for test in each.proofs if test.faults]
        yield from self._retry(failed, launcher, earlier)
        yield from self._try(mazes, launcher)
        verdict = self._verdict
        verdict.terms = judge(self._tests, verdict.run.terms.asked)
        verdict.tests = [test for test in self._tests if test.counts]
        verdict.proofs = _simplest_of_each_kind(verdict.tests)

    def _own_run(self, launch: Launch) -> Work[Run]:
        """Run the copy on its own maze, and find the same search in that."""
        began = time.monotonic()
        review = Review(self._child.program, launch, self._review.hints)
        review.is_a_maze = self._review.is_a_maze
        yield from review.work(self._child)
        wanted = self._verdict.run
        runs = [
            run
            for run in review.runs
            if run.function == wanted.function and run.kind == wanted.kind
        ]
        if not runs:
            cause = f": {review.problem.cause}" if review.problem else ""
            raise UntestableError(f"a confined copy of it did not get to its search{cause}")
        own = min(runs, key=lambda run: run.walk.reported.number != wanted.walk.reported.number)
        if not launch.swap:
            others = [run for run in review.runs if run is not own and not run.limit]
            self._spare = Limits(
                seconds=2 + 2 * (time.monotonic() - began),
                calls=2 * sum(len(run.walk.calls) for run in others),
                depth=max((run.depth for run in others), default=0),
            )
        return own

    def _with_an_exit(self, own: Run) -> Work[Run]:
        """If it never got to its exit, take away the walls and see where it goes."""
        board = own.board
        assert board
        swapper = Swapper(own.walk, self._launch, None)
        if not board.finish_is_sure and swapper.can_swap:
            plot = swapper.plot
            beside = next(cell for cell in neighbours(board.start) if board.is_inside(cell))
            room = replace(plot, finish=next(iter(sorted(plot.free)), beside)).maze(set(plot.free))
            limits = Limits(seconds=5, calls=20_000, depth=200 + 8 * len(plot.free))
            launch = replace(swapper.launch(room), maze=None, own_limits=limits)
            opened = (yield from self._own_run(launch)).board
            if opened and opened.finish_is_sure and opened.finish != board.start:
                found = replace(
                    board,
                    finish=opened.finish,
                    finish_is_sure=True,
                    has_one_exit=opened.has_one_exit,
                )
                own.walk = replace(own.walk, board=found)
                own.judge(own.terms)
        if not (own.board and own.board.finish and (own.board.finish_is_sure or own.faults)):
            raise UntestableError("we could not tell where its exit is")
        if own.board.finish == board.start:
            raise UntestableError("its start is its exit")
        return own

    def _makes_perfect_mazes(self, own: Run) -> Work[bool]:
        """One that makes its own mazes, always with one path and no loop, need solve no others."""
        board = own.board
        assert board
        reached = board.reach(FOUR_WAYS)
        joins = sum(near in reached for cell in reached for near in neighbours(cell))
        if (
            joins != 2 * (len(reached) - 1)
            or board.finish not in reached
            or board.count_open(reached) < 15
        ):
            return False
        other = yield from self._own_run(replace(self._launch, seed=(self._launch.seed or 0) + 1))
        return bool(other.board and other.board.grid != board.grid)

    def _retry(
        self, mazes: list[Maze], launcher: Callable[[Maze], Launch], earlier: Sequence[Verdict]
    ) -> Work[None]:
        """The mazes that failed last time come first, so that a mend shows at once."""
        for maze in mazes:
            test = yield from self._run(launcher(maze))
            hold_to(
                [test], replace(earlier[0].terms, like=self._like, fixed_words="", is_mute=False)
            )
            self._verdict.mended += test.counts and not test.faults
            yield 0.0

    def _try(self, mazes: Sequence[Maze], launcher: Callable[[Maze], Launch]) -> Work[list[Test]]:
        tests = []
        for maze in mazes:
            if self._time_outs >= _MOST_TIME_OUTS or time.monotonic() > self._deadline:
                break
            if self._unfinished >= _MOST_TIME_OUTS and not route_through(maze):
                continue  # it deepens for ever if there is no path
            test = yield from self._run(launcher(maze))
            self._unfinished += bool(test.run and test.run.limit and test.run.walk.rounds > 1)
            # With walls swapped, it is our doing if it never came to search from the start.
            first = next(filter(None, test.run.walk.calls.cells), None) if test.run else None
            test.is_excused = bool(test.launch.swap) and first != maze.start
            tests.append(test)
            yield min(len(self._tests) + len(tests), MOST_SWAPS) / MOST_SWAPS / 2
        self._tests += tests
        return tests

    def _try_files(
        self, mazes: list[Maze], give: Callable[[Maze], Launch], may_be_unfit: bool
    ) -> Work[bool]:
        """Answer whether it is fit for such mazes: if not, it may be written for one size only."""
        probes = yield from self._try(mazes[:2], give)
        hold_to(probes, self._verdict.terms)
        is_fit = bool(probes) and all(
            t.counts and not t.faults and t.run and t.run.solved for t in probes
        )
        if may_be_unfit and not is_fit:
            for test in probes:
                test.is_excused = True
        else:
            hold_to((yield from self._try(mazes[2:], give)), self._verdict.terms)
        return is_fit or not may_be_unfit

    def _run(self, launch: Launch) -> Work[Test]:
        usual, spare = launch.limits(), self._spare
        limits = replace(
            usual,
            seconds=usual.seconds + spare.seconds,
            idle_seconds=spare.seconds,
            calls=usual.calls // 2 + spare.calls,
            depth=usual.depth + spare.depth,
        )
        launch = replace(launch, own_limits=limits, reads=_READS)
        test = yield from run_test(self._child, launch, self._like)
        self._time_outs += bool(test.review.ending and test.review.ending.limit == protocol.TIME)
        return test

    def _has_changed_the_walk(self) -> bool:
        """Whether it has searched our mazes, and gone where its own has a wall."""
        own, runs = self._own, [test.run for test in self._tests if test.run]
        assert own.board
        has_gone_far = own.walk.arrival is not None and not own.faults
        walls = (cell for run in runs for cell in run.walk.stood_on if own.board.is_wall(cell))
        opened = (cell for test in self._tests for cell in test.route() if own.board.is_wall(cell))
        return bool(runs) and (not has_gone_far or any(walls) or not any(opened))

    def _doubt(self) -> None:
        """Refuse to accuse a program whose rules we may have misread."""
        own, tests = self._own, [test for test in self._tests if test.counts]
        assert own.board
        solvable = [test for test in tests if test.route(self._verdict.terms.moves or FOUR_WAYS)]
        gets_there = any(
            t.run and (t.run.walk.arrival is not None or not t.faults) for t in solvable
        )
        is_sure = own.board.wall_is_sure and own.board.finish_is_sure
        if gets_there or (is_sure and own.walk.arrival is None):
            return
        for test in tests:
            test.is_excused = any(fault.code not in _PLAIN_FAULTS for fault in test.faults)
        if not any(test.faults for test in tests):
            raise UntestableError(
                "it gets through none of our mazes, so we may have misread its rules"
            )

    def _shrunk(self, test: Test, plot: Plot, launcher: Callable[[Maze], Launch]) -> Work[Test]:
        """Wall up its passages, one at a time, for as long as the same fault stays."""
        code, passages = test.faults[0].code, plot.passages(test.maze)
        is_solvable = bool(test.route())
        for cell in _farthest_first(passages - set(test.route()), plot.start)[:_MOST_SHRINKS]:
            if self._time_outs or time.monotonic() > self._deadline:
                break
            if plot.is_clear(passages - {cell}):
                smaller = yield from self._run(launcher(plot.maze(passages - {cell})))
                hold_to([smaller], self._verdict.terms)
                if (
                    smaller.run
                    and bool(smaller.route()) == is_solvable
                    and [f.code for f in smaller.faults[:1]] == [code]
                ):
                    test, passages = smaller, passages - {cell}
        return test


def _searches(review: Review) -> list[Run]:
    """For each function that searches a maze of the program's own, its most telling run."""
    runs = [
        run
        for run in review.runs
        if run.kind in ("recursion", "loop") and (run.launch.call or not run.walked_given)
    ]
    runs.sort(key=lambda run: (bool(run.faults), bool(run.solved), run.calls), reverse=True)
    firsts = {(run.function, run.kind): run for run in reversed(runs)}
    return [run for run in runs if run in firsts.values()][:_MOST_SEARCHES]


def _check_testable(run: Run) -> int:
    """Answer how many tests there is a budget for."""
    board = run.board
    assert board
    if run.walk.missing_exit:
        raise UntestableError("its maze has no exit")
    if board.has_thin_walls:
        raise UntestableError("its walls lie between its cells")
    if not run.faults and not run.walk.calls.steps.keys() <= {(0, 0), *EIGHT_WAYS}:
        raise UntestableError("it makes moves of more than one cell")
    if (most := MOST_CELLS // (board.rows * board.cols)) < _FEWEST:
        raise UntestableError(f"its maze has more than {MOST_CELLS // _FEWEST:,} cells")
    return min(most, MOST_SWAPS)


def _simplest_of_each_kind(tests: list[Test]) -> list[Test]:
    """The simplest test for each kind of fault, the commonest kind first; and then for advice."""
    counts = Counter(test.faults[0].code for test in tests if test.faults)
    outranked = {code for cause in counts for code in TABLE[cause].outranks}
    simplest: dict[tuple[bool, str], Test] = {}
    for test in sorted(tests, key=lambda test: test.size):
        for finding in test.faults[:1] or test.findings:
            simplest.setdefault((finding.advice, finding.code), test)
    kinds = sorted(simplest, key=lambda kind: (kind[0], -counts[kind[1]]))
    most = max(counts.values(), default=0)
    is_wanted = (k for k in kinds if k[1] not in outranked or (not k[0] and counts[k[1]] == most))
    return list(dict.fromkeys(simplest[kind] for kind in is_wanted))


def _farthest_first(cells: set[Cell], start: Cell) -> list[Cell]:
    return sorted(
        cells, key=lambda cell: (-abs(cell[0] - start[0]) - abs(cell[1] - start[1]), cell)
    )


def _report(verdict: Verdict) -> None:
    """Give a run what its tests have found. A fault that they prove replaces advice of its kind."""
    run = verdict.run
    verdict.own_findings = run.findings
    found = {finding.code: finding for finding in run.findings}
    for test in verdict.proofs:
        for finding in test.faults[:1] or test.findings:
            known = found.get(finding.code)
            if finding.code == "slip":
                continue  # it is the same on every maze
            if not known or (known.advice and not finding.advice):
                found[finding.code] = finding
    run.findings = sorted(found.values(), key=lambda finding: finding.advice)
    run.tested, run.verdict = len(verdict.tests), verdict.summary


def _point_at_edit(verdict: Verdict) -> None:
    if edit := verdict.edit:
        run, mended = verdict.run, partial(replace, source=edit.source, line=edit.line, edit=edit)
        run.findings = [each if each.advice else mended(each) for each in run.findings]
