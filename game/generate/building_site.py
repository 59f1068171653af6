"""The half-built maze that a generator digs in. A tile is given by one index, not (row, col)."""

from collections.abc import Iterator, MutableSequence
from functools import partial
from itertools import chain, permutations
from math import floor
from operator import itemgetter
from random import Random

from game.maze.lattice import WALL_BIT, Lattice
from game.maze.model import Maze

OPEN = 0
ROCK = WALL_BIT | 1  # a room that has not been carved yet; to everything else, a wall
CLAIMED = WALL_BIT | 2  # still rock, but spoken for
_MOVES_A_DRAW = 512


class Site:
    """The tiles of a maze that is being built, and the random numbers to build it with.

    Rooms lie on odd rows and columns, and a door is the tile between two rooms.

    With an even number of rows or columns, the bottom or right border is two tiles thick.
    """

    def __init__(self, rows: int, cols: int, seed: int, hollow: bool) -> None:
        self.lattice = Lattice(rows, cols)
        self.random = Random(seed)
        self.room_rows, self.room_cols = (rows - 1) // 2, (cols - 1) // 2
        self.room_count = self.room_rows * self.room_cols
        self.rooms_done = 0
        self.strides = [2 * step for step in self.lattice.steps.values()]  # from room to room
        self._orders = list(permutations(self.strides))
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

    def progress(self) -> float:
        return min(1, self.rooms_done / self.room_count)

    def pick(self, choices: int) -> int:
        # Only random() is promised to give the same numbers on every version of Python.
        return floor(self.random.random() * choices)

    def any_of(self, tiles: list[int]) -> int:
        return tiles[floor(self.random.random() * len(tiles))]

    def at_random(self, tiles: MutableSequence[int]) -> Iterator[int]:
        """Yield and remove random items of `tiles` until it is empty. The caller may add more."""
        random = self.random.random
        while tiles:
            place = floor(random() * len(tiles))
            taken, tiles[place] = tiles[place], tiles[-1]  # so that nothing has to shift
            tiles.pop()
            yield taken

    def random_moves(self) -> Iterator[int]:
        """Yield random moves for ever. A room's index plus a move is a neighbouring room."""
        draws = iter(partial(self.random.randbytes, _MOVES_A_DRAW), None)
        by_byte = self.strides * 64
        return chain.from_iterable(itemgetter(*draw)(by_byte) for draw in draws)

    def rows_of_rooms(self) -> Iterator[range]:
        lefts = (self.lattice.index(2 * row + 1, 1) for row in range(self.room_rows))
        return (range(left, left + 2 * self.room_cols, 2) for left in lefts)

    def rooms(self) -> Iterator[int]:
        return chain.from_iterable(self.rows_of_rooms())

    def is_room(self, tile: int) -> bool:
        """Tell whether `tile`, two steps from a room, is inside the border and so is a room too."""
        row, col = divmod(tile, self.lattice.stride)
        return 2 <= row <= 2 * self.room_rows and 2 <= col <= 2 * self.room_cols

    def neighbours(self, room: int) -> tuple[int, int, int, int]:
        north, south, east, west = self.strides
        return room + north, room + south, room + east, room + west

    def shuffled_neighbours(self, room: int) -> tuple[int, int, int, int]:
        first, second, third, fourth = self._orders[self.pick(len(self._orders))]
        return room + first, room + second, room + third, room + fourth

    def carve(self, room: int) -> None:
        if self.tiles[room] != OPEN:
            self.tiles[room] = OPEN
            self.rooms_done += 1

    def open_door(self, room: int, neighbour: int) -> None:
        self.tiles[(room + neighbour) // 2] = OPEN

    def tunnel(self, room: int, neighbour: int) -> None:
        """Dig from `room` to its solid `neighbour`: open that room, and the wall between."""
        self.tiles[(room + neighbour) // 2] = self.tiles[neighbour] = OPEN
        self.rooms_done += 1

    def build_wall(self, wall: range, door: int) -> None:
        self.rooms_done += 1
        self.tiles[wall.start : wall.stop : wall.step] = bytes([WALL_BIT]) * len(wall)
        self.tiles[door] = OPEN

    def maze(self) -> Maze:
        """Return the maze as it stands, with its entrance and exit cut through the border."""
        tiles = self.tiles.copy()
        for gap in self.start, self.finish, (self.finish[0], 2 * self.room_cols):
            tiles[self.lattice.index(*gap)] = OPEN
        return Maze(self.lattice.grid(tiles), self.start, self.finish)
