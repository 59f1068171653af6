"""Makes a maze by Wilson's algorithm, which uses random walks. Every maze is equally likely."""

from game.generate.building_site import CLAIMED, OPEN, ROCK, Site
from game.jobs import Steps


def wilson(site: Site, walk: list[int]) -> None:
    """Wander until the maze is met, then carve the walk."""
    tiles, moves = site.tiles, site.random_moves()
    for room in site.rooms():
        while (tile := tiles[room]) != OPEN:
            if tile == ROCK:
                tiles[room] = CLAIMED
                walk.append(room)
            elif tile == CLAIMED:
                while walk[-1] != room:  # rub out the loop
                    tiles[walk.pop()] = ROCK
            room = walk[-1] + next(moves)
        while walk:
            earlier = walk.pop()
            site.tunnel(room, earlier)
            room = earlier


def plant(site: Site) -> Steps[None]:
    """Dig the first rooms of the maze, for Wilson's random walks to run into.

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
