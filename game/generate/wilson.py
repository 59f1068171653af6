"""Every maze is equally likely."""

from functools import partial
from itertools import chain

from game.generate.site import CLAIMED, OPEN, ROCK, Site
from game.jobs import Steps

_DRAW = 512  # random moves at a time


class ClaimedRooms:
    """Rooms that are claimed, each next to the one before."""

    def __init__(self, site: Site) -> None:
        self.site = site
        self.rooms: list[int] = []
        self._searched = 0
        by_byte = site.strides * 64
        draws = iter(partial(site.random.randbytes, _DRAW), None)
        self._moves = map(by_byte.__getitem__, chain.from_iterable(draws))

    def new_start(self) -> int | None:
        """The first room that is still rock, if any is."""
        self._searched = self.site.tiles.find(ROCK, self._searched)
        return self._searched if self._searched > 0 else None

    def random_neighbour(self) -> int:
        return self.rooms[-1] + next(self._moves)

    def go_on_to(self, room: int) -> None:
        self.site.tiles[room] = CLAIMED
        self.rooms.append(room)

    def go_back_to(self, room: int) -> None:
        while self.rooms[-1] != room:
            self.site.tiles[self.rooms.pop()] = ROCK

    def take_last(self) -> int:
        return self.rooms.pop()


def wilson(site: Site, walk: ClaimedRooms) -> None:
    """Wander until the maze is met, then carve the walk."""
    while room := walk.new_start():
        while site.tiles[room] != OPEN:
            if site.tiles[room] == ROCK:
                walk.go_on_to(room)
            elif site.tiles[room] == CLAIMED:
                walk.go_back_to(room)  # rub out the loop
            room = walk.random_neighbour()
        while walk.rooms:
            earlier = walk.take_last()
            site.open_door(room, earlier)
            site.carve(earlier)
            room = earlier


def plant(site: Site) -> Steps[None]:
    """Carve the first rooms for the walks to meet.

    One room in the middle gives every maze the same chance. But along a thin strip, walks
    take quadratic time to find one room, so a strip starts from a crooked spine instead.
    """
    length, breadth = sorted((site.room_rows, site.room_cols), reverse=True)
    along, across = 2, 2 * site.lattice.stride
    if site.room_rows > site.room_cols:
        along, across = across, along
    room = site.lattice.index(1, 1) + breadth // 2 * across
    is_strip = length > max(100, 4 * breadth)
    if not is_strip:
        room += length // 2 * along
    moves = [0]
    for _ in range(length if is_strip else 1):
        for move in moves:
            if site.tiles[room + move] == ROCK:
                site.carve(room + move)
                site.open_door(room, room + move)
                room += move
        moves = [(-across, 0, across)[site.pick(3)], along]
        yield
