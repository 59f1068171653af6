"""Finds which grid is the maze, and which symbols are walls: those that stop the search.

Where a run shows too little, the symbols are read as a person would read a maze file.
"""

from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass
from itertools import product

from game.coach.following.grids import ReportedGrid
from game.coach.following.sample import Sample
from game.maze.directions import neighbours
from game.maze.model import Cell

OPPOSITES = {"True": "False", "False": "True", "true": "false", "false": "true", "1": "0"}


@dataclass(frozen=True)
class Trail:
    """Where a search went: its start, and the cells it moved on from, refused or stopped at."""

    start: Cell
    left: Collection[Cell]  # the cells that it went on from
    refused: Collection[Cell]  # those that it read or was called on, and never went on from
    stops: Collection[Cell] = ()  # those at which it acted as if it had arrived


@dataclass(frozen=True)
class Walls:
    symbols: list[str]
    is_sure: bool


def choose_grid(sample: Sample, table: int, trail: Trail) -> int:
    """Return the index of the grid that is the maze, judging by where the search turned back.

    The table that the search reads most may hold only its marks.
    """
    some_left = [cell for _, cell in zip(range(2000), trail.left, strict=False)]

    def merit(number: int) -> tuple[int, ...]:
        grid = sample.grids[number]
        is_read = grid.table in sample.tables_read
        walked = {grid.at(cell) for cell in some_left if cell != trail.start} | {None}
        explained = sum(grid.at(cell) not in walked for cell in trail.refused)
        is_varied = (len(grid.counts) > 1) + (grid.is_varied and not grid.is_striped)
        if is_read and number not in sample.written and len(some_left) > 2:
            is_varied = max(is_varied, 2 * (len(grid.counts) == 1))  # a maze with no walls
        is_like_it = grid.size == sample.grids[table].size
        is_like_it |= is_read and table in sample.tables_read
        return (
            is_like_it,
            is_varied,
            is_read,
            grid.looks_like_a_maze,
            explained,
            not (is_varied or number in sample.written),  # the other blank one is for its marks
            grid.counts.total(),
        )

    return max(range(len(sample.grids)), key=merit)


def find_walls(grid: ReportedGrid, trail: Trail, sought: Collection[str], told: str) -> Walls:
    """Return the symbols that stand for walls in this grid, and whether we are sure of them.

    `sought` are the symbols that the search tests for. `told` is the wall that the user named.
    """
    if told:
        return Walls([told] if told in grid.counts else list(told), True)
    if len(grid.counts) == 1 and grid.rows[0][0] in OPPOSITES:  # an open field
        return Walls([OPPOSITES[grid.rows[0][0]]], True)
    at_start, usual = grid.at(trail.start), grid.convention
    walked = grid.count_at(trail.left) - Counter({at_start: int(trail.start in trail.left)})
    refused = {grid.at(cell) for cell in trail.refused if cell not in trail.stops}
    ends = {
        symbol for cell in trail.stops if grid.is_marker(symbol := grid.at(cell) or "")
    } - refused
    ends |= {at_start or ""} if grid.counts[at_start or ""] == 1 else set()
    ends |= {usual.start or "", usual.finish or ""} if usual else set()
    avoided = [s for s, _ in grid.counts.most_common() if s not in walked and s not in ends]
    met = [symbol for symbol in avoided if symbol in refused]
    if not walked:
        return _walls_from_the_start(grid, trail, met, sought)
    if usual and usual.wall and usual.wall in walked and usual.passage in walked:
        return Walls([usual.wall], True)  # walking through walls is a mistake that is made
    # A rare symbol may mark the exit, unless it is the commonest that has turned it back.
    likeliest = [symbol for symbol in avoided if not grid.is_marker(symbol)] or met[:1]
    likeliest = (
        likeliest
        or [s for s in avoided if s in sought and (grid.counts[s] > 1 or len(grid.counts) == 2)][:1]
    )
    if likeliest:
        walls = likeliest + [
            s for s in met if s not in (*likeliest, *sought) and grid.counts[s] > 1
        ]
        walls += [symbol for symbol in avoided if symbol in _corners_of_a_frame(grid, walls)]
        is_usual = bool(usual and usual.wall == likeliest[0])
        return Walls(walls, likeliest[0] in (*met, *sought) or is_usual)
    if usual and usual.wall in avoided:
        return Walls([usual.wall or ""], True)
    if unmet := [symbol for symbol in avoided if grid.counts[symbol] > 1]:
        return Walls(unmet[:1], False)
    # It has walked on everything. Nobody starts in a wall, or tests for what does not matter.
    others = [s for s in walked if s and s != at_start and grid.counts[s] > 1]
    if set(grid.counts) == {"0", "1"}:
        if len(turned_back := refused - {None}) == 1:
            return Walls(list(filter(None, turned_back)), False)
        return Walls(others, bool(others) and at_start == grid.rows[-1][-1])
    return Walls([symbol for symbol in others if symbol in sought][:1], False)


def _corners_of_a_frame(grid: ReportedGrid, walls: list[str]) -> set[str | None]:
    """Return any other symbols in the grid's corners, such as `+`, if walls shut all four in."""
    corners = list(product((0, len(grid.rows) - 1), (0, grid.cols - 1)))
    beside = {grid.at(near) for corner in corners for near in neighbours(corner)}
    return set(map(grid.at, corners)).difference(walls) if beside <= {None, *walls} else set()


def _walls_from_the_start(
    grid: ReportedGrid, trail: Trail, refused: list[str], sought: Collection[str]
) -> Walls:
    """Guess the wall's symbols for a run that got no further than its start."""
    usual = grid.readings[0]
    if grid.convention:
        return Walls([usual.wall] if usual.wall else [], bool(usual.wall))
    # It went on to another test after each of these, so its start is not what they ask about.
    passed = [symbol for symbol in list(sought)[:-1] if grid.counts[symbol] > 1]
    others = [symbol for symbol in (*refused, *passed) if symbol != grid.at(trail.start)]
    if len(grid.counts) > 1 and (symbols := others or refused):
        return Walls(symbols[:1], others == passed and len(others) == 1)
    return Walls([usual.wall] if usual.wall and len(grid.counts) > 1 else [], False)
