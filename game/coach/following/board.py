"""What a recursion is taken to have walked on."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from game.coach.following.grids import ReportedGrid
from game.maze.model import WALL, Cell, Floor, Maze


@dataclass(frozen=True)
class FollowedBoard(Floor):
    """Only what is sure may be used to find fault."""

    grid: tuple[str, ...]
    start: Cell
    finish: Cell | None
    symbols: ReportedGrid  # as the program had them when it began
    walls: Sequence[str]
    wall_is_sure: bool = True
    finish_is_sure: bool = True
    is_ours: bool = False  # we handed it over, and the rules of our mazes hold
    is_searched: bool = True  # or else the recursion builds it, fills it, or the like
    has_thin_walls: bool = False  # each cell keeps its own

    @staticmethod
    def of(maze: Maze, symbols: ReportedGrid, wall: str) -> "FollowedBoard":
        return FollowedBoard(maze.grid, maze.start, maze.finish, symbols, [wall], is_ours=True)

    def count_open(self, cells: Iterable[Cell]) -> int:
        """How many different ones are no wall. It is four times as quick as asking of each."""
        grid, rows, cols = self.grid, self.rows, self.cols
        return len(
            {
                row * cols + col
                for row, col in cells
                if 0 <= row < rows and 0 <= col < cols and grid[row][col] != WALL
            }
        )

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
            wall = "its walls lie between cells and are not drawn"
        return f"{wall}, the exit is {self.finish}" if self.finish else f"{wall}, no exit was seen"

    @property
    def question(self) -> str:
        """What to ask the user, if anything."""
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


def spelled(symbol: str) -> str:
    return symbol if symbol.isalnum() else f'"{symbol}"'
