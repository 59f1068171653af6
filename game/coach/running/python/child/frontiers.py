"""Reports changes to the collections in a student's loop, to find its stack or queue."""

from collections import deque
from operator import is_
from types import FrameType, NoneType
from typing import Any

from game.coach.running.protocol import ITEMS, LEFT
from game.coach.running.python.child.values import brief, fields

_KINDS = list, deque, set, dict
_MOST_SEQUENCES = 16
_LARGEST_SET = 500  # or dict; a larger one that has never shrunk holds what was seen
_LONGEST_LIST = 100_000  # items; a longer list is data, and would use up the budget at once
_MOST_POPS = 3  # in one pass; after more, the whole sequence is sent again
_BUDGET = 20_000_000  # items that are looked at
_COST_OF_SENDING = 20  # an item, against looking at one


def find_sequences(objects: list[tuple[str, Any]]) -> list[str]:
    """List the names of those objects that could be a stack or a queue, the likeliest first."""
    names = [name for name, value in objects if isinstance(value, _KINDS)]
    names += [name for name, value in objects if "." in name and _may_be_a_node(value)]
    dicts = {name for name, value in objects if isinstance(value, dict)}
    # A linked list that is still empty is only a field that holds None.
    links = [f"{name}.{field}" for name, value in objects for field in _empty_fields(value)]
    return (sorted(names, key=dicts.__contains__) + links)[:_MOST_SEQUENCES]


class FrontierReporter:
    def __init__(self, events: list[Any], frame: FrameType, names: list[str]) -> None:
        self.has_changed = False
        self.shrunk: set[str] = set()  # the sequences that have lost an item
        self._events, self._frame, self._budget = events, frame, _BUDGET
        self._held: dict[str, list[Any]] = {name: [] for name in names}
        self.report()
        self.has_changed = False

    def report(self) -> bool:
        """Report the sequences that changed. Return False once over budget."""
        if self._budget < 0:
            return False
        variables = self._frame.f_locals
        for name, old in self._held.items():
            new = self._items(name, variables, old)
            self._budget -= len(new)
            if len(old) != len(new) or not all(map(is_, old, new)):
                first, last = kept(list(map(id, old)), list(map(id, new)))
                added = list(map(brief, new[last - first :]))
                self._events.append((ITEMS, name, first, last, added))
                self._budget -= _COST_OF_SENDING * len(added)
                self._held[name], self.has_changed = new, True
                self.shrunk.update([name] * (last - first < len(old)))
        return True

    def report_what_is_left(self) -> None:
        """Report which of the sequences are not empty, as the loop ends."""
        variables = self._frame.f_locals
        self._events.append(
            (LEFT, [name for name in self._held if self._items(name, variables, [])])
        )

    def glance(self) -> tuple[object, ...]:
        """Return a small value that changes whenever an item comes or goes."""
        held = (self._items(name, self._frame.f_locals, []) for name in self._held)
        return tuple((len(items), *map(id, items[-1:])) for items in held)

    def _items(self, name: str, variables: Any, old: list[Any]) -> list[Any]:
        """Return the items that the sequence called `name` holds now.

        The name is looked up each time, since `queue = queue[1:]` makes a new list.
        """
        first, *rest = name.split(".")
        value = variables[first] if first in variables else self._frame.f_globals.get(first)
        owner = {}
        for field in rest:
            value = (owner := fields(value)).get(field)
        if isinstance(value, set | dict) and len(value) > _LARGEST_SET and name not in self.shrunk:
            return old
        if isinstance(value, set):  # in the order in which they came
            return [*filter(value.__contains__, old), *value.difference(old)]
        if isinstance(value, list) and value and (value[0] is None or value[-1] is None):
            return [item for item in value if item is not None]  # it is an array with empty slots
        if isinstance(value, _KINDS):
            return list(value) if len(value) <= _LONGEST_LIST or name in self.shrunk else old
        # A linked stack begins with its newest item. A queue does not, and it keeps its tail too.
        has_a_tail = sum(type(part) is type(value) for part in owner.values()) > 1
        return _in_chain(value)[:: 1 if has_a_tail else -1]


def _may_be_a_node(value: Any) -> bool:
    """Tell whether an object could begin a linked list: it has a link, if only an empty one."""
    return any(part is None or type(part) is type(value) for part in fields(value).values())


def _empty_fields(value: Any) -> list[str]:
    return [name for name, part in fields(value).items() if part is None]


def _in_chain(node: Any) -> list[Any]:
    """Return the items of the linked list that begins at `node`."""
    nodes: dict[int, Any] = {}
    while fields(node):
        nodes[id(node)] = node
        links = (part for part in fields(node).values() if type(part) is type(node))
        node = next((link for link in links if id(link) not in nodes), None)
    return list(map(_contents, nodes.values()))


def _contents(node: Any) -> Any:
    """Return the one thing that a node holds besides its links, or else the node itself."""
    parts = [part for part in fields(node).values() if type(part) not in (type(node), NoneType)]
    return parts[0] if len(parts) == 1 else node


def kept(old: list[Any], new: list[Any]) -> tuple[int, int]:
    """Find `first` and `last` such that the new sequence begins with `old[first:last]`."""
    if new and new[0] in old:
        first = old.index(new[0])
        for last in range(len(old), max(first, len(old) - _MOST_POPS - 1), -1):
            if old[first:last] == new[: last - first]:
                return first, last
    return 0, 0
