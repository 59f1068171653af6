"""How the user starts Backtrack, for the commands that we suggest to them."""

import sys
from pathlib import Path


def own_command() -> str:
    """As it was started this time: after `uv tool install`, no `python` has the package."""
    return "backtrack" if Path(sys.argv[0]).stem == "backtrack" else "python -m game"
