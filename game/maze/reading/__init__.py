"""Reads maze files in three stages: layout to rows of symbols, a dialect, then the two ends."""

from itertools import pairwise

from game.maze.errors import EmptyError, MazeError
from game.maze.model import MAX_CELLS, PASSAGE, TOO_LARGE, Maze
from game.maze.reading import dialects, ends, layouts
from game.maze.reading.sheet import NO_HINTS, Hints, Sheet
from game.maze.reading.source import decode, read_bytes, source_name

_PNG = b"\x89PNG\r\n\x1a\n"


def read_mazes(name: str, hints: Hints = NO_HINTS) -> list[Maze]:
    """Every maze in a file, in a bundled level, or on standard input for "-"."""
    try:
        return parse_mazes(read_bytes(name), hints)
    except MazeError as error:
        error.source = source_name(name)
        raise


def parse_mazes(content: str | bytes, hints: Hints = NO_HINTS) -> list[Maze]:
    """Every maze in a text, or in the bytes of a file."""
    if isinstance(content, bytes) and content.startswith(_PNG):
        from game.maze.reading.picture import read_picture  # Pillow is slow to import

        # Cells that the user has named are counted from the picture's own corner.
        sheet = read_picture(content, keep_margin=bool(hints.start or hints.finish))
        return [_read_sheet(sheet, hints._replace(wall=""))]
    text = decode(content)
    if not text or text.isspace():
        raise EmptyError
    sheets = layouts.split_sheets(text, hints)
    if not sheets:
        raise MazeError("there is no maze in it")
    if sum(len(sheet.rows) * max(map(len, sheet.rows)) for sheet in sheets) > 2 * MAX_CELLS:
        raise MazeError(TOO_LARGE)
    mazes = _one_or_several(sheets, hints) if sheets[1:] else [_read_sheet(sheets[0], hints)]
    if sum(maze.rows * maze.cols for maze in mazes) > MAX_CELLS:
        raise MazeError(TOO_LARGE)
    return mazes


def _read_sheet(sheet: Sheet, hints: Hints) -> Maze:
    dialect, sheet = dialects.recognise(sheet, hints)
    return ends.place_ends(sheet, dialect, hints)


def _one_or_several(sheets: list[Sheet], hints: Hints) -> list[Maze]:
    """Blocks are separate mazes if each is whole. Otherwise they are one, with empty rows."""
    mazes: list[Maze] = []
    try:
        for sheet in sheets:
            mazes.append(_read_sheet(sheet, hints))
    except MazeError as block_error:
        # A whole maze with a wall all round is no half of another.
        stands_alone = all(map(_is_walled_in, sheets)) and any(
            _is_maze([sheet], hints) for sheet in sheets
        )
        if stands_alone or any(sheet.set_apart for sheet in sheets[1:]):
            raise _about_one_block(block_error, sheets[len(mazes)]) from None
        try:
            return [_read_sheet(Sheet.joined(sheets), hints)]
        except MazeError as joined_error:
            if _repeats_markers(joined_error) or (mazes and len(sheets[0].rows) > 2):
                raise _about_one_block(block_error, sheets[len(mazes)]) from None
            raise
    if all(_continues(*pair) for pair in pairwise(mazes)) and _is_maze(sheets, hints):
        raise MazeError(
            "this is one maze with an empty row, or several mazes: "
            "remove the empty row, or put a title above each maze",
            line=sheets[1].lines[0] - 1,
        )
    return mazes


def _about_one_block(error: MazeError, sheet: Sheet) -> MazeError:
    """A plain error: asking for one block's ends would drop the rest of the file."""
    return MazeError(error.cause, error.line or sheet.lines[0], error.column)


def _is_walled_in(sheet: Sheet) -> bool:
    return len(sheet.rows) > 2 and len(set(sheet.rows[0].strip() + sheet.rows[-1].strip())) == 1


def _repeats_markers(error: MazeError) -> bool:
    return isinstance(error, ends.RepeatedMarkerError)


def _continues(upper: Maze, lower: Maze) -> bool:
    """Does a passage run from the bottom of one maze into the top of the next?"""
    columns = zip(upper.grid[-1], lower.grid[0], strict=False)
    return upper.cols == lower.cols and (PASSAGE, PASSAGE) in columns


def _is_maze(sheets: list[Sheet], hints: Hints) -> bool:
    try:
        _read_sheet(Sheet.joined(sheets), hints)
    except MazeError:
        return False
    return not any(sheet.set_apart for sheet in sheets[1:])
