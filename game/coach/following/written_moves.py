"""Reads moves that a program has written as letters or words, such as "DDR" or "down right"."""

import re
from collections.abc import Callable
from itertools import dropwhile

from game.maze.directions import NAMES

WORD = re.compile(r"[^\W\d_]+")
_MOVES = {name: letter for letter, name in NAMES.items()}
_MOVES |= {"up": "N", "down": "S", "right": "E", "left": "W"}
UPSIDE_DOWN = "It has up and down mixed up."
# The usual mistakes in writing a route down, each with the way to put it right.
MIX_UPS: dict[str, Callable[[str], str]] = {
    "Its moves are in reverse order.": lambda moves: moves[::-1],
    UPSIDE_DOWN: lambda moves: moves.translate(str.maketrans("NS", "SN")),
    "It has left and right mixed up.": lambda moves: moves.translate(str.maketrans("EW", "WE")),
}


def moves_in(text: str) -> list[str]:
    """Return the routes written in a text, each as compass letters.

    "down down right" gives ["SSE"], and "DDR DRD" gives ["SSE", "SES"].
    """
    words = list(dropwhile(lambda word: not as_moves(word), WORD.findall(text)))
    if any(len(word) == 1 and not as_moves(word) for word in words[:-1]):
        return []  # some of its letters are in another language, such as O for ouest
    moves = list(filter(None, map(as_moves, words)))
    return ["".join(moves)] if moves and all(len(each) == 1 for each in moves) else moves


def as_moves(word: str) -> str:
    """Turn a word such as "DDR" into compass letters ("SSE"), or "" if it is not moves."""
    letters = word.upper()
    if set(letters) <= set("UDRL"):
        return letters.translate(str.maketrans("UDRL", "NSEW"))
    return letters if set(letters) <= set("NSEW") else _MOVES.get(word.lower(), "")
