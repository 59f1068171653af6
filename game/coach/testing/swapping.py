"""Puts a test maze into a program's grid, using the program's symbols for wall and passage."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import product
from statistics import mode

from game.coach.following.grids import ReportedGrid
from game.coach.following.walk import Walk
from game.coach.following.walls import OPPOSITES
from game.coach.running.language import Swap
from game.coach.running.program import Launch
from game.coach.testing.mazes import Plot
from game.coach.testing.tests import UntestableError
from game.maze.directions import neighbours
from game.maze.model import Cell, Maze

_MOST_GAPS = 2  # in one side of an outer wall, besides the two ends
_OPPOSITE = -1, -1  # the model for a wall, in a grid that has none


class Swapper:
    """Makes launches (settings for one start) that put a test maze in the program's grid.

    Only walls and passages change, and every passage becomes a plain one. The size, the start, the
    finish and any outer wall stay.
    """

    def __init__(self, walk: Walk, launch: Launch) -> None:
        board = walk.board
        assert board
        self._walk, self._board, self._launch = walk, board, launch
        self._ends = {board.start, board.finish or board.start}
        symbols = board.symbols
        self._walls = self._cells_of(board.walls)
        self._passages = self._cells_of(self._ground())
        has_an_opposite = [OPPOSITES.get(symbol) for symbol in symbols.counts] == board.walls
        if not ((self._walls or has_an_opposite) and self._passages):
            raise UntestableError("we could not make out both a wall and a passage in its maze")
        passage = symbols.at(self._passages[0])
        plain = [cell for cell in self._passages if symbols.at(cell) == passage]
        self._unplain = set(self._passages).difference(plain)  # each may have a rule of its own
        self._grids = list(self._grids_with(self._walls, plain))

    @property
    def has_rough_ground(self) -> bool:
        """Whether the program's own maze has passages of several kinds."""
        return bool(self._unplain)

    def plot(self) -> Plot:
        """Return the space in which other mazes can be made for this program."""
        board = self._board
        inside = self._inside() & {*self._walls, *self._passages}
        for end in self._ends:  # one in a corner of the outer wall is reached along that wall
            if inside.isdisjoint(neighbours(end)):
                inside |= set(self._passages).intersection(neighbours(end))
        inside = {cell for cell in inside if not board.is_another_exit(cell)}
        cells = product(range(board.rows), range(board.cols))
        kept_open = {cell for cell in cells if not board.is_wall(cell)} - inside - self._ends
        # Whatever else may be an exit is kept out of reach.
        exits = [cell for cell in kept_open if self._may_be_an_exit(cell)]
        doors = {near for cell in exits for near in neighbours(cell)}
        doors -= {near for end in self._ends for near in neighbours(end)}
        ends = board.start, board.finish or board.start
        return Plot(board.rows, board.cols, *ends, frozenset(inside - doors), frozenset(kept_open))

    def launch(self, maze: Maze) -> Launch:
        """Return the settings for starting the program so that it searches this maze."""
        board, changes = self._board, []
        turn = -1 if board.symbols.is_across else 1
        for row, (old, new) in enumerate(zip(board.grid, maze.grid, strict=True)):
            cols = (c for c in range(board.cols) if old[c] != new[c] or (row, c) in self._unplain)
            for cell in ((row, col) for col in cols):
                models = self._walls if maze.is_wall(cell) else self._passages
                model = next(iter(models), _OPPOSITE)
                (first, second), (model_first, model_second) = cell[::turn], model[::turn]
                changes.append((first, second, model_first, model_second))
        # An earlier search's answer may decide what this one is asked, so it gets these walls too.
        functions = *self._walk.forerunners, self._walk.first_function.full_name
        swap = Swap(functions, self._grids, changes)
        return replace(self._launch, maze=maze, swap=swap)

    def _ground(self) -> list[str]:
        """Return the symbols that stand for passages, the commonest first.

        Symbols that only mark the start or the finish are left out.
        """
        board, symbols = self._board, self._board.symbols
        trodden = symbols.count_at(self._walk.stood_on - self._ends)
        not_walls = [
            symbol for symbol, _ in symbols.counts.most_common() if symbol not in board.walls
        ]
        ground = [s for s in not_walls if s in trodden or not symbols.is_marker(s)] or not_walls[:1]
        at_exit = board.symbol_at(board.finish or board.start)
        return ground[:1] + [symbol for symbol in ground[1:] if symbol != at_exit]

    def _cells_of(self, symbols: Sequence[str]) -> list[Cell]:
        cells = (cell for symbol in symbols for cell in self._board.symbols.cells_of(symbol))
        return [cell for cell in cells if cell not in self._ends]

    def _grids_with(self, walls: list[Cell], passages: list[Cell]) -> Iterator[list[object]]:
        """Yield the rows of the maze's grid, and of each other grid with the same walls."""
        walk = self._walk
        for number, message in enumerate(walk.reported.grids):
            grid = ReportedGrid.of(message, walk.code.language)
            in_walls, in_passages = (grid.count_at(cells).keys() for cells in (walls, passages))
            is_alike = grid.size == self._board.symbols.size and len(in_passages) == 1
            if number == walk.grid or (is_alike and walls and in_walls.isdisjoint(in_passages)):
                yield message["rows"]

    def _may_be_an_exit(self, cell: Cell) -> bool:
        board = self._board
        is_a_twin = board.finish and board.symbol_at(cell) == board.symbol_at(board.finish)
        return board.is_another_exit(cell) or bool(is_a_twin and board.finish_is_marked)

    def _inside(self) -> set[Cell]:
        """Return the cells inside the maze's outer wall, leaving out any padding round the edge.

        Padding is an outer row or column, all of one symbol, that the search never went on from.
        """
        width = mode(map(len, self._board.symbols.rows))
        width -= width < self._board.cols  # a stray extra cell in some row is kept out of reach
        rows, cols = list(range(self._board.rows)), list(range(width))
        while min(len(rows), len(cols)) > 2:
            sides = [(rows, at, [(rows[at], col) for col in cols]) for at in (0, -1)]
            sides += [(cols, at, [(row, cols[at]) for row in rows]) for at in (0, -1)]
            if all(self._is_outer_wall(cells) for _, _, cells in sides):
                return set(product(rows[1:-1], cols[1:-1]))
            padded = [(lines, at) for lines, at, cells in sides if self._is_padding(cells)]
            if not padded:
                break
            for lines, at in padded:
                lines.pop(at)
        return set(product(rows, cols))

    def _is_outer_wall(self, side: list[Cell]) -> bool:
        gaps = sum(not self._board.is_wall(cell) for cell in side if cell not in self._ends)
        return gaps <= min(_MOST_GAPS, len(side) // 5)

    def _is_padding(self, side: list[Cell]) -> bool:
        is_plain = len(self._board.symbols.count_at(side).keys() - {None}) <= 1
        is_unused = not any(cell in self._walk.gone_on_from for cell in side)
        return is_plain and is_unused and self._ends.isdisjoint(side)
