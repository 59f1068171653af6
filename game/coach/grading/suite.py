"""The mazes on which solvers are graded. Each is kept small, so that a failure is easy to see."""

import re
from dataclasses import replace
from typing import NamedTuple

from game.generate.recipe import Recipe
from game.generate.styles import generate
from game.jobs import run_to_end
from game.maze.model import Maze
from game.maze.reading import parse_mazes

# Rows are separated by blanks.
_DRAWN = {
    "side-by-side": "#### #SF# ####",
    "walled-off": "##### #S#F# #####",
    "one-row": "S#F",
    "one-column": "S # F",
    "east": "###### #S..F# ######",
    "west": "###### #F..S# ######",
    "south": "### #S# #.# #.# #F# ###",
    "north": "### #F# #.# #.# #S# ###",
    "diagonal": "##### #S.## ###F# #####",
    "top-left": "F.. ##. S..",
    "bottom-right": "..S .## ..F",
    "open-no-path": "...#. .S.#F ...#.",
    "shut-room": "####### #S..#F# #...### #...### #######",
    "loop": "######## #S....## ###.#.## ###...## ######F# ########",
    # Whichever direction comes first, in one of these it leads into a dead end.
    "fork-north": "####### ###F### ###.### #..S..# ###.### ###.### #######",
    "fork-south": "####### ###.### ###.### #..S..# ###.### ###F### #######",
}
_GENERATED = [
    Recipe("classic", (7, 9), solvable=True),
    Recipe("classic", (9, 7)),
    Recipe("prim", (9, 13), braid=0.5),
]


class Case(NamedTuple):
    name: str  # one that every command takes in place of a file
    maze: Maze
    options: tuple[str, ...] = ()  # what else it takes to open this maze


def suite(seed: int) -> list[Case]:
    drawn = [
        Case(f"suite:{name}", parse_mazes(rows.replace(" ", "\n"))[0])
        for name, rows in _DRAWN.items()
    ]
    return drawn + [
        Case(
            f"suite:{seed}-{number}", run_to_end(generate(replace(recipe, seed=10 * seed + number)))
        )
        for number, recipe in enumerate(_GENERATED, 1)
    ]


def suite_maze(name: str) -> Maze | None:
    """The maze that a case's name stands for."""
    if not (match := re.fullmatch(r"suite:(?:(\d{1,18})-\d|[a-z-]+)", name)):
        return None
    return next((case.maze for case in suite(int(match[1] or 0)) if case.name == name), None)
