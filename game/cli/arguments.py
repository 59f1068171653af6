"""The commands and their options. Only the chosen command's parser is built."""

import re
from argparse import ArgumentParser, ArgumentTypeError, Namespace, RawDescriptionHelpFormatter
from collections.abc import Callable
from functools import partial
from typing import Any, NoReturn

from game import __version__
from game.maze.directions import COMPASS, check_order
from game.maze.errors import MazeError, printable
from game.maze.model import Cell, parse_size
from game.maze.reading.sheet import Hints
from game.search.algorithms import RECURSIVE, TITLES

THEMES = "arcade", "projector"


class _Parser(ArgumentParser):
    def __init__(self, prog: str, description: str, **details: Any) -> None:
        # With a width given, argparse does not import shutil to ask the terminal for one.
        formatter = partial(RawDescriptionHelpFormatter, width=88)
        super().__init__(prog, description=description, formatter_class=formatter, **details)

    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {printable(message)}\nSee `{self.prog} --help`.\n")


def _checked(convert: Callable[[str], object]) -> Callable[[str], object]:
    """argparse shows the message of its own kind of error only."""

    def checked(text: str) -> object:
        try:
            return convert(text)
        except MazeError as error:
            raise ArgumentTypeError(str(error)) from None

    return checked


_order, _size = _checked(check_order), _checked(parse_size)


def _end(text: str) -> str | Cell:
    if cell := re.fullmatch(r"\(?\s*(-?\d{1,9})\s*,\s*(-?\d{1,9})\s*\)?", text):
        return int(cell[1]), int(cell[2])
    if len(text) != 1:
        raise ArgumentTypeError(f"give one symbol, or ROW,COL; not {text!r}")
    return text


def _from(least: int) -> Callable[[str], int]:
    def whole_number(text: str) -> int:
        if not re.fullmatch(r"\d{1,18}", text) or int(text) < least:
            raise ArgumentTypeError(f"give a whole number from {least} up, not {text!r}")
        return int(text)

    return whole_number


def _reading(parser: ArgumentParser) -> None:
    add = parser.add_argument_group("for a maze in an unusual format").add_argument
    add("--wall", metavar="CHARS", default="", help="the symbols that are wall")
    add("--start", type=_end, metavar="WHERE", help="the start: a symbol, or ROW,COL from 0")
    add("--finish", type=_end, metavar="WHERE", help="the finish, likewise")


