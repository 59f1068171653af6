"""The views of one moment, side by side. The exporter draws this too."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace

from pygame import Rect

from game.replay.algorithm import Holds
from game.replay.playhead import Playhead
from game.window.board.board import Board
from game.window.board.contents import contents_at
from game.window.panels import frame, maze_panel
from game.window.panels.code.panel import USUAL_WIDTH, CodePanel, line_to_show
from game.window.panels.output_panel import OutputPanel
from game.window.panels.stack.panel import StackPanel
from game.window.panels.stack.rows import cell_at
from game.window.panels.tree.panel import TreePanel
from game.window.ui.canvas import GAP, cut
from game.window.ui.commands import Command
from game.window.ui.theme import Colour
from game.window.ui.widgets import Ui

_LEAST_STACK, _USUAL_STACK = 165, 240  # high enough for five calls, and for eight
_STACK_WIDTH = 480
_LEAST_BOARD = 260


@dataclass(frozen=True)
class Aside:
    """A panel of the scene's own, under the board. It draws its own frame."""

    height: Callable[[int], int]  # that it needs at a width
    draw: Callable[[Ui, Rect], None]


@dataclass
class PanelOptions:
    """What to show besides the moment itself."""

    title: str
    code: bool = True
    stack: bool = True
    phase: float = 1
    guide: bytearray | None = None
    blamed_line: int = 0
    blamed_ink: Colour | None = None  # None: that of a dead end
    variables: bool = True
    marks: bool = False
    legend: bool = True
    tree: bool = False  # in place of the stack
    zoom: float = 1  # of the panels' text
    aside: Aside | None = None
    on_line: Callable[[int], object] | None = None  # takes the listing's number for it
    on_call: Callable[[int], object] | None = None  # takes its depth, from 0
    on_node: Callable[[int], object] = lambda moment: None  # of the tree
    swap_tree: Command | None = None
    maze_buttons: list[tuple[str, Command]] = field(default_factory=list)  # by icon
    code_buttons: frame.Buttons = field(default_factory=dict)
    stack_buttons: frame.Buttons = field(default_factory=dict)


