"""What one run on a maze of ours shows, beyond what the diagnosis of its recursion has found."""

from pathlib import Path

from game.coach.answers.lines import read_line
from game.coach.answers.printout import without_colour
from game.coach.diagnosis.findings import WRONG_ANSWER, Finding
from game.coach.diagnosis.review import Review
from game.coach.diagnosis.run import Run
from game.coach.grading.shown_path import path_not_shown
from game.coach.grading.wording import OTHER_MAZE
from game.maze.directions import neighbours
from game.maze.model import Maze
from game.search.algorithms import solve


def findings_of(review: Review, must_show_path: bool) -> list[Finding]:
    run, maze = run_on_our_maze(review), review.launch.maze
    assert maze
    if not run:
        return list(filter(None, [_instead_of_a_run(review, maze)]))
    if run.faults or run.limit:
        return run.findings
    fault = None
    if not review.launch.call:
        fault = _never_arrived(run, maze) or _wrong_last_word(review, maze, run.walk.calls.moments)
    if must_show_path:
        fault = fault or path_not_shown(run, maze, review.launch.symbols)
    return [*filter(None, [fault]), *run.findings]


def run_on_our_maze(review: Review) -> Run | None:
    return next((run for run in review.runs if run.walked_given), None)


def _instead_of_a_run(review: Review, maze: Maze) -> Finding | None:
    first_steps = [cell for cell in neighbours(maze.start) if not maze.is_wall(cell)]
    ending = review.ending
    has_ended_well = ending and not (ending.error or ending.limit or ending.death or review.runs)
    if has_ended_well and (not first_steps or maze.finish in first_steps):
        return _wrong_last_word(review, maze, 0)  # it may well have needed no search
    if problem := review.problem:
        message = f"It did not get as far as searching this maze: {problem.cause}."
        return Finding(OTHER_MAZE, message, Path(problem.source).name, problem.line)
    return Finding(OTHER_MAZE, "The grid that it searched is not the one that it was given.")


def _never_arrived(run: Run, maze: Maze) -> Finding | None:
    """For a recursion that returns nothing. It may see the finish from the cell next door."""
    calls = run.walk.calls
    if run.solved is not False or any(cell in calls.first_on for cell in neighbours(maze.finish)):
        return None
    if not (shortest := solve(maze, "bfs")):
        return None
    message = f"Its search ends short of the finish, but there is a path of {shortest.steps} steps."
    return Finding(WRONG_ANSWER, message, moment=calls.moments)


def _wrong_last_word(review: Review, maze: Maze, moment: int) -> Finding | None:
    """Only the last line is its verdict: those before may be about dead ends."""
    last = without_colour(review.output).rstrip().rpartition("\n")[2].strip()
    said = read_line(last).solved
    if said is None or said == solve(maze, "bfs").solved:
        return None
    message = f'It ends by printing "{last[:80]}", but there is {"no" if said else "a"} path.'
    return Finding(WRONG_ANSWER, message, moment=moment)
