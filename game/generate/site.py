"""The building site on which a generator works."""

from collections.abc import Iterator
from itertools import chain
from random import Random

from game.jobs import Work
from game.maze.lattice import WALL_BIT, Lattice
from game.maze.model import Maze
from game.replay import events as ev
from game.replay.events import Emit

OPEN = 0
ROCK = WALL_BIT | 1  # a room that has not been carved yet; to everything else, a wall


class Site:
    """Rooms lie on odd rows and columns, and a door is the tile between two rooms.

    With an even number of rows or columns, the bottom or right border is two tiles thick.
    """

    def __init__(self, rows: int, cols: int, seed: int, hollow: bool) -> None:
        self.lattice = Lattice(rows, cols)
        self.random = Random(seed)
        self.room_rows, self.room_cols = (rows - 1) // 2, (cols - 1) // 2
        self.room_count = self.room_rows * self.room_cols
        self.steps = list(self.lattice.steps.values())
        self.start = self.pick(self.room_rows) * 2 + 1, 0
        self.finish = self.pick(self.room_rows) * 2 + 1, cols - 1
        self.entrance = self.lattice.index(*self.start) + 1  # the first room
        self.tiles = bytearray([WALL_BIT]) * self.lattice.size
        width = 2 * self.room_cols - 1
        for row in range(1, 2 * self.room_rows, 1 if hollow else 2):
            left = self.lattice.index(row, 1)
            if hollow:
                self.tiles[left : left + width] = bytes(width)
            else:
                self.tiles[left : left + width : 2] = bytes([ROCK]) * self.room_cols

    def pick(self, choices: int) -> int:
        # Only random() is promised to give the same numbers on every version of Python.
        return int(self.random.random() * choices)

    def rooms(self) -> Iterator[int]:
        lefts = (self.lattice.index(2 * row + 1, 1) for row in range(self.room_rows))
        return chain.from_iterable(range(left, left + 2 * self.room_cols, 2) for left in lefts)

    def is_room(self, index: int) -> bool:
        """For a tile two steps from a room."""
        row, col = divmod(index, self.lattice.stride)
        return 2 <= row <= 2 * self.room_rows and 2 <= col <= 2 * self.room_cols

    def maze(self) -> Maze:
        """The maze as it stands, with its entrance and exit cut through the border."""
        tiles = self.tiles.copy()
        for gap in self.start, self.finish, (self.finish[0], 2 * self.room_cols):
            tiles[self.lattice.index(*gap)] = OPEN
        return Maze(self.lattice.grid(tiles), self.start, self.finish)

    def braid(self, share: float, emit: Emit | None) -> Work[None]:
        """Open a further door in this share of the dead ends, which makes loops."""
        tiles = self.tiles
        for number, room in enumerate(self.rooms()):
            shut = [step for step in self.steps if tiles[room + step]]
            if len(shut) == 3 and self.random.random() < share:
                doors = [room + step for step in shut if self.is_room(room + 2 * step)]
                if doors:
                    door = doors[self.pick(len(doors))]
                    tiles[door] = OPEN
                    if emit:
                        emit(ev.CARVE, door)
            if not number % 1024:
                yield number / self.room_count
