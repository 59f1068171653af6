"""Finds the command with which the user started Backtrack, so that our tips can repeat it."""

import re
import sys


def own_command() -> str:
    """Return how the user started Backtrack: `python -m game`, or the installed command."""
    is_installed = re.search(r"(^|[/\\])backtrack(\.exe)?$", sys.argv[0])
    return "backtrack" if is_installed else "python -m game"
