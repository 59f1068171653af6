"""Draws over the maze the path that a student's program gave as its answer, with errors in red."""

import math
from itertools import pairwise

import pygame
from pygame import Vector2

from game.replay.trace import GivenPath
from game.window.board.camera import Camera
from game.window.ui.theme import Colour, blend
from game.window.ui.widgets import Ui

_SMALLEST_BEAD = 9  # pixels of a tile


def draw_given_path(ui: Ui, camera: Camera, path: GivenPath) -> None:
    """Draw the path green as far as it is right, and then red. A jump is a dotted line."""
    theme, cells, width = ui.theme, path.cells, max(2, round(0.18 * camera.tile))
    right = len(cells) if path.first_wrong is None else path.first_wrong
    for number, (one, other) in enumerate(pairwise(cells), 1):
        ink = theme.path if number < right else theme.dead
        start, end = Vector2(camera.centre_of(*one)), Vector2(camera.centre_of(*other))
        if math.dist(one, other) <= (1.5 if number < right else 1):  # a right one may go diagonally
            pygame.draw.line(ui.surface, blend(theme.floor, ink, 0.18), start, end, 2 * width)
            pygame.draw.line(ui.surface, ink, start, end, width)
        else:
            _draw_dots(ui, start, end, width, theme.dead)
    if camera.tile >= _SMALLEST_BEAD:
        for number, cell in enumerate(cells):
            at = camera.centre_of(*cell)
            pygame.draw.circle(ui.surface, theme.path if number < right else theme.dead, at, width)
            pygame.draw.circle(ui.surface, theme.floor, at, 0.45 * width)


def _draw_dots(ui: Ui, start: Vector2, end: Vector2, width: int, ink: Colour) -> None:
    count = max(1, min(int(start.distance_to(end) / width / 1.6), 200))
    for number in range(count + 1):
        pygame.draw.circle(ui.surface, ink, start.lerp(end, number / count), max(1, 0.4 * width))
