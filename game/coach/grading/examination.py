"""Tests one student's program on the assignment's mazes, and fills in its marks and feedback."""

from collections import defaultdict
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from game.coach.diagnosis.answer import Asked, Terms
from game.coach.diagnosis.findings import Finding
from game.coach.diagnosis.problems import lacked_something
from game.coach.diagnosis.run import Run
from game.coach.grading.assignment import POINTS_FOR_INPUT, THINGS, Assignment, MenuChoice
from game.coach.grading.grades import Grade, Remark
from game.coach.grading.handover import Handover, by_running_main
from game.coach.grading.points import BAD_MENU, OTHER_MAZE, marks_for
from game.coach.grading.probing import Probe
from game.coach.grading.submissions.submission import DoubtError
from game.coach.grading.suite import Case
from game.coach.grading.tally import Tally, has_searched
from game.coach.running import protocol
from game.coach.running.language import ProgramError
from game.coach.running.program import Launch
from game.coach.testing.judging import judge
from game.coach.testing.locating import locate
from game.coach.testing.tester import Tester
from game.coach.testing.tests import Test, hold_to
from game.jobs import Work
from game.maze.directions import neighbours
from game.maze.errors import MazeError
from game.maze.model import Maze

_MOST_STOPS = 2  # on one kind of maze; a run that has to be stopped is slow
_FEWEST_MAZES = 8  # in its own grid, on which a score may rest
_NOT_ITS_FAULT = protocol.NO_MODULE, protocol.REFUSED
_FOR_EACH_WAY = "suite:spiral", "suite:branches", "suite:branches-shut"


