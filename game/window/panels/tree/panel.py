"""The panel that shows the call tree. The tree grows with the run, and can be clicked."""

import time
from functools import partial
from itertools import pairwise, product

from pygame import Rect

from game.replay.playhead import Playhead
from game.replay.tree.calls import CallIndex
from game.replay.tree.folding import FoldedTree, Node, NodeKind
from game.replay.tree.node_text import NodeText, in_calls
from game.window.panels import frame
from game.window.panels.panel import STACK, TREE, Panel, PanelOptions, Slot
from game.window.panels.tree.figure import Figure
from game.window.panels.tree.layout import Layout, Metrics, Point
from game.window.ui.canvas import cut
from game.window.ui.mouse import Spot
from game.window.ui.theme import Colour
from game.window.ui.widgets import Ui

_TEXT = 12
_WHOLE_TEXTS = 18, 16, 14, 13, 12, 11  # the sizes at which a whole tree may be shown
_INDEXING_TIME = 0.008  # seconds of a frame
_FEWEST_ABREAST = 4  # with room for fewer, a tree grows sideways
_FEWEST_LEVELS = 3
_FOOTER = 18


class TreePanel(Panel):
    name = TREE

    def __init__(self) -> None:
        self._calls: CallIndex | None = None
        self._words: NodeText | None = None
        self._scroll, self._scrolled_at = 0, 0  # so many levels, at a moment
        # Each with what it was made for.
        self._whole: tuple[object, tuple[NodeText, Layout] | None] = None, None
        self._latest: tuple[object, Layout | None] = None, None
        self._moment = 0
        self._drawn_at: dict[tuple[NodeKind, int], Point] = {}
        self._gliding_from = self._drawn_at

    def slot(self, playhead: Playhead, options: PanelOptions) -> Slot | None:
        """Return where the tree panel goes, or None to hide the panel.

        The tree replaces the maze if there is no maze, or the stack if the user has asked for that.
        """
        if not playhead.trace.ground:
            return Slot.MAIN
        return Slot.BESIDE if {STACK, TREE} <= options.shown and playhead.trace.has_tree else None

    def update(self, playhead: Playhead) -> bool:
        """Add newly recorded calls to the tree. Return whether there is anything new to draw."""
        calls, deadline = self._calls_of(playhead), time.perf_counter() + _INDEXING_TIME
        was_behind = calls.length < playhead.moment
        while calls.length < playhead.length and time.perf_counter() < deadline:
            calls.grow()
        return was_behind

    def draw(self, ui: Ui, rect: Rect, playhead: Playhead, options: PanelOptions) -> None:
        bar, inside = frame.draw_frame(ui, rect)
        frame.draw_title(ui, bar, "call tree")
        if playhead.trace.ground:
            frame.draw_buttons(ui, bar, options.buttons.get(TREE, {}))
        else:
            ui.text(options.title, bar.midleft, 13, width=bar.width)
        self._draw_tree(ui, inside, playhead, options)

    def _draw_tree(self, ui: Ui, rect: Rect, playhead: Playhead, options: PanelOptions) -> None:
        calls, moment, zoom = self._calls_of(playhead), playhead.moment, options.zoom
        if not ui.mouse:  # a picture cannot wait for later frames
            calls.grow_to(playhead.length)
        elif calls.length < moment:
            self.update(playhead)
        if calls.length < moment or calls.newest(moment) < 0:
            note = "Each call will grow a node here."
            if calls.length < moment:
                note = f"Growing the tree: {calls.length / moment:.0%}"
            ui.text(note, rect.center, 13 * zoom, ui.theme.faint, "center", rect.width)
            return
        if not (self._words and self._words.is_fit_for(calls)):
            self._words = NodeText(calls)
        ui.listen(Spot(ui.on_screen(rect), wheel=self._wheel, name="tree"))
        inside = rect.inflate(-12, -4)
        footer = cut(inside, "bottom", int(_FOOTER * zoom), 2)
        words, layout = self._layout(calls, self._words, moment, inside.size, zoom)
        centres = self._glide(layout, inside, moment, options.phase)
        figure = Figure(layout, words, playhead.trace, moment, ui.theme, centres)
        with ui.clipped(ui.on_screen(rect)):
            figure.draw(_CanvasPen(ui))
            note = self._listen(ui, figure, options)
        ink = ui.theme.text if note else ui.theme.faint
        at = footer.left + 2, footer.centery
        columns = int(footer.width / ui.advance(12 * zoom))
        ui.text(note or _key(figure, columns), at, 12 * zoom, ink, width=footer.width)

    def _calls_of(self, playhead: Playhead) -> CallIndex:
        if not self._calls or self._calls.recording is not playhead.recording:
            self._calls, self._words, self._drawn_at = CallIndex(playhead.recording), None, {}
        return self._calls

    def _layout(
        self, calls: CallIndex, words: NodeText, moment: int, size: Point, zoom: float
    ) -> tuple[NodeText, Layout]:
        """Return the labels and the layout of the call tree at this moment.

        A small tree with no maze gets its final layout from the start, so that no node moves.
        """
        key: tuple[object, ...] = words, size, zoom, calls.is_complete
        if self._whole[0] != key:
            is_wanted = calls.is_complete and not words.has_grid
            self._whole = key, _whole_layout(calls, words, size, zoom) if is_wanted else None
        if self._whole[1]:
            return self._whole[1]
        if self._scrolled_at != moment:
            self._scroll, self._scrolled_at = 0, moment
        if not self._latest[1] or self._latest[0] != (*key, moment, self._scroll):
            metrics = Metrics.of(words, _TEXT * zoom)
            if metrics.room(size).breadth < _FEWEST_ABREAST and not calls.is_chain:
                sideways = Metrics.of(words, _TEXT * zoom, is_sideways=True)
                metrics = sideways if sideways.room(size).levels >= _FEWEST_LEVELS else metrics
            tree = FoldedTree(calls, moment, metrics.room(size), self._scroll)
            self._scroll = tree.scroll
            self._latest = (*key, moment, self._scroll), Layout(tree, metrics, size)
        assert self._latest[1]
        return words, self._latest[1]

    def _glide(self, layout: Layout, rect: Rect, moment: int, phase: float) -> dict[Node, Point]:
        """Return the centre of each node, part of the way from its old position to its new one."""
        if moment != self._moment:
            self._moment, self._gliding_from = moment, self._drawn_at
        share, centres = min(1, 2 * phase), {}
        for node, box in layout.boxes.items():
            x, y = rect.left + box.centre[0], rect.top + box.centre[1]
            old_x, old_y = self._gliding_from.get((node.kind, node.began), (x, y))
            centres[node] = old_x + (x - old_x) * share, old_y + (y - old_y) * share
        self._drawn_at = {(node.kind, node.began): centre for node, centre in centres.items()}
        return centres

    def _listen(self, ui: Ui, figure: Figure, options: PanelOptions) -> str:
        """Make each node clickable. Return a sentence about the node under the mouse, or ""."""
        note, words, lit, jump = "", figure.words, options.lit_cell, options.on_click.get(TREE)
        for node, box in figure.layout.boxes.items() if ui.mouse else ():
            if node.began > figure.moment:
                continue
            is_fold, rect = node.kind is NodeKind.FOLD, _rect(figure.centres[node], box.size)
            pixels, moment = ui.on_screen(rect), node.ended if is_fold else node.began
            ui.listen(
                Spot(pixels, jump and partial(jump, moment), None, self._wheel, f"node {moment}")
            )
            if is_pointed_at := ui.pointer_in(pixels):
                note, options.lit_cell = words.sentence(node, figure.moment), words.cell(node)
            if is_pointed_at or (lit and not is_fold and lit == words.cell(node)):
                ui.box(rect.inflate(6, 6), ui.theme.accent, 8, outline=2)
            if node.folded and not is_fold:
                pixels = ui.on_screen(_rect(*figure.count_at(node)).inflate(8, 2))
                if ui.pointer_in(pixels):
                    how = "deeper. The wheel scrolls" if node.is_far else "in a row are folded here"
                    note = f"{in_calls(node.folded)} {how}."
        return note

    def _wheel(self, turn: float) -> None:
        self._scroll -= round(turn)


