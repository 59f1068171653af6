"""One test: a program's run on a maze of ours, whose right answer we know."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import takewhile

from game.coach.diagnosis.answer import Terms
from game.coach.diagnosis.findings import Finding
from game.coach.diagnosis.problems import lacked_something
from game.coach.diagnosis.review import Review
from game.coach.diagnosis.run import Run
from game.coach.following.board import FOUR_WAYS, Moves, route_between
from game.coach.following.walk import Walk
from game.coach.running.child import Child
from game.coach.running.program import Launch
from game.jobs import Work
from game.maze.directions import OFFSETS, direction, distance
from game.maze.errors import BacktrackError
from game.maze.model import PASSAGE, Cell, Maze


class UntestableError(BacktrackError):
    """Raised when a program cannot be tested.

    The cause is worded to follow "Could not be tested, because".
    """


@dataclass(eq=False)
class Test:
    __test__ = False  # it is not one of pytest's

    maze: Maze
    review: Review
    is_excused: bool = False  # it lies outside the program's terms, and so shows nothing

    @property
    def launch(self) -> Launch:
        return self.review.launch

    @cached_property
    def run(self) -> Run | None:
        """The program's search of our maze, or None if it made none."""
        return next((run for run in self.review.runs if run.walked_given), None)

    @property
    def has_set_out(self) -> bool:
        """Whether the program began a search at our maze's start."""
        if not (self.run and (first := self.run.walk.first_cell)):
            return False
        leeway = int(self.run.walk.is_a_loop)  # its first pass may be a step on
        return distance(first, self.maze.start) <= leeway

    @property
    def has_got_through(self) -> bool:
        """Whether the search got to our maze's exit, or next to it."""
        walk = self.run and self.run.walk
        return bool(walk and (walk.arrival is not None or walk.may_have_seen_exit))

    @property
    def is_interrupted(self) -> bool:
        """Whether the search was cut off for want of something, as at a "Press Enter"."""
        ending, language = self.review.ending, self.review.program.language
        walk = self.run and self.run.walk
        if not (ending and walk and walk.calls.stack and walk.arrival is None):
            return False
        # An error that it catches is not reported, so it may be for input or from our own window.
        may_have_lacked = (self.review.lacked_input or ending.stand_ins) and not ending.error
        is_caught = walk.calls.raised not in ("", language.too_deep, *language.out_of_range)
        return lacked_something(ending, language) or bool(may_have_lacked and is_caught)

    @property
    def findings(self) -> list[Finding]:
        """The faults and advice from this test, each with the maze attached.

        A crash before any search counts too.
        """
        found = self.run.findings if self.run else []
        if not self.run and (ending := self.review.ending) and (error := ending.error):
            where = self.review.code.locate(error.place)
            message = f"Before it searched this maze, it stopped with {error}"
            found = [Finding("crash", message, *where, traceback=error.traceback)]
        rows = str(self.maze).split("\n") if found else []
        return [] if self.is_excused else [replace(finding, maze=rows) for finding in found]

    @property
    def faults(self) -> list[Finding]:
        return [finding for finding in self.findings if not finding.advice]

    @property
    def counts(self) -> bool:
        """Whether this test gave a usable result: the program was clearly right or wrong."""
        is_cut_short = not self.run or self.run.limit or any(f.traceback for f in self.findings)
        return not self.is_excused and bool(self.faults or not is_cut_short)

    @property
    def size(self) -> int:
        """The number of open cells in the test's maze."""
        return sum(row.count(PASSAGE) for row in self.maze.grid)

    def route(self, moves: Moves = FOUR_WAYS) -> list[Cell]:
        return route_through(self.maze, moves)


def route_through(maze: Maze, moves: Moves = FOUR_WAYS) -> list[Cell]:
    """Return a shortest path through the maze, or an empty list."""
    return route_between(maze.grid, maze.start, maze.finish, moves)


def directions_needed(tests: Iterable[Test]) -> set[str]:
    """Return the letter of each direction that the shortest path of one of these tests takes."""
    needed: set[str | None] = set()
    for test in takewhile(lambda _: len(needed) < len(OFFSETS), tests):
        route = test.route()
        needed.update(map(direction, route, route[1:]))
    return set(filter(None, needed))


def hold_to(tests: Sequence[Test], terms: Terms) -> None:
    """Judge each test, using terms that have already been learned."""
    for test in tests:
        if test.run:
            test.run.judge(terms)
        # Those who move diagonally do not agree on whether they may squeeze between two walls.
        if terms.moves and not set(terms.moves) <= set(FOUR_WAYS):
            straight = tuple(move for move in terms.moves if move in FOUR_WAYS)
            test.is_excused |= bool(test.route(terms.moves)) != bool(test.route(straight))


def run_test(child: Child, launch: Launch, like: Walk | None = None) -> Work[Test]:
    """Run the program on `launch.maze`, and return the Test.

    `like` is the walk of the same search on another maze, if we have one.
    """
    assert launch.maze
    review = yield from Review(
        child.program, launch, terms=Terms(like=like) if like else None
    ).work(child)
    test = Test(launch.maze, review)
    # With walls swapped, it is our doing if it never came to search from the start.
    test.is_excused = (bool(launch.swap) and not test.has_set_out) or test.is_interrupted
    # Another of its searches may have met our maze first, and ended the program.
    test.is_excused |= bool(like and (like.rivals or like.forerunners) and not test.run)
    return test
