"""Decides whether the cells marked `x` can be walked as one path."""

from itertools import permutations

from game.maze import trail
from game.maze.directions import COMPASS, distance, neighbours
from game.maze.errors import MazeError
from game.maze.model import PASSAGE, WALL, Cell, Maze
from game.search.recursive import MazeSolver

_PATIENCE = 100_000  # steps back; where marks lie side by side, the question is a hard one


class WrongPathError(MazeError):
    """Raised when a printed path can be read, but is wrong."""


class TangledMarksError(MazeError):
    """So many marks lie side by side that we cannot tell whether they make one path."""


def path_through(marks: set[Cell], maze: Maze) -> list[Cell]:
    """Find a path from start to finish that covers exactly the marked cells."""
    if walls := [cell for cell in marks if maze.is_wall(cell)]:
        raise WrongPathError(f"{min(walls)} is marked, but is a wall")
    if flaw := trail.flaw(marks, maze.start, maze.finish):
        raise WrongPathError(f"{flaw[0]} {flaw[1]}")
    cells = marks | {maze.start, maze.finish}
    # The marks nearly always come from a depth-first search, so ours will retrace them.
    only_marks = Maze(_grid_of(cells, maze), maze.start, maze.finish)
    orders = map("".join, permutations(COMPASS))
    longest: list[Cell] = []
    for order in orders:
        longest = max(longest, MazeSolver(only_marks, order).solve().path, key=len)
        if len(longest) == len(cells):
            return longest
    # Each step changes the colour of a chessboard's square, which rules out half of all cases.
    if (len(cells) - 1) % 2 == distance(maze.start, maze.finish) % 2:
        longest = _path_over(cells, maze) or longest
    if len(longest) == len(cells):
        return longest
    spare = min(cells - set(longest))
    raise WrongPathError(f"{spare} is marked, but no path passes through it and all other marks")


def _grid_of(cells: set[Cell], maze: Maze) -> tuple[str, ...]:
    rows = [[WALL] * maze.cols for _ in maze.grid]
    for row, col in cells:
        rows[row][col] = PASSAGE
    return tuple(map("".join, rows))


def _path_over(cells: set[Cell], maze: Maze) -> list[Cell] | None:
    """Return a path from start to finish that visits all these cells once each, or None.

    The neighbour with the fewest free neighbours is tried first.
    """
    free = cells - {maze.start}

    def choices(cell: Cell) -> list[Cell]:
        near = [other for other in neighbours(cell) if other in free]
        return sorted(near, key=lambda other: -sum(n in free for n in neighbours(other)))

    path, untried = [maze.start], [choices(maze.start)]
    for _ in range(_PATIENCE + 2 * len(cells)):
        if not untried[-1]:
            untried.pop()
            free.add(path.pop())
            if not path:
                return None
        elif (cell := untried[-1].pop()) != maze.finish:
            free.remove(cell)
            path.append(cell)
            untried.append(choices(cell))
        elif len(path) == len(cells) - 1:
            return [*path, cell]
    raise TangledMarksError(
        "so many marks lie side by side that their order cannot be told; give the moves instead"
    )
