"""Finds a maze's start and finish: from the user's options, symbols, or gaps in the border."""

from itertools import groupby, islice, product

from game.maze.directions import neighbours
from game.maze.errors import MazeError
from game.maze.model import PASSAGE, WALL, Cell
from game.maze.reading.sheet import Grid, Sheet, UndecidedError

_LARGEST_BLOCK = 10_000  # cells


def cells_of(role: str, where: str | Cell, sheet: Sheet, grid: Grid) -> list[Cell]:
    """Return the cells of the start or the finish, whichever `role` names.

    `where` is a cell, or the symbols that mark it. A finish may cover several adjoining cells.
    """
    if isinstance(where, tuple):
        advice = f"choose a passage with --{role} ROW,COL, counting from 0"
        if not (0 <= where[0] < len(grid) and 0 <= where[1] < len(grid[0])):
            raise MazeError(
                f"the {role} {where} is outside the {len(grid)}x{len(grid[0])} maze; {advice}"
            )
        if grid[where[0]][where[1]] == WALL:
            raise MazeError(f"the {role} {where} is on a wall; {advice}", *sheet.place(where))
        return [where]
    cells = list(islice(sheet.find(where), _LARGEST_BLOCK))
    if where and not cells:
        raise MazeError(f"there is no {where!r} in the maze, though --{role} names it")
    block, strays = cells[:1], set(cells[1:])
    reach = 2 if sheet.is_line_art else 1  # there, the next room is two tiles away
    for row, col in block if role == "finish" and where.isalnum() else ():  # not Pacman's food
        for r, c in neighbours((row, col)):
            near = row + reach * (r - row), col + reach * (c - col)
            if near in strays and grid[r][c] != WALL:
                strays.remove(near)
                block.append(near)
    if strays:
        second, (line, column) = min(strays), sheet.place(cells[0])
        first = f"the first is at {cells[0]}, on line {line}, column {column}"
        advice = f"Remove one, or choose with --{role} ROW,COL"
        raise MazeError(f"a second {role} at {second}; {first}. {advice}", *sheet.place(second))
    return cells


def nearest(cells: list[Cell], start: Cell, grid: Grid) -> Cell:
    """Return the one of `cells` that is fewest steps from `start`.

    If none can be reached, return the closest, ignoring walls.
    """
    wanted, seen, frontier = set(cells), {start}, {start}
    while cells[1:] and frontier and not frontier & wanted:
        around = {near for cell in frontier for near in neighbours(cell)} - seen
        seen = frontier  # a step leads only to the ring before this one, or the ring after
        inside = ((r, c) for r, c in around if 0 <= r < len(grid) and 0 <= c < len(grid[0]))
        frontier = {(r, c) for r, c in inside if grid[r][c] == PASSAGE}
    reached = sorted(frontier & wanted or wanted)
    return min(reached, key=lambda cell: abs(cell[0] - start[0]) + abs(cell[1] - start[1]))


def border_gaps(grid: Grid) -> list[list[Cell]]:
    """List the cells of each gap in the border, top first. A wide gap counts as one."""
    rows, cols = range(len(grid)), range(len(grid[0]))
    sides = ([0], cols), (rows, cols[-1:]), (rows[-1:], cols[::-1]), (rows[::-1], [0])
    ring = list(dict.fromkeys(cell for side in sides for cell in product(*side)))
    is_open = [grid[row][col] == PASSAGE for row, col in ring]
    at = is_open.index(False) if not all(is_open) else 0  # begin at a wall, to cut no gap in two
    runs = groupby(ring[at:] + ring[:at], lambda cell: grid[cell[0]][cell[1]])
    gaps = sorted(sorted(cells) for tile, cells in runs if tile == PASSAGE)
    is_side_open = any(len(gap) > max(3, len(ring) / 10) for gap in gaps)
    if is_side_open or 3 * sum(is_open) > len(ring):
        return sorted([cell] for gap in gaps for cell in gap)
    return gaps


def by_gap(ends: dict[str, list[Cell]], sheet: Sheet, grid: Grid) -> dict[str, list[Cell]]:
    """Choose a gap in the border for the start or the finish, where either is not marked.

    If both are missing, the start is the gap on the left side, or else the higher gap.
    """
    missing = [role for role, cells in ends.items() if not cells]
    taken = {cell for cells in ends.values() for cell in cells}
    gaps = [gap for gap in border_gaps(grid) if taken.isdisjoint(gap)]
    if len(gaps) == len(missing):
        is_right_first = gaps[-1][0][1] == 0 < gaps[0][0][1] == len(grid[0]) - 1
        return dict(zip(missing, gaps[::-1] if is_right_first else gaps, strict=True))
    listed = ", ".join(str(gap[0]) for gap in gaps[:4]) + (" and more" if gaps[4:] else "")
    if spare := gaps[len(missing) :]:
        why, place = f"there are several possible exits: {listed}", sheet.place(spare[0][0])
    else:
        why = f"the border's only gap is {listed}" if gaps else "the border has no gap for it"
        place = sheet.padded_line, 0
        why += " (if a blank was trimmed from this short row, put it back)" * bool(place[0])
    options = " and ".join(f"--{role} ROW,COL" for role in missing)
    raise UndecidedError(f"no {' or '.join(missing)} is marked, and {why}; give {options}", *place)
