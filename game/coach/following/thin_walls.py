"""Finds walls that lie between cells, in a maze whose cells each record their own sides.

A cell may keep its sides in fields, in a list or in a number's bits, or tables of their own may
hold them. We try each of those as the east side and as the south side. The right two let the search
go everywhere that it went.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import product

from game.coach.following.grids import ReportedGrid
from game.maze.directions import OFFSETS, neighbours
from game.maze.model import Cell
from game.replay.ground import ThinWalls

_SIDES = 4
_PADDING = {"None", "null"}  # in row 0 and column 0 of a table that counts from 1
_CORNER = 20  # rows and columns, in which guesses are compared
_FEWEST_CELLS = 12  # of a search or of a grid; fewer may fit a guess by chance


@dataclass(frozen=True)
class _Side:
    """A guess at where the program records the wall on one side of each cell."""

    grid: ReportedGrid
    walled: frozenset[str]  # the symbols that mean "there is a wall"
    shift: Cell  # to the cell that records it: my east side is my neighbour's west side

    def is_walled(self, cell: Cell) -> bool:
        return self.grid.at((cell[0] + self.shift[0], cell[1] + self.shift[1])) in self.walled


class Sides:
    """What a run's grids show of walls between the cells of `maze`.

    `visited` are the first cells that the search went on from, in order.
    """

    def __init__(
        self, maze: ReportedGrid, grids: Sequence[ReportedGrid], visited: Sequence[Cell]
    ) -> None:
        self._size, self._visited = maze.size, visited
        grids = [] if self._keeps_off_blocks(maze) else list(filter(self._may_hold_sides, grids))
        self._easts, self._souths = (self._guesses(grids, OFFSETS[way]) for way in "ES")

    @property
    def are_shared(self) -> bool:
        """Whether neighbours agree about something on each side, which must be their walls."""
        return any(self._easts.values()) and any(self._souths.values())

    def walls(self) -> ThinWalls | None:
        """Return the walls that explain where the search went, or None if none do."""
        fits = [
            (east, south)
            for east, south in product(self._easts, self._souths)
            if east.grid is not south.grid or len(east.walled) > 1  # or it is a maze of blocks
            if self._lets_through(east, south)
        ]
        if not fits:
            return None
        east, south = max(fits, key=lambda pair: self._easts[pair[0]] + self._souths[pair[1]])
        rows, cols = self._size
        return ThinWalls(
            frozenset(filter(east.is_walled, product(range(rows), range(cols - 1)))),
            frozenset(filter(south.is_walled, product(range(rows - 1), range(cols)))),
        )

    def _keeps_off_blocks(self, maze: ReportedGrid) -> bool:
        """Whether a long search never stood on a common symbol, so that its walls are whole cells.

        Its cells may have sides all the same, to note which ways it has tried.
        """
        avoided = maze.counts.keys() - maze.count_at(self._visited).keys() - _PADDING
        is_telling = len(self._visited) >= _FEWEST_CELLS and len(maze.counts) <= _SIDES
        return is_telling and not all(map(maze.is_marker, avoided))

    def _may_hold_sides(self, grid: ReportedGrid) -> bool:
        """Whether a grid has a pattern of the maze's size, give or take a row and a column."""
        gaps = (abs(mine - theirs) for mine, theirs in zip(self._size, grid.size, strict=True))
        counts = sorted(n for symbol, n in grid.counts.items() if symbol not in _PADDING)
        return max(gaps) <= 1 and sum(counts[:-1]) > 1 and not grid.is_striped

    def _guesses(self, grids: list[ReportedGrid], step: Cell) -> dict[_Side, bool]:
        """Map each fair guess at the wall that bars this step to whether it has a twin.

        Two neighbours usually both record the wall between them, so the right guess has a twin.
        """
        rows, cols = (range(min(self._size[axis] - step[axis], _CORNER)) for axis in (0, 1))
        shifts = (0, 0), step
        patterns = {
            side: tuple(map(side.is_walled, product(rows, cols)))
            for grid in grids
            for side in (_Side(grid, *each) for each in product(_wall_symbols(grid), shifts))
        }
        mine, theirs = ({patterns[s] for s in patterns if s.shift == shift} for shift in shifts)
        twins = {pattern for pattern in mine & theirs if len(set(pattern)) > 1}
        fair = (side for side in patterns if patterns[side] in twins or self._has_met_both(side))
        return {side: patterns[side] in twins for side in fair}

    def _has_met_both(self, side: _Side) -> bool:
        """Whether a long search stood on both values of a field, as it would if that is a side."""
        met = side.grid.count_at(self._visited).keys() & side.grid.counts.keys() - _PADDING
        return len(met) == 2 and len(side.walled) == 1 and len(self._visited) >= _FEWEST_CELLS

    def _lets_through(self, east: _Side, south: _Side) -> bool:
        """Whether each visited cell lies beside one visited earlier, with no wall between them."""

        def is_open(one: Cell, other: Cell) -> bool:
            return not (east if one[0] == other[0] else south).is_walled(min(one, other))

        earlier = set(self._visited[:1])
        for cell in self._visited[1:]:
            if not any(near in earlier and is_open(near, cell) for near in neighbours(cell)):
                return False
            earlier.add(cell)
        return True


def _wall_symbols(grid: ReportedGrid) -> Iterator[frozenset[str]]:
    """Yield each set of a grid's symbols that might mean "wall": one of two, or those of a bit."""
    symbols = frozenset(grid.counts) - _PADDING
    if len(symbols) == 2:
        yield from (frozenset([symbol]) for symbol in sorted(symbols))
    elif (
        len(symbols) > _SIDES
        and grid.counts.total() >= _FEWEST_CELLS
        and all(map(str.isdecimal, symbols))
    ):
        for bit in range(_SIDES):
            with_it = frozenset(symbol for symbol in symbols if int(symbol) >> bit & 1)
            yield from (with_it, symbols - with_it)
