"""Starts a trace of one of the built-in searches."""

from game.maze.directions import COMPASS
from game.maze.model import Maze
from game.replay.listing import emitter_listing, solver_listing
from game.replay.recorder import record_recursion
from game.replay.trace import Trace
from game.search.algorithms import QUEUE_SEARCHES, RECURSIVE
from game.search.shortest import Survey


def trace_search(maze: Maze, algorithm: str = RECURSIVE, order: str = COMPASS) -> Trace:
    if algorithm == RECURSIVE:
        return Trace(maze, algorithm, record_recursion, solver_listing(), order)
    search = QUEUE_SEARCHES[algorithm]
    listing = emitter_listing(search)
    return Trace(maze, algorithm, lambda t: search(Survey(maze, order), t.emit), listing, order)
