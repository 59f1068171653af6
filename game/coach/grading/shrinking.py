"""Cuts a maze down for as long as a solver still fails on it."""

from collections.abc import Callable, Iterator

from game.jobs import Work
from game.maze.model import Cell, Maze

_MOST_TRIES = 60
_MOST_CELLS_TRIED = 6000  # in all: a large maze is slow to run


def shrink(maze: Maze, still_fails: Callable[[Maze], Work[bool]]) -> Work[Maze]:
    tried: set[Maze] = set()
    cells_tried = 0
    candidates = _smaller_than(maze)
    while (candidate := next(candidates, None)) and len(tried) < _MOST_TRIES:
        if candidate not in tried and cells_tried < _MOST_CELLS_TRIED:
            tried.add(candidate)
            cells_tried += candidate.rows * candidate.cols
            if (yield from still_fails(candidate)):
                maze, candidates = candidate, _smaller_than(candidate)
    return maze


def _smaller_than(maze: Maze) -> Iterator[Maze]:
    """The boldest cuts first."""
    count = max(maze.rows, maze.cols)
    while count := count // 2:
        yield from _without_rows(maze, count)
        yield from map(turned, _without_rows(turned(maze), count))


def _without_rows(maze: Maze, count: int) -> Iterator[Maze]:
    """With each band of `count` rows cut out, unless that would take an end with it."""
    for top in range(maze.rows):
        cut = range(top, top + count)
        follows_an_end = top - 1 in (maze.start[0], maze.finish[0])
        if cut.stop > maze.rows or maze.start[0] in cut or maze.finish[0] in cut:
            continue
        if top % count == 0 or follows_an_end:
            start, finish = (_moved_up(end, cut) for end in (maze.start, maze.finish))
            yield Maze(maze.grid[:top] + maze.grid[cut.stop :], start, finish)


def _moved_up(cell: Cell, cut: range) -> Cell:
    row, col = cell
    return (row - len(cut) if row >= cut.stop else row), col


def turned(maze: Maze) -> Maze:
    """With rows for columns."""
    grid = tuple(map("".join, zip(*maze.grid, strict=True)))
    return Maze(grid, maze.start[::-1], maze.finish[::-1])
