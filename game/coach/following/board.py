"""The grid that a run walked on, with its walls, its start and its exit."""

from collections.abc import Callable, Iterable, KeysView, Sequence
from dataclasses import dataclass
from functools import lru_cache

from game.coach.following.grids import ReportedGrid
from game.maze.directions import OFFSETS
from game.maze.model import WALL, Cell, Floor
from game.replay.ground import ThinWalls

Moves = tuple[Cell, ...]  # each is (down, right)
FOUR_WAYS: Moves = tuple(OFFSETS.values())
EIGHT_WAYS: Moves = (*FOUR_WAYS, (1, 1), (1, -1), (-1, 1), (-1, -1))
_MOST_STEPS_COUNTED = 5000


@dataclass(frozen=True)
class FollowedBoard(Floor):
    """The program's maze as we understand it: its grid, walls, start and exit.

    A wall or an exit that we have only guessed is never used to report a fault.
    """

    grid: tuple[str, ...]
    start: Cell
    finish: Cell | None
    symbols: ReportedGrid  # as the program had them when it began
    walls: Sequence[str]
    wall_is_sure: bool = True
    finish_is_sure: bool = True
    finish_is_named: bool = True  # by the user, by us, or by a letter such as F
    is_given: bool = False  # it is a maze of ours
    is_searched: bool = True  # or else it is a board of values, which the run fills or the like
    has_thin_walls: bool = False  # they lie between its cells...
    thin_walls: ThinWalls | None = None  # ...and here they are, if its search has shown which
    moves: Moves | None = None  # None until they are known
    # It may stop anywhere in these lines too. Each is 0 and a row, or 1 and a column.
    exit_lines: frozenset[tuple[int, int]] = frozenset()
    exit_cells: frozenset[Cell] = frozenset()  # and on these, such as the other corners

    def count_open(self, cells: Iterable[Cell]) -> int:
        """Count how many of these cells are not walls. A repeated cell counts once."""
        grid, rows, cols = self.grid, self.rows, self.cols
        return len(
            {
                row * cols + col
                for row, col in cells
                if 0 <= row < rows and 0 <= col < cols and grid[row][col] != WALL
            }
        )

    def is_another_exit(self, cell: Cell) -> bool:
        """Whether the program may take this cell for an exit, besides `finish`."""
        return cell in self.exit_cells or any(cell[axis] == at for axis, at in self.exit_lines)

    def is_a_step(self, here: Cell, there: Cell) -> bool:
        """Whether it takes one move at most to get from one cell to the other."""
        step = there[0] - here[0], there[1] - here[1]
        return step == (0, 0) or step in (self.moves or FOUR_WAYS)

    def is_beside_finish(self, cell: Cell) -> bool:
        return bool(self.finish and self.is_a_step(cell, self.finish))

    def reach(self, moves: Moves) -> KeysView[Cell]:
        """Return every cell that these moves can reach from the start."""
        return _spread(self.start, moves, lambda cell: not self.is_wall(cell)).keys()

    def route(self, moves: Moves) -> list[Cell]:
        """Return a shortest path from the start to the finish, or an empty list."""
        return route_between(self.grid, self.start, self.finish, moves) if self.finish else []

    def count_paths(self, moves: Moves) -> int | None:
        """Count the paths to the finish that pass no cell twice. None means too many to count."""
        count, path, waiting = 0, dict[Cell, None](), [(self.start, 0)]
        for _ in range(_MOST_STEPS_COUNTED):
            if not waiting:
                return count
            (row, col), length = waiting.pop()
            while len(path) > length:
                path.popitem()
            path[row, col] = None
            nears = [(row + down, col + right) for down, right in moves]
            count += self.finish in nears
            onward = (near for near in nears if near != self.finish and near not in path)
            waiting += [(near, length + 1) for near in onward if not self.is_wall(near)]
        return None

    def symbol_at(self, cell: Cell) -> str:
        return self.symbols.at(cell) or ""

    @property
    def finish_is_marked(self) -> bool:
        symbol = self.symbol_at(self.finish or self.start)
        return symbol != self.symbol_at(self.start) and self.symbols.is_marker(symbol)

    @property
    def conclusion(self) -> str:
        wall = f"wall is {self._walls}" if self.walls else "no symbol is a wall"
        if self.has_thin_walls:
            wall = "its walls lie between cells" + " and are not drawn" * (not self.thin_walls)
        return f"{wall}, the exit is {self.finish}" if self.finish else f"{wall}, no exit was seen"

    @property
    def question(self) -> str:
        """The question to ask the user if the wall or the exit is only a guess."""
        if not self.is_searched:
            return ""
        if not self.wall_is_sure and self.walls:
            return f"Is {self._walls} the wall?"
        if not self.finish_is_sure:
            return f"Is {self.finish} the exit?" if self.finish else "Where is the exit?"
        return ""

    @property
    def _walls(self) -> str:
        return " or ".join(map(spelled, self.walls))


@lru_cache(256)  # each is asked for many times, and for each student in a class
def route_between(grid: tuple[str, ...], start: Cell, finish: Cell, moves: Moves) -> list[Cell]:
    """Return a shortest path through a grid of `#` and `.`, or an empty list."""
    is_wall = Floor(grid).is_wall
    return [] if is_wall(start) else shortest_route(start, finish, moves, lambda c: not is_wall(c))


def shortest_route(
    start: Cell, finish: Cell, moves: Moves, is_open: Callable[[Cell], bool]
) -> list[Cell]:
    """Return a shortest path that uses only these moves, or an empty list."""
    came_from, path = _spread(start, moves, is_open, finish), []
    cell = finish if finish in came_from else None
    while cell:
        path.append(cell)
        cell = came_from[cell]
    return path[::-1]


def _spread(
    start: Cell, moves: Moves, is_open: Callable[[Cell], bool], finish: Cell | None = None
) -> dict[Cell, Cell | None]:
    """Search breadth-first until `finish`, and map each cell reached to the cell before it."""
    came_from: dict[Cell, Cell | None] = {start: None}
    for here in (queue := [start]):
        if here == finish:
            break
        for down, right in moves:
            there = here[0] + down, here[1] + right
            if there not in came_from and is_open(there):
                came_from[there] = here
                queue.append(there)
    return came_from


def spelled(symbol: str) -> str:
    return symbol if symbol.isalnum() else f'"{symbol}"'
