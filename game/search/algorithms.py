"""Solves a maze with the algorithm that is named, such as "bfs", without recording its steps."""

from collections import deque
from collections.abc import Callable

from game.jobs import Work, in_slices, run_to_end
from game.maze.directions import COMPASS
from game.maze.model import Maze
from game.search.recursive import MazeSolver
from game.search.solution import Solution

RECURSIVE = "recursive"


def _recursively(maze: Maze, order: str) -> Solution:
    return MazeSolver(maze, order).solve()


def _breadth_first(maze: Maze, order: str) -> Solution:
    from game.search.breadth_first import breadth_first
    from game.search.grid import Grid

    grid, queue = Grid(maze, order), deque[int]()
    return run_to_end(grid.solution(breadth_first(grid, queue), len(queue)))


def _a_star(maze: Maze, order: str) -> Solution:
    from game.search.a_star import PriorityQueue, a_star
    from game.search.grid import Grid

    queue = PriorityQueue(grid := Grid(maze, order))
    return run_to_end(grid.solution(a_star(grid, queue), len(queue)))


SOLVERS: dict[str, Callable[[Maze, str], Solution]] = {
    RECURSIVE: _recursively,
    "bfs": _breadth_first,
    "astar": _a_star,
}


def solve(maze: Maze, algorithm: str = RECURSIVE, order: str = COMPASS) -> Solution:
    return SOLVERS[algorithm](maze, order)


def shortest_path(maze: Maze) -> Work[Solution]:
    """Find a shortest path by breadth-first search, yielding now and then to let other work run."""
    from game.search.breadth_first import breadth_first
    from game.search.grid import Grid
    from game.search.rewriting import pausable

    grid, queue = Grid(maze, COMPASS), deque[int]()
    found = yield from in_slices(pausable(breadth_first).start(grid, queue), lambda: 0.0)
    return (yield from grid.solution(found, len(queue)))
