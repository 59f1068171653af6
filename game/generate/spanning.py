"""Three generators that join up the rooms in a loop, without recursion."""

from array import array
from collections.abc import Iterator
from itertools import chain, count

from game.generate.site import OPEN, ROCK, Site
from game.jobs import Work
from game.maze.lattice import WALL_BIT
from game.replay import events as ev
from game.replay.events import Emit

_SLICE = 512
_FRONTIER = _WALKED = WALL_BIT | 2  # still rock, but spoken for


def prim(site: Site, emit: Emit | None) -> Work[None]:
    """Grow from a random place on the maze's edge."""
    tiles, random = site.tiles, site.random.random
    frontier = [site.entrance]
    for carved in range(site.room_count):
        place = int(random() * len(frontier))
        room, frontier[place] = frontier[place], frontier[-1]
        frontier.pop()
        doors = []
        for step in site.steps:
            beyond = tiles[room + 2 * step]
            if beyond == ROCK:
                tiles[room + 2 * step] = _FRONTIER
                frontier.append(room + 2 * step)
            elif beyond == OPEN:
                doors.append(room + step)
        door = doors[int(random() * len(doors))] if doors else room
        tiles[door] = tiles[room] = OPEN
        if emit:
            emit(ev.CARVE, door)
            emit(ev.CARVE, room)
        if not carved % _SLICE:
            yield carved / site.room_count


def kruskal(site: Site, emit: Emit | None) -> Work[None]:
    """Open doors at random, unless that makes a loop."""
    tiles, random, south = site.tiles, site.random.random, site.lattice.stride
    doors = array("I")
    for number, room in enumerate(site.rooms()):
        doors.extend(room + step for step in (1, south) if tiles[room + 2 * step] == ROCK)
        if not number % _SLICE:
            yield 0.0
    leader = array("I", bytes(4 * len(tiles)))  # 0: it leads its own group
    tiles[site.entrance] = OPEN
    if emit:
        emit(ev.CARVE, site.entrance)
    for left in range(len(doors), 0, -1):
        place = int(random() * left)
        door, doors[place] = doors[place], doors[left - 1]
        step = south if door // south % 2 else 1
        one, other = _group(leader, door - step), _group(leader, door + step)
        if one != other:
            leader[one] = other
            for tile in door - step, door, door + step:
                if tiles[tile]:
                    tiles[tile] = OPEN
                    if emit:
                        emit(ev.CARVE, tile)
        if not left % _SLICE:
            yield 1 - left / len(doors)


def _group(leader: "array[int]", room: int) -> int:
    """The room that leads this room's group. Each visit halves the way there."""
    while above := leader[room]:
        if not leader[above]:
            return above
        leader[room] = leader[above]
        room = leader[above]
    return room


def wilson(site: Site, emit: Emit | None) -> Work[None]:
    """Wander until the maze is met, rubbing out loops."""
    tiles, strides = site.tiles, _random_strides(site)
    carved = yield from _plant(site, emit)
    for origin in site.rooms():
        if tiles[origin] == OPEN:
            continue
        walk, tiles[origin] = [origin], _WALKED
        if emit:
            emit(ev.STRIDE, origin)
        for stride in strides:
            room = walk[-1] + stride
            if tiles[room] == ROCK:
                tiles[room] = _WALKED
                walk.append(room)
                if emit:
                    emit(ev.STRIDE, room)
            elif tiles[room] == _WALKED:
                while walk[-1] != room:
                    tiles[walk.pop()] = ROCK
                    if emit:
                        emit(ev.UNWIND, 0)
                if not stride:
                    yield carved / site.room_count
            elif tiles[room] == OPEN:
                break
        carved += len(walk)
        for earlier in reversed(walk):
            tiles[(room + earlier) // 2] = tiles[earlier] = OPEN
            if emit:
                emit(ev.CARVE, (room + earlier) // 2)
                emit(ev.CARVE, earlier)
                emit(ev.UNWIND, 0)
            room = earlier


def _random_strides(site: Site) -> Iterator[int]:
    """Endless random moves from room to room, with a 0 now and then as a cue to pause."""
    by_byte = [2 * step for step in site.steps] * 64
    draws = (map(by_byte.__getitem__, site.random.randbytes(_SLICE)) for _ in count())
    return chain.from_iterable(chain(draw, [0]) for draw in draws)


def _plant(site: Site, emit: Emit | None) -> Work[int]:
    """Carve the first rooms for Wilson's walks to meet, and count them.

    One room in the middle gives every maze the same chance. But along a thin strip, walks
    take quadratic time to find one room, so a strip starts from a crooked spine instead.
    """
    length, breadth = sorted((site.room_rows, site.room_cols), reverse=True)
    along, across = 1, site.lattice.stride
    if site.room_rows > site.room_cols:
        along, across = across, along
    room = site.lattice.index(1, 1) + 2 * (breadth // 2) * across
    is_strip = length > max(100, 4 * breadth)
    if not is_strip:
        room += 2 * (length // 2) * along
    carved, moves = 0, [0]
    for number in range(length if is_strip else 1):
        for move in moves:
            if site.tiles[room + 2 * move] == ROCK:
                for tile in room + move, room + 2 * move:
                    site.tiles[tile] = OPEN
                    if emit:
                        emit(ev.CARVE, tile)
                room += 2 * move
                carved += 1
        moves = [(-across, 0, across)[site.pick(3)], along]
        if not number % _SLICE:
            yield carved / site.room_count
    return carved
