"""The classic random maze: a wall all round, and each cell inside a wall one time in three."""

from random import Random

from game.jobs import Work
from game.maze.errors import MazeError
from game.maze.model import PASSAGE, WALL, Maze
from game.search.algorithms import shortest_path

SIDES = range(6, 13)

# Of the 255 bytes that are kept, exactly a third are wall.
_SYMBOLS = (WALL * 85 + PASSAGE * 171).encode()
_DROPPED = b"\xff"


def classic(random: Random, size: tuple[int, int] | None, solvable: bool) -> Work[Maze]:
    if not solvable:
        return _draw(random, size)
    rows, cols = size or (SIDES[0], SIDES[0])
    draws = max(30, min(20_000, 2_000_000 // (rows * cols)))
    # A single column that is wall from top to bottom is enough to block the way.
    chance_at_best = (1 - 3.0 ** -(rows - 2)) ** (cols - 2)
    for number in range(draws if chance_at_best * draws > 0.001 else 0):
        maze = _draw(random, size)
        yield number / draws
        if (yield from shortest_path(maze)):
            return maze
    raise MazeError(
        f"a classic maze of {rows}x{cols} hardly ever has a path; "
        "make it taller or narrower, or choose another style"
    )


def _draw(random: Random, size: tuple[int, int] | None) -> Maze:
    def pick(choices: range) -> int:
        return choices[int(random.random() * len(choices))]

    rows, cols = size or (pick(SIDES), pick(SIDES))
    start, finish = pick(range(1, rows - 1)), pick(range(1, rows - 1))
    width, inside = cols - 2, ""
    while missing := (rows - 2) * width - len(inside):
        inside += random.randbytes(missing).translate(_SYMBOLS, _DROPPED).decode()
    middle = (WALL + inside[at : at + width] + WALL for at in range(0, len(inside), width))
    grid = [WALL * cols, *middle, WALL * cols]
    grid[start] = PASSAGE + grid[start][1:]
    grid[finish] = grid[finish][:-1] + PASSAGE
    return Maze(tuple(grid), (start, 0), (finish, cols - 1))
