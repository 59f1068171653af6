"""The colour themes. Text has a contrast of at least 4.5:1, and tiles of 3:1."""

from typing import NamedTuple

Colour = tuple[int, int, int]


class Theme(NamedTuple):
    name: str
    ground: Colour
    panel: Colour
    edge: Colour  # of panels and buttons
    raised: Colour  # buttons, and the running line
    text: Colour
    faint: Colour  # secondary text
    accent: Colour
    on_accent: Colour  # text on the accent, and on any tile colour
    keyword: Colour
    floor: Colour
    wall: Colour  # the outline, and all of a wall that is too small for one
    wall_inside: Colour
    thread: Colour
    path: Colour
    dead: Colour
    explored: Colour  # also dead ends, where tiles are too small for a cross
    guide: Colour  # the shortest path
    runner: Colour


ARCADE = Theme(
    name="arcade",
    ground=(7, 7, 18),
    panel=(16, 17, 37),
    edge=(54, 58, 112),
    raised=(35, 38, 80),
    text=(238, 240, 255),
    faint=(158, 165, 210),
    accent=(84, 220, 255),
    on_accent=(7, 7, 18),
    keyword=(214, 156, 255),
    floor=(4, 4, 12),
    wall=(62, 112, 255),
    wall_inside=(13, 20, 66),
    thread=(255, 190, 52),
    path=(72, 248, 160),
    dead=(255, 110, 146),
    explored=(168, 62, 112),
    guide=(255, 255, 255),
    runner=(255, 226, 84),
)

PROJECTOR = Theme(
    name="projector",
    ground=(228, 231, 238),
    panel=(255, 255, 255),
    edge=(122, 130, 156),
    raised=(232, 237, 250),
    text=(12, 14, 30),
    faint=(72, 78, 104),
    accent=(0, 76, 190),
    on_accent=(255, 255, 255),
    keyword=(120, 20, 160),
    floor=(255, 255, 255),
    wall=(22, 34, 92),
    wall_inside=(168, 184, 232),
    thread=(168, 72, 0),
    path=(0, 112, 60),
    dead=(190, 14, 66),
    explored=(200, 112, 150),
    guide=(120, 20, 160),
    runner=(255, 200, 30),
)

THEMES = {theme.name: theme for theme in (ARCADE, PROJECTOR)}


def blend(one: Colour, other: Colour, share: float) -> Colour:
    """Mix two colours. A `share` of 0 gives `one`, 1 gives `other`, and 0.5 is halfway."""
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(one, other, strict=True))
    return red, green, blue
