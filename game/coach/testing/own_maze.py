"""Tests a program that has its own maze, by changing the walls in its grid or maze file."""

import time
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial

from game.coach.diagnosis.answer import Asked, Terms
from game.coach.diagnosis.review import Review, is_same_maze
from game.coach.diagnosis.run import Run
from game.coach.following.board import EIGHT_WAYS, FOUR_WAYS, FollowedBoard
from game.coach.following.pictures import may_be_upside_down
from game.coach.running.child import Child
from game.coach.running.language import Limits
from game.coach.running.program import Launch
from game.coach.testing.batch import MOST_TESTS, Batch, Giver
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
from game.coach.testing.shapes import ShapeTests
from game.coach.testing.swapping import Swapper
from game.coach.testing.tests import Test, UntestableError, hold_to
from game.coach.testing.verdict import Verdict, simplest_of_each_kind
from game.jobs import Work, in_thread
from game.maze.directions import distance, neighbours
from game.maze.model import Maze

MOST_CELLS = 250_000  # in all of one program's tests together
MOST_CALLS = 1_000_000  # likewise, if each takes as many as its own maze
FEWEST_TESTS = 4  # that are worth making
_FIRST_TESTS = 80  # of a literal's own size, before any of other shapes
_OF_EACH_SHAPE = 8  # mazes
_SMALLEST_GENERATED = 15  # open cells; a smaller maze may be perfect by chance
_NEEDS_ITS_WALL = "It relies on its outer wall, so no maze with a gap is counted."
_NEEDS_AN_OPEN_EXIT = "It relies on an open exit: with a wall there, it says yes."


