"""For an assignment in which the path must be shown, and not only found."""

from contextlib import suppress

from game.coach.answers.grids import find_grids
from game.coach.answers.marked_path import TangledMarksError, WrongPathError, path_through
from game.coach.answers.printout import without_colour
from game.coach.diagnosis.findings import Finding
from game.coach.diagnosis.run import Run
from game.coach.grading.wording import PATH_NOT_SHOWN
from game.coach.running.program import Symbols
from game.maze.model import Cell, Maze


def path_not_shown(run: Run, maze: Maze, symbols: Symbols) -> Finding | None:
    """The marks may be left in the grid, or be in the last marked grid that it printed."""
    if not run.solved:
        return None
    marks = run.marks or _printed_marks(run.output, maze, symbols)
    try:
        with suppress(TangledMarksError):
            path_through(marks, maze)
    except WrongPathError as wrong:
        seen = f"its marks are not a path: {wrong.cause}" if marks else "marks no cell"
        message = f"It finds the finish, but {seen}. Leave {symbols.path} on each cell of the path."
        return Finding(PATH_NOT_SHOWN, message, moment=run.walk.calls.moments)
    return None


def _printed_marks(output: str, maze: Maze, symbols: Symbols) -> set[Cell]:
    # As `check` knows a grid: x for a mark, and no digits.
    others = dict.fromkeys("xX0123456789" + symbols.wall + symbols.start + symbols.finish, ".")
    lines = without_colour(output).translate(str.maketrans(others | {symbols.path: "x"}))
    # The first row may share its line with a prompt, since what is typed is not echoed.
    for width in len(lines), maze.cols, 2 * maze.cols - 1, 2 * maze.cols:
        grids = find_grids([line[-width:] for line in lines.split("\n")], maze)
        if marked := [marks for grid in grids if (marks := grid.marks)]:
            return marked[-1]
    return set()
