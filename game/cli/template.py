"""`template`: print a starter file."""

from argparse import Namespace

from game.cli.terminal import SUCCESS
from game.coach.lessons import TEMPLATE


def run(_: Namespace) -> int:
    print(TEMPLATE, end="")
    return SUCCESS
