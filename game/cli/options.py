"""The options that several commands share."""

import os
import re
from argparse import Action, ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable
from typing import Any

from game.maze.directions import COMPASS, check_order
from game.maze.errors import MazeError
from game.maze.model import Cell, parse_size
from game.maze.reading.sheet import Hints
from game.search.algorithms import RECURSIVE, SOLVERS


def _checked(convert: Callable[[str], object]) -> Callable[[str], object]:
    """Wrap a converter so that argparse shows the message of a MazeError that it raises."""

    def checked(text: str) -> object:
        try:
            return convert(text)
        except MazeError as error:
            raise ArgumentTypeError(str(error)) from None

    return checked


order, size = _checked(check_order), _checked(parse_size)


def symbol_or_cell(text: str) -> str | Cell:
    if cell := re.fullmatch(r"\(?\s*(-?\d{1,9})\s*,\s*(-?\d{1,9})\s*\)?", text):
        return int(cell[1]), int(cell[2])
    if len(text) != 1:
        raise ArgumentTypeError(f"give one symbol, or ROW,COL; not {text!r}")
    return text


def whole_number_from(least: int) -> Callable[[str], int]:
    def whole_number(text: str) -> int:
        if not re.fullmatch(r"\d{1,18}", text) or int(text) < least:
            raise ArgumentTypeError(f"give a whole number from {least} up, not {text!r}")
        return int(text)

    return whole_number


def add_reading(parser: ArgumentParser) -> None:
    add = parser.add_argument_group("for a maze in an unusual format").add_argument
    add("--wall", metavar="CHARS", default="", help="the symbols that are wall")
    add(
        "--start",
        type=symbol_or_cell,
        metavar="WHERE",
        help="the start: a symbol, or ROW,COL from 0",
    )
    add("--finish", type=symbol_or_cell, metavar="WHERE", help="the finish, likewise")


class _SetVariable(Action):
    """An argparse action that stores its option in an environment variable, for subprocesses."""

    def __call__(self, _: object, __: object, value: Any, option: object = None) -> None:
        os.environ[f"BACKTRACK_{self.dest.upper()}"] = value or "1"


def add_running(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("--python", action=_SetVariable, metavar="PATH", help="the Python, or environment, to use")
    add("--unconfined", action=_SetVariable, nargs=0, help="run Java where it cannot be confined")


def add_maze_number(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "--maze", type=whole_number_from(1), metavar="N", help="of several mazes in a file, the Nth"
    )


def add_searching(parser: ArgumentParser) -> None:
    add_maze_number(parser)
    add = parser.add_argument
    add("--order", type=order, default=COMPASS, help="the order of directions (default NSEW)")
    add = parser.add_mutually_exclusive_group().add_argument
    add("--algorithm", choices=SOLVERS, default=RECURSIVE, help="the search (default recursive)")
    add("--solver", metavar="FILE", help="give the maze to your own solver, in Python or Java")
    add("--trace", metavar="FILE", help="replay printed `call ROW COL` and `return true` lines")
    add_running(parser)
    add_reading(parser)


def add_randomness(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--seed", type=whole_number_from(0), metavar="N", help="repeat a random maze"
    )
    parser.add_argument("--solvable", action="store_true", help="draw until there is a path")


def add_output(parser: ArgumentParser, required: bool) -> None:
    parser.add_argument("-o", "--output", metavar="FILE", required=required, help="write here")
    parser.add_argument("--force", action="store_true", help="replace FILE if it exists")


def hints_of(arguments: Namespace) -> Hints:
    hints = Hints(arguments.wall, arguments.start, arguments.finish)
    if set(hints.wall) & set(hints.end_symbols):
        raise MazeError("one symbol cannot be both a wall and an end")
    return hints
