"""Draws walls that lie between cells, as glowing lines."""

import pygame
from pygame import Surface, Vector2

from game.replay.ground import ThinWalls
from game.window.board.camera import Camera
from game.window.ui.theme import Theme

_SMALLEST_TILE = 3  # pixels; on smaller ones the lines would cover the floor
_WIDTH = 0.08  # of a tile


def picture_of_thin_walls(camera: Camera, walls: ThinWalls, theme: Theme) -> Surface | None:
    """Draw the walls in view, and one round the whole maze. Return None if tiles are too small."""
    if camera.tile < _SMALLEST_TILE:
        return None
    surface = Surface(camera.view.size, pygame.SRCALPHA)
    rows, cols = camera.visible(margin=1)
    cells = [(row, col) for row in rows for col in cols]
    outline = [(0, 0), (0, camera.cols), (camera.rows, camera.cols), (camera.rows, 0)]
    lines = list(zip(outline, outline[1:] + outline[:1], strict=True))
    lines += [((r, c + 1), (r + 1, c + 1)) for r, c in cells if (r, c) in walls.east]
    lines += [((r + 1, c), (r + 1, c + 1)) for r, c in cells if (r, c) in walls.south]
    width = max(1, round(_WIDTH * camera.tile))
    glow = [(theme.wall_inside, 2 * width)] * (width > 1)
    for colour, thickness in *glow, (theme.wall, width):
        for ends in lines:
            one, other = (Vector2(camera.corner_of(*end)) - camera.view.topleft for end in ends)
            bar = pygame.Rect(one, other - one)
            bar.normalize()
            pygame.draw.rect(surface, colour, bar.inflate(thickness, thickness), 0, thickness // 2)
    return surface
