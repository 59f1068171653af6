"""Works out the position of each node of the call tree, for the window and for an SVG file."""

from typing import NamedTuple

from game.replay.tree.folding import SMALL, FoldedTree, Node, NodeKind, Room
from game.replay.tree.node_text import NodeText

Point = tuple[float, float]

LETTER, LINE = 0.6, 1.2  # the width of a character and the height of a line, for text of size 1
_MOST_STRETCH = 1.7


class Metrics(NamedTuple):
    """The sizes of the tree's nodes and gaps, which are all worked out from the font size."""

    text: float
    width: float  # of a call's node
    height: float
    is_sideways: bool = False  # it grows to the right, and not downward

    @staticmethod
    def of(words: NodeText, text: float, is_sideways: bool = False) -> "Metrics":
        """Return the sizes for nodes that hold the labels in `words`, at font size `text`.

        A call on a cell has its answer as a sign beside the label. Other answers go below.
        """
        width = (words.longest + (2.9 if words.has_grid else 1.4)) * LETTER * text
        height = (LINE * words.lines + 0.35) * text
        return Metrics(text, width, height, is_sideways)

    @property
    def small_size(self) -> Point:
        return min(SMALL * self.width, 4 * self.text), 1.2 * self.text

    @property
    def pitch(self) -> Point:
        """The distances between calls: from one neighbour to the next, and from level to level."""
        if self.is_sideways:
            return self.height + 0.5 * self.text, self.width + 2.8 * self.text
        return self.width + 0.5 * self.text, self.height + 1.45 * self.text

    @property
    def last_level(self) -> float:
        """The space needed for the deepest level of calls, and the small nodes attached to them."""
        small = self.small_size[not self.is_sideways]
        return (self.width if self.is_sideways else self.height) + 0.9 * self.text + small

    def room(self, size: Point) -> Room:
        across, along = reversed(size) if self.is_sideways else size
        return Room(1 + int((along - self.last_level) / self.pitch[1]), across / self.pitch[0])


class NodeBox(NamedTuple):
    node: Node
    parent: Node | None
    centre: Point
    size: Point


class Layout:
    """Places the nodes. Leaves stand side by side, and a caller is centred over its calls."""

    def __init__(self, tree: FoldedTree, metrics: Metrics, size: Point | None = None) -> None:
        """Place the nodes so that the tree fills `size`, or as much space as is needed if None."""
        self.tree, self.metrics = tree, metrics
        self._slots: list[tuple[Node, Node | None, float, int]] = []
        breadth = self._arrange(tree.root, None, 0, 0)[1]
        levels = max(level - (node.kind is not NodeKind.CALL) for node, _, _, level in self._slots)
        (abreast, onward), last = metrics.pitch, metrics.last_level
        across, along = breadth * abreast, levels * onward + last
        if size:
            across, along = reversed(size) if metrics.is_sideways else size
            abreast = min(_MOST_STRETCH * abreast, across / breadth)
            onward = min(onward + 1.2 * metrics.text, (along - last) / max(1, levels))
        self.size = self._turned(across, along)
        margin, length = (
            (across - breadth * abreast) / 2,
            self._turned(metrics.width, metrics.height)[1],
        )
        self.boxes: dict[Node, NodeBox] = {}
        for node, parent, slot, level in reversed(self._slots):
            box, start = (metrics.width, metrics.height), level * onward
            if node.kind is not NodeKind.CALL:
                box, start = metrics.small_size, start - onward + length + 0.9 * metrics.text
            centre = self._turned(margin + slot * abreast, start + self._turned(*box)[1] / 2)
            self.boxes[node] = NodeBox(node, parent, centre, box)

    def line_to(self, centre: Point, size: Point, parent: Point) -> list[Point]:
        """Return the corners of the line that joins a caller at `parent` to a node."""
        metrics = self.metrics
        (left, top), (right, bottom) = self._turned(*parent), self._turned(*centre)
        top += self._turned(metrics.width, metrics.height)[1] / 2
        bottom -= self._turned(*size)[1] / 2
        bend = top + 0.4 * metrics.text
        corners = (left, top), (left, bend), (right, bend), (right, bottom)
        return [self._turned(*corner) for corner in corners]

    def _turned(self, across: float, along: float) -> Point:
        return (along, across) if self.metrics.is_sideways else (across, along)

    def _arrange(self, node: Node, parent: Node | None, start: float, level: int) -> Point:
        """Place a node and its descendants across the tree, beginning at position `start`.

        Return the position of the node's centre, and the position at which the next node may begin.
        """
        end, slots = start, []
        if len(node.children) == 1 and node.children[0].kind is not NodeKind.CALL:
            end += (1 - SMALL) / 2  # or else it would be narrower than its caller
        for child in node.children:
            slot, end = self._arrange(child, node, end, level + 1)
            slots.append(slot)
        end = max(end, start + node.breadth)
        slot = (slots[0] + slots[-1]) / 2 if slots else start
        slot = min(max(slot, start + node.breadth / 2), end - node.breadth / 2)
        self._slots.append((node, parent, slot, level))
        return slot, end
