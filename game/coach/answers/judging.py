"""Judges an answer that any program has printed: a marked grid, moves, cells, or "no path"."""

import re
from collections.abc import Iterable

from game.coach.answers.claims import read_answer
from game.coach.answers.marked_path import WrongPathError, path_through
from game.maze.directions import direction, walk
from game.maze.errors import MazeError
from game.maze.model import WALL, Cell, Maze
from game.search.algorithms import solve


def check_answer(maze: Maze, text: str) -> str:
    """Say why the answer is right, or raise WrongPathError with the first wrong cell."""
    no_path, grid, moves, cells = read_answer(text, maze)
    if no_path:
        if shortest := solve(maze, "bfs"):
            raise WrongPathError(
                f"it says that there is no path, but one of {shortest.steps} steps exists"
            )
        return "there is no path"
    path: list[Cell] = []
    if moves:
        path = _check_cells(walk(maze.start, moves), maze)
    if marks := _marks(grid, maze):
        path = path_through(marks, maze)
    if not path and cells:
        if cells[0] == maze.finish or cells[-1] == maze.start:
            cells.reverse()  # printed on the way back out of the recursion
        path = _check_cells(cells if cells[0] == maze.start else [maze.start, *cells], maze)
    if not path and grid and direction(maze.start, maze.finish):
        path = [maze.start, maze.finish]  # there is nothing between them to mark
    if not path:
        raise MazeError(
            f"found no answer in it: no {maze.rows}x{maze.cols} grid marked with x, no moves, "
            'no list of cells, and no "no path"'
        )
    return f"a path of {len(path) - 1} steps"


def _marks(grid: list[str], maze: Maze) -> set[Cell]:
    marks = set()
    for row, line in enumerate(grid):
        for match in re.finditer(f"[xX{WALL}]", line):
            cell = row, match.start()
            if match[0] != WALL:
                marks.add(cell)
            elif not maze.is_wall(cell):
                raise WrongPathError(f"{cell} is drawn as a wall, but in this maze it is not")
    return marks


def _check_cells(cells: Iterable[Cell], maze: Maze) -> list[Cell]:
    path: dict[Cell, None] = {}  # in order, and quick to look up
    last = maze.start
    for cell in cells:
        wrong = ""
        if not maze.is_inside(cell):
            wrong = "is outside the grid"
        elif maze.is_wall(cell):
            wrong = "is a wall"
        elif cell in path:
            wrong = "is visited for the second time; leave dead ends out of the path"
        elif path and not direction(last, cell):
            wrong = f"is not next to {last}"
        elif last == maze.finish:
            wrong = "is past the finish"
        if wrong:
            raise WrongPathError(f"{cell}, at step {len(path)}, {wrong}")
        path[cell], last = None, cell
    if last != maze.finish:
        raise WrongPathError(f"{last} is where the path stops, short of the finish {maze.finish}")
    return list(path)
