"""The things that can happen in a run. An event is one number: `payload << KIND_BITS | kind`."""

from collections.abc import Callable

KIND_BITS = 5
KIND_MASK = (1 << KIND_BITS) - 1

# Calls. The payload is the cell.
ENTER = 0  # a call that goes on into its cell
PROBE = 1  # a call that a base case turns away at once

# Returns. The payload is one of the answers below.
OFF_GRID = 2
HIT_WALL = 3
HIT_VISITED = 4
DEAD_END = 5
AT_FINISH = 6
FOUND = 7

# Searches that keep a queue. The payload is the cell, here and below.
ENQUEUE = 8
DEQUEUE = 9
TRACE_BACK = 10

# Generators.
CARVE = 11
BUILD = 12
STRIDE = 13  # onto the stack: a room, two tiles from the one before
CHAMBER = 14  # onto the stack: a chamber, by its top left cell
MEASURE = 15  # the bottom right cell of that chamber
UNWIND = 16  # off the stack

NOTHING = KIND_MASK  # what has happened before the first event

PUSHES = frozenset({ENTER, PROBE, STRIDE, CHAMBER})
POPS = frozenset({OFF_GRID, HIT_WALL, HIT_VISITED, DEAD_END, AT_FINISH, FOUND, UNWIND})
BUMPS = frozenset({PROBE, OFF_GRID, HIT_WALL, HIT_VISITED})

# Answers. A student's function can also return nothing, or something that is neither.
FALSE, TRUE, NONE, OTHER = range(4)
ANSWER_NAMES = "False", "True", "None", "a value"

Emit = Callable[[int, int], None]  # takes a kind and a payload
