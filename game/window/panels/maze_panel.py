"""The frame around a board: its title, its zoom buttons and its legend."""

from pygame import Rect

from game.maze.model import Cell
from game.replay.algorithm import ENDS, Legend
from game.window.board.board import Board, BoardCommands
from game.window.board.contents import BoardContents
from game.window.ui.canvas import cut
from game.window.ui.commands import Command
from game.window.ui.widgets import Ui

SHORTEST: Legend = (("diamond", "shortest"),)

TITLE_HEIGHT = 26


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
    ui.panel(rect)
    inside = rect.inflate(-10, -8)
    bar, footer = cut(inside, "top", TITLE_HEIGHT, 2), cut(inside, "bottom", 20, 0)
    board.draw(ui, inside, contents, lit)
    if ui.mouse:
        commands = BoardCommands(board)
        icons = [("zoom in", commands.zoom_in)]
        if board.camera.zoom:
            icons += [("zoom out", commands.zoom_out), ("fit", commands.fit)]
            icons += [("follow", commands.follow)] * bool(contents.runner)
        for icon, command in icons + (buttons or []):
            ui.icon_button(cut(bar, "right", TITLE_HEIGHT, 3), command, icon)
    size = f"{contents.lattice.rows}×{contents.lattice.cols}"
    note = str(board.hovered(ui) or size)
    bar.width -= 8 + int(
        ui.text(note, (bar.right - 4, bar.centery), 12, ui.theme.faint, "midright")
    )
    ui.text(title, (bar.left + 4, bar.centery), 13, width=bar.width - 8)
    _draw_legend(ui, footer, legend)


def _draw_legend(ui: Ui, rect: Rect, legend: Legend) -> None:
    widths = [24 + len(words) * ui.advance(12) for _, words in legend]
    while sum(widths) > rect.width:  # the two ends explain themselves best, so they go first
        legend, widths = legend[1:], widths[1:]
    gap = min(18, (rect.width - sum(widths)) / max(1, len(legend)))
    left = rect.centerx - (sum(widths) + gap * (len(legend) - 1)) / 2
    for (sprite, words), width in zip(legend, widths, strict=True):
        if sprite == "thread":
            ui.box(Rect(left + 2, rect.centery - 2, 15, 4), ui.theme.thread, 2)
        else:
            ui.piece(sprite, (left + 10, rect.centery), 18 if sprite in dict(ENDS) else 26)
        ui.text(words, (left + 21, rect.centery), 12, ui.theme.faint)
        left += width + gap
