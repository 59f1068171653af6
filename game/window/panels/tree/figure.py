"""Draws the call tree's nodes and lines with a `Pen`, either in the window or into an SVG file."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Protocol

from game.replay import events as ev
from game.replay.inspection import shortened
from game.replay.trace import Trace
from game.replay.tree.folding import Node, NodeKind
from game.replay.tree.node_text import NodeText
from game.window.panels.tree.layout import LETTER, LINE, Layout, Point
from game.window.ui.theme import Colour, Theme, blend


class Pen(Protocol):
    def box(
        self, centre: Point, size: Point, radius: float, fill: Colour, edge: Colour
    ) -> None: ...
    def line(self, points: list[Point], width: float, ink: Colour, is_dotted: bool) -> None: ...
    def text(self, words: str, centre: Point, size: float, ink: Colour) -> None: ...


@dataclass
class Figure:
    """Draws the call tree as it is at one moment, leaving gaps for calls that are yet to come."""

    layout: Layout
    words: NodeText
    trace: Trace
    moment: int
    theme: Theme
    centres: Mapping[Node, Point]  # a window may be gliding them to their places

    def draw(self, pen: Pen) -> None:
        nodes = [node for node in self.layout.boxes if node.began <= self.moment]
        for node in sorted(nodes, key=self._is_bright):  # so the thread lies over what it crosses
            self._draw_line(pen, node)
        waiting = {self.layout.boxes[node].parent for node in nodes if node.ended > self.moment}
        for node in nodes:
            if node.kind is NodeKind.CALL:
                self._draw_call(pen, node, node.ended > self.moment and node not in waiting)
            else:
                self._draw_small(pen, node)

    def count_at(self, node: Node) -> tuple[Point, Point]:
        """Return the centre and size of the "+N" label on the line that leads to a node."""
        (left, top), (right, bottom) = self._line_to(node)[2:]
        text = self.layout.metrics.text
        size = (len(brief(node.folded)) + 1.1) * LETTER * 0.8 * text, text
        if self.layout.metrics.is_sideways:
            return ((left + right) / 2, top - 0.65 * text), size
        return (left + size[0] / 2 + 0.25 * text, (top + bottom) / 2 + 0.05 * text), size

    def _line_to(self, node: Node) -> list[Point]:
        box = self.layout.boxes[node]
        assert box.parent
        return self.layout.line_to(self.centres[node], box.size, self.centres[box.parent])

    def _is_bright(self, node: Node) -> bool:
        return self._ink(node) in (self.theme.thread, self.theme.path)

    def _ink(self, node: Node) -> Colour:
        """Return a node's colour, which shows whether the call has returned, and with what."""
        theme = self.theme
        if node.ended > self.moment:
            return theme.thread
        answer, kind = self.trace.event_at(node.ended)
        if node.kind is NodeKind.FOLD or kind not in ev.RETURNS:
            return theme.faint
        if answer == ev.Answer.TRUE:
            return theme.path
        if answer == ev.Answer.FALSE:
            return theme.dead
        return theme.faint if answer == ev.Answer.NONE else theme.accent

    def _draw_line(self, pen: Pen, node: Node) -> None:
        if not self.layout.boxes[node].parent:
            return
        text, ink, is_bright = self.layout.metrics.text, self._ink(node), self._is_bright(node)
        dim = blend(self.theme.edge, self.theme.faint, 0.35)
        points, width = self._line_to(node), text / (4 if is_bright else 10)
        pen.line(points, width, ink if is_bright else dim, node.is_far)
        if node.kind is NodeKind.CALL and node.folded:
            words, at = f"+{brief(node.folded)}", self.count_at(node)[0]
            pen.text(words, at, 0.85 * text, ink if is_bright else self.theme.faint)

    def _draw_call(self, pen: Pen, node: Node, is_running: bool) -> None:
        theme, metrics, ink = self.theme, self.layout.metrics, self._ink(node)
        (x, y), text, is_live = self.centres[node], metrics.text, node.ended > self.moment
        fill = ink if is_running else blend(theme.panel, ink, 0.1)
        edge = ink if self._is_bright(node) else blend(theme.panel, ink, 0.6)
        if self.words.is_repeat(node.began):
            edge, ring = theme.keyword, (metrics.width + 0.4 * text, metrics.height + 0.4 * text)
            fill = fill if is_running else blend(theme.panel, edge, 0.16)
            pen.box((x, y), ring, 0.6 * text, theme.panel, edge)
        pen.box((x, y), (metrics.width, metrics.height), 0.45 * text, fill, edge)
        label = self.words.label(node.began)
        label_ink, answer_ink = (theme.on_accent,) * 2 if is_running else (theme.text, ink)
        answer = "" if is_live else self.words.answer(node.ended)
        if self.words.has_grid:
            sign = {theme.path: "✓", theme.dead: "✕"}.get(ink, "·" * bool(answer))
            pen.text(label[0], (x - 0.55 * text * bool(sign), y), text, label_ink)
            pen.text(sign, (x + metrics.width / 2 - 0.75 * text, y), text, answer_ink)
        else:
            lines = self.words.lines if is_live or answer else len(label)
            top = y - (lines - 1) * LINE * text / 2
            for number, line in enumerate(label):
                pen.text(line, (x, top + number * LINE * text), text, label_ink)
            at = x, top + len(label) * LINE * text
            if answer:
                pen.text(shortened(f"= {answer}", self.words.longest), at, text, answer_ink)
            elif is_live and self.words.has_answers:
                pen.text("runs" if is_running else "waits", at, 0.85 * text, answer_ink)
        for number in range(len(node.bumps)):
            at = x - metrics.width / 2 + (0.6 + 0.5 * number) * text, y + metrics.height / 2
            pen.box(at, (0.34 * text,) * 2, 0.17 * text, theme.dead, theme.dead)

    def _draw_small(self, pen: Pen, node: Node) -> None:
        theme, metrics, ink = self.theme, self.layout.metrics, self._ink(node)
        (x, y), size, text = self.centres[node], metrics.small_size, metrics.text
        if node.kind is NodeKind.FOLD:  # like a pile of cards
            pen.box((x + text / 5, y + text / 5), size, 0.3 * text, theme.panel, theme.edge)
            pen.box((x, y), size, 0.3 * text, theme.raised, blend(theme.edge, theme.faint, 0.35))
            pen.text(f"+{brief(node.folded)}", (x, y), 0.85 * text, theme.text)
        else:
            is_live = node.ended > self.moment
            pen.box((x, y), size, size[1] / 2, ink if is_live else theme.panel, ink)
            words = self.words.bump(node, self.moment)
            pen.text(words, (x, y), 0.85 * text, theme.on_accent if is_live else ink)


def brief(count: int) -> str:
    if count < 1000:
        return str(count)
    return f"{count // 1000}k" if count < 1_000_000 else f"{count // 1_000_000}M"
