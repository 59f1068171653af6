"""Writes the terminal's report on a solved maze."""

import re
from collections.abc import Iterator
from itertools import islice

from game.cli.terminal import BOLD, GREEN, RED, YELLOW, in_colour, paint
from game.invocation import own_command
from game.maze.directions import NAMES, walk
from game.maze.errors import printable
from game.maze.model import Maze
from game.search.solution import Solution

LONG_PATH = 10_000  # steps
LARGE_MAZE = 1_100_000  # cells


def report(source: str, solution: Solution) -> Iterator[str]:
    """Yield the text that describes a solved maze, in pieces that each begin a new line."""
    maze = solution.maze
    yield heading(source, maze)
    yield coloured(str(maze))
    yield ""
    yield _outcome(solution)
    if solution.moves:
        yield "\n" + paint("Path, marked with x:", BOLD)
        yield coloured(maze.text(walk(maze.start, solution.moves)))
        yield "\n" + paint("Steps:", BOLD)
        width = len(str(solution.steps))
        cells = islice(walk(maze.start, solution.moves), 1, None)
        steps = (
            f"{str(number).rjust(width)}. {NAMES[letter]} to ({row}, {col})"
            for number, (letter, (row, col)) in enumerate(
                zip(solution.moves, cells, strict=True), 1
            )
        )
        while batch := "\n".join(islice(steps, 4096)):
            yield batch


def brief_report(source: str, solution: Solution) -> Iterator[str]:
    """Yield the full report or, for a very large maze or path, only a summary."""
    maze = solution.maze
    if (solution.steps or 0) <= LONG_PATH and maze.rows * maze.cols <= LARGE_MAZE:
        yield from report(source, solution)
        return
    yield heading(source, maze)
    yield _outcome(solution)
    yield f"For the maze, the path and every step, run `{own_command()} solve` on its file."


def solution_fields(source: str, number: int, solution: Solution) -> dict[str, object]:
    maze = solution.maze
    return {
        "source": source,
        "maze": number,
        "rows": maze.rows,
        "cols": maze.cols,
        "start": maze.start,
        "finish": maze.finish,
        "solved": solution.solved,
        "steps": solution.steps,
        "moves": solution.moves,
        "calls": solution.calls,
        "explored": solution.explored,
    }


def heading(source: str, maze: Maze) -> str:
    facts = f"{maze.rows} rows, {maze.cols} columns, start {maze.start}, finish {maze.finish}"
    return f"{paint(f'Maze {printable(source)}:', BOLD)} {facts}"


def _outcome(solution: Solution) -> str:
    effort = f"{solution.calls} calls" if solution.calls else f"{solution.explored} cells explored"
    if solution:
        steps = f"{solution.steps} step{'s' * (solution.steps != 1)}"
        return f"{paint(f'Solved in {steps}', GREEN)} ({effort})."
    return f"{paint('No path', RED)} from the start to the finish ({effort})."


def coloured(grid: str) -> str:
    if not in_colour():
        return grid
    return re.sub("[SF]", paint(r"\g<0>", GREEN), re.sub("x+", paint(r"\g<0>", YELLOW), grid))
