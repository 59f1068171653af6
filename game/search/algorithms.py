"""The built-in searches by name."""

from game.jobs import Work, run_to_end
from game.maze.directions import COMPASS
from game.maze.model import Maze
from game.search.shortest import Survey, a_star, breadth_first
from game.search.solution import Solution
from game.search.solver import MazeSolver

RECURSIVE = "recursive"
QUEUE_SEARCHES = {"bfs": breadth_first, "astar": a_star}
TITLES = {RECURSIVE: "Recursion", "bfs": "Breadth-first", "astar": "A*"}


def solve(maze: Maze, algorithm: str = RECURSIVE, order: str = COMPASS) -> Solution:
    """Search at full speed, recording nothing."""
    if algorithm == RECURSIVE:
        return MazeSolver(maze, order).solve()
    return run_to_end(QUEUE_SEARCHES[algorithm](Survey(maze, order)))


def shortest_path(maze: Maze) -> Work[Solution]:
    return (yield from breadth_first(Survey(maze, COMPASS)))
