"""Tells which of a program's runs, and which of their grids, hold the maze that we gave it."""

from collections.abc import Iterator

from game.coach.following.grids import ReportedGrid
from game.coach.following.sample import Sample
from game.coach.following.walk import Walk
from game.coach.running.transcript import Code, ReportedRun, Transcript
from game.maze.model import WALL, Maze

_CALLS_TO_A_READ = 8  # enough to see which grid a run reads


def runs_on(maze: Maze, transcript: Transcript, like: Walk | None) -> list[ReportedRun]:
    """Return the runs that search our maze, and not an example of the program's own.

    An example may be just like one of our small mazes. But it is the same in every job, so `like`,
    which was on a maze that nobody would guess, shows which runs to leave out.
    """
    code, runs = transcript.code, transcript.runs
    if not like:
        runs = [run for run in runs if grid_of(maze, run, code) is not None]
        if len(runs) < 2:
            return runs
        return [run for run in runs if not _reads_another_maze(maze, run, code)] or runs
    before, after = like.examples
    runs = _without(before, _without(after, runs[::-1])[::-1])
    # A list of one-letter strings is not reported as a grid.
    return [run for run in runs if maze.cols == 1 or grid_of(maze, run, code) is not None]


def examples_beside(
    ours: list[ReportedRun], transcript: Transcript
) -> tuple[list[ReportedRun], list[ReportedRun]]:
    """Return the other runs of the same function: those before ours, and those after them."""
    numbers, function = [run.number for run in ours], ours[0].first_call[1]
    runs = [run for run in transcript.runs if run.first_call[1] == function]
    before = [run for run in runs if run.number < min(numbers)]
    return before, [run for run in runs if run.number > max(numbers)]


def grid_of(maze: Maze, run: ReportedRun, code: Code) -> int | None:
    """Return the index of the run's grid that holds our maze, or None if no grid does.

    The grid may use any symbols, and may have a border added.
    """
    grids = (ReportedGrid.of(message, code.language) for message in run.grids)
    return next((at for at, grid in enumerate(grids) if any(ways_to_fit(maze, grid))), None)


def ways_to_fit(maze: Maze, grid: ReportedGrid) -> Iterator[tuple[bool, int]]:
    """Yield (is it transposed, border width) for each way that the grid matches the maze."""
    for is_turned, margin in (False, 0), (False, 1), (True, 0):
        rows = [row[margin:] for row in (grid.transposed() if is_turned else grid).rows[margin:]]
        if len(rows) < maze.rows or any(len(row) < maze.cols for row in rows[: maze.rows]):
            continue
        walls, others = set[str](), set[str]()
        for ours, theirs in zip(maze.grid, rows, strict=False):
            for tile, symbol in set(zip(ours, theirs, strict=False)):
                (walls if tile == WALL else others).add(symbol)
            if not (is_alike := walls.isdisjoint(others)):
                break
        if is_alike and (
            walls or (len(rows) - margin, len(rows[0]) - margin) == (maze.rows, maze.cols)
        ):
            yield is_turned, margin


def _without(examples: list[ReportedRun], runs: list[ReportedRun]) -> list[ReportedRun]:
    """Return these runs, less the first that has the same grid as each example."""
    left = [example.grids[:1] for example in examples]
    kept = []
    for run in runs:
        if run.grids[:1] in left:
            left.remove(run.grids[:1])
        else:
            kept.append(run)
    return kept


def _reads_another_maze(maze: Maze, run: ReportedRun, code: Code) -> bool:
    """Whether the run reads some maze but not ours, which may only lie within reach as a global."""
    sample = Sample(run, code, _CALLS_TO_A_READ)
    read = [grid for grid in sample.grids if grid.table in sample.tables_read]
    is_ours = (any(ways_to_fit(maze, grid)) for grid in read)
    return any(grid.is_varied for grid in read) and not any(is_ours)
