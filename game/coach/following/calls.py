"""A table of all the calls in a run: each call has a number, and each fact has a column."""

from array import array
from bisect import bisect_right
from collections import Counter
from collections.abc import Iterator, KeysView
from functools import cached_property
from itertools import compress, filterfalse, takewhile
from typing import Any

from game.coach.following.grids import ReportedGrid
from game.coach.following.positions import Position
from game.coach.running.protocol import CALL, RAISE, READ, RETURN
from game.coach.running.transcript import Code, ReportedRun
from game.jobs import Work
from game.maze.model import Cell
from game.replay.events import Answer

FALSE, TRUE, NONE, OTHER = map(int, Answer)
WAITING = 4  # it never returned
_ZERO, _ONE = 5, 6  # False and True, unless other numbers are returned as well
WRAPPER = -1  # stands for the function that we called, when that is not the recursive one


class CallTable:
    """A table of a run's calls, with the cell, the caller and the answer of each call.

    In a search by a loop, each pass (one time round the loop) counts as a call. A *moment* is a
    time, counted in calls and returns. A helper that is part of the recursion but has no position
    takes moments too, though it is not listed as a call unless it is the first.
    """

    def __init__(self) -> None:
        self.cells: list[Cell | None] = []
        self.callers: list[int] = []  # -1 for the first
        self.places = array("Q")  # where it was called
        self.began = array("I")  # the moment of its call...
        self.ended = array("I")  # ...and of its return
        self.answers = bytearray()
        self.end_places = array("Q")
        self.depth = self.moments = 0
        self.stack: list[int] = []  # the calls that were waiting when it stopped short
        self.raised = ""  # the kind of exception that ended it
        self.has_exited = False  # or else it ended the whole program, on purpose
        self.wraps: list[tuple[int, int, int]] = []  # call, place and moment of each read at -1
        self.last_read: tuple[int, Cell] | None = None  # its moment, and the cell
        self.result: Any = None  # what the first call returned
        self.is_yes_or_no = True  # no answer is a path or a number
        self._symbols_left: dict[ReportedGrid, Counter[str | None]] = {}

    def __len__(self) -> int:
        return len(self.cells)

    def read(self, run: ReportedRun, code: Code, position: Position | None) -> Work[None]:
        callers, began, ended = self.callers, self.began, self.ended
        answers, end_places = self.answers, self.end_places
        walkers = position.numbers(code) | {WRAPPER} if position else None
        running = -1  # the innermost call that has not returned
        helpers: list[int] = []  # for each helper that has not returned, the call that it is under
        raises: dict[int, int] = {}  # by moment, the call that an exception left
        moment = count = depth = 0
        for batch in run.batches():
            room = max(len(batch) + count - len(answers), 0)
            answers += bytes([WAITING]) * room
            ended.extend(array("I", [0]) * room)
            end_places.extend(array("Q", [0]) * room)
            new = []
            for event in batch:
                kind = event[0]
                if kind > RAISE:
                    if kind == READ:
                        self.last_read = moment, (event[3], event[4])
                        # With both at -1, it means the far corner.
                        if event[3:5].count(-1) == 1 and not run.grids[event[2]].get("keyed"):
                            self.wraps.append((running, event[1], moment))
                    continue
                moment += 1
                if kind != CALL:
                    if helpers and helpers[-1] == running:
                        call = -1
                        helpers.pop()
                    else:
                        call, value = running, event[2]
                        ended[call], end_places[call] = moment, event[1]
                        answers[call] = value if type(value) is bool else self._code(kind, value)
                        running, depth = callers[call], depth - 1
                    if kind == RAISE:
                        raises[moment], self.raised = call, event[2]
                elif walkers and event[1] not in walkers and count:
                    helpers.append(running)
                else:
                    new.append(event)
                    callers.append(running)
                    began.append(moment)
                    running, count, depth = count, count + 1, depth + 1
                    if depth > self.depth:
                        self.depth = depth
            self.cells += position.cells(new) if position else [None] * len(new)
            self.places.fromlist([event[2] for event in new])
            if running < 0 and not helpers:
                self.result = next((e[2] for e in reversed(batch) if e[0] == RETURN), self.result)
            yield 0.0
        unwound = [raises[last] for last in takewhile(raises.__contains__, range(moment, 0, -1))]
        self._settle(moment, self.chain(running) + unwound, len(unwound))

    def _code(self, kind: int, value: Any) -> int:
        if kind == RAISE:
            return OTHER
        if value is None:
            return NONE
        self.is_yes_or_no = False
        return _ZERO + value if type(value) is int and 0 <= value <= 1 else answer_of(value)

    def _settle(self, moment: int, stack: list[int], unwound: int) -> None:
        """Finish the table when the run has ended. After a crash, keep the stack as it was then."""
        for column in self.answers, self.ended, self.end_places:
            del column[len(self) :]
        self.moments = moment - unwound
        self.stack = [call for call in dict.fromkeys(stack) if call >= 0]
        self.raised = self.raised if unwound else ""
        for call in self.stack:
            self.answers[call], self.ended[call] = WAITING, 0
        meanings = [OTHER, OTHER] if OTHER in self.answers else [FALSE, TRUE]
        self.answers = self.answers.translate(
            bytes.maketrans(bytes([_ZERO, _ONE]), bytes(meanings))
        )
        # A fill may return its grid from every call, which is neither a yes nor a no.
        is_always_a_list = isinstance(self.result, list | dict) and set(self.answers) == {TRUE}
        if is_always_a_list and self.asks_the_opposite:
            self.answers = bytearray([OTHER]) * len(self)

    @property
    def asks_the_opposite(self) -> bool:
        """Whether the program returns True for a dead end and False for a way out."""
        last = self.began[-1]
        is_a_last_word = self.answers[-1] == FALSE or FALSE not in self.answers
        if not is_a_last_word or any(self.ended[call] < last for call in self._saying(FALSE)):
            return False
        callers = set(self.callers)
        leaves = (call for call in self._saying(TRUE) if call not in callers)
        return len({self.cells[call] for call in leaves if self.ended[call] < last}) > 1

    def flip_answers(self) -> None:
        """Swap True and False in the calls' answers, so that True means "there is a way"."""
        self.answers = self.answers.translate(bytes.maketrans(b"\0\1", b"\1\0"))

    def _saying(self, answer: int) -> Iterator[int]:
        wanted = bytes(each == answer for each in range(256))
        return compress(range(len(self)), self.answers.translate(wanted))

    def digest(self) -> Work[None]:
        """Compute the cached properties now, in steps, so that the window does not freeze later."""
        for fact in "movers", "left", "first_trues":
            getattr(self, fact)
            yield 0.0

    @cached_property
    def movers(self) -> list[int]:
        """The calls that went on to make a recursive call on a different cell."""
        cells, has_moved = self.cells, bytearray(len(self) + 1)  # the spare is for a caller of -1
        for caller, cell in zip(self.callers, cells, strict=True):
            if not has_moved[caller] and cells[caller] and cells[caller] != cell:
                has_moved[caller] = True
        return list(compress(range(len(self)), has_moved))

    @cached_property
    def left(self) -> KeysView[Cell]:
        """The cells from which the search moved on to another cell."""
        return dict.fromkeys(filter(None, map(self.cells.__getitem__, self.movers))).keys()

    def symbols_left(self, grid: ReportedGrid) -> Counter[str | None]:
        """Count, for each symbol, how many of the cells that the search moved on from hold it."""
        if grid not in self._symbols_left:
            self._symbols_left[grid] = grid.count_at(self.left)
        return self._symbols_left[grid]

    @cached_property
    def first_on(self) -> dict[Cell | None, int]:
        """Maps each cell to the first call that was made on it."""
        return dict(zip(reversed(self.cells), range(len(self) - 1, -1, -1), strict=True))

    @cached_property
    def steps(self) -> dict[Cell, int]:
        """Maps each move, as (down, right), to the first call that made it."""
        cells, callers = self.cells, self.callers
        backwards = range(len(self) - 1, 0, -1)
        return {
            (there[0] - here[0], there[1] - here[1]): call
            for call in backwards
            if (there := cells[call]) and callers[call] >= 0 and (here := cells[callers[call]])
        }

    @cached_property
    def first_trues(self) -> list[int]:
        """The calls that returned True by themselves, and not because a deeper call did."""
        trues = list(self._saying(TRUE))
        return list(filterfalse(set(map(self.callers.__getitem__, trues)).__contains__, trues))

    def first_at(self, cell: Cell) -> int | None:
        """Return the number of the first call on this cell, or None if there was no such call.

        This is quicker than building the whole of `first_on`.
        """
        try:
            return self.cells.index(cell)
        except ValueError:
            return None

    def chain(self, call: int) -> list[int]:
        """Return the calls that are on the stack while `call` runs, the oldest first."""
        chain = []
        while call >= 0:
            chain.append(call)
            call = self.callers[call]
        return chain[::-1]

    def made_by(self, caller: int) -> list[int]:
        """Return the calls that `caller` made itself. Each begins once the one before has ended."""
        made, call = [], caller + 1
        while call < len(self) and self.callers[call] == caller:
            made.append(call)
            call = bisect_right(self.began, self.ended[call] or self.moments + 1, call + 1)
        return made

    def running_at(self, moment: int) -> list[int]:
        chain = self.chain(bisect_right(self.began, moment) - 1)
        return [call for call in chain if not 0 < self.ended[call] < moment]


def answer_of(value: Any) -> int:
    """Classify a call's return value as TRUE, FALSE, NONE or OTHER.

    A list is taken as a path, so it is TRUE unless it is empty. But a list such as `[False, 3]` is
    classified by its first item, and one such as `[0, []]` by the empty path in it.
    """
    if isinstance(value, list) and value and isinstance(value[0], bool | None):
        value = value[0]
    elif isinstance(value, list) and [] in value:
        return FALSE
    if isinstance(value, dict) and "length" in value:
        value = value["length"] > 0
    if isinstance(value, bool | list):
        return TRUE if value else FALSE
    return NONE if value is None else OTHER
