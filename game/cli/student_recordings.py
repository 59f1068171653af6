"""Runs a student's program and records its search, so that `export` can draw it."""

from argparse import Namespace
from typing import Any

from game.cli.commands.run import converse
from game.cli.terminal import complain, with_progress
from game.coach.diagnosis.review import Review
from game.coach.following.printed import Printout
from game.coach.running.program import Launch, Program
from game.maze.errors import MazeError
from game.maze.model import Maze
from game.maze.reading.sheet import Hints
from game.replay.recording import Recording


def record_program(arguments: Namespace) -> Recording[Any]:
    typed = "".join(f"{line}\n" for line in arguments.input or ())
    launch = Launch(arguments.args, typed, arguments.seed)
    hints = Hints(arguments.wall, None, arguments.finish)
    review = Review(Program.find(arguments.program), launch, hints)
    converse(review)
    return _recording_of(review, arguments.which)


def record_solver(solver: Program | Printout, maze: Maze) -> Recording[Any]:
    if isinstance(solver, Printout):
        work = Review.of_trace(solver.name, solver.text, maze)
    else:
        work = Review(solver, Launch.solver(maze)).work()
    return _recording_of(with_progress("Running the solver", work), None)


def _recording_of(review: Review, which: int | None) -> Recording[Any]:
    """Return the recording of the program's search number `which`, and print the faults in it."""
    runs, run = review.runs, review.main_run
    if not run:
        raise review.problem or MazeError("it made no recursive call", source=review.program.name)
    if which and which > len(runs):
        raise MazeError(f"there is no run {which}: it made {len(runs)}", source=review.program.name)
    if which:
        run = runs[which - 1]
    elif len(runs) > 1:
        complain(f"this is run {runs.index(run) + 1} of {len(runs)}; --run N chooses another")
    if review.problem:
        complain(review.problem)
    recording = run.recording()
    if run.findings and run.walk.is_a_loop:  # its moments are known only once it is recorded
        with_progress("Recording it", recording.record())
    for finding in run.findings:
        complain(f"{finding} (moment {recording.trace.moment_for(finding.moment) or 0})")
    return recording
