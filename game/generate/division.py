"""Recursive division, which puts up long, straight walls in an empty maze."""

from game.generate.building_site import Site


def divide(site: Site, top: int, left: int, bottom: int, right: int) -> None:
    """Wall a chamber in two, then divide each half."""
    if top == bottom or left == right:
        return  # it is a corridor already
    if is_tall(site, bottom - top, right - left):
        row = between_rooms(site, top, bottom)
        wall_with_door(site, (row, left), (row, right))
        divide(site, top, left, row - 1, right)
        divide(site, row + 1, left, bottom, right)
    else:
        col = between_rooms(site, left, right)
        wall_with_door(site, (top, col), (bottom, col))
        divide(site, top, left, bottom, col - 1)
        divide(site, top, col + 1, bottom, right)


def is_tall(site: Site, height: int, width: int) -> bool:
    """Tell whether a rectangle is taller than it is wide. For a square, answer at random."""
    return height + site.pick(2) > width


def between_rooms(site: Site, first: int, last: int) -> int:
    """Pick a random row, or column, on which a wall can stand."""
    return first + 1 + 2 * site.pick((last - first) // 2)


def wall_with_door(site: Site, first: tuple[int, int], last: tuple[int, int]) -> None:
    step = 1 if first[0] == last[0] else site.lattice.stride
    wall = range(site.lattice.index(*first), site.lattice.index(*last) + 1, step)
    site.build_wall(wall, door=wall[2 * site.pick(len(wall) // 2 + 1)])
