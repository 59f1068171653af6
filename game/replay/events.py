"""Lists the kinds of event that are recorded during a search, such as a call or a return."""

from enum import IntEnum

# Kinds are plain numbers, because a long run compares millions of them.

# Calls.
ENTER = 0  # a call that goes on into its cell
PROBE = 1  # a call that a base case turns away at once

# Returns. These have an answer in place of a cell.
OFF_GRID = 2
HIT_WALL = 3
HIT_VISITED = 4
DEAD_END = 5
AT_FINISH = 6
FOUND = 7

# Searches that keep a queue.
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

# A student's loop. A cell may be in its stack or queue twice, be a wall or be off the grid.
PUT = 17
TAKE = 18  # in place of a cell, it has the number of the PUT that it undoes
PEEK = 19  # the loop works on a cell, and takes nothing out
FORGET = 20  # the stack or queue has grown too long to be reported any more

NOTHING = 21  # what has happened before the first event

CALLS = frozenset({ENTER, PROBE})
RETURNS = frozenset({OFF_GRID, HIT_WALL, HIT_VISITED, DEAD_END, AT_FINISH, FOUND})
PUSHES = CALLS | {STRIDE, CHAMBER}
POPS = RETURNS | {UNWIND}
BUMPS = frozenset({PROBE, OFF_GRID, HIT_WALL, HIT_VISITED})

Event = tuple[int, int]  # a cell's number or an answer, and then the kind


class Answer(IntEnum):
    """The kind of value that a call returned: true, false, nothing, or something else."""

    FALSE = 0
    TRUE = 1
    NONE = 2
    OTHER = 3
