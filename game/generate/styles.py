"""Generates a maze from a `Recipe` (its settings), using the algorithm that the recipe names."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from random import Random

from game.generate.backtracker import dig
from game.generate.braiding import braid
from game.generate.building_site import Site
from game.generate.classic import classic
from game.generate.division import divide
from game.generate.kruskal import kruskal
from game.generate.prim import prim
from game.generate.recipe import CLASSIC, DEFAULT_SIZE, Recipe
from game.generate.wilson import plant, wilson
from game.jobs import SLICE, Steps, Work, in_slices, in_thread, run_to_end
from game.maze.model import Maze
from game.memory import run_deep

_QUICK = 500 * 500  # tiles; so many take too short a time for anybody to want progress


@dataclass(frozen=True)
class Style:
    function: Callable[..., None]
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
    "wilson": Style(wilson, lambda site: ([],), plant),
}


def generate(recipe: Recipe) -> Work[Maze]:
    if recipe.style == CLASSIC:
        return (yield from classic(Random(recipe.seed), recipe.size, recipe.solvable))
    style, (rows, cols) = CARVED_STYLES[recipe.style], recipe.size or DEFAULT_SIZE
    site: Site | None = None

    def carve() -> Maze:
        nonlocal site
        site = Site(rows, cols, recipe.seed, style.hollow)
        return run_to_end(construct(recipe, site, _in_one_step(style, site)))

    if rows * cols <= _QUICK:
        return run_deep(carve)
    # Python 3.11 speeds a function up only after some use, so we rehearse on a small maze.
    yield from generate(replace(recipe, size=DEFAULT_SIZE))
    # The plain function is far faster than one that pauses. A thread lets us show its progress.
    return (yield from in_thread(lambda: run_deep(carve), lambda: site.progress() if site else 0))


def _in_one_step(style: Style, site: Site) -> Steps[None]:
    style.function(site, *style.arguments(site))
    yield


def construct(recipe: Recipe, site: Site, steps: Steps[None]) -> Work[Maze]:
    """Run a maze generator's `steps` to the end, add any loops, and return the finished maze."""
    if prepare := CARVED_STYLES[recipe.style].prepare:
        yield from in_slices(prepare(site), site.progress, SLICE // 4)
    yield from in_slices(steps, site.progress, SLICE // 4)
    if recipe.braid:
        yield from in_slices(braid(site, recipe.braid), site.progress, SLICE // 4)
    return site.maze()
