"""Splits a file's lines into blocks of rows. A line of blanks may part two, or be a row itself."""

from collections.abc import Callable
from itertools import dropwhile, groupby, pairwise

from game.maze.model import PASSAGE
from game.maze.reading.captions import Captions
from game.maze.reading.sheet import Sheet, one_symbol_each

Layout = Callable[[str], str | list[str]]  # turns a line into its cells; `str` for packed lines


def blanks_are_passage(text: str) -> bool:
    """Pacman's dot is the finish, and line art's dash is a wall."""
    return "%" in text or "|" in text or not any(passage in text for passage in ".-0")


def split_blocks(lines: list[str], layout: Layout, captions: Captions) -> list[Sheet]:
    """Split at empty rows, and drop the captions above and below each block."""
    rows: dict[int, str] = {}  # by line number; captions are left out
    nothing = " \t" if layout is str else " \t,;"
    for filled, group in groupby(enumerate(lines, 1), lambda line: bool(line[1].strip(nothing))):
        kept = list(group)
        for _ in range(2 * filled):  # from the top, then from the bottom
            kept = list(dropwhile(lambda line: captions.is_caption(line[1]), kept))[::-1]
        for n, line in kept:
            rows[n] = one_symbol_each(layout(line), line, n) if filled else " " * len(layout(line))

    # Where blanks are passage, a row of them as wide as the maze is a corridor.
    width = max((len(row.rstrip()) for row in rows.values()), default=0)
    has_corridors = width and blanks_are_passage("".join(rows.values()))
    in_maze = {n for n, row in rows.items() if row.strip() or (has_corridors and len(row) >= width)}
    sheets, set_apart = [], False
    for is_block, run in groupby(range(1, len(lines) + 1), in_maze.__contains__):
        if not is_block:
            set_apart = any(n not in rows for n in run)
        elif numbers := _without_margins(list(run), rows):
            sheets.append(Sheet([rows[n] for n in numbers], numbers, lines, set_apart=set_apart))
    return sheets


def join_blocks(sheets: list[Sheet]) -> Sheet:
    rows, lines = list(sheets[0].rows), list(sheets[0].lines)
    for above, sheet in pairwise(sheets):
        if above.is_line_art and sheet.is_line_art:  # the empty line is rooms with no walls
            rows.append(PASSAGE * len(rows[-1]))
            lines.append(lines[-1] + 1)
        rows += sheet.rows
        lines += sheet.lines
    return sheets[0]._replace(rows=rows, lines=lines)


def _without_margins(numbers: list[int], rows: dict[int, str]) -> range:
    """Blanks beyond a wall with no way out and back in are only an empty row."""
    if not (filled := [n for n in numbers if rows[n].strip()]):
        return range(0)
    width = max(len(rows[n].strip()) for n in filled)
    first, last = (
        inner if max(map(rows[inner].count, set(rows[inner]) - {" "})) >= width - 1 else outer
        for inner, outer in ((filled[0], numbers[0]), (filled[-1], numbers[-1]))
    )
    return range(first, last + 1)
