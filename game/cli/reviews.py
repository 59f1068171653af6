"""Writes the terminal's report on a student's program, as text or as JSON fields."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict
from textwrap import indent

from game.cli.report import brief_report, coloured, heading, report, solution_fields
from game.cli.terminal import BOLD, GREEN, RED, YELLOW, paint, quoted, with_progress
from game.coach.diagnosis.findings import Finding
from game.coach.diagnosis.review import Review
from game.coach.diagnosis.run import Run
from game.coach.following.board import FollowedBoard
from game.coach.following.printed import Printout
from game.coach.running.program import Program
from game.coach.running.python import notebooks
from game.maze.directions import direction
from game.maze.errors import printable
from game.maze.model import FINISH, PATH, START, Maze
from game.memory import collector_paused
from game.search.solution import Solution

_MOST_RUNS = 10  # that are described, besides any with a fault
_LARGEST_DRAWN = 200 * 200  # cells


def report_review(review: Review, shows_edit: bool = False) -> Iterator[str]:
    """Yield the text that `run` prints: the program's own output, then a report on each search."""
    if review.output.strip():
        yield paint("The program printed:", BOLD)
        yield quoted(review.output) + "\n"
    left_out = 0
    for number, run in enumerate(review.runs, 1):
        if number > _MOST_RUNS and run is not review.main_run:
            left_out += 1
            continue
        which = f"Run {number} of {len(review.runs)}, " * (len(review.runs) > 1)
        effort = f"{run.calls:,} call{'s' * (run.calls > 1)}, {run.depth:,} deep"
        if run.walk.is_a_loop:
            effort = f"a loop of {run.calls:,} pass{'es' * (run.calls > 1)}"
        yield f"{paint(printable(f'{which}{run.function}():'), BOLD)} {effort}."
        if run.board:
            yield from _board(run, run.board)
        yield from _diagnosis(run, review, shows_edit)
        yield ""
    if left_out:
        yield f"{left_out} more runs are left out; --json has them all."


@contextmanager
def uncollected() -> Iterator[None]:
    """Pause garbage collection, which only wastes time while a long search is being analysed."""
    with collector_paused():
        yield
        gc.freeze()


def review_solver(solver: Program | Printout, maze: Maze) -> Review:
    """Run a student's solver on a maze, and return the diagnosis. Raise if it cannot be loaded."""
    with uncollected():
        review = with_progress("Running the solver", Review.of_solver(solver, maze, detail=False))
    if review.problem and not review.runs:
        raise review.problem
    return review


def report_solver(source: str, review: Review, maze: Maze, briefly: bool = False) -> Iterator[str]:
    """Yield the text for `--solver` and `--trace`: the solved maze, then the student's faults."""
    [run] = review.runs
    solution = solution_of(run, maze)
    if solution or not (run.faults or run.answer or run.limit):
        yield from (brief_report if briefly else report)(source, solution)
    else:
        yield heading(source, maze)
        if not briefly:
            yield coloured(str(maze)) + "\n"
        answer = "gave no answer" if run.answer is None else f"answered {printable(run.shown)}"
        yield f"The solver {answer}, and showed no valid path ({run.calls} calls)."
    if run.output.strip():
        yield "\n" + paint("The solver printed:", BOLD)
        yield quoted(run.output)
    yield ""
    yield from _diagnosis(run, review)


@collector_paused()
def solution_of(run: Run, maze: Maze) -> Solution:
    """Turn a student's search into a `Solution`, leaving out their path if it is not a real one."""
    path = run.path if run.answer else []
    moves = list(map(direction, path, path[1:]))
    strays = any(fault.code in ("off-edge", "through-wall") for fault in run.faults)
    is_real = path and None not in moves and not (strays and any(map(maze.is_wall, path)))
    letters = "".join(filter(None, moves)) if is_real else None
    return Solution(maze, letters, run.calls, run.explored)


def run_fields(run: Run) -> dict[str, object]:
    board = run.board
    return {
        "function": run.function,
        "kind": run.kind,
        "rows": board and board.rows,
        "cols": board and board.cols,
        "start": board and board.start,
        "finish": board and board.finish,
        "wall": board and list(board.walls),
        "calls": run.calls,
        "depth": run.depth,
        "followed": run.followed,
        "solved": run.solved,
        "tested": run.tested,
        "verdict": run.summary,
        **_finding_fields(run),
        "output": run.output,
    }


def solver_fields(source: str, number: int, run: Run, maze: Maze) -> dict[str, object]:
    fields = solution_fields(source, number, solution_of(run, maze))
    return {**fields, "answer": run.answer, **_finding_fields(run)}


def _finding_fields(run: Run) -> dict[str, object]:
    return {
        "faults": [finding.code for finding in run.faults],
        "advice": list(dict.fromkeys(finding.code for finding in run.advice)),
        "findings": list(map(asdict, run.findings)),
    }


def _board(run: Run, board: FollowedBoard) -> Iterator[str]:
    size = f"{board.rows} row{'s' * (board.rows > 1)}, {board.cols} columns, start {board.start}"
    if not board.is_searched:
        yield f"A board of {board.rows} by {board.cols}."
        return
    yield printable(f"{size}; {board.conclusion}.")
    if board.question:
        yield printable(f"{board.question} If need be, say so with --wall or --finish ROW,COL.")
    if board.rows * board.cols <= _LARGEST_DRAWN:
        rows = list(map(list, board.grid))
        wrong = [run.given.flaw and run.given.flaw[0]]
        for cells, symbol in (
            (run.path, PATH),
            (wrong, "!"),
            ([board.finish], FINISH),
            ([board.start], START),
        ):
            for row, col in filter(board.is_inside, filter(None, cells)):
                rows[row][col] = symbol
        yield coloured("\n".join(map("".join, rows)))
    if run.solved is not None:
        yield paint("It reached its exit.", GREEN) if run.solved else "It did not reach an exit."


def _diagnosis(run: Run, review: Review, shows_edit: bool = False) -> Iterator[str]:
    """Yield lines that give the tests' verdict, each fault with its maze, and the line to fix."""
    yield paint("Diagnosis:", BOLD)
    if run.verdict or not run.faults:
        yield f"  {printable(run.summary)}"
    fault = paint("Next step", BOLD) if run.is_just_begun else paint("Fault", RED)
    names_source = len(review.files) > 1 or review.program.path.suffix == notebooks.SUFFIX
    for finding in run.findings:
        kind = paint("Advice", YELLOW) if finding.advice else fault
        yield f"  {kind}: {printable(_sentence(finding, names_source))}"
        if finding.maze:
            yield "  That is on this maze:"
            yield indent(coloured("\n".join(finding.maze)), "    ")
        if finding.traceback:
            yield quoted(finding.traceback)
    if edit := next((finding.edit for finding in run.findings if finding.edit), None):
        where = f"{edit.source}, " * names_source + f"line {edit.line}"
        yield printable(f"  One small edit at {where} makes every maze come out right. {edit.hint}")
        if shows_edit:
            yield from ("  In place of", quoted(edit.before), "  write", quoted(edit.after))
        else:
            yield "  If you are stuck, --show-edit shows it."


def _sentence(finding: Finding, names_source: bool) -> str:
    file = f"{finding.source}, " * names_source
    line = f"{file}line {finding.line}, " if finding.line else ""
    return f"{finding.message} ({finding.code}, {line}moment {finding.moment})"
