"""Describes an algorithm to the window: its title, code, legend and captions."""

from collections.abc import Callable, Mapping
from enum import Enum
from typing import NamedTuple

from game.replay import events as ev
from game.replay.listing import Listing
from game.replay.state import State

Legend = tuple[tuple[str, str], ...]  # a piece, and what it means
QueueView = Callable[[State, int], list[tuple[int, str]]]  # the first so many cells, with notes


class Holds(Enum):
    """The kind of container, such as a queue, in which an algorithm keeps its waiting work.

    Each value is the name that the user sees.
    """

    CALLS = "call stack"
    QUEUE = "queue"
    PRIORITY_QUEUE = "priority queue"
    STACK = "stack"
    LIST = "list"  # a student's, which never held enough to show which of those it is
    WALK = "walk"
    NOTHING = ""


class Algorithm(NamedTuple):
    title: str
    holds: Holds
    legend: Legend
    captions: Mapping[int, str]  # by kind of event; each may speak of {cell}, {new} and {steps}
    listing: Listing | None = None
    cell_variables: frozenset[str] = frozenset()  # hold a cell as one number
    queue_view: QueueView | None = None
    builds: bool = False  # it makes a maze, rather than searches one
    is_students: bool = False


ENDS: Legend = ("start", "start"), ("finish", "finish")
RECURSION_LEGEND: Legend = *ENDS, ("thread", "stack"), ("cross", "dead end"), ("bead", "path")
RECURSION_CAPTIONS = {
    ev.NOTHING: "Is there a way from the start to the finish?",
    ev.OFF_GRID: "{cell} is off the grid",
    ev.HIT_WALL: "{cell} is a wall",
    ev.HIT_VISITED: "{cell} has been visited already",
    ev.DEAD_END: "{cell} is a dead end",
    ev.AT_FINISH: "{cell} is the finish",
    ev.FOUND: "{cell} leads to the finish",
}


def student_program(listing: Listing | None) -> Algorithm:
    """Return the `Algorithm` that describes a student's recursive program.

    `listing` is None if we have only the trace that the program printed, and not its code.
    """
    return Algorithm(
        "Your program", Holds.CALLS, RECURSION_LEGEND, RECURSION_CAPTIONS, listing, is_students=True
    )
