"""Finds the cells of the start and the finish: as told, by marker or by gap."""

from collections.abc import Iterator
from itertools import islice

from game.maze.directions import neighbours
from game.maze.errors import MazeError
from game.maze.model import PASSAGE, WALL, Cell
from game.maze.reading.sheet import Sheet
from game.maze.reading.undecided import Grid, UndecidedError, grid_of

_LARGEST_BLOCK = 10_000  # cells


class MissingEndsError(UndecidedError):
    """The walls are clear and the ends are not."""

    @property
    def grid(self) -> Grid:
        return grid_of(self.symbols, self.wall)


def cells_of(role: str, where: str | Cell, sheet: Sheet, grid: Grid) -> list[Cell]:
    """The cell that is named or that bears a marker, or all the cells of a block of finishes."""
    if isinstance(where, tuple):
        advice = f"choose a passage with --{role} ROW,COL, counting from 0"
        if not (0 <= where[0] < len(grid) and 0 <= where[1] < len(grid[0])):
            raise MazeError(
                f"the {role} {where} is outside the {len(grid)}x{len(grid[0])} maze; {advice}"
            )
        if grid[where[0]][where[1]] == WALL:
            raise sheet.error(f"the {role} {where} is on a wall; {advice}", where)
        return [where]
    cells = list(islice(sheet.find(where), _LARGEST_BLOCK))
    block, strays = cells[:1], set(cells[1:])
    reach = 2 if sheet.is_line_art else 1  # there, the next room is two tiles away
    for row, col in block if role == "finish" and where.isalnum() else ():  # not Pacman's food
        for r, c in neighbours((row, col)):
            near = row + reach * (r - row), col + reach * (c - col)
            if near in strays and grid[r][c] != WALL:
                strays.remove(near)
                block.append(near)
    if strays:
        line, column = sheet.place(cells[0])
        first = f"the first is at {cells[0]}, on line {line}, column {column}"
        advice = f"Remove one, or choose with --{role} ROW,COL"
        raise sheet.error(f"a second {role} at {min(strays)}; {first}. {advice}", min(strays))
    return cells


def nearest(cells: list[Cell], start: Cell, grid: Grid) -> Cell:
    """The first of the cells that a walk from the start reaches; if none, the closest."""
    wanted, seen, frontier = set(cells), {start}, {start}
    while cells[1:] and frontier and not frontier & wanted:
        around = {near for cell in frontier for near in neighbours(cell)} - seen
        seen = frontier  # a step leads only to the ring before this one, or the ring after
        inside = ((r, c) for r, c in around if 0 <= r < len(grid) and 0 <= c < len(grid[0]))
        frontier = {(r, c) for r, c in inside if grid[r][c] == PASSAGE}
    reached = sorted(frontier & wanted or wanted)
    return min(reached, key=lambda cell: abs(cell[0] - start[0]) + abs(cell[1] - start[1]))


def border_gaps(grid: Grid) -> Iterator[Cell]:
    last_row, last_col = len(grid) - 1, len(grid[0]) - 1
    for row, cells in enumerate(grid):
        columns = range(last_col + 1) if row in (0, last_row) else sorted({0, last_col})
        yield from ((row, col) for col in columns if cells[col] == PASSAGE)


def by_gap(ends: dict[str, list[Cell]], sheet: Sheet, grid: Grid, wall: str) -> dict[str, Cell]:
    """A gap in the border for each end that has no cell: left before right, else top first."""
    missing = [role for role, cells in ends.items() if not cells]
    taken = {cell for cells in ends.values() for cell in cells}
    gaps = list(islice((gap for gap in border_gaps(grid) if gap not in taken), 5 * bool(missing)))
    if len(gaps) == len(missing):
        if gaps and gaps[-1][1] == 0 < gaps[0][1] == len(grid[0]) - 1:
            gaps.reverse()
        return dict(zip(missing, gaps, strict=True))
    listed = ", ".join(map(str, gaps[:4])) + (" and more" if gaps[4:] else "")
    if len(gaps) > len(missing):
        why, place = f"there are several possible exits: {listed}", sheet.place(gaps[len(missing)])
    else:
        why = f"the border's only gap is {listed}" if gaps else "the border has no gap for it"
        place = sheet.padded_line, 0
        why += " (if a blank was trimmed from this short row, put it back)" * bool(place[0])
    options = " and ".join(f"--{role} ROW,COL" for role in missing)
    error = MissingEndsError(
        f"no {' or '.join(missing)} is marked, and {why}; give {options}", *place
    )
    error.symbols, error.wall = tuple(sheet.rows), wall
    raise error
