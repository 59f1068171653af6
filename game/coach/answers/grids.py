"""Finds the copies of the maze that a program has printed, such as one with its path marked."""

import re
from collections.abc import Iterator
from itertools import groupby

from game.coach.answers.claims import GridClaim
from game.maze.model import WALL, Maze

_PUNCTUATION = str.maketrans("", "", " \t,;[]{}'\"")
_NOT_A_ROW = re.compile(
    r"\d"
    r"|^[NSEWUDLRnsewudlr]+$"  # moves
    r"|^([-=_~*+─═])\1*$"  # a rule
)
_WORD = re.compile(r"[^\W\d_]{3,}")
_GRID_LETTERS = frozenset("SFEGXOVsfegxov")
_MOST_LINES_ABOVE = 3  # that only look like rows


def find_grids(lines: list[str], maze: Maze) -> Iterator[GridClaim]:
    """Yield each block of printed lines that has as many rows and columns as the maze."""
    cols = maze.cols
    rows = [_as_row(line, cols) if len(line) >= cols else "" for line in lines]
    first = 0
    for are_rows, group in groupby(rows, key=bool):
        run = list(group)
        if are_rows and len(run) >= maze.rows:
            for top in range(_lines_above(run, maze), len(run) - maze.rows + 1, maze.rows):
                line = first + top
                yield GridClaim(line + 1, line + maze.rows, rows=run[top : top + maze.rows])
        first += len(run)


def _as_row(line: str, cols: int) -> str:
    spaced = "" if line[1::2].strip() else line[::2]
    for row in line.translate(_PUNCTUATION), line, line.rstrip(), spaced:
        if len(row) == cols and not _NOT_A_ROW.search(row) and not _has_word(row):
            return row
    return ""


def _has_word(row: str) -> bool:
    return any(len(set(word) - _GRID_LETTERS) > 1 for word in _WORD.findall(row))


def _lines_above(run: list[str], maze: Maze) -> int:
    """Return how many lines at the top of this block come before the grid itself.

    The grid is taken to begin where its walls best match the maze's.
    """

    def walls_in_place(top: int) -> int:
        return sum(
            _walls(row) == _walls(truth) for row, truth in zip(run[top:], maze.grid, strict=False)
        )

    spare = min(len(run) % maze.rows, _MOST_LINES_ABOVE)
    return max(range(spare + 1), key=walls_in_place) if spare else 0


def _walls(row: str) -> str:
    return re.sub(f"[^{WALL}]", " ", row)
