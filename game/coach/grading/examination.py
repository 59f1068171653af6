"""Finds out how one program takes a maze, runs it on the assignment's mazes, and marks it."""

from collections import Counter
from contextlib import ExitStack
from pathlib import Path

from game.coach.diagnosis.findings import Finding
from game.coach.diagnosis.problems import problem_of
from game.coach.diagnosis.review import Review
from game.coach.diagnosis.run import Run
from game.coach.grading import handover as ways
from game.coach.grading.assignment import THINGS, Assignment
from game.coach.grading.evidence import findings_of, run_on_our_maze
from game.coach.grading.grades import Grade, Remark, SearchPicture
from game.coach.grading.handover import Handover
from game.coach.grading.points import Result, marks_for
from game.coach.grading.submissions.submission import DoubtError
from game.coach.grading.suite import drawn
from game.coach.running import protocol
from game.coach.running.child import Child
from game.coach.running.language import ProgramError
from game.coach.running.program import SOLVE, Launch, Program
from game.jobs import Work
from game.maze.errors import MazeError

# No program gets this right by luck, or with its rows and columns exchanged.
_ROWS = "############# #..S#.......# #.###.#.###.# #.....#...#F# #############"
_FIRST_MAZE = drawn(_ROWS.split())
_NOT_ITS_FAULT = protocol.NO_MODULE, protocol.REFUSED


class Examination:
    def __init__(
        self, file: Path, folder: Path, assignment: Assignment, cleanup: ExitStack
    ) -> None:
        self.file, self._folder, self._assignment = file, folder, assignment
        self._cleanup = cleanup
        self._start_in(file.parent)
        self.handover: Handover | None = None
        self.searched_in: Path | None = None  # the file that holds its search
        self._own: Review | None = None
        self._is_right = False

    @property
    def promise(self) -> tuple[bool, ...]:
        problem = self._own and self._own.problem
        return bool(self.handover), bool(self.searched_in), bool(problem and problem.line)

    @property
    def is_an_attempt(self) -> bool:
        ending = self._own and self._own.ending
        return not ending or bool(ending.error or ending.limit)

    def find_a_way_in(self) -> Work[None]:
        assignment = self._assignment
        if not assignment.needs_main:
            yield from self._choose(ways.by_the_assigned_call(assignment))
        if self._is_right or assignment.call:
            return
        launch = Launch(input=assignment.input, seed=0, detail=False)
        self._own = own = yield from self._run(launch)
        yield from self._choose(ways.by_running_main(assignment, own._transcript.opened))
        if not (self.handover or assignment.needs_main):
            names = [function.name for function in own._transcript.code.functions]
            yield from self._choose(ways.by_any_call(names, assignment))
        if not self.handover and (run := own.main_run):
            self._found(run)

    def fill_in(self, grade: Grade) -> Work[None]:
        assignment = self._assignment
        grade.file, grade.handover = self.file.relative_to(self._folder).as_posix(), self.handover
        if not self.handover:
            raise self._refusal(grade)
        if self.handover.call not in ("", assignment.call or SOLVE):
            grade.notes.append(f"called {self.handover}")
        cases = sorted(assignment.cases, key=lambda case: case.maze.rows * case.maze.cols)
        results: list[Result] = []
        remarks: dict[tuple[str, bool], Remark] = {}
        for case in cases:
            review = yield from self._run(self.handover.launch(case.maze, detail=False))
            if (error := review.ending and review.ending.error) and error.cause in _NOT_ITS_FAULT:
                raise DoubtError(problem_of(review._transcript, review.launch.limits(), "").cause)
            findings = findings_of(review, assignment.must_show_path)
            faults = frozenset(f.code for f in findings if assignment.strict or not f.advice)
            results.append(
                Result(case, findings, faults, bool(review.ending and review.ending.limit))
            )
            for finding in findings:
                if (finding.code, finding.advice) not in remarks:
                    picture = _picture(run_on_our_maze(review), finding)
                    remarks[finding.code, finding.advice] = Remark(finding, case, picture)
            yield len(results) / len(cases)
        failures = Counter(code for result in results for code in result.faults)
        kept = [
            r for (code, advice), r in remarks.items() if not (advice and (code, False) in remarks)
        ]
        grade.remarks = sorted(kept, key=lambda r: (r.finding.advice, -failures[r.finding.code]))
        grade.mazes = sum(not result.is_unfinished for result in results)
        grade.mazes_passed = sum(not (result.faults or result.was_stopped) for result in results)
        grade.marks = marks_for(results, assignment.points)
        marked = {mark.thing for mark in grade.marks}
        grade.unchecked = [THINGS[thing] for thing in assignment.points if thing not in marked]
        grade.unchecked += assignment.by_hand or ["Style and comments"]

    def _refusal(self, grade: Grade) -> MazeError:
        assert self._own
        if run := self._own.main_run:
            grade.remarks = [Remark(finding) for finding in run.findings]
            return DoubtError("it could be run only on its own maze")
        problem, ending = self._own.problem, self._own.ending
        assert problem
        causes = protocol.BAD_SYNTAX, protocol.NOT_DEFINED
        is_theirs = not ending or (ending.error and ending.error.cause in causes)
        is_theirs = is_theirs and isinstance(problem, ProgramError) and not problem.lacks_a_package
        source = Path(problem.source).name * bool(problem.line)
        return (MazeError if is_theirs else DoubtError)(problem.cause, problem.line, source=source)

    def _choose(self, handovers: list[Handover]) -> Work[None]:
        for handover in handovers:
            review = yield from self._run(handover.launch(_FIRST_MAZE, detail=False))
            self._own = self._own or review
            if run := run_on_our_maze(review):
                if not run.faults or not self.handover:
                    self.handover = handover
                    self._found(run)
                if not run.faults:
                    self._is_right = True
                    return

    def _found(self, run: Run) -> None:
        name = run.walk.code.locate(run.walk.function.place)[0]
        file = self.file.parent / name  # a notebook's cell is no file
        self.searched_in = file if file.is_file() else self.file

    def _run(self, launch: Launch) -> Work[Review]:
        review = yield from Review(self.child.program, launch).work(self.child)
        # Its author ran it where the files that it opens are, which may be above its own folder.
        above = [home for home in self._home.parents if home.is_relative_to(self._folder)]
        for name in set(review._transcript.opened) - set(launch.files):
            homes = [home for home in (self._home, *above) if (home / name).is_file()]
            if homes and homes[0] != self._home:
                self.child.close()
                self._start_in(homes[0])
                return (yield from self._run(launch))
        return review

    def _start_in(self, home: Path) -> None:
        child = Child(Program.find(str(self.file)), self._folder, confined=True, cwd=home)
        self.child, self._home = self._cleanup.enter_context(child), home


def _picture(run: Run | None, finding: Finding) -> SearchPicture | None:
    if not (run and run.board):
        return None
    stack, visited = run.picture(finding.moment)
    board = run.board
    return SearchPicture(
        tuple(board.grid), board.start, board.finish, tuple(stack), frozenset(visited)
    )
