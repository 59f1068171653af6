"""Tests a program on mazes of other sizes, and with other ends, if it is written to accept them."""

from dataclasses import dataclass, replace
from functools import partial
from itertools import product

from game.coach.diagnosis.answer import Terms
from game.coach.diagnosis.findings import OF_THE_PATH
from game.coach.running.program import Launch
from game.coach.testing.batch import Batch
from game.coach.testing.formats import MazeFormat
from game.coach.testing.literals import MazeLiteral
from game.coach.testing.mazes import Plot, corridors_by_the_edges, make_mazes
from game.coach.testing.misreading import (
    excuse_if_only_for_squares,
    gives_up_beside_the_exit,
    misplaces_the_start,
    stops_at,
)
from game.coach.testing.tests import Test, directions_needed, hold_to
from game.jobs import Work
from game.maze.directions import OFFSETS
from game.maze.model import Cell, Maze

_MORE = 4  # rows or columns
_TRIAL_MAZES = 2  # with which a program must cope, to be held to others of their shape
_FOR_EACH_DIRECTION = 20  # mazes, among which one or more need it


@dataclass
class ShapeTests:
    """Adds tests to a batch: `count` mazes of each other shape than the program's `own`."""

    batch: Batch
    form: MazeFormat
    launch: Launch
    terms: Terms
    own: Plot
    count: int

    def work(self) -> Work[None]:
        own = self.own
        if self.form.marks_its_ends:
            turned = replace(self._resized(own.rows, own.cols), start=own.finish, finish=own.start)
            yield from self._offer(make_mazes(turned, self.count))
        if (yield from self._try_a_larger_size()):
            yield from self._try_oblongs()
        if self.form.marks_its_ends:
            yield from self._move_the_start_inside()

    @property
    def _is_a_literal(self) -> bool:
        return isinstance(self.form, MazeLiteral)

    def _try_a_larger_size(self) -> Work[bool]:
        """Test the program on larger mazes, and return whether it is written for them."""
        own = self.own
        is_cramped = len(directions_needed(self.batch.tests)) < len(OFFSETS)
        plot = self._resized(own.rows + _MORE, own.cols + _MORE)
        tests = yield from self._offer(
            make_mazes(plot, _FOR_EACH_DIRECTION if is_cramped else self.count)
        )
        if not (tests and self._is_a_literal):
            return bool(tests)
        # Code that holds its maze may fairly hold its size too, in a bound or an array's length.
        cells = [cell for test in tests if _has_coped(test) for cell in test.route()]
        is_fit = any(r >= own.rows for r, _ in cells) and any(c >= own.cols for _, c in cells)
        for test in tests:
            test.is_excused |= not is_fit or any(fault.code == "crash" for fault in test.faults)
        return is_fit

    def _try_oblongs(self) -> Work[None]:
        """Test a program that copes with other sizes on wide mazes and tall ones."""
        own = self.own
        is_square, side = own.rows == own.cols, min(own.rows, own.cols)
        if not is_square and self._is_a_literal:
            return  # its own maze has shown that its bounds are not swapped
        wide, tall = self._resized(side, side + 2 * _MORE), self._resized(side + 2 * _MORE, side)
        on_wide = yield from self._add(self._oblong_mazes(wide))
        on_tall = yield from self._add(self._oblong_mazes(tall))
        if is_square:
            excuse_if_only_for_squares(on_wide, on_tall, self.form.finish != self.form.passage)
        else:
            self._excuse_unless(self._follows_the_exit(on_wide + on_tall), on_wide + on_tall)

    def _oblong_mazes(self, plot: Plot) -> list[Maze]:
        """Return mazes for this plot, first those that show how far each bound lets a search go."""
        mazes = dict.fromkeys([*corridors_by_the_edges(plot), *make_mazes(plot, self.count)])
        return list(mazes)[: max(self.count, 2)]

    def _move_the_start_inside(self) -> Work[None]:
        """Test from a start with passages on several sides, to which a search may come back."""
        own = self.own
        ends = zip(own.start, own.finish, strict=True)
        row, col = (at + max(-2, min(2, (to - at) // 2)) for at, to in ends)
        if (start := (row, col)) not in own.free:
            return
        plot = replace(own, start=start, free=own.free - {start})
        for maze in make_mazes(plot, self.count, only_perfect=True):
            for test in (yield from self._add([maze])):
                if not (test.run and test.run.walk.calls.cells[0] == start):
                    test.is_excused = True
                    return
                test.is_excused |= any(fault.code not in OF_THE_PATH for fault in test.faults)

    def _offer(self, mazes: list[Maze]) -> Work[list[Test]]:
        """Test the program on mazes that it need not accept. Return the tests, if it does."""
        tests = yield from self._add(mazes[:1])
        if any(test.run for test in tests):
            tests += yield from self._add(mazes[1:_TRIAL_MAZES])
        if is_fit := bool(tests) and all(map(_has_coped, tests)):
            tests += yield from self._add(mazes[_TRIAL_MAZES:])
        is_fit &= self._follows_the_exit(tests)
        self._excuse_unless(is_fit, tests)
        return tests if is_fit else []

    def _add(self, mazes: list[Maze]) -> Work[list[Test]]:
        tests = yield from self.batch.add(mazes, partial(self.form.launch, self.launch))
        hold_to(tests, self.terms)
        return tests

    def _follows_the_exit(self, tests: list[Test]) -> bool:
        return not any(stops_at(self.own.finish, test) for test in tests)

    def _excuse_unless(self, is_fit: bool, tests: list[Test]) -> None:
        """Excuse tests that the program is not written for, unless it looks for an end and errs."""
        # Code that holds its maze may well hold its ends too, whatever symbols they have.
        own, finds_ends = self.own, self.form.marks_its_ends and not self._is_a_literal
        for test in tests:
            # In a larger maze, the start may lie beyond where it is written to look.
            is_as_large = (test.maze.rows, test.maze.cols) == (own.rows, own.cols)
            is_lost = is_as_large and misplaces_the_start(own.start, test)
            errs = is_lost or gives_up_beside_the_exit(test)
            test.is_excused |= not (is_fit or (finds_ends and errs))

    def _resized(self, rows: int, cols: int) -> Plot:
        """Return a plot like the program's own, but with this size.

        The start and the finish each keep their distance from the nearest corner. A side that has
        no free cell stays shut, since it is an outer wall or may be an exit.
        """
        own = self.own

        def placed(cell: Cell) -> Cell:
            row, col = (
                min(at, new - 1) if 2 * at < old else max(new - (old - at), 0)
                for at, old, new in zip(cell, (own.rows, own.cols), (rows, cols), strict=True)
            )
            return row, col

        def free_lines(axis: int, old: int, new: int) -> range:
            used = {cell[axis] for cell in own.free}
            return range(0 not in used, new - (old - 1 not in used))

        ends = placed(own.start), placed(own.finish)
        inside = product(free_lines(0, own.rows, rows), free_lines(1, own.cols, cols))
        return Plot(rows, cols, *ends, frozenset(inside).difference(ends))


def _has_coped(test: Test) -> bool:
    """Whether the program has solved a maze that has a path, and does not say otherwise."""
    says_no = test.run and test.run.answer is False
    return test.counts and test.has_got_through and not (test.faults or says_no)
