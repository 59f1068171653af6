"""Two generators that recurse, on the same trampoline as the solver."""

from itertools import permutations

from game.generate.site import OPEN, ROCK, Site
from game.maze.lattice import WALL_BIT
from game.replay import events as ev
from game.replay.events import Emit
from game.search.trampoline import Call


class Backtracker:
    """Long, winding corridors: the solver's own idea, used for digging."""

    def __init__(self, site: Site, emit: Emit | None) -> None:
        self.tiles, self.emit, self.random = site.tiles, emit, site.random.random
        self.orders = list(permutations(site.steps))
        self.first_call = self.dig(site.entrance)
        if emit:
            emit(ev.CARVE, site.entrance)

    def dig(self, room: int) -> Call[None]:
        """Dig on into each untouched neighbour."""
        tiles, emit = self.tiles, self.emit
        tiles[room] = OPEN
        if emit:
            emit(ev.STRIDE, room)
        for step in self.orders[int(self.random() * 24)]:
            if tiles[room + 2 * step] == ROCK:
                tiles[room + step] = OPEN
                if emit:
                    emit(ev.CARVE, room + step)
                    emit(ev.CARVE, room + 2 * step)
                yield self.dig(room + 2 * step)
        if emit:
            emit(ev.UNWIND, room)


class Division:
    """Long, straight walls. A chamber is given by its corner tiles."""

    def __init__(self, site: Site, emit: Emit | None) -> None:
        self.site, self.emit = site, emit
        self.first_call = self.divide(1, 1, 2 * site.room_rows - 1, 2 * site.room_cols - 1)

    def divide(self, top: int, left: int, bottom: int, right: int) -> Call[None]:
        """Wall a chamber in two, then divide each half."""
        index, pick, emit = self.site.lattice.index, self.site.pick, self.emit
        if emit:
            emit(ev.CHAMBER, index(top, left))
            emit(ev.MEASURE, index(bottom, right))
        if top < bottom and left < right:
            if bottom - top + pick(2) > right - left:
                row = top + 1 + 2 * pick((bottom - top) // 2)
                self.build(index(row, left), index(row, right), 1)
                yield self.divide(top, left, row - 1, right)
                yield self.divide(row + 1, left, bottom, right)
            else:
                col = left + 1 + 2 * pick((right - left) // 2)
                self.build(index(top, col), index(bottom, col), self.site.lattice.stride)
                yield self.divide(top, left, bottom, col - 1)
                yield self.divide(top, col + 1, bottom, right)
        if emit:
            emit(ev.UNWIND, 0)

    def build(self, first: int, last: int, step: int) -> None:
        """A wall with one door in it."""
        wall = range(first, last + 1, step)
        door = wall[2 * self.site.pick(len(wall) // 2 + 1)]
        self.site.tiles[first : last + 1 : step] = bytes([WALL_BIT]) * len(wall)
        self.site.tiles[door] = OPEN
        if self.emit:
            for tile in wall:
                if tile != door:
                    self.emit(ev.BUILD, tile)