def _searching(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("--maze", type=_from(1), metavar="N", help="of several mazes in a file, the Nth")
    add("--order", type=_order, default=COMPASS, help="the order of directions (default NSEW)")
    add = parser.add_mutually_exclusive_group().add_argument
    add("--algorithm", choices=TITLES, default=RECURSIVE, help="the search (default recursive)")
    add("--solver", metavar="FILE.py", help="run your own solver, with your own rights")
    add("--trace", metavar="FILE", help="replay printed `call ROW COL` and `return true` lines")
    _reading(parser)


def _randomness(parser: ArgumentParser) -> None:
    parser.add_argument("--seed", type=_from(0), metavar="N", help="repeat a random maze")
    parser.add_argument("--solvable", action="store_true", help="draw until there is a path")


def _output(parser: ArgumentParser, required: bool) -> None:
    parser.add_argument("-o", "--output", metavar="FILE", required=required, help="write here")
    parser.add_argument("--force", action="store_true", help="replace FILE if it exists")


def _watch(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("file", nargs="?", metavar="FILE", help="a maze file, a level such as m2, or - for stdin")
    add("--version", action="version", version=f"backtrack {__version__}")
    add("--theme", choices=THEMES, default=THEMES[0], help="the colours (default arcade)")
    _randomness(parser)
    _searching(parser)


def _solve(parser: ArgumentParser) -> None:
    parser.add_argument("files", nargs="*", metavar="FILE", help="mazes; stdin with none, or -")
    parser.add_argument("--json", action="store_true", help="print one line of JSON a maze")
    _searching(parser)


def _menu(parser: ArgumentParser) -> None:
    parser.add_argument("--order", type=_order, default=COMPASS, help="the order of directions")
    _randomness(parser)


def _generate(parser: ArgumentParser) -> None:
    from game.generate.recipe import CLASSIC, STYLES

    add = parser.add_argument
    add("--style", choices=STYLES, default=CLASSIC, help="how to make it (default classic)")
    add("--size", type=_size, metavar="ROWSxCOLS", help="in tiles, the border included")
    add("--braid", type=float, default=0.0, metavar="0..1", help="the share of dead ends to open")
    add("--count", type=_from(1), default=1, metavar="N", help="how many mazes")
    _randomness(parser)
    _output(parser, required=False)


def _export(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("file", metavar="MAZE", help="a maze file, a level such as m2, or - for stdin")
    _output(parser, required=True)
    add("--at", type=_from(0), metavar="N", help="the moment to show or stop at (default the end)")
    add("--blank", dest="at", action="store_const", const=0, help="unsolved; the same as --at 0")
    add("--theme", choices=THEMES, default=THEMES[0], help="the colours (default arcade)")
    add("--size", type=_size, metavar="WIDTHxHEIGHT", help="in pixels")
    add("--panels", action="store_true", help="with the code, the stack and the caption")
    add("--no-panels", dest="panels", action="store_false", help="the maze alone (the default)")
    _searching(parser)


def _check(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("file", metavar="MAZE", help="a maze file, or a level such as m2")
    add("answer", metavar="ANSWER", help="a file with the printed answer, or - for stdin")
    add("--maze", type=_from(1), metavar="N", help="of several mazes in a file, the Nth")
    _reading(parser)


def _grade(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("solvers", nargs="+", metavar="SOLVER", help="Python files, or folders of them")
    add("--mazes", nargs="+", action="extend", default=[], help="files or folders to add")
    add("--seed", type=_from(0), default=1, metavar="N", help="varies the suite's random mazes")
    add = parser.add_mutually_exclusive_group().add_argument
    add("--json", action="store_true", help="print one line of JSON a solver")
    add("--csv", action="store_true", help="print a table for a spreadsheet")
    _reading(parser)


_COMMANDS: dict[str, tuple[str, Callable[[ArgumentParser], None] | None]] = {
    "solve": ("Solve mazes in the terminal.", _solve),
    "menu": ("Pick mazes to solve from a text menu.", _menu),
    "generate": ("Print random mazes.", _generate),
    "export": ("Save a PNG, an animated GIF, or an SVG to print.", _export),
    "template": ("Print a starter file for your own solver.", None),
    "check": ("Judge an answer that a program in any language has printed.", _check),
    "grade": ("Run Python solvers, with your rights, on a suite of mazes.", _grade),
}


def parse_arguments(argv: list[str]) -> Namespace:
    if argv and argv[0] in _COMMANDS:
        command, *argv = argv
        description, add_options = _COMMANDS[command]
        parser = _Parser(prog=f"backtrack {command}", description=description)
    else:
        command, add_options = "watch", _watch
        listed = (f"  {name:10}{description}" for name, (description, _) in _COMMANDS.items())
        parser = _Parser(
            prog="backtrack",
            usage="%(prog)s [FILE] [options]\n       %(prog)s COMMAND [options]",
            description="Watch recursion solve a maze. `python -m game` is the same program.",
            epilog="\n".join(["commands, each with its own --help:", *listed]),
        )
    if add_options:
        add_options(parser)
    return parser.parse_intermixed_args(argv, Namespace(command=command))


def hints_of(arguments: Namespace) -> Hints:
    hints = Hints(arguments.wall, arguments.start, arguments.finish)
    if set(hints.wall) & set(hints.end_symbols):
        raise MazeError("one symbol cannot be both a wall and an end")
    return hints
