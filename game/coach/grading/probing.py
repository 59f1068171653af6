"""Finds out how a submission takes a maze, by giving it one in each way that it might."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from game.coach.diagnosis.review import Review
from game.coach.diagnosis.run import Run
from game.coach.grading import candidates
from game.coach.grading.assignment import Assignment
from game.coach.grading.handover import Handover
from game.coach.grading.sources import Source, main_programs
from game.coach.grading.submissions.litter import files_under
from game.coach.grading.suite import drawn
from game.coach.grading.trials import Trials
from game.coach.running.confinement.own_files import is_maze_file
from game.coach.running.program import Launch
from game.jobs import Work
from game.maze.errors import MazeError

# No program gets this right by luck, or with its rows and columns exchanged.
_PROBE = drawn(
    ["#############", "#..S#.......#", "#.###.#.###.#", "#.....#...#F#", "#############"]
)
_MOST_OWN_FILES = 5


@dataclass
class Probe:
    """`find` ends with a handover, or else with runs on its own mazes, or else with neither."""

    trials: Trials
    sources: list[Source]
    assignment: Assignment
    handover: Handover | None = None
    own_runs: list[Run] = field(default_factory=list)
    problems: list[MazeError] = field(default_factory=list)
    _took_it: list[Handover] = field(default_factory=list)  # but got it wrong
    _followed: Handover | None = None  # the first of those that is surely the student's answer

    def find(self) -> Work[None]:
        sources, assignment = self.sources, self.assignment
        own_mazes = self._own_mazes()  # before a trial writes over any
        for handover in candidates.by_assigned_call(sources, assignment):
            # Another file's solver, or an inner function, must not stand in for a wrong one.
            if not self._followed or handover.entry == self._followed.entry:
                yield from self._try(handover)
        if not self._followed:
            for handover in candidates.by_running_main(sources, assignment):
                yield from self._try(handover)
        if not self._followed:
            for handover in candidates.by_other_calls(sources, assignment):
                yield from self._try(handover, is_a_guess=True)
        self.handover = self.handover or self._followed
        if not (self.handover or assignment.is_stated):
            yield from self._run_on_its_own(own_mazes)
        if not (self.handover or self.own_runs):
            self.handover = next(iter(self._took_it), None)

    def _try(self, handover: Handover, is_a_guess: bool = False) -> Work[None]:
        if self.handover or self.trials.has_timed_out:
            return
        review = yield from self.trials.on_maze(handover, _PROBE)
        run = run_on_our_maze(review)
        if not run:
            self.problems += [review.problem] if review.problem and not is_a_guess else []
        elif not run.faults:
            self.handover = handover
        elif run.calls > 1 or not is_a_guess:
            self._took_it.append(handover)
            if (
                run.calls > 1
                and not is_a_guess
                and candidates.knows(handover.symbols, self.sources)
            ):
                self._followed = self._followed or handover

    def _own_mazes(self) -> dict[str, str]:
        folder = self.trials.folder
        return {
            path.relative_to(folder).as_posix(): path.read_text("utf-8", "replace")
            for path in files_under(folder)
            if is_maze_file(path)
        }

    def _run_on_its_own(self, mazes: dict[str, str]) -> Work[None]:
        for source in main_programs(self.sources)[: candidates.MOST_ENTRIES]:
            for launches in self._own_launches(mazes):
                for launch in launches:
                    review = yield from self.trials.run(source.name, launch)
                    self.own_runs += [run for run in review.runs if run.board and run.followed]
                    self.problems += [review.problem] if review.problem else []
                if self.own_runs:
                    return

    def _own_launches(self, mazes: dict[str, str]) -> Iterator[list[Launch]]:
        """As it is; failing that, on each maze that was handed in with it."""
        plain = Launch(input=self.assignment.input, seed=0, files=mazes, detail=False)
        yield [plain]
        names = list(mazes)[:_MOST_OWN_FILES]
        yield [replace(plain, args=(name,), input=f"{plain.input}{name}\n") for name in names]


def run_on_our_maze(review: Review) -> Run | None:
    return next((run for run in review.runs if run.walked_given), None)
