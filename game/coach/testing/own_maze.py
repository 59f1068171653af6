"""Tests a program that has its own maze, by changing the walls in its grid or maze file."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from game.coach.diagnosis.answer import Asked, Terms
from game.coach.diagnosis.review import Review
from game.coach.diagnosis.run import Run
from game.coach.following.board import FollowedBoard
from game.coach.following.pictures import may_be_upside_down
from game.coach.running.child import Child
from game.coach.running.language import Limits
from game.coach.running.program import Launch
from game.coach.testing.allowance import FEWEST_TESTS, MOST_CALLS, allowance_for
from game.coach.testing.batch import Batch, Giver
from game.coach.testing.budgets import allow_for_limits
from game.coach.testing.edges import (
    crashes_outside,
    excuse_if_it_relies_on_its_wall,
    mazes_with_a_gap,
)
from game.coach.testing.ends import shut_the_exit, shut_the_start
from game.coach.testing.files import TYPED, find_maze_text
from game.coach.testing.formats import MazeFormat
from game.coach.testing.judging import judge
from game.coach.testing.literals import MazeLiteral, literal_for
from game.coach.testing.mazes import Plot, make_mazes
from game.coach.testing.misreading import (
    breaks_some_walls,
    excuse_counts_beyond_a_cap,
    excuse_if_misread,
    excuse_numbers_through_kept_cells,
    excuse_other_exits,
    excuse_steps_before_the_swap,
    has_changed_the_walk,
    hidden_obstacles,
    says_yes_only_elsewhere,
)
from game.coach.testing.reruns import Reruns
from game.coach.testing.shapes import ShapeTests
from game.coach.testing.swapping import Swapper
from game.coach.testing.tests import Test, UntestableError, hold_to
from game.coach.testing.verdict import Verdict, simplest_of_each_kind
from game.jobs import Work, in_thread
from game.maze.model import Maze

_FIRST_TESTS = 80  # of a literal's own size, before any of other shapes
_OF_EACH_SHAPE = 8  # mazes
_NEEDS_ITS_WALL = "It relies on its outer wall, so no maze with a gap is counted."
_NEEDS_AN_OPEN_EXIT = "It relies on an open exit: with a wall there, it says yes."


class OwnMazeTests:
    """Tests one search of a program. `work` raises UntestableError if that is not possible."""

    def __init__(self, review: Review, verdict: Verdict, child: Child, asked: Asked) -> None:
        self._review, self._verdict, self._child, self._asked = review, verdict, child, asked
        seed = review.launch.seed or 0
        self._launch = replace(review.launch, input=review.typed, seed=seed, detail=False)
        self._launch = replace(self._launch, own_limits=Limits(calls=MOST_CALLS // FEWEST_TESTS))
        self._reruns = Reruns(review, verdict.run, child, self._launch)

    def work(self, earlier: Sequence[Verdict]) -> Work[None]:
        verdict = self._verdict
        most = allowance_for(verdict.run, self._review)
        own, spare = yield from self._reruns.run(self._launch)
        allowance_for(own, self._review)
        board = yield from self._reruns.confirm_exit(own)
        swapper = Swapper(own.walk, self._launch)
        plot = swapper.plot()
        only_perfect = yield from self._reruns.makes_perfect_mazes(board)
        # On a large maze this and the judging take half a second, which would stall a window.
        mazes = yield from in_thread(partial(make_mazes, plot, most, only_perfect))
        if len(mazes) < FEWEST_TESTS:
            raise UntestableError("there is too little room in its grid for other mazes")

        batch = Batch(self._child, own.walk, spare)
        give: Giver = swapper.launch
        for each in earlier:
            failed = [test.maze for test in each.proofs if test.faults and plot.holds(test.maze)]
            yield from batch.retry(failed, give, each.terms, verdict)
        another = next(maze for maze in mazes if maze.grid != board.grid)
        form = yield from self._find_format(batch, board, another)
        own.walk.may_be_upside_down = may_be_upside_down(board, own.output, bool(form))
        count, put_by = min(_OF_EACH_SHAPE, most // 4), list[Maze]()
        if isinstance(form, MazeLiteral):  # other shapes take the place of its last tests
            mazes, put_by, count = mazes[:_FIRST_TESTS], mazes[_FIRST_TESTS:], count // 2
        if not (yield from self._test_by_swapping(batch, mazes, give, own, form)):
            assert form
            batch.tests, give = [], partial(form.launch, self._launch)
            if not any(test.run for test in (yield from batch.add(mazes, give))):
                raise UntestableError("our mazes lack something that it needs")
            verdict.terms = yield from in_thread(partial(judge, batch.tests, self._asked, own.walk))
        if form:
            yield from ShapeTests(batch, form, self._launch, verdict.terms, plot, count).work()
            room = max(most - sum(test.counts for test in batch.tests), 0)
            hold_to((yield from batch.add(put_by[:room], give)), verdict.terms)
            judge_again = partial(allow_for_limits, batch.tests, verdict.terms)
            verdict.terms = yield from in_thread(judge_again)

        yield from self._excuse_what_we_misread(own, board, plot, batch.tests)
        if not (only_perfect or any(test.faults for test in batch.tests)):
            yield from self._open_the_wall(batch, plot, board, give)
            if form and self._asked == Asked():  # an assignment's mazes have open ends
                yield from self._shut_the_ends(batch, form, mazes[0])
        verdict.tests = [test for test in batch.tests if test.counts]
        if len(verdict.tests) < FEWEST_TESTS and not verdict.failed:
            raise UntestableError("it did not finish enough of our mazes")
        is_explained = verdict.failed or verdict.terms.most_steps
        if not (is_explained or any(test.has_got_through for test in verdict.tests)):
            raise UntestableError("it got through none of our mazes, by a rule that we cannot see")
        self._settle(board, has_costs=swapper.has_rough_ground and not self._asked.length)
        for run in self._review.runs:  # its answers on its other mazes can now be read too
            is_alike = run.search == own.search and run.solved
            if is_alike and run.board and run.board.finish_is_sure and run.board.grid != board.grid:
                run.judge(replace(verdict.terms, refusal="", fixed_words="", length=None))
        for at, test in enumerate(simplest_of_each_kind(batch.tests)):
            if test.faults and plot.holds(test.maze):
                test = yield from batch.shrink(test, plot, give, verdict.terms)
            verdict.proofs.insert(at, test)

    def _test_by_swapping(
        self, batch: Batch, mazes: list[Maze], swap: Giver, own: Run, form: MazeFormat | None
    ) -> Work[bool]:
        """Judge the program on these mazes. Return False if they must be given in `form` instead.

        Walls are swapped only as the search begins. By then it may have used the old ones.
        So a maze that fails is tried in that form too, which the program has from the beginning.
        """
        assert own.board
        if not has_changed_the_walk(own, own.board, (yield from batch.add(mazes, swap))):
            if not form:
                raise UntestableError("other walls changed nothing; it may search an earlier copy")
            return False
        terms = yield from in_thread(partial(judge, batch.tests, self._asked, own.walk))
        self._verdict.terms = terms
        failed = [test for test in batch.tests if test.faults]
        if not (form and failed):
            return True
        simplest = min(failed, key=lambda test: test.size)
        again = yield from batch.try_out(form.launch(self._launch, simplest.maze))
        hold_to([again], terms)
        return bool(again.faults) or not (again.has_set_out and again.counts)

    def _excuse_what_we_misread(
        self, own: Run, board: FollowedBoard, plot: Plot, tests: list[Test]
    ) -> Work[None]:
        """Excuse the failures that a rule of its own may explain, or raise UntestableError."""
        verdict = self._verdict
        excuse_steps_before_the_swap(own.walk, board, tests)
        tests = [test for test in tests if not test.is_excused]  # such as sizes it is not meant for
        yield from in_thread(partial(excuse_numbers_through_kept_cells, plot, tests))
        verdict.rules += yield from in_thread(partial(excuse_counts_beyond_a_cap, tests))
        verdict.other_exits = yield from in_thread(partial(excuse_other_exits, tests))
        if not board.finish_is_named and says_yes_only_elsewhere(tests):
            self._settle(replace(board, finish_is_sure=False))
            raise UntestableError("it never says yes where we think that its exit is")
        if (yield from in_thread(partial(breaks_some_walls, own.walk, tests))):
            self._settle(replace(board, wall_is_sure=False))
            raise UntestableError("it goes through some walls, by a rule that we cannot see")
        if cells := (yield from in_thread(partial(hidden_obstacles, tests))):
            verdict.terms = Terms()
            self._settle(replace(board, wall_is_sure=False))
            where = " or ".join(map(str, cells))
            raise UntestableError(f"it never enters {where}, though its grid shows no wall there")
        yield from in_thread(partial(excuse_if_misread, own, board, tests, verdict.terms))

    def _settle(self, board: FollowedBoard, has_costs: bool = False) -> None:
        """Judge the run on the program's own maze again, by what the tests have shown.

        With `has_costs`, some steps there may count for more than one, so its length is not read.
        """
        run, terms = self._verdict.run, self._verdict.terms
        if run.board and run.board.grid == board.grid:
            run.walk = replace(run.walk, board=board)
        run.judge(replace(terms, length=None) if has_costs else terms)

    def _open_the_wall(
        self, batch: Batch, plot: Plot, board: FollowedBoard, give: Giver
    ) -> Work[None]:
        """Test the program with a gap in each side of its maze's outer wall, if that has one."""
        mazes = dict(mazes_with_a_gap(plot, board))
        if not mazes or (yield from self._reruns.makes_random_mazes(board)):
            return  # a program that builds the wall itself may well rely on it
        tests = yield from batch.add(list(mazes.values()), give, Launch.reads)  # to see one at -1
        hold_to(tests, self._verdict.terms)
        by_maze = {test.maze: test for test in tests}
        by_gap = {gap: by_maze[maze] for gap, maze in mazes.items() if maze in by_maze}
        if any(map(crashes_outside, tests)):
            self._verdict.rules.append(_NEEDS_ITS_WALL)
        excuse_if_it_relies_on_its_wall(by_gap, board)

    def _shut_the_ends(self, batch: Batch, form: MazeFormat, maze: Maze) -> Work[None]:
        """Test the program with a wall on its start, and with one on its exit."""
        verdict, give = self._verdict, partial(form.launch, self._launch)
        yield from shut_the_start(batch, form, give, maze, verdict.terms)
        if test := (yield from shut_the_exit(batch, form, give, maze, verdict.terms)):
            verdict.rules.append(_NEEDS_AN_OPEN_EXIT)
            verdict.proofs.append(test)

    def _find_format(
        self, batch: Batch, board: FollowedBoard, maze: Maze
    ) -> Work[MazeFormat | None]:
        """Return how the program's maze is written in its files, its input or its code, or None.

        `maze` is tried in the place of a literal.
        """
        if text := find_maze_text(board, {TYPED: self._launch.input, **self._review.texts_read()}):
            return text
        if literal := literal_for(board):
            test = yield from batch.try_out(literal.launch(self._launch, maze))
            return literal if test.has_set_out else None
        return None
