"""Adds loops to a generated maze, by knocking a hole in some of its dead ends."""

from game.generate.building_site import Site
from game.jobs import Steps


def braid(site: Site, share: float) -> Steps[None]:
    """Open one more wall in some of the maze's dead ends: in half of them if `share` is 0.5."""
    site.rooms_done = 0
    for room in site.rooms():
        shut_off = [other for other in site.neighbours(room) if site.tiles[(room + other) // 2]]
        is_chosen = len(shut_off) == 3 and site.random.random() < share
        if is_chosen and (rooms := list(filter(site.is_room, shut_off))):
            site.open_door(room, site.any_of(rooms))
        site.rooms_done += 1
        yield
