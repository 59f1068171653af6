"""Finds out how a student's program takes its maze, by trying a call, a file and stdin in turn."""

import re
from collections.abc import Iterable
from contextlib import ExitStack, suppress
from dataclasses import replace
from functools import cached_property
from pathlib import Path

from game.coach.diagnosis.answer import Terms
from game.coach.diagnosis.review import Review
from game.coach.diagnosis.run import Run
from game.coach.following.calls import FALSE, TRUE
from game.coach.following.walk import Walk
from game.coach.grading import handover as ways
from game.coach.grading.assignment import Assignment
from game.coach.grading.handover import MAZE_FILE, Handover
from game.coach.grading.points import is_about_the_search
from game.coach.grading.suite import drawn
from game.coach.running import protocol
from game.coach.running.child import Child
from game.coach.running.program import Launch, Program
from game.coach.testing.tests import Test
from game.jobs import Work
from game.maze.directions import distance
from game.maze.errors import BacktrackError, MazeError
from game.maze.model import Maze
from game.maze.reading import parse_mazes
from game.maze.reading.source import read_bytes
from game.text import decode_text

_UNREADABLE = protocol.BAD_SYNTAX, protocol.PYTHON_2, protocol.NO_MODULE
_READS = 60  # enough to show how it goes wrong on a small maze, once we can follow it
_MOST_MAZES = 5
_LARGEST_MAZE = 1 << 20  # bytes
_LONGEST_PROMPT = 300  # characters
# No program gets these twins right by luck, or with its rows and columns exchanged.
_ROWS = "############# #..S#.......# #.###.#.###.# #.....#...#F# #############"
_OPEN, _SHUT = drawn(_ROWS.split()), drawn(_ROWS.replace("#.......#", "#.....#.#").split())
_UNWALLED = drawn(["..#F", ".S##", "...."])