class OwnMazeTests:
    """Tests one search of a program. `work` raises UntestableError if that is not possible."""

    def __init__(self, review: Review, verdict: Verdict, child: Child, asked: Asked) -> None:
        self._review, self._verdict, self._child, self._asked = review, verdict, child, asked
        seed = review.launch.seed or 0
        self._launch = replace(review.launch, input=review.typed, seed=seed, detail=False)
        self._launch = replace(self._launch, own_limits=Limits(calls=MOST_CALLS // FEWEST_TESTS))

    def work(self, earlier: Sequence[Verdict]) -> Work[None]:
        verdict = self._verdict
        most = _budget_for(verdict.run, self._review)
        own, spare = yield from self._run_again(self._launch)
        _budget_for(own, self._review)
        board = yield from self._find_exit(own)
        swapper = Swapper(own.walk, self._launch)
        plot = swapper.plot()
        only_perfect = yield from self._makes_perfect_mazes(board)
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
        if not has_changed_the_walk(own, board, (yield from batch.add(mazes, give))):
            if not form:
                raise UntestableError("other walls changed nothing; it may search an earlier copy")
            batch.tests, give = [], partial(form.launch, self._launch)
            if not any(test.run for test in (yield from batch.add(mazes, give))):
                raise UntestableError("our mazes lack something that it needs")
        learn_terms = partial(judge, asked=self._asked, like=own.walk)
        verdict.terms = yield from in_thread(partial(learn_terms, batch.tests))
        if form and (yield from self._fails_only_when_swapped(batch, form)):
            batch.tests, give = [], partial(form.launch, self._launch)
            yield from batch.add(mazes, give)
            verdict.terms = yield from in_thread(partial(learn_terms, batch.tests))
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
        self._settle(board, has_costs=swapper.has_rough_ground and not self._asked.length)
        for run in self._review.runs:  # its answers on its other mazes can now be read too
            is_alike = run.search == own.search and run.solved
            if is_alike and run.board and run.board.finish_is_sure and run.board.grid != board.grid:
                run.judge(replace(verdict.terms, refusal="", fixed_words="", length=None))
        for at, test in enumerate(simplest_of_each_kind(batch.tests)):
            if test.faults and plot.holds(test.maze):
                test = yield from batch.shrink(test, plot, give, verdict.terms)
            verdict.proofs.insert(at, test)

    def _fails_only_when_swapped(self, batch: Batch, form: MazeFormat) -> Work[bool]:
        """Whether a maze that failed is right when the program has it from the very beginning.

        Walls are swapped only as the search begins. By then it may have used some of the old ones.
        """
        failed = (test for test in batch.tests if test.launch.swap and test.faults)
        if not (simplest := min(failed, key=lambda test: test.size, default=None)):
            return False
        again = yield from batch.try_out(form.launch(self._launch, simplest.maze))
        hold_to([again], self._verdict.terms)
        return again.has_set_out and again.counts and not again.faults

    def _excuse_what_we_misread(
        self, own: Run, board: FollowedBoard, plot: Plot, tests: list[Test]
    ) -> Work[None]:
        """Excuse the failures that a rule of its own may explain, or raise UntestableError."""
        verdict = self._verdict
        excuse_steps_before_the_swap(own.walk, board, tests)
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

    def _run_again(self, launch: Launch) -> Work[tuple[Run, Limits]]:
        """Run a safe copy of the program, and return its run of the search being tested.

        Also return the time, calls and depth that the rest of the program needs.
        """
        began, wanted = time.monotonic(), self._verdict.run
        review = Review(self._child.program, launch, self._review.hints)
        review.is_a_maze = self._review.is_a_maze
        yield from review.work(self._child)
        runs = [run for run in review.runs if run.search == wanted.search]
        if not runs:
            cause = f": {review.problem.cause}" if review.problem else ""
            raise UntestableError(f"a confined copy of it did not get to its search{cause}")
        own = min(runs, key=lambda run: run.walk.reported.number != wanted.walk.reported.number)
        _note_other_searches(own, review)
        others = [run for run in review.runs if run is not own and not run.limit]
        return own, Limits(
            seconds=2 + 2 * (time.monotonic() - began) * (not own.limit),
            calls=2 * sum(len(run.walk.calls) for run in others),
            depth=max((run.depth for run in others), default=0),
        )

    def _find_exit(self, own: Run) -> Work[FollowedBoard]:
        """Return the run's board with its exit confirmed, or raise UntestableError.

        If the exit is only a guess, run the program with no walls and see where the search stops.
        """
        board = own.board
        assert board
        if not board.finish_is_sure:
            swapper = Swapper(own.walk, self._launch)
            plot = swapper.plot()
            room = replace(plot, finish=board.finish or min(plot.free, default=board.start))
            if room.finish != room.start:
                limits = Limits(seconds=5, calls=20_000, depth=200 + 8 * len(plot.free))
                launch = replace(
                    swapper.launch(room.maze(set(plot.free))), maze=None, own_limits=limits
                )
                seen = None
                with suppress(UntestableError):  # it may be out before we can see that it searches
                    seen = (yield from self._run_again(launch))[0].board
                ends_there = own.walk.is_a_loop and own.walk.arrival == len(own.walk.calls) - 1
                is_same = seen and seen.finish == board.finish and (own.solved or ends_there)
                if seen and (seen.finish_is_sure or is_same):
                    board = replace(
                        board,
                        finish=seen.finish,
                        finish_is_sure=True,
                        exit_lines=seen.exit_lines,
                        exit_cells=seen.exit_cells,
                    )
        if not board.finish or not (board.finish_is_sure or own.faults):
            raise UntestableError("we could not tell where its exit is")
        if distance(board.start, board.finish) <= 1:
            raise UntestableError("there is no room for a wall between its start and its exit")
        own.walk = replace(own.walk, board=board)
        own.judge(own.terms)
        return board

    def _makes_perfect_mazes(self, board: FollowedBoard) -> Work[bool]:
        """Whether the program generates its own mazes, each with a path and no loop."""
        cells = board.reach(FOUR_WAYS)
        joins = sum(near in cells for cell in cells for near in neighbours(cell)) // 2
        if joins >= len(cells) or board.finish not in cells or len(cells) < _SMALLEST_GENERATED:
            return False
        return (yield from self._makes_random_mazes(board))

    def _makes_random_mazes(self, board: FollowedBoard) -> Work[bool]:
        other, _ = yield from self._run_again(
            replace(self._launch, seed=(self._launch.seed or 0) + 1)
        )
        return bool(other.board and other.board.grid != board.grid)

    def _open_the_wall(
        self, batch: Batch, plot: Plot, board: FollowedBoard, give: Giver
    ) -> Work[None]:
        """Test the program with a gap in each side of its maze's outer wall, if that has one."""
        mazes = dict(mazes_with_a_gap(plot, board))
        if not mazes or (yield from self._makes_random_mazes(board)):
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


def _note_other_searches(own: Run, review: Review) -> None:
    """Record in the run's walk how to tell it from the program's other searches in a test."""
    searches = [run for run in review.runs if run.kind in ("recursion", "loop")]
    names = frozenset(run.walk.first_function.search for run in searches)
    own.walk.rivals = names - {own.walk.first_function.search}
    repeats = [run for run in searches if run.search == own.search and is_same_maze(run, own)]
    repeats = [run for run in repeats if run.walk.first_cell == own.walk.first_cell]
    if not _may_deepen_by_rounds(own, review.runs):
        own.walk.turn = repeats.index(own)


def _may_deepen_by_rounds(own: Run, runs: list[Run]) -> bool:
    """Whether its runs on this grid may all be after one exit, and end with the first to find it.

    If not, the program has other questions about the maze, such as the way to a second goal.
    """
    grids = own.walk.reported.grids[own.walk.grid :][:1]
    runs = [run for run in runs if run.walk.function.search == own.walk.function.search]
    rounds = [run for run in runs if run.walk.reported.grids[own.walk.grid :][:1] == grids]
    finish = own.board and own.board.finish
    exits = {run.board.finish for run in rounds if run.board and run.board.finish_is_sure}
    has_gone_on = any(run.solved or finish in run.walk.gone_on_from for run in rounds[:-1])
    return exits <= {finish} and not has_gone_on


def _budget_for(run: Run, review: Review) -> int:
    """Return how many tests a run may have, or raise UntestableError if it can have none."""
    board = run.board
    assert board
    if run.walk.missing_exit:
        raise UntestableError("its maze has no exit")
    if run.ending.was_calling and not run.faults:
        raise UntestableError("it takes too long on its own maze")
    if board.has_thin_walls:
        raise UntestableError("its walls lie between its cells")
    if (most := MOST_CELLS // (board.rows * board.cols)) < FEWEST_TESTS:
        raise UntestableError(f"its maze has more than {MOST_CELLS // FEWEST_TESTS:,} cells")
    if run.walk.leaps or (run.walk.first_steps.difference(EIGHT_WAYS) and not run.faults):
        raise UntestableError("it makes moves of more than one cell")
    if (
        run.walk.is_a_loop
        and not (run.faults or board.is_wall(board.start))
        and run.walk.stood_on - board.reach(EIGHT_WAYS)
    ):
        raise UntestableError("it goes where our reading of its maze says that it cannot")
    calls = sum(each.calls for each in review.runs if not each.limit)
    if calls > MOST_CALLS // FEWEST_TESTS:
        raise UntestableError(f"it makes more than {MOST_CALLS // FEWEST_TESTS:,} calls")
    return min(most, MOST_TESTS, MOST_CALLS // max(calls, 1))
