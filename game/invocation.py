"""How the user starts Backtrack, for the commands that we suggest to them."""

import re
import sys


def own_command() -> str:
    """Return the command that started us. After `uv tool install`, `python -m game` fails."""
    is_installed = re.search(r"(^|[/\\])backtrack(\.exe)?$", sys.argv[0])
    return "backtrack" if is_installed else "python -m game"
