"""Reviews of programs that a test has just written."""

from pathlib import Path
from textwrap import dedent

from game.coach.diagnosis.review import Review
from game.coach.running.program import Launch, Program
from game.coach.testing.tester import Tester
from game.jobs import run_to_end
from game.maze.reading.sheet import NO_HINTS


def write(source, name="mine.py"):
    Path(name).write_text(dedent(source), encoding="utf-8")
    return name


def as_it_is(source, hints=NO_HINTS, **launch):
    return run_to_end(Review(Program.find(write(source)), Launch(**launch), hints).work())


def put_to_the_test(source, locates=True, earlier=(), **launch):
    review = as_it_is(source, detail=False, **launch)
    [verdict, *_] = run_to_end(Tester(review, earlier).work(locates=locates))
    return review, verdict


def on_maze(source, maze):
    """The one run of a `solve(maze, row, col)`."""
    review = run_to_end(Review.of_solver(Program.find(write(source)), maze))
    assert not review.problem
    [run] = review.runs
    return run


def codes(findings):
    return [finding.code for finding in findings]


def line_of(run, finding):
    return run.walk.code.sources[0].text.split("\n")[finding.line - 1].strip()


def recorded(run):
    recording = run.recording()
    run_to_end(recording.record())
    return recording


def queens_of(run):
    """The column of each queen, from the top, after each change."""
    standing = set()
    for write in recorded(run).trace.detail.writes:
        (standing.add if write.text == "Q" else standing.remove)(write.cell)
        assert sorted(row for row, _ in standing) == list(range(len(standing)))
        yield [col for _, col in sorted(standing)]
