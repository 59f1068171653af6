"""Reads the command line: picks the command, such as `solve`, and parses that command's options."""

from argparse import ArgumentParser, Namespace, RawDescriptionHelpFormatter
from functools import partial
from importlib import import_module
from typing import Any, NoReturn

from game.maze.errors import printable

_COMMANDS = {
    "solve": "Solve mazes in the terminal.",
    "run": "Run a Python or Java program as it is, and watch its recursion.",
    "menu": "Pick mazes to solve from a text menu.",
    "generate": "Print random mazes.",
    "export": "Save a PNG, an animated GIF, a worksheet or a call tree.",
    "template": "Print a starter file for your own solver.",
    "check": "Judge an answer that a program in any language has printed.",
    "grade": "Mark a class's solvers, in Python or Java.",
}


class _Parser(ArgumentParser):
    def __init__(self, prog: str, description: str, **details: Any) -> None:
        # With a width given, argparse does not import shutil to ask the terminal for one.
        formatter = partial(RawDescriptionHelpFormatter, width=88)
        super().__init__(prog, description=description, formatter_class=formatter, **details)

    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {printable(message)}\nSee `{self.prog} --help`.\n")


def parse_arguments(argv: list[str]) -> Namespace:
    """Parse the command line. The result's `run` is the function that does the command."""
    if argv and argv[0] in _COMMANDS:
        name, *argv = argv
        parser = _Parser(prog=f"backtrack {name}", description=_COMMANDS[name])
    else:
        name = "watch"
        listed = (f"  {command:10}{description}" for command, description in _COMMANDS.items())
        parser = _Parser(
            prog="backtrack",
            usage="%(prog)s [FILE] [options]\n       %(prog)s COMMAND [options]",
            description="Watch recursion solve a maze. `python -m game` is the same program.",
            epilog="\n".join(["commands, each with its own --help:", *listed]),
        )
    command = import_module(f"game.cli.commands.{name}")  # alone, so `solve` loads no pygame
    command.add_options(parser)
    # What follows `--` is the program's own, whatever it looks like.
    if name in ("run", "export") and "--" in argv:
        ours = argv.index("--")
        arguments = parser.parse_intermixed_args(argv[:ours], Namespace(run=command.run))
        arguments.args += argv[ours + 1 :]
        return arguments
    return parser.parse_intermixed_args(argv, Namespace(run=command.run))
