"""A student's run from end to end: its trace to watch, and what the coach makes of it."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from itertools import pairwise

from game.coach.answers.marked_path import path_through
from game.coach.child.protocol import CALL, READ
from game.coach.findings import Finding
from game.coach.inspector import Inspector
from game.coach.old_diagnosis import diagnose
from game.coach.runner import Transcript, run_script
from game.coach.steps import Step, logged_steps, printed_steps
from game.coach.student import Printout, Script, Student
from game.coach.walker import survey_solver
from game.jobs import SLICE, Work, run_to_end
from game.maze.directions import direction
from game.maze.errors import MazeError
from game.maze.model import Cell, Maze
from game.replay import events as ev
from game.replay.algorithm import student_program
from game.replay.ground import Ground
from game.replay.listing import Listing
from game.replay.recorder import Recorder
from game.replay.recording import Recording
from game.replay.trace import Trace
from game.search.algorithms import shortest_path
from game.search.solution import Solution


@dataclass(frozen=True)
class Review:
    recording: Recording[Solution]
    solution: Solution
    ending: Transcript
    findings: list[Finding]


def review_student(student: Student, maze: Maze) -> Work[Review]:
    if isinstance(student, Script):
        return _review_script(student, maze)
    return _review_printout(student, maze)


def unstarted(student: Student, maze: Maze) -> Recording[Solution]:
    """A trace with no events, to show while the student's solver has yet to run."""

    def nothing() -> Work[Solution]:
        yield 0.0
        return Solution(maze, None)

    listing = student.listing() if isinstance(student, Script) else None
    return Recording(Trace(Ground.of(maze), student_program(listing)), nothing())


def _review_script(script: Script, maze: Maze) -> Work[Review]:
    [transcript] = yield from run_script(script, [maze])
    survey = yield from survey_solver(script, [(transcript, maze)])
    steps = logged_steps(transcript.log, survey.walker, maze)
    return (yield from _review(maze, steps, transcript, survey.recursed, script.listing()))


def _review_printout(printout: Printout, maze: Maze) -> Work[Review]:
    ending = Transcript(error="the trace ends with calls that have not returned")

    def steps() -> Iterable[Step]:
        depth = 0
        for step in printed_steps(printout.text, maze):
            depth += 1 if step.kind == CALL else -1
            ending.answer = None if depth else step.answer == ev.Answer.TRUE
            ending.shown = str(ending.answer).lower()
            yield step

    try:
        return (yield from _review(maze, steps(), ending, True, None))
    except MazeError as error:
        error.source = printout.name
        raise


def judge(script: Script, truths: list[Solution]) -> Iterator[list[Finding]]:
    """The findings on each maze, as far as the solver gets, with no trace to replay."""
    mazes = [truth.maze for truth in truths]
    runs = list(zip(run_to_end(run_script(script, mazes)), mazes, strict=False))
    survey = run_to_end(survey_solver(script, runs))
    for (transcript, maze), truth in zip(runs, truths, strict=False):
        seen = run_to_end(_inspect(maze, logged_steps(transcript.log, survey.walker, maze), None))
        yield diagnose(seen, transcript, truth, survey.recursed)


def _review(
    maze: Maze, steps: Iterable[Step], ending: Transcript, recursed: bool, listing: Listing | None
) -> Work[Review]:
    findings: list[Finding] = []

    def record(trace: Trace) -> Work[Solution]:
        seen = yield from _inspect(maze, steps, trace)
        findings.extend(diagnose(seen, ending, (yield from shortest_path(maze)), recursed))
        calls = (seen.moment + len(seen.stack)) // 2
        explored = {*seen.last_return, *seen.path, *(call.cell for call in seen.stack)}
        passages = sum(not maze.is_wall(cell) for cell in explored)
        return Solution(maze, _moves(seen.path, ending, maze), calls, passages)

    trace = Trace(Ground.of(maze), student_program(listing))
    recording = Recording(trace, record(trace))
    solution = yield from recording.record()
    return Review(recording, solution, ending, findings)


def _inspect(maze: Maze, steps: Iterable[Step], trace: Trace | None) -> Work[Inspector]:
    seen = Inspector(maze)
    recorder = Recorder(trace) if trace else None
    for kind, line, cell, answer in steps:
        if kind == READ:
            seen.read(cell, line)
            continue
        if kind == CALL:
            seen.call(cell, line)
        else:
            seen.returned(answer, line)
        if trace and recorder:
            listing = trace.algorithm.listing
            recorder.latest_line = listing.number(0, line) if listing else 0
            if kind == CALL:
                recorder.call("solve", cell)
            else:
                recorder.returned(answer)
        if not seen.moment % (SLICE // 4):
            yield 0.0
    return seen


def _moves(calls: list[Cell], ending: Transcript, maze: Maze) -> str | None:
    """The path that a solver answered True for, if it is a real one."""
    if not ending.answer:
        return None
    path = calls if calls[:1] == [maze.start] else [maze.start, *calls]
    if not calls:  # its calls could not be followed, but its marks may tell
        with suppress(MazeError):
            path = path_through(ending.marks, maze)
    moves = [direction(*move) for move in pairwise(path)]
    if path[-1] != maze.finish or None in moves or any(map(maze.is_wall, path)):
        return None
    return "".join(filter(None, moves))
