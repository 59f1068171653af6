"""Puts other walls into a program's own grid, in its own symbols."""

from dataclasses import replace
from itertools import product

from game.coach.following.grids import ReportedGrid
from game.coach.following.walk import Walk
from game.coach.running.language import Swap
from game.coach.running.program import Launch
from game.coach.testing.mazes import Plot
from game.maze.directions import neighbours
from game.maze.model import Cell, Maze

_MOST_GAPS = 2  # in one side of an outer wall, besides the two ends


class Swapper:
    """Only walls and passages change. The size, the two ends and any outer wall stay."""

    def __init__(self, walk: Walk, launch: Launch, finish: Cell | None) -> None:
        board = walk.board
        assert board
        self._walk, self._board, self._launch = walk, board, launch
        ends = {board.start, finish}
        cells = [cell for cell in product(range(board.rows), range(board.cols)) if cell not in ends]
        walls = [cell for cell in cells if board.symbols.at(cell) in board.walls]
        trodden = {board.symbols.at(cell) for cell in walk.stood_on - ends}
        ground = [s for s, _ in board.symbols.counts.most_common() if s not in board.walls]
        ground = [s for s in ground if s in trodden or not board.symbols.is_marker(s)] or ground[:1]
        ground = [
            s for s in ground if s == ground[0] or s != board.symbols.at(finish or board.start)
        ]
        passages = [cell for cell in cells if board.symbols.at(cell) in ground]
        self.can_swap = bool(walls and passages)
        if not self.can_swap:
            return
        self._wall = next(cell for cell in walls if board.symbols.at(cell) in self._usual(walls))
        self._passage = next(cell for cell in passages if board.symbols.at(cell) == ground[0])
        self._grids = self._alike(walls, [c for c in passages if board.symbols.at(c) == ground[0]])
        free = self._inside(ends) & {*walls, *passages}
        kept_open = {cell for cell in cells if cell not in free and not board.is_wall(cell)}
        # Any other gap in the border, or any twin of the exit's symbol, may be an exit too.
        exits = (c for c in kept_open if not board.has_one_exit or board.finish_is_marked)
        exits = (
            c
            for c in exits
            if not board.has_one_exit or board.symbol_at(c) == board.symbol_at(finish or c)
        )
        beside_ends = {near for end in ends if end for near in neighbours(end)}
        free -= {near for cell in exits for near in neighbours(cell)} - beside_ends
        kept_open = {cell for cell in cells if cell not in free and not board.is_wall(cell)}
        self._closed = self._inside(ends) & set(passages) - free
        self.plot = Plot(
            board.rows, board.cols, board.start, finish or board.start,
            frozenset(free), frozenset(kept_open - self._closed),
        )  # fmt: skip

    def launch(self, maze: Maze) -> Launch:
        """How to start the program so that it searches this maze."""
        board, changes = self._board, []
        for row, (old, new) in enumerate(zip(board.grid, maze.grid, strict=True)):
            for col in (col for col in range(board.cols) if old[col] != new[col]):
                model = self._wall if maze.is_wall((row, col)) else self._passage
                changes.append(
                    (col, row, model[1], model[0])
                    if board.symbols.is_across
                    else (row, col, *model)
                )
        name = self._walk.code.functions[self._walk.reported.first_call[1]].name
        return replace(self._launch, maze=maze, swap=Swap(name, self._grids, changes))

    def _usual(self, walls: list[Cell]) -> list[str]:
        return [max(self._board.walls, key=self._board.symbols.counts.__getitem__)]

    def _alike(self, walls: list[Cell], passages: list[Cell]) -> list[list[object]]:
        """The rows of its maze, and of any other grid that has the same walls, such as a copy."""
        walk, found = self._walk, []
        for number, message in enumerate(walk.reported.grids):
            grid = ReportedGrid.of(message, walk.code.language)
            in_walls, in_passages = (grid.count_at(cells).keys() for cells in (walls, passages))
            is_alike = grid.size == self._board.symbols.size and len(in_passages) == 1
            if number == walk.grid or (is_alike and in_walls.isdisjoint(in_passages)):
                found.append(message["rows"])
        return found

    def _inside(self, ends: set[Cell | None]) -> set[Cell]:
        """The cells within its outer wall, and within any padding that it never went into."""
        board = self._board
        rows, cols = list(range(board.rows)), list(range(board.cols))

        def sides() -> list[tuple[list[int], int, list[Cell]]]:
            across = [(rows, at, [(rows[at], col) for col in cols]) for at in (0, -1)]
            return across + [(cols, at, [(row, cols[at]) for row in rows]) for at in (0, -1)]

        def is_padding(side: list[Cell]) -> bool:
            is_plain = len({board.symbols.at(cell) for cell in side} - {None}) <= 1
            return is_plain and ends.isdisjoint(side) and self._walk.stood_on.isdisjoint(side)

        def is_outer_wall(side: list[Cell]) -> bool:
            gaps = sum(not board.is_wall(cell) for cell in side if cell not in ends)
            return gaps <= min(_MOST_GAPS, len(side) // 5)

        while min(len(rows), len(cols)) > 2:
            padded = [side for side in sides() if is_padding(side[2])]
            is_ringed = all(is_outer_wall(side) for _, _, side in sides())
            if is_ringed or not (padded or board.has_one_exit):
                return set(product(rows[1:-1], cols[1:-1]))
            if not padded:
                break
            padded[0][0].pop(padded[0][1])
        return set(product(rows, cols))
