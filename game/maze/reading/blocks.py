"""Splits a file's lines into blocks of rows. A line of blanks may part two, or be a row itself."""

from collections.abc import Callable
from itertools import groupby

from game.maze.errors import MazeError
from game.maze.reading.captions import Captions
from game.maze.reading.sheet import Sheet

Layout = Callable[[str], str]  # turns a line into a row; `str` for packed lines


def blanks_are_passage(text: str) -> bool:
    """Pacman's dot is the finish, and line art's dash is a wall."""
    return "%" in text or "|" in text or not any(passage in text for passage in ".-01")


def split_blocks(lines: list[str], layout: Layout, captions: Captions) -> list[Sheet]:
    """Split at empty rows, and drop the captions above and below each block."""
    rows: dict[int, str] = {}  # by line number; captions are left out
    nothing = " \t" if layout is str else " \t,;"
    for filled, group in groupby(range(len(lines)), lambda n: bool(lines[n].strip(nothing))):
        numbers = list(group)
        first, end = 0, len(numbers)
        while filled and first < end and captions.is_caption(lines[numbers[first]]):
            first += 1
        while filled and first < end and captions.is_caption(lines[numbers[end - 1]]):
            end -= 1
        for n in numbers[first:end]:
            try:
                rows[n + 1] = layout(lines[n]) if filled else " " * len(layout(lines[n]))
            except MazeError as error:
                raise MazeError(error.cause, n + 1, error.column) from None

    corridor = _corridor_width(list(rows.values()))
    sheets: list[Sheet] = []
    set_apart = False
    for is_row, group in groupby(
        range(1, len(lines) + 1),
        lambda n: n in rows and (bool(rows[n].strip()) or len(rows[n]) >= corridor),
    ):
        numbers = list(group)
        if not is_row:
            set_apart = any(n not in rows for n in numbers)
        elif numbers := _without_margins(numbers, rows):
            sheets.append(Sheet([rows[n] for n in numbers], numbers, lines, set_apart=set_apart))
    return sheets


def _without_margins(numbers: list[int], rows: dict[int, str]) -> list[int]:
    """Blanks beyond a wall with no way out and back in are only an empty row."""
    filled = [n for n in numbers if rows[n].strip()]
    if not filled:
        return []
    width = max(len(rows[n].strip()) for n in filled)

    def is_shut(row: str) -> bool:
        return max(map(row.count, set(row) - {" "})) >= width - 1

    first = filled[0] if is_shut(rows[filled[0]]) else numbers[0]
    last = filled[-1] if is_shut(rows[filled[-1]]) else numbers[-1]
    return list(range(first, last + 1))


def _corridor_width(rows: list[str]) -> float:
    """Where blanks are passage, a row of them as wide as the maze is a corridor."""
    if not blanks_are_passage("".join(rows)):
        return float("inf")
    return max(1, max(map(len, map(str.rstrip, rows)), default=1))
