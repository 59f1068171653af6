"""Makes the mazes on which a program is tested. They are the same every time.

Random walls make poor tests. These are corridors, plain or with dead ends or small rooms, and
mazes with a few loops. Many have a twin in which one wall blocks the way.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import count, islice, product
from random import Random

from game.coach.following.board import FOUR_WAYS, shortest_route
from game.maze.directions import direction, distance, neighbours, touches
from game.maze.model import PASSAGE, WALL, Cell, Maze

_MOST_ROUNDS = 60  # a tiny grid has only so many mazes
_MOST_DIGS = 25  # in search of one winding path
_SMALL_ROOM = 25  # cells; a program that tries every path would never finish a larger one


@dataclass(frozen=True)
class Plot:
    """The space for a test maze: its size, start and finish, and which cells we may change."""

    rows: int
    cols: int
    start: Cell
    finish: Cell
    free: frozenset[Cell]
    kept_open: frozenset[Cell] = frozenset()  # every other cell stays a wall

    def maze(self, passages: set[Cell]) -> Maze:
        cells = passages | self.kept_open | {self.start, self.finish}
        rows = (
            "".join(PASSAGE if (row, col) in cells else WALL for col in range(self.cols))
            for row in range(self.rows)
        )
        return Maze(tuple(rows), self.start, self.finish)

    def passages(self, maze: Maze) -> set[Cell]:
        return {cell for cell in self.free if not maze.is_wall(cell)}

    def holds(self, maze: Maze) -> bool:
        """Whether the maze fits this plot: it differs only in cells that we may change."""
        return self.maze(self.passages(maze)) == maze

    def route(self, passages: set[Cell]) -> list[Cell]:
        """Return a shortest path through these passages, or an empty list."""
        cells = passages | {self.finish}
        return shortest_route(self.start, self.finish, FOUR_WAYS, cells.__contains__)

    def is_clear(self, passages: set[Cell]) -> bool:
        """Whether the shortest path is just as long with or without the `kept_open` cells."""
        return not self.kept_open or len(self.route(passages)) == len(
            self.route(passages | self.kept_open)
        )


def _plot(rows: int, cols: int, start: Cell, finish: Cell, margin: int = 0) -> Plot:
    cells = product(range(margin, rows - margin), range(margin, cols - margin))
    return Plot(rows, cols, start, finish, frozenset(cells) - {start, finish})


# For a solver with no maze of its own: wide and tall, walled and open, and each way round.
OUR_PLOTS = (
    _plot(4, 6, (0, 0), (3, 5)),
    _plot(6, 4, (5, 3), (0, 0)),
    _plot(7, 7, (5, 1), (1, 5), margin=1),
    _plot(7, 9, (2, 0), (4, 8), margin=1),
)


def make_mazes(plot: Plot, most: int, only_perfect: bool = False) -> list[Maze]:
    """Return up to `most` different test mazes on this plot.

    With `only_perfect`, each maze has a path and no loop.
    """
    found: dict[Maze, None] = {}
    for passages in _layouts(plot, only_perfect):
        if plot.is_clear(passages):
            found[plot.maze(passages)] = None
        if len(found) == most:
            break
    return list(found)


def corridors_by_the_edges(plot: Plot) -> list[Maze]:
    """Return two mazes of one corridor each: down and then across, and across and then down."""
    return [plot.maze(set(_direct_path(plot, number, Random(0)))) for number in (0, 2)]


def _layouts(plot: Plot, only_perfect: bool) -> Iterator[set[Cell]]:
    for number in islice(count(), _MOST_ROUNDS):
        random = Random(number)
        path = (
            _winding_path(plot, "NWSE"[number // 2 % 4], random)
            if number % 2
            else _direct_path(plot, number, random)
        )
        if not path:
            continue
        corridor = set(path[1:-1])
        tree = _grown(plot, path, random, random.randint(2, max(3, len(plot.free) // 2)))
        if number < 12 or tree == corridor:
            yield corridor
        yield tree
        if number < 12 or number % 3 == 1:
            yield _with_stubs(plot, path, random)
        if only_perfect:
            continue
        yield _blocked(plot, tree, random)
        walls = sorted(cell for cell in plot.free - tree if len(tree & {*neighbours(cell)}) > 1)
        looped = tree.union(random.sample(walls, min(len(walls), 1 + number % 3)))
        yield looped
        if number % 3 == 0:
            yield _blocked(plot, looped, random)
        if number % 2:
            yield corridor.union(*(_room(plot, cell) for cell in random.sample(path, 2)))
        if number == 3 and len(plot.free) <= _SMALL_ROOM:
            yield set(plot.free)


def _direct_path(plot: Plot, number: int, random: Random) -> list[Cell]:
    """Return a path that heads for the finish: by the edges if `number` is 0 or 2, else zigzag."""
    preferences: dict[int, Callable[[Cell], float]] = {
        0: lambda cell: abs(cell[0] - plot.finish[0]),
        2: lambda cell: abs(cell[1] - plot.finish[1]),
    }
    tie = preferences.get(number, lambda _: random.random())
    return _dig(
        plot, lambda cell: distance(cell, plot.finish) + tie(cell) / (plot.rows + plot.cols)
    )


def _winding_path(plot: Plot, wanted: str, random: Random) -> list[Cell]:
    """Return a random path that has a step in the `wanted` direction, if one can be found."""
    path: list[Cell] = []
    for _ in range(_MOST_DIGS):
        path = _dig(plot, lambda _: random.random()) or path
        if wanted in map(direction, path, path[1:]):
            break
    return path


def _dig(plot: Plot, cost: Callable[[Cell], float]) -> list[Cell]:
    """Return a path from start to finish that never runs beside itself, or [] if none is found.

    Each step goes to the neighbour with the lowest `cost`, and dead ends are backed out of.
    """
    path, on_path, tried = [plot.start], {plot.start}, {plot.start}
    while path and distance(path[-1], plot.finish) > 1:
        choices = [
            cell
            for cell in neighbours(path[-1])
            if cell in plot.free and cell not in tried and len(on_path & {*neighbours(cell)}) == 1
        ]
        if choices:
            path.append(min(choices, key=cost))
            on_path.add(path[-1])
            tried.add(path[-1])
        else:
            on_path.remove(path.pop())
    return path and [*path, plot.finish]


def _grown(plot: Plot, path: list[Cell], random: Random, most: int) -> set[Cell]:
    """Return the passages of a maze made of this path plus up to `most` cells of dead ends."""
    cells, tips = set(path), path[:-1]
    while tips and len(cells) < len(path) + most:
        tip = tips.pop(
            -1
            if random.random() < 0.6 and tips[-1] not in path[-2:]
            else random.randrange(len(tips))
        )
        near = [c for c in neighbours(tip) if c in plot.free and c not in cells]
        if choices := [cell for cell in near if len(cells & {*neighbours(cell)}) == 1]:
            cells.add(new := random.choice(choices))
            tips += tip, new
    return cells - {plot.start, plot.finish}


def _with_stubs(plot: Plot, path: list[Cell], random: Random) -> set[Cell]:
    """Return this path's passages, with a short dead end wherever one fits beside it.

    Whichever way a search turns first, it is likely to enter some, and have to come back.
    """
    cells = set(path)
    beside = sorted({near for cell in path[:-1] for near in neighbours(cell)} & plot.free - cells)
    for cell in random.sample(beside, len(beside)):
        if len(cells & {*neighbours(cell)}) == 1:
            cells.add(cell)
    return cells - {plot.start, plot.finish}


def _room(plot: Plot, middle: Cell) -> set[Cell]:
    """Return the cells round this one. In a room, a search's trail comes to run beside itself."""
    return {cell for cell in plot.free if touches(cell, middle)}


def _blocked(plot: Plot, passages: set[Cell], random: Random) -> set[Cell]:
    """Return the passages, with enough of them walled up that the finish cannot be reached."""
    passages = set(passages)
    while way := plot.route(passages)[1:-1]:
        passages.remove(random.choice(way[len(way) // 3 :]))
    return passages
