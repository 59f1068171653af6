"""`template`: print a starter file."""

from argparse import ArgumentParser, Namespace

from game.cli.terminal import SUCCESS
from game.coach.grading.template import TEMPLATE


def add_options(parser: ArgumentParser) -> None:
    """It has none."""


def run(_: Namespace) -> int:
    print(TEMPLATE, end="")
    return SUCCESS
