"""Draws the grid lines, outlines and labels that a chapter of the course puts over the maze."""

from pygame import BLEND_RGB_ADD, BLEND_RGB_SUB, Rect

from game.maze.model import Cell
from game.replay import events as ev
from game.replay.playhead import Playhead
from game.window.board.camera import Camera
from game.window.board.contents import contents_at
from game.window.ui.theme import Colour
from game.window.ui.widgets import Ui

_GRID_SHADE = 30, 30, 30
_OFF_CENTRE = 0.37  # cells; so far above or below the middle, a tag is clear of the runner's face


def draw_grid(ui: Ui, camera: Camera) -> None:
    """Draw lines between the cells, so that a beginner sees that walls are cells too."""
    (rows, cols), width = camera.visible(), ui.pixels(1)
    maze = camera.rect_of(rows, cols)
    lines = [Rect(maze.left, camera.corner_of(row, 0)[1], maze.width, width) for row in rows[1:]]
    lines += [Rect(camera.corner_of(0, col)[0], maze.top, width, maze.height) for col in cols[1:]]
    shade = BLEND_RGB_ADD if ui.theme.floor < ui.theme.text else BLEND_RGB_SUB
    for line in lines:
        ui.surface.fill(_GRID_SHADE, line.clip(camera.view), shade)


def draw_outline(ui: Ui, camera: Camera, cell: Cell, ink: Colour) -> None:
    with ui.clipped(camera.view):
        ui.box(_tile(ui, camera, cell), ink, 6, outline=4)


def draw_tags(ui: Ui, camera: Camera, playhead: Playhead, named: list[Cell], marks: bool) -> None:
    """Label the `named` cells, and show the answer of the call that has just returned."""
    tags = {cell: (str(cell), ui.theme.accent) for cell in named}
    if playhead.answer:
        tally = playhead.state.tally
        cell = playhead.trace.lattice.cell(tally.focus)
        is_true = tally.subject == ev.Answer.TRUE
        tags[cell] = playhead.answer, ui.theme.path if is_true else ui.theme.dead
    runner = contents_at(playhead).runner
    for cell, (words, ink) in tags.items():
        tile, side = _tile(ui, camera, cell), -1 if runner and runner.row > cell[0] else 1
        size = max(11, min(tile.width // 6, 20))
        tag = Rect(0, 0, len(words) * ui.advance(size) + 10, size + 8)
        tag.center = tile.centerx, round(tile.centery + side * _OFF_CENTRE * tile.height)
        if marks and side < 0:  # they are in the top right corner
            tag.right = tile.centerx + tile.width // 6
        tag.clamp_ip(Rect([length / ui.scale for length in camera.view]))  # it may be off the grid
        ui.box(tag, ink, 6)
        ui.text(words, tag.center, size, ui.theme.on_accent, "center")


def _tile(ui: Ui, camera: Camera, cell: Cell) -> Rect:
    (left, top), side = camera.corner_of(*cell), camera.tile / ui.scale
    return Rect(left / ui.scale, top / ui.scale, side, side)
