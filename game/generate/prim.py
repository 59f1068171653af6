"""Many short dead ends."""

from game.generate.site import CLAIMED, OPEN, ROCK, Site


def prim(site: Site) -> None:
    """Grow the maze from a random place on its frontier."""
    frontier = [site.entrance]
    while frontier:
        room = site.take_any(frontier)
        carved = []
        for neighbour in site.neighbours(room):
            if site.tiles[neighbour] == OPEN:
                carved.append(neighbour)
            elif site.tiles[neighbour] == ROCK:
                site.tiles[neighbour] = CLAIMED
                frontier.append(neighbour)
        if carved:
            site.open_door(room, site.take_any(carved))
        site.carve(room)
