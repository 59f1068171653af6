"""From the text of a file to sheets: blocks of rows, one symbol a cell."""

import csv
import re
from functools import partial

from game.maze.errors import MazeError
from game.maze.model import MAX_CELLS, PASSAGE, TOO_LARGE, WALL
from game.maze.reading import line_art
from game.maze.reading.blocks import Layout, blanks_are_passage, split_blocks
from game.maze.reading.captions import Captions, has_word, is_size
from game.maze.reading.sheet import Hints, Sheet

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
            sheets = literals.read_literal(text)
            return _as_tiles(sheets, line_art.recognise(sheets[0].rows[:3]) if sheets else None)
    lines = text.split("\n")
    symbols = hints.wall + hints.end_symbols
    sample = _sample(lines, symbols)
    if not sample:
        return []
    drawing = None if hints.wall else line_art.recognise(sample)
    layout = str if drawing else _choose_layout(sample, symbols)
    captions = Captions(_rows_of(sample, layout), symbols)
    return _as_tiles(split_blocks(lines, layout, captions), drawing)


def _as_tiles(sheets: list[Sheet], drawing: line_art.Drawing | None) -> list[Sheet]:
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
    if not blanks_are_passage("".join(sample)):
        if 2 * len(spaced) > len(sample):
            return lambda line: _one_symbol_each(line.split(), line)
    elif len(spaced) == len(sample) and re.search(r"(\S) \1 \1", sample[0]):
        indent = min(len(line) - len(line.lstrip()) for line in sample)
        return partial(_every_other, indent=indent)  # blanks both separate and are passage
    return str


def _separated(line: str, separator: str) -> str:
    try:
        cells = next(csv.reader([line], delimiter=separator, skipinitialspace=True))
    except csv.Error as error:
        raise MazeError(f"this row cannot be split into cells: {error}") from error
    row = "".join(cells)
    if len(row) == len(cells) and all(cells):
        return row
    if cells and len(cells[0]) > 2 and row.strip() == cells[0].strip():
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
