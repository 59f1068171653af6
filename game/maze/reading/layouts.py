"""From the text of a file to sheets: blocks of rows, one symbol a cell."""

import csv
import re
from collections.abc import Callable
from functools import partial
from itertools import groupby

from game.maze.errors import MazeError
from game.maze.model import MAX_CELLS, PASSAGE, TOO_LARGE, WALL
from game.maze.reading import line_art
from game.maze.reading.captions import Captions, has_word, is_size
from game.maze.reading.sheet import Hints, Sheet

Layout = Callable[[str], str]  # turns a line into a row

_MOVING_AI = re.compile(r"\s*type \w+\s+height \d+\s+width \d+\s+map *\n", re.IGNORECASE)
_PUNCTUATION = " \t\n,;\"'[]{}"
_SAMPLE_LINES, _SAMPLE_LENGTH = 40, 300


def split_sheets(text: str, hints: Hints) -> list[Sheet]:
    _refuse_if_huge(text)
    if header := _MOVING_AI.match(text):
        return _moving_ai(text, header.end(), hints)
    if any(opening in text for opening in "[{(\"'"):
        from game.maze.reading import literals  # its patterns are slow to compile

        text = literals.unquote(text)
        if literals.is_literal(text):
            return literals.read_literal(text)
    lines = text.split("\n")
    symbols = hints.wall + hints.end_symbols
    sample = _sample(lines, symbols)
    if not sample:
        return []
    drawing = None if hints.wall else line_art.recognise(sample)
    layout = str if drawing else _choose_layout(sample, symbols)
    captions = Captions(_rows_of(sample, layout), symbols)
    sheets = _blocks(lines, layout, captions)
    return [line_art.to_tiles(sheet, drawing) for sheet in sheets] if drawing else sheets


def _refuse_if_huge(text: str) -> None:
    """Counting is quick; splitting a huge text into lines and cells is not."""
    if len(text) > MAX_CELLS:
        symbols = len(text) - sum(map(text.count, _PUNCTUATION))
        if max(symbols, text.count("\n")) > MAX_CELLS + 4096:  # allow for a title and a note
            raise MazeError(TOO_LARGE)


def _moving_ai(text: str, body: int, hints: Hints) -> list[Sheet]:
    """In these maps G and S are kinds of ground; trees, water and `@` block the way."""
    terrain = str.maketrans("@OTWGS", WALL * 4 + PASSAGE * 2)
    lines = text.split("\n")
    numbers = [n for n in range(text.count("\n", 0, body), len(lines)) if lines[n].strip()]
    rows = [lines[n] if hints.wall else lines[n].translate(terrain) for n in numbers]
    return [Sheet(rows, [n + 1 for n in numbers], lines)] if rows else []


def _sample(lines: list[str], symbols: str) -> list[str]:
    """Some lines from all over the file that are likely to be rows."""
    filled = list(filter(str.strip, lines))
    spread = [line[:_SAMPLE_LENGTH] for line in filled[:: len(filled) // _SAMPLE_LINES + 1]]
    wordless = [line for line in spread if not has_word(line, symbols)]
    return [line for line in wordless if not is_size(line)] or wordless or spread


def _rows_of(sample: list[str], layout: Layout) -> list[str]:
    rows = []
    for line in sample:
        try:
            rows.append(layout(line))
        except MazeError:  # reported with its line number when the whole file is read
            rows.append(line)
    return rows


def _choose_layout(sample: list[str], symbols: str) -> Layout:
    for separator in ",;\t":
        using = sum(separator in line.strip() for line in sample)
        if separator not in symbols and 2 * using > len(sample):
            return partial(_separated, separator=separator)
    spaced = [line for line in sample if not re.search(r"\S\S", line)]
    if not _blanks_are_passage("".join(sample)):
        if 2 * len(spaced) > len(sample):
            return lambda line: _one_symbol_each(line.split(), line)
    elif len(spaced) == len(sample) and re.search(r"(\S) \1 \1", sample[0]):
        indent = min(len(line) - len(line.lstrip()) for line in sample)
        return partial(_every_other, indent=indent)  # blanks both separate and are passage
    return str


def _blanks_are_passage(text: str) -> bool:
    """Pacman's dot is the finish, and line art's dash is a wall."""
    return "%" in text or "|" in text or not any(passage in text for passage in ".-01")


def _separated(line: str, separator: str) -> str:
    try:
        cells = next(csv.reader([line], delimiter=separator, skipinitialspace=True))
    except csv.Error as error:
        raise MazeError(f"this row cannot be split into cells: {error}") from error
    row = "".join(cells)
    if len(row) == len(cells) and all(cells):
        return row
    if len(cells) > 0 and len(cells[0]) > 2 and row.strip() == cells[0].strip():
        return cells[0]  # a packed row, in a spreadsheet's first column
    return _one_symbol_each([cell.strip() or " " for cell in cells], line)


def _every_other(line: str, indent: int) -> str:
    if between := re.search(r"\S", line[indent + 1 :: 2]):
        column = indent + 2 * between.start() + 2
        raise MazeError(f"{between[0]!r} stands between two cells", column=column)
    return line[indent::2]


def _one_symbol_each(cells: list[str], line: str) -> str:
    row = "".join(cells)
    if len(row) > len(cells):
        cell = next(cell for cell in cells if len(cell) > 1)
        raise MazeError(f"a cell is one symbol, not {cell[:20]!r}", column=line.find(cell) + 1)
    return row


def _blocks(lines: list[str], layout: Layout, captions: Captions) -> list[Sheet]:
    """Split at empty rows, and drop the captions above and below each block."""
    rows: dict[int, str] = {}  # by line number; captions are left out
    for filled, group in groupby(range(len(lines)), lambda n: bool(lines[n].strip(" \t,;"))):
        numbers = list(group)
        first, end = 0, len(numbers)
        while filled and first < end and captions.is_caption(lines[numbers[first]]):
            first += 1
        while filled and first < end and captions.is_caption(lines[numbers[end - 1]]):
            end -= 1
        for n in numbers[first:end]:
            try:
                rows[n + 1] = layout(lines[n]) if filled else _blank_row(lines[n], layout)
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
    """Rows of blanks beyond a maze's outer wall are only empty rows."""
    filled = [n for n in numbers if rows[n].strip()]
    if not filled:
        return []
    top, bottom = (
        2 * rows[n].strip().count(" ") < len(rows[n].strip()) - 1 for n in (filled[0], filled[-1])
    )
    return list(
        range(filled[0] if top else numbers[0], (filled[-1] if bottom else numbers[-1]) + 1)
    )


def _blank_row(line: str, layout: Layout) -> str:
    return " " * len(layout(line)) if layout is not str or line.isspace() else ""


def _corridor_width(rows: list[str]) -> float:
    """Where blanks are passage, a row of them as wide as the maze is a corridor."""
    if not _blanks_are_passage("".join(rows)):
        return float("inf")
    return max(1, max(map(len, map(str.rstrip, rows)), default=1))
