"""Makes the maze for a recipe, in any style."""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random

from game.generate.backtracker import dig
from game.generate.braiding import braid
from game.generate.classic import classic
from game.generate.division import divide
from game.generate.kruskal import kruskal
from game.generate.prim import prim
from game.generate.recipe import CLASSIC, DEFAULT_SIZE, Recipe
from game.generate.site import Site
from game.generate.wilson import ClaimedRooms, plant, wilson
from game.jobs import SLICE, Steps, Work, in_slices
from game.maze.model import Maze
from game.search.rewriting import Function, pausable


@dataclass(frozen=True)
class Style:
    function: Function
    arguments: Callable[[Site], tuple[object, ...]] = lambda _: ()  # those after the site
    prepare: Callable[[Site], Steps[None]] | None = None
    hollow: bool = False  # it starts from one open chamber, and not from solid rock


CARVED_STYLES = {
    "backtracker": Style(dig, lambda site: (site.entrance,)),
    "division": Style(
        divide, lambda site: (1, 1, 2 * site.room_rows - 1, 2 * site.room_cols - 1), hollow=True
    ),
    "prim": Style(prim),
    "kruskal": Style(kruskal),
    "wilson": Style(wilson, lambda site: (ClaimedRooms(site),), plant),
}


def generate(recipe: Recipe) -> Work[Maze]:
    if recipe.style == CLASSIC:
        return classic(Random(recipe.seed), recipe.size, recipe.solvable)
    style = CARVED_STYLES[recipe.style]
    site = Site(*recipe.size or DEFAULT_SIZE, recipe.seed, style.hollow)
    return construct(recipe, site, pausable(style.function).start(site, *style.arguments(site)))


def construct(recipe: Recipe, site: Site, steps: Steps[None]) -> Work[Maze]:
    """`steps` are those of the style's function, which the caller may be watching."""
    if prepare := CARVED_STYLES[recipe.style].prepare:
        yield from in_slices(prepare(site), site.progress, SLICE // 4)
    yield from in_slices(steps, site.progress, SLICE // 4)
    if recipe.braid:
        yield from in_slices(braid(site, recipe.braid), site.progress, SLICE // 4)
    return site.maze()
