"""Digs long, winding corridors by backtracking, the same idea as the solver's."""

from game.generate.building_site import ROCK, Site


def dig(site: Site, room: int) -> None:
    """Dig on into each neighbour that is still rock."""
    site.carve(room)
    for neighbour in site.shuffled_neighbours(room):
        if site.tiles[neighbour] == ROCK:
            site.open_door(room, neighbour)
            dig(site, neighbour)
