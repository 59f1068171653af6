"""The state of a search at one moment: the marks on its cells, its stack or queue, its counts."""

from array import array
from collections.abc import Iterable
from typing import NamedTuple

from game.maze import lattice as lt
from game.maze.directions import COMPASS
from game.maze.lattice import Lattice
from game.replay import events as ev
from game.replay.events import Event
from game.replay.ground import Ground

_KEPT = lt.WALL_BIT | lt.DIRECTION_BITS  # what stays of a tile when its mark changes
_WAYS = lt.DIRECTION_BITS + 1
_UNSEEN = 0, lt.QUEUED


class Tally(NamedTuple):
    kind: int = ev.NOTHING  # of the latest event
    subject: int = 0  # its cell or its answer
    focus: int = 0  # the cell where the search stands
    calls: int = 0  # or, for a student's loop, the entries that it has made
    explored: int = 0
    most_held: int = 0  # the longest that the stack or the queue has been
    steps: int = 0  # from the start to the cell that left the queue last, or to the finish
    found: bool = False


class State:
    """The tiles, the stack and the queue at one moment. Only applying events changes it."""

    def __init__(self, lattice: Lattice, ground: Ground, has_calls: bool) -> None:
        self.lattice, self._has_calls = lattice, has_calls
        self.finish = lattice.index(*ground.finish) if ground.finish else lattice.no_cell
        self._first_tiles = ground.tiles
        self.rewind()

    def rewind(self) -> None:
        self.tiles = bytearray(self._first_tiles)
        self.stack = array("I")  # the cell of each live call
        self.notes = array("I")  # for each live call, four bits a direction: how it returned
        self.queue: dict[int, int] = {}  # each waiting cell, and its steps from the start
        self.entries: dict[int, int] = {}  # of a student's loop: a cell * _WAYS + its way in
        self.tally = Tally()

    @property
    def kind(self) -> int:
        """The kind of the latest event."""
        return self.tally.kind

    @property
    def held(self) -> int:
        return len(self.stack) + len(self.queue) + len(self.entries)

    @property
    def steps(self) -> int:
        """The length of the path so far. Moves into dead ends are taken back."""
        if self.tally.found or not self.stack:
            return self.tally.steps
        return max(0, len(self.stack) - 1 - (self.kind == ev.PROBE))

    def returned(self, depth: int, letter: str) -> int:
        """Return the kind of answer that the call at `depth` got by trying direction `letter`.

        The result is 0 if there is no answer from that direction yet.
        """
        return self.notes[depth] >> 4 * COMPASS.index(letter) & 15

    def cell_of(self, entry: int) -> int:
        return self.entries[entry] // _WAYS

    def apply(self, events: Iterable[Event]) -> None:
        """Update the tiles, the stack and the counts by replaying `events`, in order."""
        self.tiles.extend(bytes(self.lattice.size + len(self.lattice.strays) - len(self.tiles)))
        self.tally = self._apply_calls(events) if self._has_calls else self._apply_others(events)

    def _apply_calls(self, events: Iterable[Event]) -> Tally:
        """Apply a recursion's calls and returns. There are millions, so each is done inline."""
        tiles, stack, notes, was = self.tiles, self.stack, self.notes, self.tally
        kind, cell, focus, calls = was.kind, was.subject, was.focus, was.calls
        explored, most_held, steps, found = was.explored, was.most_held, was.steps, was.found
        direction = self.lattice.directions.get
        for cell, kind in events:
            if kind <= ev.PROBE:
                if kind == ev.ENTER:
                    tile = tiles[cell]
                    if tile & lt.MARK_BITS != lt.THREAD:  # going in circles must not cut the thread
                        way = direction(cell - stack[-1], lt.NOWHERE) if stack else lt.NOWHERE
                        tiles[cell] = tile & lt.WALL_BIT | lt.THREAD | way
                    explored += 1
                stack.append(cell)
                notes.append(0)
                calls += 1
                if len(stack) > most_held:
                    most_held = len(stack)
                focus = cell
            else:
                focus = stack.pop()
                notes.pop()
                if kind == ev.DEAD_END:
                    tiles[focus] = tiles[focus] & _KEPT | lt.DEAD
                elif kind == ev.FOUND:
                    tiles[focus] = tiles[focus] & _KEPT | lt.PATH
                elif kind == ev.AT_FINISH:
                    steps, found = self._arrive(focus), True
                if stack:
                    shift = 4 * direction(focus - stack[-1], lt.NOWHERE)
                    notes[-1] = notes[-1] & ~(15 << shift) | kind << shift
        return Tally(kind, cell, focus, calls, explored, most_held, steps, found)

    def _arrive(self, cell: int) -> int:
        """Mark `cell` as the one from which the finish was reached. Return the path's length."""
        self.tiles[cell] = self.tiles[cell] & _KEPT | lt.PATH
        if cell == self.finish:
            return len(self.stack)
        # This solver looks at its neighbours before it calls, so it stops one step short.
        self.tiles[self.finish] = lt.PATH | self.lattice.directions.get(self.finish - cell, 0)
        return len(self.stack) + 1

    def _apply_others(self, events: Iterable[Event]) -> Tally:
        """Apply the events of a search with a queue, a student's loop or a generator."""
        tiles, queue, was = self.tiles, self.queue, self.tally
        kind, cell, focus, calls = was.kind, was.subject, was.focus, was.calls
        explored, most_held, steps, found = was.explored, was.most_held, was.steps, was.found
        direction = self.lattice.directions.get
        for cell, kind in events:
            if kind == ev.ENQUEUE:
                tiles[cell] = lt.QUEUED | direction(cell - focus, lt.NOWHERE)
                queue[cell] = steps + 1 if explored else 0
                most_held = max(most_held, len(queue))
            elif kind == ev.DEQUEUE:
                tiles[cell] = tiles[cell] & _KEPT | lt.EXPLORED
                steps, focus = queue.pop(cell), cell
                explored += 1
            elif kind == ev.TRACE_BACK:
                tiles[cell] = tiles[cell] & _KEPT | lt.PATH
                focus, found = cell, True
            elif kind == ev.PUT:
                self._put(calls, cell, focus)
                calls += 1
            elif kind == ev.FORGET:
                self._forget()
            elif kind in (ev.TAKE, ev.PEEK):
                focus = self.cell_of(cell) if kind == ev.TAKE else cell
                is_new = not tiles[focus] & lt.WALL_BIT and tiles[focus] & lt.MARK_BITS in _UNSEEN
                way_in = self.entries.pop(cell) % _WAYS if kind == ev.TAKE else None
                self._visit(focus, way_in if is_new else None, kind)
                explored += is_new
            else:
                focus = self._construct(kind, cell)
                calls += kind in ev.PUSHES
        return Tally(kind, cell, focus, calls, explored, most_held, steps, found)

    def _put(self, entry: int, cell: int, focus: int) -> None:
        """Add a cell to a student's stack or queue, while the loop works on `focus`."""
        is_a_way_back = cell == focus and bool(self.tiles[cell])  # a walker pushes its own cell
        before = next(reversed(self.entries.values()), 0) // _WAYS if is_a_way_back else focus
        way = self.lattice.directions.get(cell - before, lt.NOWHERE)
        self.entries[entry] = cell * _WAYS + way
        if not self.tiles[cell]:
            self.tiles[cell] = lt.QUEUED | way
        elif is_a_way_back and not self.tiles[cell] & lt.WALL_BIT:
            self.tiles[cell] = lt.THREAD | way
        if self.tiles[focus] == lt.WALL_BIT:  # it goes on from a wall, so it has walked into it
            self.tiles[focus] |= lt.EXPLORED | lt.NOWHERE

    def _forget(self) -> None:
        """Empty a student's stack or queue, whose contents are no longer known."""
        for cell in map(self.cell_of, self.entries):
            if self.tiles[cell] & lt.MARK_BITS == lt.THREAD:
                self.tiles[cell] = self.tiles[cell] & _KEPT | lt.EXPLORED
        self.entries.clear()

    def _visit(self, cell: int, way: int | None, kind: int) -> None:
        """Mark the cell that a student's loop is working on.

        `way` is the direction in which the cell was entered, or None after the first visit.
        """
        tile = self.tiles[cell]
        if not tile & lt.WALL_BIT:
            if way is None:
                way = tile & lt.DIRECTION_BITS if tile else lt.NOWHERE
            is_held = bool(self.entries) and tile & lt.MARK_BITS in (lt.QUEUED, lt.THREAD)
            stays = kind == ev.PEEK and is_held
            self.tiles[cell] = (lt.THREAD if stays else lt.EXPLORED) | way

    def _construct(self, kind: int, cell: int) -> int:
        """Replay one event of a maze generator, such as digging a cell, and return that cell."""
        tiles, stack = self.tiles, self.stack
        if kind == ev.CARVE:
            tiles[cell] &= ~lt.WALL_BIT
        elif kind == ev.BUILD:
            tiles[cell] = lt.WALL_BIT
        elif kind == ev.MEASURE:
            self.notes[-1] = cell
        elif kind == ev.UNWIND:
            cell = stack.pop()
            self.notes.pop()
            tiles[cell] &= lt.WALL_BIT
            if stack:
                tiles[(cell + stack[-1]) // 2] &= lt.WALL_BIT
        else:
            if kind == ev.STRIDE:
                door = (cell + stack[-1]) // 2 if stack else cell
                mark = lt.THREAD | self.lattice.directions.get(cell - door, lt.NOWHERE)
                tiles[door] |= mark
                tiles[cell] |= mark
            stack.append(cell)
            self.notes.append(0)
        return cell

    def dump(self) -> list[bytes]:
        """Return the tiles, the stack and the queue as bytes, for `load` to read back."""
        maps = self.queue, self.queue.values(), self.entries, self.entries.values()
        parts = self.tiles, self.stack, self.notes, *(array("I", part) for part in maps)
        return [bytes(part) for part in parts]

    def load(self, parts: list[bytes], tally: Tally) -> None:
        self.tiles = bytearray(parts[0])
        self.stack, self.notes, cells, steps, entries, held = (array("I", p) for p in parts[1:])
        self.queue = dict(zip(cells, steps, strict=True))
        self.entries = dict(zip(entries, held, strict=True))
        self.tally = tally
