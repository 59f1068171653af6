"""The `generate` command: prints random mazes."""

import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from game.cli import options
from game.cli.terminal import SUCCESS, refuse_to_replace, with_progress
from game.generate.recipe import CLASSIC, STYLES, Recipe, fresh_seed
from game.generate.styles import generate
from game.maze.saving import saving


def add_options(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("--style", choices=STYLES, default=CLASSIC, help="how to make it (default classic)")
    add("--size", type=options.size, metavar="ROWSxCOLS", help="in tiles, the border included")
    add("--braid", type=float, default=0.0, metavar="0..1", help="the share of dead ends to open")
    add("--count", type=options.whole_number_from(1), default=1, metavar="N", help="how many mazes")
    options.add_randomness(parser)
    options.add_output(parser, required=False)


def run(arguments: Namespace) -> int:
    seed = fresh_seed() if arguments.seed is None else arguments.seed
    recipe = Recipe(arguments.style, arguments.size, seed, arguments.braid, arguments.solvable)
    texts = _texts(recipe, arguments.count)
    if arguments.output:
        refuse_to_replace(Path(arguments.output), arguments.force)
        with saving(Path(arguments.output)) as file:
            file.writelines(map(str.encode, texts))
    else:
        sys.stdout.writelines(texts)
        sys.stdout.flush()
    last = seed + arguments.count - 1
    print(f"Seeds: {seed} to {last}" if last > seed else f"Seed: {seed}", file=sys.stderr)
    return SUCCESS


def _texts(recipe: Recipe, count: int) -> Iterator[str]:
    for number in range(count):
        maze = with_progress("Generating", generate(replace(recipe, seed=recipe.seed + number)))
        yield ("\n" if number else "") + f"{maze}\n"
