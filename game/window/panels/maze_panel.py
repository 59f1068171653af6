"""The panel that shows the maze, with its title, row and column numbers, buttons and legend."""

from pygame import Rect

from game.maze.model import Cell
from game.replay.algorithm import ENDS, Legend
from game.replay.playhead import Playhead
from game.window.board import ruler
from game.window.board.board import Board, BoardCommands
from game.window.board.contents import BoardContents, contents_at
from game.window.panels.frame import TITLE_HEIGHT, draw_frame
from game.window.panels.panel import LEGEND, MARKS, MAZE, Panel, PanelOptions, Slot
from game.window.ui.canvas import cut
from game.window.ui.commands import Command
from game.window.ui.widgets import Ui

SHORTEST: Legend = (("diamond", "shortest"),)
_BOARD_LEGEND: Legend = ("given", "at the start"), ("written", "written"), ("erased", "taken back")

_LEGEND_HEIGHT, _LEAST_WIDTH = 20, 400


class MazePanel(Panel):
    """The panel that shows the maze that is being searched, with zoom buttons and a legend."""

    name = MAZE

    def __init__(self, board: Board) -> None:
        self._board = board

    def slot(self, playhead: Playhead, options: PanelOptions) -> Slot | None:
        return Slot.MAIN if playhead.trace.ground else None

    def light(self, ui: Ui, playhead: Playhead, options: PanelOptions) -> None:
        options.lit_cell = self._board.hovered(ui) or options.lit_cell

    def draw(self, ui: Ui, rect: Rect, playhead: Playhead, options: PanelOptions) -> None:
        contents = contents_at(playhead, options.phase)._replace(guide=options.guide)
        if MARKS in options.shown:
            contents = contents._replace(written=playhead.marks)
        legend = _BOARD_LEGEND if contents.values else playhead.trace.algorithm.legend
        legend *= LEGEND in options.shown
        legend += SHORTEST * bool(options.guide)
        icons = list(options.buttons.get(MAZE, {}).items())
        draw_maze_panel(
            ui, rect, self._board, contents, options.title, legend, options.lit_cell, icons
        )


def draw_maze_panel(
    ui: Ui,
    rect: Rect,
    board: Board,
    contents: BoardContents,
    title: str,
    legend: Legend,
    lit: Cell | None = None,
    buttons: list[tuple[str, Command]] | None = None,
) -> None:
    bar, inside = draw_frame(ui, rect)
    footer, lattice = cut(inside, "bottom", _LEGEND_HEIGHT, 0), contents.lattice
    cut(inside, "top", ruler.HEIGHT, 0)
    cut(inside, "left", ruler.width_for(lattice.rows), 0)
    board.draw(ui, inside, contents, lit)
    hovered, runner = board.hovered(ui), contents.runner
    here = (round(runner.row), round(runner.col)) if runner else contents.in_hand
    ruler.draw_rulers(ui, board.camera, {here: ui.theme.thread, lit or hovered: ui.theme.accent})

    icons = list(buttons or []) if ui.mouse else []
    commands = BoardCommands(board)
    if board.camera.zoom and ui.mouse:
        icons += [("zoom in", commands.zoom_in), ("zoom out", commands.zoom_out)]
        icons += [("fit", commands.fit), *[("follow", commands.follow)] * bool(runner)]
    elif ui.pointer_in(ui.on_screen(rect)):
        icons += [("zoom in", commands.zoom_in)]
    for icon, command in icons:
        ui.icon_button(cut(bar, "right", TITLE_HEIGHT, 3).move(4, 1), command, icon)
    note = str(hovered or f"{lattice.rows}×{lattice.cols}")
    cut(bar, "right", int(ui.text(note, bar.midright, 12, ui.theme.faint, "midright")))
    ui.text(title, bar.midleft, 13, width=bar.width)
    _draw_legend(ui, footer, legend)


def width_for(height: int, rows: int, cols: int) -> int:
    """Return the panel width at which a maze of `rows` by `cols` just fills the panel's height."""
    around = TITLE_HEIGHT + ruler.HEIGHT + _LEGEND_HEIGHT
    return max(_LEAST_WIDTH, (height - around) * cols // rows + ruler.width_for(rows) + 4)


def _draw_legend(ui: Ui, rect: Rect, legend: Legend) -> None:
    widths = [24 + len(words) * ui.advance(12) for _, words in legend]
    while sum(widths) > rect.width:  # the two ends explain themselves best, so they go first
        legend, widths = legend[1:], widths[1:]
    gap = min(18, (rect.width - sum(widths)) / max(1, len(legend)))
    left = rect.centerx - (sum(widths) + gap * (len(legend) - 1)) / 2
    swatches = {"given": ui.theme.wall, "written": ui.theme.thread, "erased": ui.theme.dead}
    for (sprite, words), width in zip(legend, widths, strict=True):
        if sprite == "thread":
            ui.box(Rect(left + 2, rect.centery - 2, 15, 4), ui.theme.thread, 2)
        elif swatch := swatches.get(sprite):
            ui.box(Rect(left + 3, rect.centery - 6, 12, 12), swatch, 3)
        else:
            ui.piece(sprite, (left + 10, rect.centery), 18 if sprite in dict(ENDS) else 26)
        ui.text(words, (left + 21, rect.centery), 12, ui.theme.faint)
        left += width + gap
