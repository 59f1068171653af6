"""Makes the maze for a recipe, in any style."""

from collections.abc import Callable
from random import Random

from game.generate.classic import classic
from game.generate.recipe import CLASSIC, DEFAULT_SIZE, Recipe
from game.generate.recursive import Backtracker, Division
from game.generate.site import Site
from game.generate.spanning import kruskal, prim, wilson
from game.jobs import SLICE, Work
from game.maze.model import Maze
from game.replay.trace import Trace
from game.search.trampoline import Trampoline

_RECURSIVE: dict[str, type[Backtracker | Division]] = {
    "backtracker": Backtracker,
    "division": Division,
}
_LOOPING = {"prim": prim, "kruskal": kruskal, "wilson": wilson}
SOURCES: dict[str, Callable[..., object]] = {
    "backtracker": Backtracker.dig,
    "division": Division.divide,
    **_LOOPING,
}


def generate(recipe: Recipe) -> Work[Maze]:
    if recipe.style == CLASSIC:
        return classic(Random(recipe.seed), recipe.size, recipe.solvable)
    return construct(recipe, open_site(recipe), None)


def open_site(recipe: Recipe) -> Site:
    return Site(*recipe.size or DEFAULT_SIZE, recipe.seed, hollow=recipe.style == "division")


def construct(recipe: Recipe, site: Site, trace: Trace | None) -> Work[Maze]:
    emit = trace.emit if trace else None
    if recipe.style in _RECURSIVE:
        trampoline = Trampoline(_RECURSIVE[recipe.style](site, emit).first_call)
        if trace:
            trace.live_calls = trampoline.stack
        while trampoline.advance(SLICE // 4):
            yield min(1.0, (trampoline.calls - len(trampoline.stack) / 2) / site.room_count)
    else:
        yield from _LOOPING[recipe.style](site, emit)
    if recipe.braid:
        yield from site.braid(recipe.braid, emit)
    return site.maze()
