"""Starts a trace of a maze being made. Its solution has no moves, only the finished maze."""

from game.generate.recipe import CLASSIC, Recipe
from game.generate.styles import SOURCES, construct, generate, open_site
from game.jobs import Work
from game.maze.lattice import WALL_BIT
from game.maze.model import PASSAGE, Maze
from game.replay import events as ev
from game.replay.listing import emitter_listing
from game.replay.trace import Trace
from game.search.solution import Solution


def trace_generation(recipe: Recipe) -> Work[Trace]:
    if recipe.style == CLASSIC:
        maze = yield from generate(recipe)
        empty = Maze((PASSAGE * maze.cols,) * maze.rows, maze.start, maze.finish)
        return Trace(empty, CLASSIC, lambda trace: _raise_walls(maze, trace), builds=True)
    site = open_site(recipe)

    def record(trace: Trace) -> Work[Solution]:
        return Solution((yield from construct(recipe, site, trace)), None)

    return Trace(
        site.maze(), recipe.style, record, emitter_listing(SOURCES[recipe.style]), builds=True
    )


def _raise_walls(maze: Maze, trace: Trace) -> Work[Solution]:
    tiles = trace.lattice.tiles(maze.grid)
    for row in range(maze.rows):
        left = trace.lattice.index(row, 0)
        for tile in range(left, left + maze.cols):
            if tiles[tile] == WALL_BIT:
                trace.emit(ev.BUILD, tile)
        yield row / maze.rows
    return Solution(maze, None)
