"""Pads the rows of a maze file to one length, and refuses rows that look mistyped."""

from game.maze.errors import MazeError
from game.maze.reading.sheet import Sheet


def squared(sheet: Sheet, wall: str, passage: str) -> Sheet:
    """Return the maze's rows at equal length: indents removed, short rows padded with wall."""
    rows = list(map(str.strip, sheet.rows))
    if passage == " ":
        _refuse_unclear_margins(sheet, wall)
        rows = _unindented(sheet)
    elif len(set(map(len, rows))) > 1:
        rows = list(map(str.rstrip, _unindented(sheet)))
    width = max(len(row.rstrip()) for row in rows)
    short = [number for number, row in enumerate(rows) if len(row) < width]
    for number in short:
        row = rows[number]
        is_ellipsis = number in (0, len(rows) - 1) and row.startswith("...") and not row.strip(".")
        if len(row) < min(width - 2, width / 2) or (is_ellipsis and len(row) < 5):
            cause = f"this row has {len(row)} cells, but the longest has {width}"
            raise MazeError(cause, sheet.lines[number])
    if len(short) == len(rows) - 1 > 1:
        longest, lengths = max(rows, key=len), sorted(map(len, rows))
        is_ragged = longest in (rows[0], rows[-1]) and lengths[len(rows) // 2] < lengths[-2]
        sticks_out = longest.rstrip()[-1].isalpha() and longest.rstrip()[-1] != wall  # a marker may
        if longest.strip(wall) and not is_ragged and not sticks_out:
            line = sheet.lines[rows.index(longest)]
            raise MazeError("this row is longer than all the others", line)
    rows = [row[:width].ljust(width, wall) for row in rows]
    return sheet._replace(rows=rows, padded_line=sheet.lines[short[0]] if short else 0)


def _unindented(sheet: Sheet) -> list[str]:
    first, *rest = sheet.rows
    indent, width = indent_of(rest), max((len(row.rstrip()) for row in rest), default=0)
    if first.strip() and indent_of([first]) < indent and len(first) < width:
        # Copying often loses the first line's indent, and then that line stops short.
        if len(first.strip()) != width - indent:
            raise MazeError("this row is not indented like those below it", sheet.lines[0])
        first = " " * indent + first.strip()
    indent = indent_of([first, *rest])
    return [row[indent:] for row in (first, *rest)]


def indent_of(rows: list[str]) -> int:
    return min((len(row) - len(row.lstrip()) for row in rows if row.strip()), default=0)


def _refuse_unclear_margins(sheet: Sheet, wall: str) -> None:
    """Raise MazeError if the spaces beside every row could be either margin or passage."""
    if all(row[:1] == row[-1:] == " " for row in sheet.rows):
        columns = list(filter(str.strip, map("".join, zip(*sheet.rows, strict=False))))
        if any(wall in side.strip(wall) for side in columns[:1] + columns[-1:]):
            cause = "the blanks around this maze could be passage or margin"
            advice = "write passages as dots, or remove the margin"
            raise MazeError(f"{cause}; {advice}", sheet.lines[0])
