"""Chooses which calls of the call tree to show at one moment, and folds (hides) the rest."""

from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import Enum, auto
from itertools import islice, pairwise
from typing import NamedTuple

from game.replay.tree.branch import Branch
from game.replay.tree.calls import CallIndex

SMALL = 0.6  # the breadth of a bump or a fold, where a call's is 1
_MOST_BUMPS = 8  # that are shown for one call


class NodeKind(Enum):
    CALL = auto()
    BUMP = auto()  # a call that was turned away at once
    FOLD = auto()  # stands for side branches that there is no room for


@dataclass(eq=False)
class Node:
    kind: NodeKind
    began: int  # the moments that it spans
    ended: int
    call: int = -1
    folded: int = 0  # how many calls are in a fold, or on the line that leads down to a call
    is_far: bool = False  # that line leaves out side branches too
    bumps: list[int] = field(default_factory=list)  # when those folded into it began
    children: list["Node"] = field(default_factory=list)

    @property
    def breadth(self) -> float:
        return 1 if self.kind is NodeKind.CALL else SMALL

    def walk(self) -> Iterator["Node"]:
        waiting = [self]
        while waiting:
            yield (node := waiting.pop())
            waiting += reversed(node.children)


class Room(NamedTuple):
    levels: int  # of calls. Bumps and folds may hang below the last.
    breadth: float  # how many calls fit side by side


class FoldedTree:
    """The nodes to show: the calls on the stack, then as many nearby finished calls as fit."""

    def __init__(self, calls: CallIndex, moment: int, room: Room, scroll: int = 0) -> None:
        self._calls, self._moment = calls, moment
        self._levels = max(3, min(room.levels, int((room.breadth - 1) / SMALL)))
        self._branch = branch = Branch(calls, moment, self._levels, scroll)
        self._until: dict[Node, int] = {}  # when a call on the branch made the next one on it
        nodes = list(map(self._node, branch.shown))
        for upper, lower in pairwise(nodes):
            self._join(upper, lower)
        self.root, self.scroll = nodes[0], branch.scroll

        self._spare = room.breadth - 1
        for node in nodes:
            self._fold(node)
            self._spare -= SMALL * (len(node.children) > 1)
        waiting = deque(sorted(enumerate(nodes, 1), key=lambda at: self._distance(at[1])))
        while waiting:
            level, node = waiting.popleft()
            if node.call == branch.running and node.ended > moment:
                self._unfold_bumps(node)
            if level < self._levels:
                waiting.extend((level + 1, child) for child in self._unfold(node))
            node.children.sort(key=lambda child: child.began)

    @property
    def is_whole(self) -> bool:
        return not any(node.folded for node in self.root.walk())

    def _node(self, call: int) -> Node:
        return Node(NodeKind.CALL, self._calls.began[call], self._calls.ended[call], call)

    def _distance(self, node: Node) -> int:
        return abs(self._calls.depths[node.call] - self._calls.depths[self._branch.running])

    def _between(self, upper: int, lower: int) -> int:
        return self._calls.depths[lower] - self._calls.depths[upper] - 1

    def _join(self, upper: Node, lower: Node) -> None:
        upper.children.append(lower)
        lower.folded = self._between(upper.call, lower.call)
        following = self._branch.next_on_branch.get(upper.call)
        lower.is_far = following != lower.call and lower.folded > 0
        child = following - self._between(upper.call, following) if following else upper.call + 1
        self._until[upper] = self._calls.began[child] - 1

    def _fold(self, node: Node) -> None:
        """Hide the finished calls that a node made, behind one placeholder node (a *fold*).

        Calls that hit a base case are listed in `node.bumps` instead.
        """
        until = min(self._until.get(node, self._moment), node.ended)
        is_over = node.ended <= self._moment or node.call == self._branch.running
        bumps = self._calls.bumps(node.call, self._moment if is_over else until)
        node.bumps = sorted(islice(bumps, _MOST_BUMPS))
        self._add_fold(node, until)

    def _add_fold(self, node: Node, until: int) -> None:
        if (last := next(self._calls.children(node.call, until), None)) is not None:
            began, ended = self._calls.began[node.call + 1], self._calls.ended[last]
            count = self._calls.newest(ended) - node.call
            node.children.insert(0, Node(NodeKind.FOLD, began, ended, folded=count))

    def _unfold_bumps(self, node: Node) -> None:
        needed = SMALL * len(node.bumps) - (not node.children)
        if needed <= self._spare:
            self._spare -= max(0, needed)
            node.children += [Node(NodeKind.BUMP, began, began + 1) for began in node.bumps]
            node.bumps = []

    def _unfold(self, node: Node) -> list[Node]:
        """Show as many of a node's hidden calls as fit, latest first, and return their nodes."""
        if not node.children or (fold := node.children[0]).kind is not NodeKind.FOLD:
            return []
        room = self._spare + (SMALL if node.children[1:] else 1)
        heads = list(islice(self._calls.children(node.call, fold.ended), max(0, int(room)) + 1))
        is_partial = len(heads) > room
        if is_partial and not (heads := heads[: max(0, int(room - SMALL))]):
            return []
        del node.children[0]
        if is_partial:
            self._add_fold(node, self._calls.began[heads[-1]])
        self._spare = room - len(heads) - SMALL * is_partial
        children = [self._node(self._branch.past_straight_run(head)) for head in heads]
        for head, child in zip(heads, children, strict=True):
            child.folded = child.call - head
            self._fold(child)
        node.children += children
        return children