class Probe:
    """Runs one file of a submission, to find out how that program takes a maze.

    `folder` is the private copy of the submission.
    """

    def __init__(
        self, file: Path, folder: Path, assignment: Assignment, cleanup: ExitStack
    ) -> None:
        self.file, self._folder, self._assignment, self._cleanup = file, folder, assignment, cleanup
        self.handover: Handover | None = None  # with which it searches our mazes
        self.is_right = False  # on the twins, with that handover
        self.misread: Handover | None = None  # it opened our file, and then searched another maze
        self.own: Review | None = None  # of the program as it is, or of the call that was asked for
        self.problem: BacktrackError | None = None  # that stopped it once it had opened our file
        self._search: Run | None = None
        self._start_in(file.parent)

    @property
    def searched_in(self) -> Path | None:
        """The file that holds the program's search, or None if no search has been seen."""
        if not self._search:
            return None
        walk = self._search.walk
        name = walk.code.locate(walk.function.place)[0]
        return path.resolve() if (path := self.file.parent / name).is_file() else self.file

    @property
    def has_recursed(self) -> bool:
        """Whether the program has been seen to search a maze by recursion."""
        return bool(self._search and self._search.kind == "recursion")

    @property
    def has_recursion(self) -> bool:
        """Whether the program's own file may hold a recursion, even one that never ran."""
        if self.has_recursed or not (self.own and self.own.code.sources):
            return True
        code = self.own.code
        return any(self.file.name in code.locate(each.place)[0] for each in code.recursive)

    @property
    def like(self) -> Walk | None:
        """The calls that the program made on our first maze, or None if it did not search it.

        They serve as a model for following the search on the other mazes.
        """
        search = self._search
        return search.walk if self.handover and search and _sets_out(search) else None

    @property
    def promise(self) -> tuple[bool, ...]:
        """A sort key: how near this program came to searching the maze that we gave it.

        It is used to choose which of several files to mark.
        """
        problem = self.own and self.own.problem
        clues = self.handover, self.misread, self._search, problem and problem.line
        return tuple(map(bool, clues))

    @property
    def is_an_attempt(self) -> bool:
        """Whether this program, which made no search, may be a failed attempt at a solver."""
        if not (self.own and (ending := self.own.ending)):
            return True  # it does not compile
        code = self.own.code
        homes = {code.locate(at)[0] for name, at in code.definitions.items() if name != "main"}
        has_functions = any(self.file.name in home for home in homes)
        return has_functions or bool(ending.error and ending.error.cause in _UNREADABLE)

    def find(self) -> Work[None]:
        """Find a way to give the program a maze, and store that way in `self.handover`.

        The assignment's call is tried first, then the whole program, then each of its functions.
        """
        assignment = self._assignment
        if not assignment.needs_main:
            yield from self._choose(ways.by_the_assigned_call(assignment))
        if assignment.call or (self.is_right and not (yield from self._may_need_its_main())):
            return
        self.own = own = yield from self.run_as_it_is()
        if own.ending and not assignment.menu:  # it has no ending if it does not compile
            yield from self._choose(ways.by_running_main(assignment, self._files_of(own)))
        if not (self.like or assignment.needs_main):
            # No other function stands in for a solve() that is wrong.
            names = ["solve"] if self.handover else own.code.definitions
            yield from self._choose(ways.by_any_call(names, assignment))
        self._search = self._search or _search_in(own)

    def test(self, handover: Handover, maze: Maze) -> Work[Test]:
        """Run the program on one maze, given as `handover` says, and return the test."""
        launch, terms = handover.launch(maze, detail=False), None
        if self.like and handover == self.handover:
            launch, terms = replace(launch, reads=_READS), Terms(like=self.like)
        return Test(maze, (yield from self.run(launch, terms)))

    def run_as_it_is(self) -> Work[Review]:
        return self.run(Launch(input=self._assignment.input, seed=0, detail=False))

    @cached_property
    def mazes_beside(self) -> list[str]:
        """The text of the first few mazes that were handed in beside the program."""
        texts = []
        for path in sorted(self.file.parent.glob("*.txt"))[:_MOST_MAZES]:
            with suppress(MazeError):
                parse_mazes(text := decode_text(read_bytes(str(path), _LARGEST_MAZE)))
                texts.append(text)
        return texts

    def run(self, launch: Launch, terms: Terms | None = None) -> Work[Review]:
        review = yield from Review(self.child.program, launch, terms=terms).work(self.child)
        # Its author ran it where the files that it opens are, which may be above its own folder.
        above = [home for home in self._home.parents if home.is_relative_to(self._folder)]
        for name in sorted(set(review.opened).difference(launch.files)):
            homes = [home for home in (self._home, *above) if (home / name).is_file()]
            if homes and homes[0] != self._home:
                self.child.close()
                self._start_in(homes[0])
                return (yield from self.run(launch, terms))
        return review

    def _may_need_its_main(self) -> Work[bool]:
        """Whether the program's main may do what a bare call of its search leaves undone.

        It may put a ring of wall round the maze, or print the number of steps.
        """
        assert self.handover
        if "steps" in self._assignment.points:
            return True
        test = yield from self.test(self.handover, _UNWALLED)
        return any(fault.code == "off-edge" and fault.traceback for fault in test.faults)

    def _files_of(self, own: Review) -> list[str]:
        """List the files that the program opened or, if none, those that its last words name."""
        beside = {path.name for path in self._home.iterdir() if path.is_file()}
        words = re.findall(r"[\w-]+(?:\.\w+)?", own.output[-_LONGEST_PROMPT:])
        return own.opened or [word for word in words if word in beside][:1]

    def _start_in(self, home: Path) -> None:
        child = Child(Program.find(str(self.file)), self._folder, confined=True, cwd=home)
        self.child, self._home = self._cleanup.enter_context(child), home

    def _choose(self, handovers: Iterable[Handover]) -> Work[None]:
        """Try each way of giving the program a maze, and keep the first that gets right answers.

        If none does, keep the first with which the program at least attempts a search.
        """
        for handover in handovers:
            test = yield from self.test(handover, _OPEN)
            review, run = test.review, test.run
            self.own = self.own or review
            if run and (yield from self._is_right(handover, test)):
                self.handover, self._search, self.is_right = handover, run, True
                return
            if run and _has_a_try(handover, run):
                if not self.handover or (_sets_out(run) and not self.like):
                    self.handover, self._search = handover, run
            elif not run and MAZE_FILE in review.opened and not self.misread:
                self.problem = self.problem or review.problem
                if review.runs:
                    self.misread, self._search = handover, self._search or review.main_run
            if review.ending and review.ending.limit == protocol.TIME:
                return  # each further try could cost seconds

    def _is_right(self, handover: Handover, test: Test) -> Work[bool]:
        def is_clean(test: Test) -> bool:
            return bool(test.run) and not any(is_about_the_search(f.code) for f in test.faults)

        if not (is_clean(test) and test.run and test.run.solved):
            return False
        return is_clean((yield from self.test(handover, _SHUT)))


def _has_a_try(handover: Handover, run: Run) -> bool:
    """Tell whether a failed run was a real attempt at the maze, and not just a wrong call by us."""
    if handover.is_assigned or not handover.call:
        return not run.ending.error or bool(run.ending.error.place)  # it did not fit our call
    return _sets_out(run) and not {TRUE, FALSE}.isdisjoint(run.walk.calls.answers[1:])


def _sets_out(run: Run) -> bool:
    """Tell whether the search began at or beside its start cell, and made further calls.

    For a search that runs backwards, the maze's finish counts as the start.
    """
    first = run.walk.first_cell
    return bool(run.calls > 1 and first and run.board and distance(first, run.board.start) <= 1)


def _search_in(review: Review) -> Run | None:
    """Return the search that the student's program made on its own built-in maze, or None.

    A run with a fault counts too, since it may have failed before it reached a maze.
    """
    runs = [run for run in review.runs if run.kind in ("recursion", "loop") or run.faults]
    return review.main_run if review.main_run in runs else next(iter(runs), None)
