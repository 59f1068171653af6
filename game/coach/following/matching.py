"""Tells which of a program's runs, and which of their grids, hold the maze that we gave it."""

from collections.abc import Iterator

from game.coach.following.grids import ReportedGrid
from game.coach.following.sample import Sample
from game.coach.following.walk import Walk
from game.coach.running.transcript import Code, ReportedRun, Transcript
from game.maze.model import FINISH, WALL, Maze

_CALLS_TO_A_READ = 8  # enough to see which grid a run reads


def runs_on(maze: Maze, transcript: Transcript, like: Walk | None) -> list[ReportedRun]:
    """Return the runs that search our maze, and not an example of the program's own.

    Our maze may be within reach of those too, as a global. So we look at what each of them reads.
    """
    code = transcript.code
    if maze.cols == 1 and like:  # a list of one-letter strings is not reported as a grid
        runs = [run for run in transcript.runs if transcript.search_of(run) == like.function.search]
        samples = {run.number: Sample(run, code, _CALLS_TO_A_READ) for run in runs}
        bare = [run for run in runs if not _reads_a_pattern(samples[run.number])]
        if any(len(samples[run.number].calls) > 1 for run in bare):
            return bare
    runs = [run for run in transcript.runs if grid_of(maze, run, code) is not None]
    samples = {run.number: Sample(run, code, _CALLS_TO_A_READ) for run in runs if len(runs) > 1}
    upright, turned = (
        {number for number, sample in samples.items() if _reads_just(maze, sample, is_turned)}
        for is_turned in (False, True)
    )
    ours = upright or turned
    others = {number for number, sample in samples.items() if _reads_a_pattern(sample)} - ours
    return [run for run in runs if not (ours and run.number in others)]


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


def _reads_a_pattern(sample: Sample) -> bool:
    return not sample.varied_tables.isdisjoint(sample.tables_read)


def _reads_just(maze: Maze, sample: Sample, is_turned: bool) -> bool:
    """Whether the run reads a grid that holds our maze, with no spare cells and no other finish."""
    for grid in (each for each in sample.grids if each.table in sample.tables_read):
        upright = grid.transposed() if is_turned else grid
        for margin in (margin for turn, margin in ways_to_fit(maze, grid) if turn == is_turned):
            finish = maze.finish[0] + margin, maze.finish[1] + margin
            is_snug = upright.size == (maze.rows + 2 * margin, maze.cols + 2 * margin)
            if is_snug and finish in (upright.cells_of(FINISH) or [finish]):
                return True
    return False
