"""Draws a stage of the game: the foggy maze, the player and their path, the bug and the stack."""

import math
from functools import cache
from itertools import pairwise, product

import pygame
from pygame import Rect, Surface, Vector2

from game.maze.directions import direction, step
from game.maze.model import Cell
from game.window.arcade.game import STUN, Game, Happening, HappeningKind, Phase
from game.window.board.camera import Camera
from game.window.scenes.parts.fanfare import draw_headline
from game.window.scenes.parts.play.dashboard import TOWER_WIDTH, draw_tower
from game.window.ui import sprites
from game.window.ui.canvas import cut
from game.window.ui.theme import Colour, Theme, blend
from game.window.ui.widgets import Ui

_BURST_SECONDS, _SPARKS = 0.9, 12
_BURSTS = HappeningKind.GEM, HappeningKind.CRASH, HappeningKind.CLEAR
_FOG_SPEED = 5  # how fast it thins and thickens
_HAZE = 0.35  # the fog's thickness where the runner has been but is not now


@cache
def _walls_theme(theme: Theme, look: str) -> Theme:
    """Return a copy of the theme whose name selects the wall sprites for the style `look`."""
    return theme._replace(name=f"{theme.name}-{look}")


def _fog_colour(theme: Theme) -> Colour:
    return blend(theme.panel, theme.edge, 0.25)


