"""Grades one submission."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from game.coach.diagnosis.findings import CRASH, Finding
from game.coach.grading.assignment import Assignment
from game.coach.grading.examination import Examination
from game.coach.grading.grades import Grade, Remark
from game.coach.grading.probing import Probe
from game.coach.grading.sources import data_files_named, read_sources
from game.coach.grading.submissions.litter import files_under
from game.coach.grading.submissions.submission import Submission
from game.coach.grading.trials import Trials
from game.coach.running.language import MachineError
from game.jobs import Work
from game.maze.errors import MazeError


def grade_program(path: Path) -> Work[Grade]:
    """A student's own file or folder, on the usual suite."""
    return grade(Submission.of_program(path), Assignment())


def grade(
    submission: Submission, assignment: Assignment, scratch: Path | None = None
) -> Work[Grade]:
    """Whatever goes wrong becomes the grade's `reason`."""
    result = Grade(submission)
    try:
        with probe_for(submission, assignment, scratch) as probe:
            result.code = {source.name: source.text for source in probe.sources}
            yield from probe.find()
            examination = Examination(probe.trials, assignment, result)
            if probe.handover:
                yield from examination.on_the_suite(probe.handover)
            elif probe.own_runs:
                examination.on_its_own(probe.own_runs)
            else:
                _explain(probe, result)
    except (MachineError, OSError) as error:
        cause = error.cause if isinstance(error, MachineError) else error.strerror or error
        reason = f"through no fault of the student's: {cause}"
        return Grade(submission, reason, is_machine_fault=True)
    except MazeError as error:
        return Grade(submission, str(error))
    return result


@contextmanager
def probe_for(
    submission: Submission, assignment: Assignment, scratch: Path | None
) -> Iterator[Probe]:
    """On a private copy, which is deleted afterwards."""
    with ExitStack() as cleanup:
        temporary = TemporaryDirectory(prefix="backtrack-", dir=scratch, ignore_cleanup_errors=True)
        folder = Path(cleanup.enter_context(temporary)).resolve()
        program = submission.copy_into(folder)
        sources = read_sources(folder, program)
        if not sources:
            names = ", ".join(sorted(path.name for path in files_under(folder))[:3])
            raise MazeError("there is no Python or Java source" + f", only {names}" * bool(names))
        if not any(source.text.strip() for source in sources):
            raise MazeError(f"{sources[0].name} is empty")
        yield Probe(Trials(folder, data_files_named(sources), cleanup), sources, assignment)


def _explain(probe: Probe, result: Grade) -> None:
    """Say why it took no maze. A problem at a line says more than one with none."""
    problem = max(probe.problems, key=lambda problem: bool(problem.line), default=None)
    if not problem:
        result.reason = "it searched neither the maze that it was given nor one of its own"
        return
    name = Path(problem.source).name
    result.reason = str(MazeError(problem.cause, problem.line, source=name * bool(problem.line)))
    if problem.line:
        result.remarks.append(Remark(Finding(CRASH, problem.cause, name, problem.line)))
