"""Mazes drawn with `+--+` and `|`. R by C rooms become (2R+1) by (2C+1) tiles."""

import re

from game.maze.errors import MazeError
from game.maze.model import PASSAGE, WALL
from game.maze.reading.shape import indent_of
from game.maze.reading.sheet import Sheet

# `+--+`, or `+ - +` where there are bars too, or ` -- -- ` with its posts left blank.
_SEGMENT = re.compile(r"([+o])(-+| -+ (?=.*\n.*\|))\1|(?m:^( )(-+)( -+)+ ?\n\|)")

Drawing = tuple[str, str]  # a post, and a wall from one post to the next


def recognise(sample: list[str]) -> Drawing | None:
    segment = _SEGMENT.search("\n".join(sample))
    if not segment or any(WALL in line or "@" in line for line in sample):
        return None
    return segment[1] or segment[3], segment[2] or segment[4]


def to_tiles(sheet: Sheet, drawing: Drawing | None = None) -> Sheet:
    if not (drawing := drawing or recognise(sheet.rows[:3])):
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
