"""Reads the pictures of its maze that a program prints, in whatever symbols it draws them."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import chain, groupby, product

from game.coach.answers.printout import without_colour
from game.coach.following.board import FollowedBoard
from game.maze.directions import distance
from game.maze.model import WALL

Row = Sequence[str]
Picture = Sequence[Row]

_BETWEEN_LISTS = re.compile(r"\[(?=\[)|(?<=\]), ?(?=\[)")  # where `print(grid)` begins a row
_ITEM = re.compile(r"""[^\s,\[\]'"]+""")
_QUOTED = re.compile(r"'([^']*)'")
_MOST_LINES = 200  # of each text
_MOST_SPARE = 2  # cells, beside each row of a picture
_WIDEST_CELL = 3  # characters
_WALLS_ALIKE = 0.9  # of them; a wrong path may be drawn over a few


def pictures_in(lines: list[str], board: FollowedBoard) -> list[Picture]:
    """Return the pictures of the maze among some printed lines, in the order printed."""
    splits: list[Callable[[str], Row]] = [_ITEM.findall, _QUOTED.findall]
    splits += (partial(_columns, width=width) for width in range(1, _WIDEST_CELL + 1))
    lines = [row for line in lines for row in _BETWEEN_LISTS.split(line) if row]
    readings = (list(_from_the_last(list(map(split, lines)), board)) for split in splits)
    return max(readings, key=len)[::-1]


def is_drawn_across(board: FollowedBoard, texts: Iterable[str]) -> bool:
    """Whether these texts show the maze only with its rows and columns exchanged.

    The program then keeps it as `maze[x][y]`.
    """
    lines = [line for text in texts for line in without_colour(text).splitlines()[:_MOST_LINES]]
    turned = replace(board, grid=tuple(map("".join, zip(*board.grid, strict=True))))
    return bool(pictures_in(lines, turned)) and not pictures_in(lines, board)


def may_be_upside_down(board: FollowedBoard, output: str, is_written_upright: bool) -> bool:
    """Whether the student may see row 0 as the bottom, to judge by how the maze is printed.

    If it is not printed, we go by whether it is written with row 0 first, in a file or the code.
    """
    lines = without_colour(output).splitlines()[:_MOST_LINES]
    if pictures_in(lines, board):
        return False
    return not is_written_upright or bool(pictures_in(lines[::-1], board))


def _columns(line: str, width: int) -> Row:
    return [line[at : at + width].strip() or " " for at in range(0, len(line), width)]


def _from_the_last(rows: list[Row], board: FollowedBoard) -> Iterator[Picture]:
    """Yield each run of rows that has the maze's size and its walls, beginning with the last.

    It may have a frame, or numbers, round it. Of the ways to cut those off, the best fit is taken.
    """
    height, end = 0, len(rows)
    for top in reversed(range(len(rows))):
        spare = len(rows[top]) - board.cols
        is_alike = height and top + 1 < end and len(rows[top]) == len(rows[top + 1])
        height = (height + 1 if is_alike else 1) if 0 <= spare <= _MOST_SPARE and top < end else 0
        if height < board.rows:
            continue
        above = range(top, max(top - spare, 0) - 1, -1)
        tops = next(groupby(above, lambda at: len(rows[at])))[1]  # rows of the same width
        # Of two cuts that fit as well, the one from the middle of a frame comes first.
        cuts = sorted(product(tops, range(spare + 1)), key=partial(distance, (top - 1, 1)))
        pictures = {
            (at, left): [row[left : left + board.cols] for row in rows[at : at + board.rows]]
            for at, left in cuts
        }
        fits = {cut: _fit(picture, board) for cut, picture in pictures.items()}
        if fits[best := max(fits, key=fits.__getitem__)][0] >= _WALLS_ALIKE:
            yield pictures[best]
            height, end = 0, best[0]


def _fit(picture: Picture, board: FollowedBoard) -> tuple[float, int]:
    """Return the share of walls that have one symbol in a picture, and the passages without it."""
    pairs = Counter(zip(chain(*picture), "".join(board.grid), strict=True))
    on_walls = {symbol: count for (symbol, tile), count in pairs.items() if tile == WALL}
    wall = max(on_walls, key=on_walls.__getitem__, default="")
    share = on_walls[wall] / sum(on_walls.values()) if on_walls else 1
    return share, sum(n for (symbol, tile), n in pairs.items() if tile != WALL and symbol != wall)
