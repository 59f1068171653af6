"""Splits a file's lines into blocks of rows, and drops captions: titles, sizes and notes."""

import re
from collections import Counter
from collections.abc import Callable
from itertools import dropwhile, groupby, pairwise

from game.maze.model import PASSAGE
from game.maze.reading.sheet import Sheet, one_symbol_each

Layout = Callable[[str], str | list[str]]  # turns a line into its cells; `str` for packed lines

_LETTERS = re.compile(r"[^\W\d_]{2,}")
_SIZE = re.compile(r"[\s,;]*(\d+)(?:[\s,;x×]+(\d+))?[\s,;]*")
_TWO_NUMBERS = re.compile(r" *(\d{1,4})[ ,;x×]{1,3}(\d{1,4})[ ,;]*")
_SURE_SIZE = re.compile(r"[\s,;]*([2-9]\d?|(?![01]\W+[01]\b)\d+[\s,;x×]+\d+)[\s,;]*")
_SEPARATOR = re.compile(r'[\s,;"]')
_FENCE = re.compile(r"\s*(```|~~~)\w*\s*")
_UNDERLINE = re.compile(r"\s*([-=_])\1{2,}\s*")
_LONGEST = 2000  # of a line, this much is enough to judge by


class Captions:
    """Decides whether a line is a caption, such as a title, or a row of the maze.

    A mistyped row must never be skipped as a caption.
    """

    def __init__(self, sample_rows: list[str], symbols: str) -> None:
        self._tiles = _common_symbols(sample_rows)
        self._symbols = symbols + self._tiles
        self._width = Counter(len(row.strip()) for row in sample_rows).most_common(1)[0][0]

    def is_caption(self, line: str) -> bool:
        bare, size = _SEPARATOR.sub("", line[:_LONGEST]), _SIZE.fullmatch(line[:_LONGEST])
        as_wide = self._width in (len(bare), len(line.strip()))
        if _FENCE.fullmatch(line) or (size and str(self._width) in size.groups() and bare != "1"):
            return True
        if not bare.strip(self._tiles) or (as_wide and {bare[0], bare[-1]} <= set(self._tiles)):
            return False
        if len(bare) > self._width > 2 and not bare[: self._width].strip(self._tiles + "SF"):
            return False  # a row with a remark after it
        mostly_tiles = 2 * sum(map(bare.count, self._tiles)) > len(bare)
        if has_word(line, self._symbols):
            return not mostly_tiles or (not as_wide and bool(re.search(r"\s\w{3,}\s", line)))
        if any(map(str.isdigit, set(bare) - set(self._symbols))) and not mostly_tiles:
            return len(bare) != self._width or bool(size and size[2]) or bare[0].isalpha()
        return bool(_UNDERLINE.fullmatch(line)) and not as_wide


def blanks_are_passage(text: str) -> bool:
    """Tell whether the spaces in a maze's text are passages, rather than just spacing.

    They are in Pacman mazes, in mazes drawn with `|`, and where no other symbol could be passage.
    """
    return "%" in text or "|" in text or not any(passage in text for passage in ".-0")


def split_blocks(lines: list[str], layout: Layout, captions: Captions) -> list[Sheet]:
    """Split a file's lines at empty rows, and return each block as a grid, without its titles."""
    rows: dict[int, str] = {}  # by line number; captions are left out
    nothing = " \t" if layout is str else " \t,;"
    numbered = (line for line in enumerate(lines, 1) if not _is_size_line(line[0], lines, layout))
    for filled, group in groupby(numbered, lambda line: bool(line[1].strip(nothing))):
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


def _is_size_line(number: int, lines: list[str], layout: Layout) -> bool:
    """Tell whether a line is two numbers, one of which is the width of the row below it."""
    if number == len(lines) or not (size := _TWO_NUMBERS.fullmatch(lines[number - 1])):
        return False
    width = len(layout(lines[number].strip()))
    return width > 2 and str(width) in size.groups()


def join_blocks(sheets: list[Sheet]) -> Sheet:
    """Stack several grids of symbols into one, top to bottom."""
    rows, lines = list(sheets[0].rows), list(sheets[0].lines)
    for above, sheet in pairwise(sheets):
        if above.is_line_art and sheet.is_line_art:  # the empty line is rooms with no walls
            rows.append(PASSAGE * len(rows[-1]))
            lines.append(lines[-1] + 1)
        rows += sheet.rows
        lines += sheet.lines
    return sheets[0]._replace(rows=rows, lines=lines)


def _without_margins(numbers: list[int], rows: dict[int, str]) -> range:
    """Return a block's line numbers, without blank rows that lie outside the maze's outer wall."""
    if not (filled := [n for n in numbers if rows[n].strip()]):
        return range(0)
    width = max(len(rows[n].strip()) for n in filled)
    first, last = (
        inner if max(map(rows[inner].count, set(rows[inner]) - {" "})) >= width - 1 else outer
        for inner, outer in ((filled[0], numbers[0]), (filled[-1], numbers[-1]))
    )
    return range(first, last + 1)


def has_word(line: str, symbols: str) -> bool:
    """Tell whether a line holds a real word, rather than maze symbols such as `SxxF` or `XOOX`."""
    letters = (set(run) - set("SFx" + symbols) for run in _LETTERS.findall(line[:_LONGEST]))
    return any(len(run) >= 3 or not "".join(run).isascii() for run in letters)


def likely_rows(lines: list[str], symbols: str) -> list[str]:
    """Return a sample of the lines that look like maze rows, taken from all over the file."""
    filled = list(filter(str.strip, lines))
    step = len(filled) // 40 | 1  # odd, since the lines of line art alternate
    spread = [line[:300] for line in filled[::step]]
    symbols += _common_symbols(spread)
    wordless = [line for line in spread if not has_word(line, symbols)]
    return [line for line in wordless if not _SURE_SIZE.fullmatch(line)] or wordless or spread


def _common_symbols(lines: list[str]) -> str:
    counts = Counter(_SEPARATOR.sub("", "".join(lines)))
    common = (symbol for symbol, n in counts.most_common(2) if 6 * n > counts.total())
    return "".join(symbol for symbol in common if symbol not in "SFABab")
