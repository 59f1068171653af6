"""Works out the format of a maze's text, such as CSV or line art, and splits it into cells."""

import re
from functools import partial
from itertools import count
from operator import eq

from game.maze.errors import EmptyError, MazeError
from game.maze.model import MAX_CELLS, PASSAGE, TOO_LARGE, WALL
from game.maze.reading import blocks, literals
from game.maze.reading.padding import indent_of
from game.maze.reading.sheet import Hints, Sheet

_MOVING_AI = re.compile(r"(?i)\s*type \w+\s+height (\d{1,9})\s+width (\d{1,9})\s+map *\n")
_DECIMAL = r"(?<![^\s,;\[])(\d)(?:(?:\.0*)?[eE]\+00|\.0*)(?![^\s,;\]])"  # 1.0, as NumPy saves a 1
_INDEX = re.compile(r' *"?(\d+)"?[,;\t ]')
# `+--+`, or `+ - +` where there are bars too, or ` -- -- ` with its posts left blank.
_SEGMENT = re.compile(r"([+o])(-+| -+ (?=.*\n.*\|))\1|(?m:^( )(-+)( -+)+ ?\n\|)")

Drawing = tuple[str, str]  # a post, and a wall from one post to the next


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
            return list(map(_line_art, literals.read_literal(text)))
    symbols = hints.wall + hints.end_symbols
    lines = _without_header_and_index(text.split("\n"), symbols)
    if not (sample := blocks.likely_rows(lines, symbols)):
        return []
    is_wall_told = hints.wall and (WALL not in hints.wall or "|" in hints.wall)
    drawing = None if is_wall_told else _find_drawing(sample)
    layout = str if drawing else _choose_layout(sample, symbols)
    captions = blocks.Captions(["".join(layout(row)) for row in sample], symbols)
    sheets = blocks.split_blocks(lines, layout, captions)
    return [_line_art(sheet, drawing) for sheet in sheets] if drawing else sheets


def _moving_ai(header: re.Match[str], hints: Hints) -> Sheet:
    """Read a map in the Moving AI benchmark format.

    In that format G and S are ground, and trees, water and `@` are wall.
    """
    terrain = {} if hints.wall else str.maketrans("@OTWGS", WALL * 4 + PASSAGE * 2)
    lines, (height, width) = header.string.split("\n"), map(int, header.groups())
    numbers = [n + 1 for n in range(header[0].count("\n"), len(lines)) if lines[n].strip()]
    wrong = next((n for n in numbers if len(lines[n - 1].strip()) != width), 0)
    if wrong or len(numbers) != height or not height:
        found = "this row is not that wide" if wrong else f"it has {len(numbers)} rows"
        raise MazeError(f"the map declares height {height} and width {width}, but {found}", wrong)
    return Sheet([lines[n - 1].translate(terrain) for n in numbers], numbers, lines)


def _without_header_and_index(lines: list[str], symbols: str) -> list[str]:
    """Blank out a spreadsheet's column labels and row numbers."""
    rows = [
        n
        for n, line in enumerate(lines)
        if line.strip() and not blocks.has_word(line[:20], symbols)
    ]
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


def _choose_layout(sample: list[str], symbols: str) -> blocks.Layout:
    for separator in ",;\t":
        using = sum(separator in line.strip() for line in sample)
        if separator not in symbols and 2 * using > len(sample):
            return partial(_separated, separator=separator)
    spaced = sum(not re.search(r"\S\S", line) for line in sample)
    if not blocks.blanks_are_passage("".join(sample)):
        return str.split if 2 * spaced > len(sample) else str
    if spaced == len(sample) and re.search(r"(\S) \1 \1", sample[0]):
        indent = indent_of(sample)  # blanks both separate and are passage
        return lambda line: [line[n : n + 2].rstrip() or " " for n in range(indent, len(line), 2)]
    return str


def _separated(line: str, separator: str) -> str | list[str]:
    cells = [cell.strip() or " " for cell in line.replace('"', "").split(separator)]
    is_packed = len(cells[0]) > 2 and not "".join(cells[1:]).strip()  # all in the first column
    return cells[0] if is_packed else cells


def _find_drawing(sample: list[str]) -> Drawing | None:
    segment = _SEGMENT.search("\n".join(sample))
    if not segment or any(WALL in line or "@" in line for line in sample):
        return None
    return segment[1] or segment[3], segment[2] or segment[4]


def _line_art(sheet: Sheet, drawing: Drawing | None = None) -> Sheet:
    """Convert a maze drawn with `+--+` and `|` to a sheet with one symbol for each cell.

    R by C rooms become 2R+1 by 2C+1 tiles. Any other sheet is returned unchanged.
    """
    if not (drawing := drawing or _find_drawing(sheet.rows[:3])):
        return sheet
    post, wall = drawing
    indent, pitch = indent_of(sheet.rows), len(wall) + 1
    rooms = -(-(max(len(row.rstrip()) for row in sheet.rows) - indent - 1) // pitch)
    doors = str.maketrans({" ": PASSAGE, "|": WALL})
    posts = doors | str.maketrans({post: WALL})
    known = {wall: WALL, " " * len(wall): PASSAGE}
    rows: list[str] = []
    for line, row in zip(sheet.lines, sheet.rows, strict=True):
        # An editor may have trimmed an exit's blanks. Here only a drawn line is a wall.
        drawn = row[indent:].rstrip().ljust(rooms * pitch + 1)
        spans = [drawn[at : at + pitch - 1] for at in range(1, rooms * pitch, pitch)]
        tiles = [""] * (2 * rooms + 1)
        has_posts = post != " " or len(rows) % 2 == 0
        tiles[::2] = drawn[::pitch].translate(posts if has_posts else doors)
        tiles[1::2] = [known.get(span) or span.strip("- ") for span in spans]
        for number, tile in enumerate(tiles):
            if len(tile) != 1 or tile in ("|", "-", post):
                column = indent + number // 2 * pitch + number % 2 + 1
                raise MazeError("this does not line up with the rest of the drawing", line, column)
        rows.append("".join(tiles))
    is_whole = post in sheet.rows[0] and post in sheet.rows[-1]
    return sheet._replace(rows=rows, is_line_art=is_whole, stands_for={WALL: "lines"})
