"""Reads moves that a program has written as letters or words, such as "DDR" or "down right"."""

import re

from game.maze.directions import NAMES

WORD = re.compile(r"[^\W\d_]+")
_MOVES = {name: letter for letter, name in NAMES.items()}
_MOVES |= {"up": "N", "down": "S", "right": "E", "left": "W"}


def moves_in(text: str) -> list[str]:
    """Return the routes written in a text, each as compass letters.

    "down down right" gives ["SSE"], and "DDR DRD" gives ["SSE", "SES"].
    """
    moves = list(filter(None, map(as_moves, WORD.findall(text))))
    return ["".join(moves)] if moves and all(len(each) == 1 for each in moves) else moves


def as_moves(word: str) -> str:
    """Turn a word such as "DDR" into compass letters ("SSE"), or "" if it is not moves."""
    letters = word.upper()
    if set(letters) <= set("UDRL"):
        return letters.translate(str.maketrans("UDRL", "NSEW"))
    return letters if set(letters) <= set("NSEW") else _MOVES.get(word.lower(), "")
