"""Three views of one moment: the board, the code and the stack. The exporter draws this too."""

from dataclasses import dataclass, field

from pygame import Rect

from game.replay.playhead import Playhead
from game.search.algorithms import QUEUE_SEARCHES
from game.window.board.board import Board
from game.window.board.scenery import scenery_at
from game.window.panels import maze_panel
from game.window.panels.code_panel import CodePanel
from game.window.panels.stack_panel import StackPanel
from game.window.theme import Colour
from game.window.ui.canvas import cut
from game.window.ui.commands import Command
from game.window.ui.widgets import Ui

CAPTION_HEIGHT = 50
_LEAST_STACK = 130


@dataclass
class Staging:
    """What to show besides the moment itself."""

    title: str
    code: bool = True
    stack: bool = True
    phase: float = 1
    guide: bytearray | None = None
    blamed_line: int = 0
    maze_buttons: list[tuple[str, Command]] = field(default_factory=list)  # by icon
    stack_buttons: dict[str, Command] = field(default_factory=dict)  # by their words


class Stage:
    def __init__(self) -> None:
        self.board = Board()
        self._code = CodePanel()
        self._stack = StackPanel()

    def draw(self, ui: Ui, area: Rect, playhead: Playhead, staging: Staging) -> None:
        area, trace = area.copy(), playhead.trace
        listing = trace.listing if staging.code else None
        self._stack.hovered = None
        if listing or staging.stack:
            share, most = (0.49, 620) if listing else (0.42, 440)
            side = cut(area, "right", min(most, int(area.width * share)))
            if listing:
                height = side.height
                if staging.stack:
                    wanted = self._code.wanted_height(ui, side.width, listing)
                    height = min(wanted, int(side.height * 0.68), side.height - _LEAST_STACK)
                self._code.draw(ui, cut(side, "top", height), playhead, staging.blamed_line)
            if staging.stack:
                self._stack.draw(ui, side, playhead, self.board.hovered(ui), staging.stack_buttons)
        maze_panel.draw_maze_panel(
            ui,
            area,
            self.board,
            scenery_at(playhead, staging.phase)._replace(guide=staging.guide),
            staging.title,
            legend_for(playhead) + maze_panel.SHORTEST * bool(staging.guide),
            self._stack.hovered,
            staging.maze_buttons,
        )


def legend_for(playhead: Playhead) -> maze_panel.Legend:
    if playhead.trace.builds:
        return maze_panel.ENDS
    return maze_panel.QUEUE if playhead.trace.name in QUEUE_SEARCHES else maze_panel.RECURSION


def draw_caption(
    ui: Ui, rect: Rect, words: str, banner: str = "", ink: Colour | None = None
) -> None:
    """A sentence, after a banner in arcade capitals if there is one."""
    rect = rect.inflate(-12, -4)
    if banner:
        dot = min(3.8, 0.55 * rect.width / (7 * len(banner)))
        cut(rect, "left", int(ui.lettering(banner, rect.midleft, dot, ink or ui.theme.text)), 18)
    ui.paragraph(words, rect, 16 if banner else 24, None if banner else ink)
