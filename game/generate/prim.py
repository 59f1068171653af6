"""Makes a maze by Prim's algorithm, which grows it from one room and leaves many dead ends."""

from game.generate.building_site import CLAIMED, OPEN, ROCK, Site


def prim(site: Site) -> None:
    """Grow the maze from a random place on its frontier."""
    tiles, frontier = site.tiles, [site.entrance]
    for room in site.at_random(frontier):
        carved = []
        for stride in site.strides:
            neighbour = room + stride
            tile = tiles[neighbour]
            if tile == ROCK:
                tiles[neighbour] = CLAIMED
                frontier.append(neighbour)
            elif tile == OPEN:
                carved.append(neighbour)
        if carved:
            site.tunnel(site.any_of(carved), room)
        else:
            site.carve(room)  # the first room
