"""An even texture."""

from array import array
from itertools import chain

from game.generate.site import Site


def kruskal(site: Site) -> None:
    """Open doors at random, unless that makes a loop."""
    doors, groups = all_doors(site), Groups(site)
    site.carve(site.entrance)
    while doors:
        door = site.take_any(doors)
        room, neighbour = rooms_beside(site, door)
        if groups.join_if_apart(room, neighbour):
            site.carve(room)
            site.open_door(room, neighbour)
            site.carve(neighbour)


def all_doors(site: Site) -> "array[int]":
    """Room by room, the one to the east and then the one to the south."""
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
    """Which rooms are connected. Each group is a tree, and is known by its root."""

    def __init__(self, site: Site) -> None:
        self._parent = array("I", [0]) * len(site.tiles)  # 0 for a root

    def join_if_apart(self, room: int, other: int) -> bool:
        root, other_root = self._root(room), self._root(other)
        if root != other_root:
            self._parent[root] = other_root
        return root != other_root

    def _root(self, room: int) -> int:
        """Each visit halves the way there."""
        parent = self._parent
        while above := parent[room]:
            if not parent[above]:
                return above
            parent[room] = parent[above]
            room = parent[above]
        return room
