"""Writes the text of a call tree: labels such as `fib(3)`, answers, and sentences."""

import re
from collections import defaultdict
from collections.abc import Iterable

from game.maze.model import Cell
from game.replay import events as ev
from game.replay.detail import UNSET
from game.replay.inspection import shortened
from game.replay.playhead import answer_at
from game.replay.tree.calls import CallIndex
from game.replay.tree.folding import Node, NodeKind

_SAMPLE = 200  # calls, which stand for the rest in what is worked out just once
_LONGEST_LINE, _LONGEST_UNBROKEN, _SHORTEST = 20, 14, 4  # characters, on a node
_SHORT = 4  # an argument as short as this is never cut
_RECEIVERS = "self", "this", "cls"
_BUMPS = {ev.OFF_GRID: "edge", ev.HIT_WALL: "wall", ev.HIT_VISITED: "seen"}
# Numbers, truths and whole strings, perhaps in brackets. Two objects may only look the same.
_PLAIN = re.compile(r"""(?:[-\d.,\s()\[\]]|[Tt]rue|[Ff]alse|'[^'…]*'|"[^"…]*")+""")


class NodeText:
    """The text of a tree's nodes. A node holds `lines` lines of up to `longest` characters."""

    def __init__(self, calls: CallIndex, is_brief: bool = False) -> None:
        """Work out how large the labels must be, by measuring the first calls of the run.

        With `is_brief`, a label leaves out the function's name.
        """
        self._trace, self._detail, self._is_brief = calls.trace, calls.trace.detail, is_brief
        ground, sample = calls.trace.ground, calls.began[:_SAMPLE]
        self._made_from = len(sample), calls.is_complete
        self.has_grid = ground.is_maze or bool(ground and sample and self._cell(sample[0]))
        self.longest, self.lines = len(str((ground.rows - 1, ground.cols - 1))), 1
        self._first_made: dict[object, int] = {}  # when each distinct call first began
        if self.has_grid:
            return
        values = defaultdict(set)
        for began in sample:
            for name, text in self._arguments(began).items():
                values[name].add(text)
            if not ground and (call := self._plain_call(began)):
                self._first_made.setdefault(call, began)
        self._unchanging = {name for name, texts in values.items() if len(texts) == 1 < len(sample)}
        self.has_one_function = len(set(map(self._function, sample))) == 1
        self.longest, self._label_lines = _LONGEST_LINE, 2
        labels = list(map(self.label, sample))
        if is_brief or max(len("".join(label)) for label in labels) <= _LONGEST_UNBROKEN:
            labels, self._label_lines = [["".join(label)] for label in labels], 1
        ends = [ended for ended in calls.ended[:_SAMPLE] if ended <= calls.length]
        self.has_answers = not ends or any(map(self.answer, ends))
        self.lines = self._label_lines + self.has_answers
        answer = min(_LONGEST_UNBROKEN, max((len(self.answer(end)) for end in ends), default=0) + 2)
        self.longest = max(*(len(line) for label in labels for line in label), answer, _SHORTEST)

    def is_repeat(self, began: int) -> bool:
        """Tell whether the call that began at moment `began` repeats an earlier call.

        A repeat has the same function and the same arguments.
        """
        return (
            bool(self._first_made) and self._first_made.get(self._plain_call(began), began) < began
        )

    def is_fit_for(self, calls: CallIndex) -> bool:
        return self._made_from == (min(len(calls.began), _SAMPLE), calls.is_complete)

    def cell(self, node: Node) -> Cell | None:
        return self._cell(node.began)

    def label(self, began: int) -> list[str]:
        """Return the label, such as `fib(3)`, of the call that began at moment `began`.

        The label is a list of lines. A long argument that never changes becomes `…`.
        """
        if self.has_grid:
            return [str(self._cell(began) or shortened(self._function(began), self.longest))]
        texts = [
            "…" if name in self._unchanging and len(text) > _SHORT else text.replace(", ", ",")
            for name, text in self._arguments(began).items()
        ]
        function = "" if self._is_brief else self._function(began)
        room = self.longest - len(function) * (self._label_lines == 1)
        while (excess := len(_in_brackets(texts)) - room) > 0:
            if len(longest := max(texts, key=len, default="")) <= _SHORT:
                break
            texts[texts.index(longest)] = shortened(longest, max(_SHORT, len(longest) - excess))
        parts = [function, _in_brackets(texts)]
        return [
            shortened(line, self.longest)
            for line in (parts if self._label_lines > 1 else ["".join(parts)])
        ]

    def answer(self, ended: int) -> str:
        """Return, as text, the answer of the call that ended at moment `ended`; "" if none."""
        is_nothing = self._trace.event_at(ended)[0] == ev.Answer.NONE and not self.has_grid
        return "" if is_nothing else answer_at(self._trace, ended)

    def bump(self, node: Node, moment: int) -> str:
        return _BUMPS.get(self._trace.kind_at(node.ended), "?") if node.ended <= moment else "?"

    def sentence(self, node: Node, moment: int) -> str:
        if node.kind is NodeKind.FOLD:
            return f"{in_calls(node.folded)} folded here. Click to see them."
        name = str(self.cell(node))
        if not (self.has_grid and self.cell(node)):
            name = self._function(node.began) + _in_brackets(self._arguments(node.began).values())
        if node.ended > moment:
            state = "has not returned yet"
        else:
            state = f"returned {self.answer(node.ended)}".strip()
        bumps = [
            _BUMPS[self._trace.kind_at(began + 1)] for began in node.bumps if began + 1 <= moment
        ]
        if self.is_repeat(node.began):
            state += ". The same call was made before"
        return f"{name} {state}." + (f" Base cases: {', '.join(bumps)}." if bumps else "")

    def _cell(self, began: int) -> Cell | None:
        index, lattice = self._trace.event_at(began)[0], self._trace.lattice
        return None if index == lattice.no_cell else lattice.cell(index)

    def _function(self, began: int) -> str:
        detail = self._detail
        return detail.functions[detail.calls[detail.step_of(min(began, detail.last_moment))]]

    def _plain_call(self, began: int) -> tuple[str, ...] | None:
        """Return the function's name and the arguments of the call that began at `began`.

        The result is None if the arguments' text is not enough to tell whether two calls are equal.
        """
        if began > self._detail.last_moment:
            return None
        texts = tuple(map(str, self._detail.variables[self._detail.step_of(began)][1]))
        is_plain = texts and all(_PLAIN.fullmatch(text) and "..." not in text for text in texts)
        return (self._function(began), *texts) if is_plain else None

    def _arguments(self, began: int) -> dict[str, str]:
        if began > self._detail.last_moment:  # past the budget for detail
            return {"": "…"}
        pairs = zip(*self._detail.variables[self._detail.step_of(began)], strict=False)
        return {
            name: str(value)
            for name, value in pairs
            if name not in _RECEIVERS and value is not UNSET
        }


def in_calls(count: int) -> str:
    return f"{count:,} call{'s' * (count != 1)}"


def _in_brackets(arguments: Iterable[str]) -> str:
    return f"({', '.join(arguments)})"
