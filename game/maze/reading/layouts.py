"""From the text of a file to sheets: blocks of rows, one symbol a cell."""

import re
from functools import partial
from itertools import count
from operator import eq

from game.maze.errors import EmptyError, MazeError
from game.maze.model import MAX_CELLS, PASSAGE, TOO_LARGE, WALL
from game.maze.reading import line_art, literals
from game.maze.reading.blocks import Layout, blanks_are_passage, split_blocks
from game.maze.reading.captions import Captions, has_word, likely_rows
from game.maze.reading.shape import indent_of
from game.maze.reading.sheet import Hints, Sheet

_MOVING_AI = re.compile(r"(?i)\s*type \w+\s+height (\d{1,9})\s+width (\d{1,9})\s+map *\n")
_DECIMAL = r"(?<![^\s,;\[])(\d)(?:(?:\.0*)?[eE]\+00|\.0*)(?![^\s,;\]])"  # 1.0, as NumPy saves a 1
_INDEX = re.compile(r' *"?(\d+)"?[,;\t ]')


def split_sheets(text: str, hints: Hints) -> list[Sheet]:
    if not text or text.isspace():
        raise EmptyError
    if len(text) > MAX_CELLS:  # counting is quick; splitting a huge text into cells is not
        cells = len(text) - sum(map(text.count, " \t\n,;\"'[]{}"))
        if max(cells, text.count("\n")) > MAX_CELLS + 4096:  # allow for a title and a note
            raise MazeError(TOO_LARGE)
    if header := _MOVING_AI.match(text):
        return [_moving_ai(header, hints)]
    if re.search(f"{_DECIMAL}[ ,;\t]+{_DECIMAL}", text[:2000]):
        text = re.sub(_DECIMAL, r"\1", text)
    if any(opening in text for opening in "[{(\"'"):
        text = literals.unquote(text)
        if literals.is_literal(text):
            return list(map(line_art.to_tiles, literals.read_literal(text)))
    symbols = hints.wall + hints.end_symbols
    lines = _without_header_and_index(text.split("\n"), symbols)
    if not (sample := likely_rows(lines, symbols)):
        return []
    is_wall_told = hints.wall and (WALL not in hints.wall or "|" in hints.wall)
    drawing = None if is_wall_told else line_art.recognise(sample)
    layout = str if drawing else _choose_layout(sample, symbols)
    sheets = split_blocks(lines, layout, Captions(["".join(layout(r)) for r in sample], symbols))
    return [line_art.to_tiles(sheet, drawing) for sheet in sheets] if drawing else sheets


def _moving_ai(header: re.Match[str], hints: Hints) -> Sheet:
    """In these maps G and S are kinds of ground; trees, water and `@` block the way."""
    terrain = {} if hints.wall else str.maketrans("@OTWGS", WALL * 4 + PASSAGE * 2)
    lines, (height, width) = header.string.split("\n"), map(int, header.groups())
    numbers = [n + 1 for n in range(header[0].count("\n"), len(lines)) if lines[n].strip()]
    wrong = next((n for n in numbers if len(lines[n - 1].strip()) != width), 0)
    if wrong or len(numbers) != height or not height:
        found = "this row is not that wide" if wrong else f"it has {len(numbers)} rows"
        raise MazeError(f"the map declares height {height} and width {width}, but {found}", wrong)
    return Sheet([lines[n - 1].translate(terrain) for n in numbers], numbers, lines)


def _without_header_and_index(lines: list[str], symbols: str) -> list[str]:
    """A spreadsheet counts its columns above them, and its rows before them."""
    rows = [n for n, line in enumerate(lines) if line.strip() and not has_word(line[:20], symbols)]
    if rows and _is_counting(re.findall(r"\w+", lines[rows[0]])):
        lines[rows.pop(0)] = ""
    index = {n: label for n in rows if (label := _INDEX.match(lines[n]))}
    if len(index) == len(rows) and _is_counting([label[1] for label in index.values()]):
        for n, label in index.items():  # blanks keep the columns in place
            lines[n] = " " * label.end() + lines[n][label.end() :]
    return lines


def _is_counting(labels: list[str]) -> bool:
    counts = map(str, count(0)), map(str, count(1)), "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
    return len(labels) > 2 and any(all(map(eq, labels, counted)) for counted in counts)


def _choose_layout(sample: list[str], symbols: str) -> Layout:
    for separator in ",;\t":
        using = sum(separator in line.strip() for line in sample)
        if separator not in symbols and 2 * using > len(sample):
            return partial(_separated, separator=separator)
    spaced = sum(not re.search(r"\S\S", line) for line in sample)
    if not blanks_are_passage("".join(sample)):
        return str.split if 2 * spaced > len(sample) else str
    if spaced == len(sample) and re.search(r"(\S) \1 \1", sample[0]):
        indent = indent_of(sample)  # blanks both separate and are passage
        return lambda line: [line[n : n + 2].rstrip() or " " for n in range(indent, len(line), 2)]
    return str


def _separated(line: str, separator: str) -> str | list[str]:
    cells = [cell.strip() or " " for cell in line.replace('"', "").split(separator)]
    is_packed = len(cells[0]) > 2 and not "".join(cells[1:]).strip()  # all in the first column
    return cells[0] if is_packed else cells
