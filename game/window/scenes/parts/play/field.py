"""The maze as the game shows it: with the bug, the hints, and points where they were won."""

import math
from dataclasses import dataclass, replace
from itertools import product

import pygame
from pygame import Rect, Vector2

from game.maze.directions import step
from game.maze.model import Cell
from game.window.arcade.game import BEAT, STUN, Game, Happening, HappeningKind, Phase
from game.window.arcade.walk import Way
from game.window.board.contents import BoardContents, contents_at
from game.window.board.view import View
from game.window.panels.playback import Playback, speed_to_last
from game.window.scenes.parts.fanfare import LETTER_PITCH
from game.window.ui.theme import Colour, Theme
from game.window.ui.widgets import Ui

_POP_SECONDS, _BURST_SECONDS, _LAP_SECONDS = 0.9, 0.45, 1.5
_SPARKS = 10


@dataclass
class _Pop:
    happening: Happening
    age: float = 0


class Field:
    """It serves one stage."""

    def __init__(self, game: Game) -> None:
        self._game, self._view = game, View(least_piece=18)
        self.camera = self._view.camera
        self._pops: list[_Pop] = []
        self._age = 0.0
        # Once the stage is cleared, True travels back along the thread.
        self._lap = Playback(game.stage.playhead, speed=1)

    def update(self, seconds: float) -> list[Happening]:
        """Answer what has happened in the game since the last time."""
        happenings = self._game.take_happenings()
        self._age += seconds
        for pop in self._pops:
            pop.age += seconds
        self._pops = [pop for pop in self._pops if pop.age < _POP_SECONDS]
        self._pops += [_Pop(each) for each in happenings if each.kind is not HappeningKind.STEP]
        if self._game.phase is Phase.CLEARED and not (self._lap.playing or self._lap.at_end):
            self._lap.speed = speed_to_last(self._game.walk.depth, _LAP_SECONDS)
            self._lap.play()
        self._lap.update(seconds)
        return happenings

    def draw(self, ui: Ui, rect: Rect) -> None:
        game, maze = self._game, self._game.stage.maze
        self.camera.aim(ui.on_screen(rect), maze.rows, maze.cols, ui.scale)
        with ui.clipped(self.camera.view):
            self._view.draw(ui, self._contents())
            for pop in self._pops:
                self._draw_pop(ui, pop)
            if game.phase is not Phase.CLEARED and game.bug.depth > -1:
                self._draw_bug(ui)
            if game.shows_ways:
                self._draw_ranks(ui)
            if game.phase is Phase.COUNTDOWN:
                self._draw_count(ui)
        ui.box(rect.inflate(4, 4), self._frame_colour(ui.theme), 8, outline=3)

    @property
    def _tile(self) -> float:
        return self.camera.tile / self.camera.unit

    def _centre(self, row: float, col: float) -> Vector2:
        return Vector2(self.camera.centre_of(row, col)) / self.camera.unit

    def _frame_colour(self, theme: Theme) -> Colour:
        if self._game.phase is Phase.CLEARED:
            return theme.path
        return theme.dead if self._game.setback else theme.edge

    def _contents(self) -> BoardContents:
        game = self._game
        phase = self._lap.phase if game.phase is Phase.CLEARED else game.glide
        contents = contents_at(game.stage.playhead, phase)
        if contents.runner and game.setback:
            shake = 0.12 * math.sin(50 * self._age) * game.stunned_for / STUN
            runner = replace(contents.runner, col=contents.runner.col + shake, sprite="ouch S")
            return replace(contents, runner=runner)
        return contents

    def _draw_bug(self, ui: Ui) -> None:
        bug, thread = self._game.bug, self._game.walk.thread
        row, col = thread[0]
        if bug.depth < 0:  # it comes in from the left, where the start is
            at = self._centre(row, col + bug.depth)
        else:
            behind, share = divmod(bug.depth, 1)
            ends = [thread[min(int(behind) + ahead, len(thread) - 1)] for ahead in (0, 1)]
            at = self._centre(*ends[0]).lerp(self._centre(*ends[1]), share)
        stride = 0 if bug.asleep_for else int(self._age * 7) % 2
        ui.piece(f"{'scared' if bug.is_scared else 'bug'} {stride}", (at.x, at.y), self._tile)

    def _draw_ranks(self, ui: Ui) -> None:
        """Each open way wears its place in the order, so the lowest number is the right one."""
        walk, theme = self._game.walk, ui.theme
        for rank, letter in enumerate(walk.stage.order, 1):
            way = walk.way(letter)
            if way is Way.OPEN or (way is Way.BACK and walk.next_move.goes_back):
                at, radius = self._centre(*step(walk.here, letter)), 0.3 * self._tile
                pygame.draw.circle(ui.surface, theme.accent, at * ui.scale, ui.pixels(radius))
                if way is Way.OPEN:
                    ui.lettering(str(rank), (at.x, at.y), radius / 6, theme.on_accent, "center")
                else:
                    ui.icon(letter, (at.x, at.y), 1.4 * radius, theme.on_accent)

    def _draw_count(self, ui: Ui) -> None:
        """Beside the runner, where the player's eyes should be."""
        game, theme = self._game, ui.theme
        left = game.countdown / BEAT - (game.count - 1)  # of this beat
        self._draw_ring(ui, game.walk.here, self._tile * (0.5 + 0.4 * left), theme.thread)
        at, radius = self._centre(*self._wall_beside(game.walk.here)), 0.48 * self._tile
        pygame.draw.circle(ui.surface, theme.thread, at * ui.scale, ui.pixels(radius))
        ui.lettering(str(game.count), (at.x, at.y), radius / 5.5, theme.on_accent, "center")

    def _draw_ring(self, ui: Ui, cell: Cell, reach: float, ink: Colour) -> None:
        at = self._centre(*cell) * ui.scale
        pygame.draw.circle(ui.surface, ink, at, ui.pixels(reach), ui.pixels(3))

    def _draw_pop(self, ui: Ui, pop: _Pop) -> None:
        happening, theme = pop.happening, ui.theme
        if happening.kind is HappeningKind.BUMP:
            if pop.age < _BURST_SECONDS / 3:
                self._draw_ring(ui, happening.cell, 0.5 * self._tile, theme.faint)
            return
        inks = {
            HappeningKind.DECISION: theme.text,
            HappeningKind.SQUASH: theme.accent,
            HappeningKind.CLEAR: theme.path,
        }
        ink = inks.get(happening.kind, theme.thread) if happening.points else theme.dead
        if pop.age < _BURST_SECONDS:
            self._draw_burst(ui, happening.cell, pop.age / _BURST_SECONDS, ink)
        if happening.points:
            words = f"+{happening.points}"
            self._draw_label(ui, happening.cell, words, ink, rise=pop.age / _POP_SECONDS)

    def _draw_label(self, ui: Ui, cell: Cell, words: str, ink: Colour, rise: float) -> None:
        dot = max(2, min(3, int(self._tile / 20)))
        label = Rect(0, 0, len(words) * LETTER_PITCH * dot + 6, 7 * dot + 6)
        at = self._centre(*self._wall_beside(cell))
        label.center = round(at.x), round(at.y + 0.2 * self._tile * (0.5 - rise))
        label.clamp_ip(ui.area.inflate(-24, 0))
        ui.box(label, ui.theme.floor, 6)
        ui.lettering(words, label.center, dot, ink, "center")

    def _draw_burst(self, ui: Ui, cell: Cell, share: float, ink: Colour) -> None:
        reach = self._tile * (0.3 + 0.6 * math.sqrt(share))
        for spark in range(_SPARKS):
            at = self._centre(*cell) + Vector2(reach, 0).rotate(360 * spark / _SPARKS)
            radius = ui.pixels(0.07 * self._tile * (1 - share))
            pygame.draw.circle(ui.surface, ink, at * ui.scale, radius)

    def _wall_beside(self, cell: Cell) -> Cell:
        """Words go on a wall, and a wide one if there is one, so that they hide no way."""
        maze = self._game.stage.maze
        around = ((cell[0] + down, cell[1] + right) for down, right in product((-1, 1), (0, 1, -1)))

        def room(wall: Cell) -> tuple[bool, int]:
            flanks = sum(maze.is_wall(step(wall, letter)) for letter in "EW")
            return maze.is_inside(wall) and maze.is_wall(wall), flanks

        return max(around, key=room)