class Panels:
    def __init__(self) -> None:
        self.board = Board()
        self._code, self._stack, self._output = CodePanel(), StackPanel(), OutputPanel()
        self._tree = TreePanel()
        self._beside_board = frame.Divider("divider beside the maze", "right")
        self._under_code = frame.Divider("divider under the code", "top")
        self._over_output = frame.Divider("divider over the output", "bottom")

    def update(self, playhead: Playhead, tree: bool) -> bool:
        """Answer whether there is anything new to draw."""
        shows_tree = not playhead.trace.ground or (tree and has_tree(playhead))
        return shows_tree and self._tree.update(playhead)

    def draw(self, ui: Ui, area: Rect, playhead: Playhead, options: PanelOptions) -> None:
        area, trace = area.copy(), playhead.trace
        has_code = options.code and trace.algorithm.listing is not None
        self._stack.hovered = self._tree.hovered = None
        if has_code or options.stack:
            side = self._beside_board.cut(ui, area, _side_width(area, playhead, options))
            if has_code:
                self._draw_code(ui, side, playhead, options)
            if options.stack:
                self._draw_calls(ui, side, playhead, options)
        if aside := options.aside:
            aside.draw(ui, cut(area, "bottom", min(aside.height(area.width), area.height * 3 // 5)))
        if trace.detail.printed and area.height >= _LEAST_BOARD:
            height = self._output.usual_height(playhead, options.zoom)
            rect = self._over_output.cut(ui, area, height)
            self._output.draw(ui, rect, playhead, options.zoom)
        if trace.ground:
            self._draw_board(ui, area, playhead, options)
        else:
            bar, inside = frame.draw_frame(ui, area)
            frame.draw_title(ui, bar, "call tree")
            ui.text(options.title, bar.midleft, 13, width=bar.width)
            self._tree.draw(
                ui, inside, playhead, None, options.on_node, options.phase, options.zoom
            )

    def _draw_code(self, ui: Ui, side: Rect, playhead: Playhead, options: PanelOptions) -> None:
        """What it leaves of `side` is for the stack."""
        listing, lit = playhead.trace.algorithm.listing, self._lit_line(ui, playhead, options)
        assert listing
        line = line_to_show(playhead, lit)
        height = self._code.lay_out(ui, side.width, options.zoom, listing, line)
        # Our listing is just the function. A student's file has more, which can scroll away.
        least = _USUAL_STACK if playhead.trace.algorithm.is_students else _LEAST_STACK
        if height > side.height - least * options.zoom:
            height = max(side.height * 11 // 20, side.height - int(_USUAL_STACK * options.zoom))
        rect = self._under_code.cut(ui, side, height) if options.stack else side
        self._code.draw(ui, rect, playhead, lit, options.code_buttons, options.on_line)

    def _lit_line(
        self, ui: Ui, playhead: Playhead, options: PanelOptions
    ) -> tuple[int, Colour] | None:
        """A call that is clicked shows where it waits, until the run moves on."""
        depth = self._stack.selected(playhead) if self._stack.selected_at == playhead.step else None
        if depth is not None and depth < playhead.live_calls - 1:
            waiting = playhead.call_at(depth)
            return (waiting.line, ui.theme.accent) if waiting else None
        if options.blamed_line:
            return options.blamed_line, options.blamed_ink or ui.theme.dead
        return (playhead.line, ui.theme.thread) if playhead.line else None

    def _draw_calls(self, ui: Ui, rect: Rect, playhead: Playhead, options: PanelOptions) -> None:
        bar, inside = frame.draw_frame(ui, rect)
        algorithm, has_board = playhead.trace.algorithm, bool(playhead.trace.ground)
        can_be_tree, zoom = has_board and has_tree(playhead), options.zoom
        lit = self.board.hovered(ui) if has_board else None
        if can_be_tree and options.tree:
            title, other = "call tree", "Stack"
            self._tree.draw(ui, inside, playhead, lit, options.on_node, options.phase, zoom)
        else:
            title, other = algorithm.holds.value or "variables", "Tree"
            self._stack.draw(ui, inside, playhead, lit, zoom, options.variables, options.on_call)
        frame.draw_title(ui, bar, title)
        if can_be_tree and options.swap_tree:
            ui.quiet_button(cut(bar, "left", 52).inflate(0, -4), options.swap_tree, other)
        frame.draw_buttons(ui, bar, options.stack_buttons)

    def _draw_board(self, ui: Ui, rect: Rect, playhead: Playhead, options: PanelOptions) -> None:
        marks, depth = playhead.marks if options.marks else None, self._stack.selected(playhead)
        maze_panel.draw_maze_panel(
            ui,
            rect,
            self.board,
            replace(contents_at(playhead, options.phase), guide=options.guide, written=marks),
            options.title,
            playhead.trace.algorithm.legend * options.legend
            + maze_panel.SHORTEST * bool(options.guide),
            self._stack.hovered
            or self._tree.hovered
            or (None if depth is None else cell_at(playhead, depth)),
            options.maze_buttons,
        )


def has_tree(playhead: Playhead) -> bool:
    return playhead.trace.algorithm.holds is Holds.CALLS


def _side_width(area: Rect, playhead: Playhead, options: PanelOptions) -> int:
    """Larger text gets more room only from what the maze has no use for."""
    usual, ground = USUAL_WIDTH if options.code else _STACK_WIDTH, playhead.trace.ground
    fair = min(usual, area.width * (49 if options.code else 42) // 100)
    needed = maze_panel.width_for(area.height, ground.rows, ground.cols) if ground else fair
    return min(int(usual * max(1, options.zoom)), max(fair, area.width - needed - GAP))