def _whole_layout(
    calls: CallIndex, words: NodeText, size: Point, zoom: float
) -> tuple[NodeText, Layout] | None:
    """Return the most readable layout that shows every call of the tree, or None if none fits."""
    wordings = [words, NodeText(calls, is_brief=True)] if words.has_one_function else [words]
    for is_sideways, wording, text in product((False, True), wordings, _WHOLE_TEXTS):
        metrics = Metrics.of(wording, text * zoom, is_sideways)
        tree = FoldedTree(calls, calls.length, metrics.room(size))
        if tree.is_whole:
            return wording, Layout(tree, metrics, size)
    return None


def _key(figure: Figure, columns: int) -> str:
    """Return the legend that goes under the tree, shortened to fit in `columns` characters."""
    parts = ["✓ true", "✕ false", "• base case", "+7 calls folded"]
    if not figure.words.has_grid or figure.trace.algorithm.builds:
        parts = ["Click a call to go to it."]
        begun = (node for node in figure.layout.boxes if node.began <= figure.moment)
        if any(node.kind is NodeKind.CALL and figure.words.is_repeat(node.began) for node in begun):
            parts.insert(0, "A double edge: the same call was made before.")
    while len(key := "   ".join(parts)) > columns:
        parts.pop()
    return key


def _rect(centre: Point, size: Point) -> Rect:
    left, top = round(centre[0] - size[0] / 2), round(centre[1] - size[1] / 2)
    return Rect(left, top, round(size[0]), round(size[1]))


class _CanvasPen:
    def __init__(self, ui: Ui) -> None:
        self._ui = ui

    def box(self, centre: Point, size: Point, radius: float, fill: Colour, edge: Colour) -> None:
        rect = _rect(centre, size)
        self._ui.box(rect, fill, round(radius))
        if edge != fill:
            self._ui.box(rect, edge, round(radius), outline=1)

    def line(self, points: list[Point], width: float, ink: Colour, is_dotted: bool) -> None:
        ui, thickness = self._ui, self._ui.pixels(width)
        pixels = [(round(x * ui.scale), round(y * ui.scale)) for x, y in points]
        for (x, y), (next_x, next_y) in pairwise(pixels):
            left, top = min(x, next_x) - thickness // 2, min(y, next_y) - thickness // 2
            across, down = abs(next_x - x), abs(next_y - y)
            if not is_dotted:
                ui.surface.fill(ink, (left, top, across + thickness, down + thickness))
                continue
            for by in range(0, across + down, 2 * thickness):
                at = (left + by, top) if across else (left, top + by)
                ui.surface.fill(ink, (at, (thickness, thickness)))

    def text(self, words: str, centre: Point, size: float, ink: Colour) -> None:
        if words:
            self._ui.text(words, centre, size, ink, "center")
