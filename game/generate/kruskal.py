"""Makes a maze by Kruskal's algorithm: it opens walls at random, but never so as to form a loop."""

from array import array
from itertools import chain

from game.generate.building_site import Site


def kruskal(site: Site) -> None:
    """Open doors at random, unless that makes a loop."""
    doors, groups = all_doors(site), Groups(site)
    site.carve(site.entrance)
    for door in site.at_random(doors):
        room, neighbour = rooms_beside(site, door)
        if groups.join_if_apart(room, neighbour):
            site.carve(room)
            site.open_door(room, neighbour)
            site.carve(neighbour)


def all_doors(site: Site) -> "array[int]":
    """List every wall that stands between two rooms, where a door could be opened."""
    doors, south = array("I"), site.lattice.stride
    for number, rooms in enumerate(site.rows_of_rooms(), 1):
        to_east = range(rooms.start + 1, rooms[-1], 2)
        if number == site.room_rows:
            doors.extend(to_east)
        else:
            to_south = range(rooms.start + south, rooms.stop + south, 2)
            doors.extend(chain.from_iterable(zip(to_east, to_south, strict=False)))
            doors.append(to_south[-1])
    return doors


def rooms_beside(site: Site, door: int) -> tuple[int, int]:
    south = site.lattice.stride
    step = south if door // south % 2 else 1
    return door - step, door + step


class Groups:
    """Tracks which rooms are connected (union-find). Each group is a tree, known by its root."""

    def __init__(self, site: Site) -> None:
        self._parent = array("I", [0]) * len(site.tiles)  # 0 for a root

    def join_if_apart(self, room: int, other: int) -> bool:
        """Merge the groups of two rooms. Return False if the rooms were already connected."""
        parent = self._parent
        # Climb to both roots. Each room on the way skips its parent, to shorten the next climb.
        while above := parent[room]:
            parent[room] = room = parent[above] or above
        while above := parent[other]:
            parent[other] = other = parent[above] or above
        if room == other:
            return False
        parent[room] = other
        return True