class Field:
    def __init__(self, game: Game) -> None:
        self._game, self.camera, maze = game, Camera(), game.stage.maze
        self._bursts: list[tuple[Happening, float]] = []  # each with the time when it began
        self._age = 0.0
        self._fog = dict.fromkeys(product(range(maze.rows), range(maze.cols)), 1.0)

    def update(self, seconds: float) -> list[Happening]:
        """Advance the game's animations by `seconds`. Return the game's events since last time."""
        happenings = self._game.take_happenings()
        self._age += seconds
        self._bursts = [each for each in self._bursts if self._age - each[1] < _BURST_SECONDS]
        self._bursts += [(each, self._age) for each in happenings if each.kind in _BURSTS]
        for cell, thickness in self._fog.items():
            self._fog[cell] += (self._fog_due(cell) - thickness) * min(1, _FOG_SPEED * seconds)
        return happenings

    def draw(self, ui: Ui, rect: Rect) -> None:
        game, maze, theme = self._game, self._game.stage.maze, ui.theme
        draw_tower(ui, cut(rect, "right", TOWER_WIDTH, 10), game)
        self.camera.aim(ui.on_screen(rect), maze.rows, maze.cols, ui.scale)
        board = self.camera.rect_of(range(maze.rows), range(maze.cols))
        ui.box(rect, _fog_colour(theme), 8)
        with ui.clipped(board):
            self._draw_maze(ui)
            self._draw_fog(ui, board)
        self._draw_thread(ui)
        for gem in game.stage.gems - game.walk.entered:
            self._draw_piece(ui, "gem", self._centre(gem))
        self._draw_piece(ui, "start", self._centre(maze.start))
        self._draw_piece(ui, "finish", self._centre(maze.finish))
        self._draw_ways(ui)
        self._draw_runner(ui)
        if game.bug_depth > -1 and game.phase is not Phase.CLEARED:
            self._draw_bug(ui)
        with ui.clipped(self.camera.view):
            for happening, began in self._bursts:
                self._draw_burst(ui, happening, (self._age - began) / _BURST_SECONDS)
        edge = theme.path if game.phase is Phase.CLEARED else theme.dead if game.crash else None
        ui.box(rect, edge or theme.edge, 8, outline=3 if edge else 1)

    @property
    def _tile(self) -> float:
        return self.camera.tile / self.camera.unit

    def _centre(self, cell: Cell) -> Vector2:
        return Vector2(self.camera.centre_of(*cell)) / self.camera.unit

    def _draw_piece(self, ui: Ui, name: str, at: Vector2, size: float = 1) -> None:
        sprite = sprites.piece(name, ui.pixels(size * self._tile), ui.theme)
        ui.surface.blit(sprite, sprite.get_rect(center=at * ui.scale))

    def _draw_maze(self, ui: Ui) -> None:
        stage, walk = self._game.stage, self._game.walk
        maze, tile = stage.maze, int(self.camera.tile)
        frames = sprites.walls(tile, _walls_theme(ui.theme, stage.twist.look))
        # A frame lies on the corner where four cells meet, and has a bit for each wall among them.
        for row, col in product(range(maze.rows + 1), range(maze.cols + 1)):
            around = product((row - 1, row), (col - 1, col))
            walls = (maze.is_inside(cell) and maze.is_wall(cell) for cell in around)
            frame = frames[sum(is_wall << bit for bit, is_wall in enumerate(walls))]
            ui.surface.blit(frame, frame.get_rect(center=self.camera.corner_of(row, col)))
        for cell in self._fog.keys() - walk.entered:
            if not maze.is_wall(cell):
                self._draw_piece(ui, "pellet", self._centre(cell))
        for cell in walk.dead_ends.difference(walk.thread):
            self._draw_piece(ui, "cross", self._centre(cell))

    def _fog_due(self, cell: Cell) -> float:
        game = self._game
        if game.phase in (Phase.CLEARED, Phase.OVER):
            return 0
        if cell not in game.walk.seen:
            return 1
        return _HAZE * (math.dist(cell, game.walk.here) > game.stage.twist.sight)

    def _draw_fog(self, ui: Ui, board: Rect) -> None:
        """Draw the fog over the maze.

        The fog is an image with one pixel for each cell, and stretching it softens its edges.
        """
        maze, colour = self._game.stage.maze, _fog_colour(ui.theme)
        fog = Surface((maze.cols, maze.rows), pygame.SRCALPHA)
        for (row, col), thickness in self._fog.items():
            fog.set_at((col, row), (*colour, round(255 * thickness)))
        doubled = pygame.transform.scale_by(fog, 2)
        ui.surface.blit(pygame.transform.smoothscale(doubled, board.size), board)

    def _runner_at(self) -> Vector2:
        walk = self._game.walk
        return self._centre(walk.came_from).lerp(self._centre(walk.here), self._game.glide)

    def _draw_thread(self, ui: Ui) -> None:
        game, thread = self._game, self._game.walk.thread
        behind = thread if game.walk.is_returning else thread[:-1]
        points = [*map(self._centre, behind), self._runner_at()]
        for width, strength in (0.33, 0.18), (0.17, 1):  # its glow, and then itself
            size = round(width * self._tile)
            for frame, (one, other) in enumerate(pairwise(points)):
                ink = ui.theme.path if game.has_returned_true(frame) else ui.theme.thread
                ends = [Rect(at - (size / 2, size / 2), (size, size)) for at in (one, other)]
                ui.box(ends[0].union(ends[1]), blend(ui.theme.floor, ink, strength), size // 2)

    def _draw_ways(self, ui: Ui) -> None:
        """Draw an arrow in each direction that is worth trying, while the runner stands still."""
        game, walk = self._game, self._game.walk
        if game.is_running or game.phase not in (Phase.READY, Phase.PLAYING):
            return
        for letter in walk.open_ways() or walk.way_back or "":
            at, radius = self._centre(step(walk.here, letter)), 0.26 * self._tile
            pygame.draw.circle(ui.surface, ui.theme.accent, at * ui.scale, ui.pixels(radius))
            ui.icon(letter, (at.x, at.y), 1.4 * radius, ui.theme.on_accent)

    def _draw_runner(self, ui: Ui) -> None:
        game, walk, at = self._game, self._game.walk, self._runner_at()
        mood = "glad" if game.phase is Phase.CLEARED else "glum" if walk.is_returning else "keen"
        if game.phase in (Phase.CRASHED, Phase.OVER):
            mood = "ouch"
            at.x += 0.12 * self._tile * math.sin(50 * self._age) * max(0, STUN - game.since_move)
        facing = direction(walk.came_from, walk.here) or "S"
        self._draw_piece(ui, f"{mood} {facing}", at)

    def _draw_bug(self, ui: Ui) -> None:
        """Draw the bug, the enemy that comes out of the start and chases the player's path."""
        depth, thread = self._game.bug_depth, self._game.walk.thread
        behind, share = divmod(max(0, depth), 1)
        ends = [self._centre(thread[min(int(behind) + ahead, len(thread) - 1)]) for ahead in (0, 1)]
        at = ends[0].lerp(ends[1], share)
        self._draw_piece(ui, f"bug {int(self._age * 7) % 2}", at, min(1, 1 + depth))

    def _draw_burst(self, ui: Ui, happening: Happening, share: float) -> None:
        """Draw flying sparks and any points won. `share` runs from 0 to 1 as they fade."""
        centre = self._centre(happening.cell)
        ink = ui.theme.path if happening.points else ui.theme.dead
        reach = Vector2(self._tile * (0.3 + math.sqrt(share)), 0)
        for spark in range(_SPARKS):
            at = (centre + reach.rotate(360 * spark / _SPARKS)) * ui.scale
            pygame.draw.circle(ui.surface, ink, at, ui.pixels(0.08 * self._tile * (1 - share)))
        if happening.points:
            above = centre.x, centre.y - self._tile * (0.7 + 0.3 * share)
            draw_headline(ui, f"+{happening.points}", above, 3, ui.theme.text)
