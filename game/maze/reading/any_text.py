"""Reads a text in any format, which may hold several mazes."""

from itertools import islice, pairwise

from game.maze.errors import MazeError
from game.maze.model import MAX_CELLS, PASSAGE, TOO_LARGE, Maze
from game.maze.reading.blocks import join_blocks
from game.maze.reading.layouts import split_sheets
from game.maze.reading.sheet import Hints, Reading, Sheet
from game.maze.reading.sheet_to_maze import read_sheet


def read_any_text(text: str, hints: Hints) -> Reading:
    sheets = [s for s in split_sheets(text, hints) if any(map(str.strip, s.rows))]
    if not sheets:
        raise MazeError("there is no maze in it")
    if sum(len(s.rows) * max(len(row.strip()) for row in s.rows) for s in sheets) > MAX_CELLS:
        raise MazeError(TOO_LARGE)
    return _one_or_several(sheets, hints) if sheets[1:] else read_sheet(sheets[0], hints)


def _one_or_several(sheets: list[Sheet], hints: Hints) -> Reading:
    """Read a file's blocks of rows, either as several mazes or as one maze with empty rows.

    They are several mazes if each block is a complete maze by itself.
    """
    whole, errors = [], []
    for sheet in sheets:
        try:
            whole.append(read_sheet(sheet, hints))
        except MazeError as error:  # made plain: asking for one block's ends would drop the rest
            errors.append(MazeError(error.cause, error.line or sheet.lines[0], error.column))
    mazes = [reading.mazes[0] for reading in whole]
    if _may_be_one(sheets, mazes):
        try:
            joined = read_sheet(as_one := join_blocks(sheets), hints)
        except MazeError:
            if errors and all(maze.rows < 3 for maze in mazes):
                raise
        else:
            # Cells that the user names may suit the first of several mazes, and not the next.
            has_told_cell = isinstance(hints.start, tuple) or isinstance(hints.finish, tuple)
            has_broken_block = errors and not (has_told_cell and any(m.rows > 2 for m in mazes))
            if has_broken_block or len(list(islice(as_one.find("SsAaFfEeGgBb"), 3))) == 2:
                return joined  # a block is not whole, or they have only two ends in all
            cause = "this is one maze with an empty row, or several mazes"
            advice = "remove the empty row, or put a title above each maze"
            raise MazeError(f"{cause}: {advice}", sheets[1].lines[0] - 1)
    if errors:
        raise errors[0]
    return Reading(mazes, "; ".join(dict.fromkeys(r.inferred for r in whole if r.inferred)))


def _may_be_one(sheets: list[Sheet], mazes: list[Maze]) -> bool:
    """Tell whether the blocks of rows in `sheets` could be parts of one maze.

    `mazes` holds those blocks that are complete mazes by themselves.
    """
    tall = [sheet.rows for sheet in sheets if len(sheet.rows) > 2]
    widths = {len(rows[0]) for rows in tall if len(set(map(len, rows))) == 1}
    if len(widths) > 1 or any(sheet.set_apart for sheet in sheets[1:]):
        return False
    if len(mazes) == len(sheets):  # then a passage must run from each one into the next
        seams = ((upper.grid[-1], lower.grid[0]) for upper, lower in pairwise(mazes))
        return all(len(a) == len(b) and (PASSAGE,) * 2 in zip(a, b, strict=True) for a, b in seams)
    walled_in = [rows for rows in tall if len(set(rows[0].strip() + rows[-1].strip())) == 1]
    return not mazes or len(walled_in) < len(sheets)
