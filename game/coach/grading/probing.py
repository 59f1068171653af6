"""Finds out how a submission takes a maze, by giving it one in each way that it might."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace

from game.coach.diagnosis.run import Run
from game.coach.following.calls import FALSE, TRUE
from game.coach.grading import candidates
from game.coach.grading.assignment import Assignment
from game.coach.grading.handover import Handover
from game.coach.grading.sources import SubmittedFile, main_programs
from game.coach.grading.suite import drawn
from game.coach.grading.trials import Trials, run_on_our_maze
from game.coach.running.program import Launch
from game.jobs import Work
from game.maze.directions import distance
from game.maze.errors import MazeError

# No program gets this right by luck, or with its rows and columns exchanged.
_ROWS = "############# #..S#.......# #.###.#.###.# #.....#...#F# #############"
_OPEN, _SHUT = drawn(_ROWS.split()), drawn(_ROWS.replace("#.......#", "#.....#.#").split())
_MOST_OWN_FILES = 5
_OTHER_SYMBOLS = (
    "it reads a maze, but is written for other symbols or ends than the grader's; "
    "state the course's with --symbols"
)


@dataclass
class Probe:
    """`find` ends with a handover, or else with runs on its own mazes, or else with problems."""

    trials: Trials
    sources: list[SubmittedFile]
    assignment: Assignment
    handover: Handover | None = None
    own_runs: list[Run] = field(default_factory=list)
    problems: list[MazeError] = field(default_factory=list)
    _took_it: list[Handover] = field(default_factory=list)  # whatever it then made of the maze

    def find(self) -> Work[None]:
        sources, assignment = self.sources, self.assignment
        for way in candidates.by_assigned_call(sources, assignment):
            yield from self._choose(way, self._searches)
        assigned = list(self._took_it)
        for way in candidates.by_running_main(sources, assignment):
            yield from self._choose(way, self._searches)
        if self.handover or assignment.is_stated:
            self.handover = self.handover or next(iter(self._took_it), None)
            return
        # No other function, and no maze of its own, stands in for a solve() that is wrong.
        self.handover = next((h for h in assigned if candidates.is_written_for(h, sources)), None)
        if not assigned:
            yield from self._guess()
        if not self.handover:
            yield from self._run_on_its_own()
        if not (self.handover or self.own_runs):
            self.handover = next(iter(assigned), None)
            if any(not handover.call for handover in self._took_it):
                self.problems = [MazeError(_OTHER_SYMBOLS)]

    def _choose(self, way: candidates.Way, will_do: Callable[[Handover, Run], bool]) -> Work[None]:
        """The first with which it is right, or else the first with which it has a try."""
        wrong = []
        self.trials.has_timed_out = False
        for handover in way:
            if self.handover or self.trials.has_timed_out:
                break
            review = yield from self.trials.on_maze(handover, _OPEN)
            if not (run := run_on_our_maze(review)):
                # What a way in that was only a guess does to it is not the student's problem.
                is_meant = self.assignment.is_stated or self._is_assigned(handover)
                if review.problem and is_meant and handover is way[0]:
                    self.problems.append(review.problem)
            elif (yield from self._is_right(handover, run)):
                self.handover = handover
            else:
                self._took_it.append(handover)
                wrong += [handover] * will_do(handover, run)
        self.handover = self.handover or next(iter(wrong), None)

    def _guess(self) -> Work[None]:
        def answers(handover: Handover, run: Run) -> bool:
            return self._searches(handover, run) and _answers_yes_or_no(run)

        yield from self._choose(candidates.by_other_calls(self.sources, self.assignment), answers)

    def _is_assigned(self, handover: Handover) -> bool:
        """The teacher's call, or solve() with its three arguments in any order."""
        call = handover.call
        return bool(self.assignment.call) or (call.startswith("solve(") and call.count(",") == 2)

    def _is_right(self, handover: Handover, run: Run) -> Work[bool]:
        if run.faults or run.solved is False or run.calls < distance(_OPEN.start, _OPEN.finish):
            return False
        if not handover.call or self._is_assigned(handover):
            return True
        # What some other function returns may be no yes or no, but a sentence or an object.
        review = yield from self.trials.on_maze(handover, _SHUT)
        return bool(review.runs) and not review.runs[0].faults

    def _searches(self, handover: Handover, run: Run) -> bool:
        """It is written for our mazes, and its recursion set out from our start."""
        walk = run.walk
        first = walk.calls.cells[0]
        has_recursed = len(walk.calls) > 1 or not (walk.is_wrapped or self._is_assigned(handover))
        is_at_start = first is not None and distance(first, _OPEN.start) <= 1
        return has_recursed and is_at_start and candidates.is_written_for(handover, self.sources)

    def _run_on_its_own(self) -> Work[None]:
        """As it is; failing that, on each maze that was handed in with it."""
        plain = Launch(input=self.assignment.input, seed=0, detail=False)
        for source in main_programs(self.sources)[: candidates.MOST_ENTRIES]:
            review = yield from self.trials.run(source.name, plain)
            if problem := review.problem:
                ending = review.ending
                if problem.line and ending and not (ending.error or ending.limit):
                    problem.cause += "; say how to call it with --call"
                self.problems.append(problem)
            self.own_runs = _searches_among(review.runs)
            names = [] if self.own_runs else self.trials.data_files(source.name)
            for name in names[:_MOST_OWN_FILES]:
                launch = replace(plain, args=(name,), input=f"{plain.input}{name}\n")
                review = yield from self.trials.run(source.name, launch)
                self.own_runs += _searches_among(review.runs)
            if self.own_runs:
                return


def _searches_among(runs: list[Run]) -> list[Run]:
    """A program may also make its maze, or print it, by recursion."""
    searches = [run for run in runs if run.board and (run.solved is not None or run.faults)]
    return list(filter(_answers_yes_or_no, searches)) or searches


def _answers_yes_or_no(run: Run) -> bool:
    calls = run.walk.calls
    return calls.is_yes_or_no and (TRUE in calls.answers or FALSE in calls.answers)
