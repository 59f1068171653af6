"""The `menu` command: a text menu in which the user picks a maze by number, and sees it solved."""

import io
import sys
from argparse import ArgumentParser, Namespace

from game.cli import options
from game.cli.report import report
from game.cli.terminal import SUCCESS
from game.generate.recipe import Recipe, fresh_seed
from game.generate.styles import generate
from game.jobs import run_to_end
from game.maze.bundled import COURSE_LEVELS, levels
from game.maze.directions import COMPASS
from game.maze.errors import printable
from game.maze.model import Maze
from game.maze.reading import read_mazes
from game.search.recursive import MazeSolver

RANDOM, QUIT = 4, 5
MENU = """\
Which maze shall I solve?
  1. m1
  2. m2
  3. m3
  4. A random maze
  5. Quit"""


class MazeDriver:
    """Asks for a maze, solves it, and asks again."""

    def __init__(self, order: str = COMPASS, seed: int | None = None, solvable: bool = False):
        self.order = order
        self.seed = fresh_seed() if seed is None else seed
        self.solvable = solvable

    def run(self) -> None:
        while (choice := self.ask()) != QUIT:
            name, maze = self.random_maze() if choice == RANDOM else self.course_maze(choice)
            print(*report(name, MazeSolver(maze, self.order).solve()), sep="\n", end="\n\n")
        print("Goodbye.")

    def ask(self) -> int:
        print(MENU)
        while True:
            print(f"Your choice (1-{QUIT}): ", end="", flush=True)
            line = sys.stdin.readline(1000) if sys.stdin else ""
            if not line or not sys.stdin.isatty():
                print()
            if not line:
                return QUIT
            try:
                choice = int(line)
            except ValueError:
                print(f"'{printable(line.strip()[:40])}' is not a whole number. Try again.")
                continue
            if 1 <= choice <= QUIT:
                return choice
            print(f"{choice} is not between 1 and {QUIT}. Try again.")

    def course_maze(self, number: int) -> tuple[str, Maze]:
        name = COURSE_LEVELS[number - 1]
        return name, read_mazes(str(levels()[name]))[0]

    def random_maze(self) -> tuple[str, Maze]:
        recipe = Recipe(seed=self.seed, solvable=self.solvable)
        self.seed += 1
        print(f"Generating a random maze (seed {recipe.seed})...")
        return str(recipe), run_to_end(generate(recipe))


def add_options(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--order", type=options.order, default=COMPASS, help="the order of directions"
    )
    options.add_randomness(parser)


def run(arguments: Namespace) -> int:
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(encoding="utf-8-sig", errors="replace")
    MazeDriver(arguments.order, arguments.seed, arguments.solvable).run()
    return SUCCESS