class Examination:
    def __init__(self, probe: Probe, assignment: Assignment, grade: Grade) -> None:
        self.probe, self.assignment, self.grade = probe, assignment, grade
        self.terms = Terms()  # on which it has been judged
        self._tests: list[Test] = []  # of its search, and not of its ways of input
        self._tally = Tally(assignment.strict)

    def work(self) -> Work[None]:
        """Run all the tests and fill in the grade. Raise MazeError if no score can be given."""
        probe, assignment, grade = self.probe, self.assignment, self.grade
        points = dict(assignment.points)
        yield from self._test_the_search()
        if not grade.handover:
            grade.notes.append("tested with other walls in its own grid")
        elif grade.handover.call and not grade.handover.is_assigned:
            grade.notes.append(f"called {grade.handover}")
        if probe.misread and not probe.handover and self._knows_our_symbols():
            points = {**points, "file": points.get("file", POINTS_FOR_INPUT)}
        grade.mazes = sum(not result.is_unfinished for result in self._tally.results)
        grade.mazes_passed = sum(not (r.faults or r.was_stopped) for r in self._tally.results)
        if unfinished := len(self._tally.results) - grade.mazes:
            grade.notes.append(f"it was stopped on {unfinished} more, where it did nothing wrong")
        for way in "file", "stdin":
            if way in points:
                yield from self._test_a_way(way)
        for choice in assignment.menu:
            yield from self._test_the_menu(choice)
        has_a_path = self.terms.path or self.terms.marks or assignment.must_show_path
        grade.marks = [
            mark
            for mark in marks_for(self._tally.results, points)
            if mark.thing != "path" or has_a_path or mark.earned < mark.points
        ]
        marked = {mark.thing for mark in grade.marks}
        grade.unchecked = [THINGS[thing] for thing in points if thing not in marked]
        if not grade.handover and any(not c.name.startswith("suite:") for c in assignment.cases):
            grade.unchecked.append("The teacher's own mazes")
        grade.unchecked += assignment.by_hand or ["Style and comments"]
        yield from self._explain()

    def _test_the_search(self) -> Work[None]:
        """Test the program's search on our mazes, if the program can read them.

        Otherwise, test the search by changing the walls of the maze that the program holds.
        """
        probe, knows_symbols = self.probe, self._knows_our_symbols()
        handover = probe.handover or (probe.misread if knows_symbols else None)
        if handover and (probe.is_right or knows_symbols is not False):
            yield from self._test_the_suite(handover)
            is_unfair = knows_symbols is False and self._tally.fault_counts
            finds_paths = marks_for(self._tally.results, {"solvable": 1})[0].earned
            if finds_paths and not (is_unfair or self._is_lost()):
                if handover.is_assigned and not self.assignment.call:
                    yield from self._test_its_main(handover)
                return
        if why_not := (yield from self._test_its_own_grid()):
            if not (handover and self._tally.results):
                raise self._refusal(why_not)
            may_be_lost = self._is_lost() and not (knows_symbols or handover.is_assigned)
            if may_be_lost or knows_symbols is False:
                raise DoubtError("it may be written for other symbols; give them with --symbols")

    def _test_the_suite(self, handover: Handover) -> Work[None]:
        self.grade.handover = handover
        cases = sorted(self.assignment.cases, key=lambda case: case.maze.rows * case.maze.cols)
        tried: list[tuple[Case, Test]] = []
        stopped: dict[tuple[str, ...], list[Test]] = defaultdict(list)  # by the kind of maze
        untried = 0
        for case in cases:
            stops = stopped[tuple(case.features)]
            if len(stops) >= _MOST_STOPS:
                tried.append((case, stops[-1]))
                untried += 1
                continue
            test = yield from self.probe.test(handover, case.maze)
            tried.append((case, test))
            self._tests.append(test)
            ending = test.review.ending
            cause = ending and ending.error and ending.error.cause
            if cause in _NOT_ITS_FAULT or test.is_interrupted:
                raise DoubtError(test.review.why_it_ended().cause)
            if ending and ending.limit and (test.faults or not test.run):
                stops += [test] * (_MOST_STOPS if ending.limit == protocol.TIME else 1)
            yield len(tried) / len(cases)
        asked = self._asked(handover.symbols.path if handover.call else "")
        self.terms = replace(judge(self._tests, asked), like=self.probe.like)
        guess = _same_answer_without_a_search(self._tests)
        for case, test in tried:
            self._record(case, _findings(test) + guess, test.run)
        if untried:
            self.grade.notes.append(
                f"{untried} mazes went untried, as it never ended on others like them"
            )

    def _test_its_main(self, handover: Handover) -> Work[None]:
        """Raise DoubtError if the function that we called is right, but the whole program is not.

        Only the teacher knows whether the rest is part of the assignment, or a demonstration.
        """
        if self._tally.fault_counts:
            return
        own = yield from self.probe.run_as_it_is()
        for verdict in (yield from Tester(own).work(self.probe.child, locates=False)):
            for fault in verdict.run.faults[:1]:
                raise DoubtError(
                    f"it is right {handover}, but not as a whole: {fault.message} "
                    "Say which to mark, with --call or --reads"
                )

    def _test_its_own_grid(self) -> Work[str]:
        """Test the program by changing the walls of the maze that the program holds.

        Return the reason if that cannot be done, or else "".
        """
        own, assignment = self.probe.own, self.assignment
        if not (own and own.runs) or assignment.call:
            return "it made no search"
        # One that is written for other mazes may have other moves, such as right and down.
        asked = replace(self._asked(), four_ways=bool(self._knows_our_symbols()))
        verdicts = yield from Tester(own, asked=asked).work(self.probe.child, locates=False)
        tested = [verdict for verdict in verdicts if len(verdict.tests) >= _FEWEST_MAZES]
        if not tested:
            reasons = (verdict.reason or "its grid holds too few others" for verdict in verdicts)
            return next(reasons, "we could not follow its search")
        verdict = max(tested, key=lambda verdict: verdict.run.kind == "recursion")
        if verdict.other_exits or verdict.terms.most_steps or verdict.terms.has_a_budget:
            return "it keeps to a rule of its own, such as a second exit or a limit on its steps"
        self.terms, run = verdict.terms, verdict.run
        self.grade.handover, self._tally = None, Tally(assignment.strict)
        self._tests = sorted(verdict.tests, key=lambda test: test.size)
        for test in self._tests:
            self._record(Case("", test.maze), test.findings, test.run)
        if (board := run.board) and board.finish:
            with suppress(MazeError):  # one of its ends may be drawn as a wall
                case = Case("", Maze(board.grid, board.start, board.finish))
                self._record(case, [found for found in run.findings if not found.maze], run)
        return ""

    def _test_a_way(self, way: str) -> Work[None]:
        """Test that the program can read a maze in one `way`: "file" or "stdin".

        Several formats are tried on a few mazes, and the format that works best is counted.
        """
        cases = [case for case in self.assignment.cases if case.name in _FOR_EACH_WAY]
        handovers = [h for h in by_running_main(self.assignment, as_asked=True) if h.way == way]
        attempts: list[list[Test]] = []
        for handover in sorted(handovers, key=lambda each: each != self.grade.handover):
            attempts.append([])
            for case in cases:
                attempts[-1].append((yield from self.probe.test(handover, case.maze)))
            if all(test.run for test in attempts[-1]):
                break
        tests = max(attempts, key=lambda tests: sum(bool(test.run) for test in tests), default=[])
        if self.grade.handover:
            hold_to(tests, self.terms)
        for case, test in zip(cases, tests, strict=False):
            lead = f"With the maze {'in a file' if way == 'file' else 'on standard input'}: "
            findings = [replace(found, message=lead + found.message) for found in _findings(test)]
            self._record(case, findings, test.run, way)

    def _test_the_menu(self, choice: MenuChoice) -> Work[None]:
        review = yield from self.probe.run(Launch(input=choice.input, seed=0, detail=False))
        ending, wanted = review.ending, choice.maze
        grids = [run.board.grid for run in review.runs if run.board and run.board.is_searched]
        findings = []
        if not grids and ending and lacked_something(ending, review.program.language):
            return  # it may only ask one question more than we answer
        if not grids or (wanted and wanted.grid not in grids):
            what = "it solves another maze than that one" if grids else "it solves no maze"
            error = ending and ending.error
            typed = " and then ".join(map(repr, choice.input.splitlines()))
            message = f"Given {typed}, {f'it stops with {error}' if error else what}."
            findings.append(
                Finding(BAD_MENU, message, *review.code.locate(error.place if error else 0))
            )
        self._record(None, findings, None, "menu")

    def _record(
        self, case: Case | None, findings: list[Finding], run: Run | None, way: str = ""
    ) -> None:
        if "steps" not in self.assignment.points and self.terms.asked.length:
            findings = [  # it need not give a length, and its number may be of something else
                replace(found, advice=True) if found.code == "wrong-length" else found
                for found in findings
                if found.code != "wrong-length" or self.terms.length
            ]
        self._tally.add(case, findings, run, way)

    def _explain(self) -> Work[None]:
        """Add the faults and advice that the tests found to the student's grade.

        If a small edit mends the program, the remarks on its faults point at the edited line.
        """
        self.grade.remarks = remarks = self._tally.remarks()
        mend = None
        if self.assignment.finds_lines:
            mend = yield from locate(self.probe.child, self._tests, self.terms)
        for number, remark in enumerate(remarks):
            if mend and mend.is_whole and not remark.way:
                finding = mend.blame(remark.finding)
                finding = finding if self.assignment.shows_edits else replace(finding, edit=None)
                remarks[number] = replace(remark, finding=finding)

    def _asked(self, mark: str = "") -> Asked:
        assignment = self.assignment
        return Asked(
            four_ways=True,
            recursion="recursion" in assignment.points,
            returns=assignment.must_answer,
            mark=assignment.symbols[0].path if assignment.must_show_path else mark,
            shows_path=assignment.must_show_path,
            length="steps" in assignment.points or assignment.must_show_path,
        )

    def _knows_our_symbols(self) -> bool | None:
        """Tell whether the program uses the assignment's maze symbols; None if that is unknown."""
        own, assignment = self.probe.own, self.assignment
        if assignment.states_symbols or assignment.needs_main or assignment.call:
            return True
        runs = own.runs if own else []
        grids = [
            set(run.board.symbols.counts) for run in runs if run.board and not run.walked_given
        ]
        grids = grids or list(map(set, self.probe.mazes_beside))
        seen = set().union(*grids, *(own.texts_read().values() if own and runs else ()))
        if any({each.wall, each.finish} <= seen for each in assignment.symbols):
            return True
        return False if grids else None

    def _is_lost(self) -> bool:
        """Tell whether the program fails as if it did not understand our maze symbols.

        That is, it never reaches the finish, or it goes through walls on most of the mazes.
        """
        has_arrived = any(test.run and test.run.solved for test in self._tests)
        return not has_arrived or 2 * self._tally.fault_counts["through-wall"] > len(
            self._tally.results
        )

    def _refusal(self, why_not: str) -> MazeError:
        """Return the error that explains why the program gets no score.

        This is a DoubtError, for the teacher to review, unless the program is plainly at fault.
        """
        own = self.probe.own
        assert own
        if own.runs and not self.assignment.call:
            findings = (found for run in own.runs for found in run.faults)
            self.grade.remarks = list({found.code: Remark(found) for found in findings}.values())
            return DoubtError(f"it could be run only on its own maze, because {why_not}")
        problem = self.probe.problem or own.problem or own.why_it_ended()
        error = own.ending and own.ending.error
        is_theirs = not own.ending or (
            error and error.cause in (protocol.BAD_SYNTAX, protocol.NOT_DEFINED)
        )
        is_theirs = is_theirs and isinstance(problem, ProgramError) and not problem.lacks_a_package
        source = Path(problem.source).name * bool(problem.line)
        return (MazeError if is_theirs else DoubtError)(problem.cause, problem.line, source=source)


def _findings(test: Test) -> list[Finding]:
    """Return a test's findings, with a fault if the program did not search the test's maze.

    A maze that can be answered without a search is an exception.
    """
    if test.run:
        return test.findings
    if test.review.runs:
        return [Finding(OTHER_MAZE, "The grid that it searched is not the maze that it was given.")]
    if crashes := test.findings:
        return [replace(crash, code=OTHER_MAZE) for crash in crashes]
    has_a_step_to_try = any(not test.maze.is_wall(cell) for cell in neighbours(test.maze.start))
    needs_a_search = has_a_step_to_try and len(test.route()) != 2
    message = "It made no search of the maze that it was given."
    return [Finding(OTHER_MAZE, message)] if needs_a_search else []


def _same_answer_without_a_search(tests: list[Test]) -> list[Finding]:
    """Return a fault if the program gives every maze the same answer without searching, or []."""
    runs = [test.run for test in tests if test.run]
    answers = {run.answer for run in runs}
    if answers not in ({True}, {False}) or any(map(has_searched, runs)):
        return []
    return [Finding("wrong-answer", f"It answers {runs[0].shown} for every maze, with no search.")]
