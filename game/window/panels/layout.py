"""Three views of one moment: the board, the code and the stack. The exporter draws this too."""

from dataclasses import dataclass, field, replace

from pygame import Rect

from game.replay.playhead import Playhead
from game.window.board.board import Board
from game.window.board.contents import contents_at
from game.window.panels import maze_panel
from game.window.panels.code_panel import CodePanel
from game.window.panels.stack_panel import StackPanel
from game.window.ui.canvas import cut
from game.window.ui.commands import Command
from game.window.ui.widgets import Ui

_LEAST_STACK = 130


@dataclass
class PanelOptions:
    """What to show besides the moment itself."""

    title: str
    code: bool = True
    stack: bool = True
    phase: float = 1
    guide: bytearray | None = None
    blamed_line: int = 0
    maze_buttons: list[tuple[str, Command]] = field(default_factory=list)  # by icon
    stack_buttons: dict[str, Command] = field(default_factory=dict)  # by their words


class Panels:
    def __init__(self) -> None:
        self.board = Board()
        self._code = CodePanel()
        self._stack = StackPanel()

    def draw(self, ui: Ui, area: Rect, playhead: Playhead, options: PanelOptions) -> None:
        area, trace = area.copy(), playhead.trace
        listing = trace.algorithm.listing if options.code else None
        self._stack.hovered = None
        if listing or options.stack:
            share, most = (0.49, 620) if listing else (0.42, 440)
            side = cut(area, "right", min(most, int(area.width * share)))
            if listing:
                height = side.height
                if options.stack:
                    wanted = self._code.wanted_height(ui, side.width, listing)
                    height = min(wanted, int(side.height * 0.68), side.height - _LEAST_STACK)
                self._code.draw(ui, cut(side, "top", height), playhead, options.blamed_line)
            if options.stack:
                self._stack.draw(ui, side, playhead, self.board.hovered(ui), options.stack_buttons)
        maze_panel.draw_maze_panel(
            ui,
            area,
            self.board,
            replace(contents_at(playhead, options.phase), guide=options.guide),
            options.title,
            trace.algorithm.legend + maze_panel.SHORTEST * bool(options.guide),
            self._stack.hovered,
            options.maze_buttons,
        )
