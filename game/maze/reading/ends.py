"""Finds the start and the finish: as told, by marker, by corner or by gap. It never guesses."""

from collections.abc import Iterator
from itertools import islice

from game.maze import trail
from game.maze.errors import MazeError
from game.maze.model import PASSAGE, PATH, WALL, Cell, Maze
from game.maze.reading.dialects import Dialect, unknown_symbol
from game.maze.reading.sheet import Hints, Sheet

Grid = tuple[str, ...]


class RepeatedMarkerError(MazeError):
    """Two starts, or two finishes."""


class MissingEndsError(MazeError):
    """The walls are clear and the ends are not. The window can ask for them."""

    grid: Grid


def place_ends(sheet: Sheet, dialect: Dialect, hints: Hints) -> Maze:
    symbols = dict.fromkeys(dialect.alphabet + hints.end_symbols, PASSAGE)
    symbols.update(dict.fromkeys(dialect.wall, WALL))
    table = str.maketrans(symbols)
    grid = tuple(row.translate(table) for row in sheet.rows)

    taken = set(hints.wall + hints.end_symbols)
    start, finish = (
        _marked_end(name, told, "".join(set(letters) - taken), sheet, grid)
        for name, told, letters in (
            ("start", hints.start, dialect.starts),
            ("finish", hints.finish, dialect.finishes),
        )
    )
    if PATH in dialect.extra and PATH not in taken and not hints.wall:
        _check_path_marks(sheet, dialect)
    if dialect.corners:
        start = start or _open_cell("start", (0, 0), sheet, grid)
        finish = finish or _open_cell("finish", (len(grid) - 1, len(grid[0]) - 1), sheet, grid)
    if not start or not finish:
        start, finish = _ends_by_gap(start, finish, sheet, grid)
    return Maze(grid, start, finish)


def _marked_end(
    name: str, told: str | Cell | None, markers: str, sheet: Sheet, grid: Grid
) -> Cell | None:
    if isinstance(told, tuple):
        return _open_cell(name, told, sheet, grid)
    cells = list(islice(sheet.find(told or markers), 2))
    if told and not cells:
        raise MazeError(f"there is no {told!r} in the maze, though --{name} names it")
    if len(cells) == 2:
        line, column = sheet.place(cells[0])
        raise RepeatedMarkerError(
            f"a second {name} at {cells[1]}; the first is at {cells[0]}, on line {line}, "
            f"column {column}. Remove one, or choose with --{name} ROW,COL",
            *sheet.place(cells[1]),
        )
    return _open_cell(name, cells[0], sheet, grid) if cells else None


def _open_cell(name: str, cell: Cell, sheet: Sheet, grid: Grid) -> Cell:
    row, col = cell
    mend = f"choose a passage with --{name} ROW,COL, counting from 0"
    if not (0 <= row < len(grid) and 0 <= col < len(grid[0])):
        raise MazeError(f"the {name} {cell} is outside the {len(grid)}x{len(grid[0])} maze; {mend}")
    if grid[row][col] == WALL:
        raise sheet.error(f"the {name} {cell} is on a wall; {mend}", cell)
    return cell


def _check_path_marks(sheet: Sheet, dialect: Dialect) -> None:
    """`x` is passage in a maze that we have solved. In others it may be a wall or a goal."""
    if marks := set(sheet.find(PATH)):
        start, finish = (next(sheet.find(m), None) for m in (dialect.starts, dialect.finishes))
        if not start or not finish or trail.flaw(marks, start, finish):
            raise unknown_symbol(sheet, min(marks), dialect)


def _gaps(grid: Grid) -> Iterator[Cell]:
    last_row, last_col = len(grid) - 1, len(grid[0]) - 1
    for row, cells in enumerate(grid):
        for col in range(last_col + 1) if row in (0, last_row) else sorted({0, last_col}):
            if cells[col] == PASSAGE:
                yield row, col


def _ends_by_gap(
    start: Cell | None, finish: Cell | None, sheet: Sheet, grid: Grid
) -> tuple[Cell, Cell]:
    gaps = list(islice((gap for gap in _gaps(grid) if gap not in (start, finish)), 5))
    missing = [name for name, end in (("start", start), ("finish", finish)) if not end]
    if len(gaps) == len(missing):
        upper, lower = gaps[0], gaps[-1]
        if lower[1] == 0 < upper[1] == len(grid[0]) - 1:  # left goes before right
            upper, lower = lower, upper
        return start or upper, finish or lower

    listed = ", ".join(map(str, gaps[:4])) + (" and more" if gaps[4:] else "")
    if len(gaps) > len(missing):
        why = f"there are several possible exits: {listed}"
    else:
        why = f"the border's only gap is {listed}" if gaps else "the border has no gap for it"
    line, column = sheet.place(gaps[len(missing)]) if gaps[len(missing) :] else (0, 0)
    if len(gaps) < len(missing) and sheet.short_row is not None:
        line = sheet.lines[sheet.short_row]
        why += " (this row is short: if a blank was trimmed from its end, put it back)"
    options = " and ".join(f"--{name} ROW,COL" for name in missing)
    error = MissingEndsError(
        f"no {' or '.join(missing)} is marked, and {why}. Mark S and F, or give {options}",
        line,
        column,
    )
    error.grid = grid
    raise error
