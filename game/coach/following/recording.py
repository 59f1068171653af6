"""Turns a walk (a search's calls, placed on its grid) into a recording for the window to play."""

from abc import ABC, abstractmethod
from collections import deque
from io import StringIO
from typing import Any

from game.coach.following.calls import OTHER, WRAPPER, answer_of
from game.coach.following.grids import ReportedGrid, word_for
from game.coach.following.pairing import own_name
from game.coach.following.passes import Contents, Item, in_order, kind_of_frontier
from game.coach.following.positions import FIRST_ARGUMENT
from game.coach.following.queens import QueenBoard
from game.coach.following.walk import Walk
from game.coach.running import protocol
from game.coach.running.language import Language
from game.coach.running.transcript import Code, Event, Function
from game.jobs import Work
from game.maze.model import Cell
from game.replay.algorithm import Algorithm, student_program
from game.replay.detail import Variables
from game.replay.events import PEEK
from game.replay.frontier import Frontier
from game.replay.ground import NO_GROUND, Ground
from game.replay.listing import Listing, Source
from game.replay.recorder import Recorder
from game.replay.recording import Recording
from game.replay.trace import Trace

_EVENTS_A_SLICE = 500
_MOST_UNREPORTED = 200  # passes


def listing_of(code: Code) -> Listing | None:
    """Return the program's source code for display, or None if we have only a printed trace."""
    if not any(source.text for source in code.sources):
        return None
    lines = (tuple(source.text.expandtabs(4).rstrip().split("\n")) for source in code.sources)
    pairs = zip(code.sources, lines, strict=True)
    return Listing(tuple(Source(source.name, text, code.language.name) for source, text in pairs))


def record(walk: Walk, before: str, output: str) -> Recording[None]:
    """Return a recording of the walk, for the window to play.

    `before` is what the program printed before the run began, and `output` is what it printed
    since.
    """
    listing = listing_of(walk.code)
    writer = _PassWriter(walk, listing) if walk.frontier else _CallWriter(walk, listing)
    return Recording(writer.recorder.trace, writer.write(before, output))


def ground_of(walk: Walk) -> Ground:
    """Return the background on which a run is drawn: a maze, a board of values, or nothing."""
    if not (board := walk.board):
        return NO_GROUND
    if board.is_searched:
        return Ground(board.grid, board.start, board.finish, thin_walls=board.thin_walls)
    rows = (tuple(row) + ("",) * (board.cols - len(row)) for row in board.symbols.rows)
    return Ground.board(tuple(rows))


class _Writer(ABC):
    """Base class that records a run's executed lines, changes to the grid and printed output."""

    def __init__(self, walk: Walk, algorithm: Algorithm) -> None:
        self.recorder = Recorder(Trace(ground_of(walk), algorithm))
        self._walk, self._listing, self._language = walk, algorithm.listing, walk.code.language
        self._numbers: dict[int, int] = {}
        self._moment = 0

    def write(self, before: str, output: str) -> Work[None]:
        self._output = StringIO(output, newline="")
        self._print(before)
        yield from self._write_events()
        self._finish_board()
        self._print(self._output.read())

    @abstractmethod
    def _write_events(self) -> Work[None]: ...

    def _write_detail(self, event: Event, variables: dict[str, str]) -> None:
        """Record an event other than a call or a return, such as a line run or text printed.

        `variables` are those of the call that is running.
        """
        kind, recorder = event[0], self.recorder
        if kind == protocol.LINE and recorder.detailed:
            variables.update(event[2])
            recorder.line(self._number(event[1]), _packed(variables) if event[2] else None)
        elif kind == protocol.WRITE:
            self._write(*event[1:])
        elif kind == protocol.SHARED:
            recorder.shared(event[1])
        elif kind == protocol.PRINT:
            self._print(self._output.read(len(event[1])))
        elif kind == protocol.NO_MORE_DETAIL:
            recorder.end_detail()

    def _write(self, number: int, row: int, col: int, value: Any) -> None:
        """Record that the program stored `value` in a cell of grid `number`.

        On a maze any grid counts, since the marks may be in a separate table.
        """
        walk, board = self._walk, self._walk.board
        if not board or not (board.is_searched or number == walk.grid):
            return
        margin = walk.position.margin if walk.position and board.is_given else 0
        is_across = walk.reported.grids[number].get("across")
        cell = (col, row) if is_across else (row - margin, col - margin)
        if board.is_inside(cell):
            self.recorder.wrote(cell, word_for(value, self._language))

    def _finish_board(self) -> None:
        """Record the board's final values, if the run was too long to report every change."""
        walk, trace = self._walk, self.recorder.trace
        if trace.ground.values and trace.detail.is_cut_short:
            for grid in walk.reported.grids_after[walk.grid : walk.grid + 1]:
                for row, values in enumerate(ReportedGrid.of(grid, self._language).rows):
                    for col, value in enumerate(values):
                        if trace.ground.is_inside((row, col)):
                            self.recorder.wrote((row, col), value)

    def _print(self, text: str) -> None:
        if text:
            self.recorder.printed(text)

    def _number(self, place: int) -> int:
        """Return the line number, in the displayed code, of a place in the program's source."""
        if place not in self._numbers:
            source, line = divmod(place, protocol.LINES)
            listing = self._listing
            is_listed = listing and source < len(listing.sources)
            self._numbers[place] = listing.number(source, line) if listing and is_listed else 0
        return self._numbers[place]


class _PassWriter(_Writer):
    """Records a search loop as one long call, with each change to its stack or queue."""

    def __init__(self, walk: Walk, listing: Listing | None) -> None:
        assert walk.frontier
        self._shown = Frontier(kind_of_frontier(walk), listing)
        self._contents, self._name = Contents(walk.frontier), own_name(walk.frontier.name)
        self._entries: dict[Item, int] = {}
        self._variables: dict[str, str] = {}
        self._changing: set[str] = set()
        self._cell: Cell | None = None
        self._unreported = 0  # passes in a row
        super().__init__(walk, self._shown.algorithm)

    def _write_events(self) -> Work[None]:
        calls, function = self._walk.calls, self._walk.function
        self.recorder.begin(function.name, line=self._number(function.place))
        # A pass is written once it is whole, since its changes are reported only afterwards.
        events: list[Event] = []
        number = 0
        for batch in self._walk.reported.batches():
            for index, event in enumerate(batch):
                if event[0] <= protocol.RAISE:
                    self._moment += 1
                    if number + 1 < len(calls) and calls.began[number + 1] == self._moment:
                        self._write_pass(calls.cells[number], events)
                        events, number = [], number + 1
                events.append(event)
                if not index % _EVENTS_A_SLICE:
                    yield number / len(calls)
        self._write_pass(calls.cells[number], events)

    def _write_pass(self, cell: Cell | None, events: list[Event]) -> None:
        """Record one pass of the loop: the lines run, and the changes to the stack or queue.

        Each change comes after a line that changed the stack or queue, or else at the pass's end.
        """
        changes = self._changes_in(cell, events)
        # A loop that moves on while nothing changes has used up the child's budget for reports.
        has_moved, self._cell = cell != self._cell, cell
        if self._unreported < _MOST_UNREPORTED:
            self._unreported = 0 if changes else self._unreported + has_moved
            if self._unreported == _MOST_UNREPORTED:
                self._shown.forget(self.recorder)
        due = deque(changes if self._unreported < _MOST_UNREPORTED else ())
        trace, has_begun, lines = self.recorder.trace, False, 0
        began = trace.length + 1
        for event in events:
            if event[0] in (protocol.LINE, protocol.SHARED) and lines and event[-1]:
                if event[0] == protocol.LINE:
                    self._assign(event[2])
                if not has_begun:
                    has_begun = True
                    self._begin_pass(cell, due)
                elif due and self._name in event[-1]:
                    self._change(due.popleft())
            lines += event[0] == protocol.LINE
            if event[0] in (protocol.LINE, protocol.SHARED):  # the panel itself shows the frontier
                event = [*event[:-1], {k: text for k, text in event[-1].items() if k != self._name}]
            self._write_detail(event, self._variables)
        if not has_begun:
            self._begin_pass(cell, due)
        for item in due:
            self._change(item)
        reported = sum(event[0] <= protocol.RAISE for event in events)
        trace.reported_moments.extend([min(began, trace.length), *[trace.length] * (reported - 1)])

    def _changes_in(self, cell: Cell | None, events: list[Event]) -> list[Item]:
        """Return the items that a pass on this cell put in or took out, in the order of that."""
        changes = self._contents.changes(events, cell)
        return [item for taken, put in changes for item in in_order(cell, taken, put) if item.cell]

    def _assign(self, changed: dict[str, str]) -> None:
        """Record the variables' new values, listing the variables that the loop changes first."""
        changed = {name: text for name, text in changed.items() if name != self._name}
        if not self._changing.issuperset(changed):
            self._changing.update(changed)
            both = (self._variables | changed).items()
            self._variables = dict(sorted(both, key=lambda pair: pair[0] not in self._changing))
        self.recorder.assigned(_packed(self._variables | changed))

    def _begin_pass(self, cell: Cell | None, due: deque[Item]) -> None:
        if due and due[0] in self._entries and due[0].cell == cell:
            self._change(due.popleft())
        elif cell:
            self.recorder.happened(PEEK, self.recorder.trace.lattice.index(*cell))

    def _change(self, item: Item) -> None:
        """Record the item leaving the stack or queue if it is there, or else entering it."""
        if item in self._entries:
            self._shown.take(self.recorder, self._entries.pop(item))
        elif item.cell:
            self._entries[item] = self._shown.put(self.recorder, item.cell, item.note)


class _CallWriter(_Writer):
    """Records a recursive search: each call and each return, in the order reported."""

    def __init__(self, walk: Walk, listing: Listing | None) -> None:
        super().__init__(walk, student_program(listing))
        self._stack: list[tuple[int, dict[str, str]]] = []  # each call's number and variables
        self._count = 0
        self._queens = walk.queens and QueenBoard(walk.queens)
        self._shared: dict[str, str] = {}

    def _write_events(self) -> Work[None]:
        last = self._walk.calls.moments
        for batch in self._walk.reported.batches():
            for index, event in enumerate(batch):
                if event[0] > protocol.RAISE:
                    self._write_detail(event, self._stack[-1][1] if self._stack else {})
                    if self._queens and self._stack:
                        self._move_queens(self._queens, event)
                elif self._moment == last:  # a crash leaves the stack as it was
                    return
                elif event[0] == protocol.CALL:
                    self._moment += 1
                    self._call(event, batch[index + 1 : index + 2])
                else:
                    self._moment += 1
                    self._return(event)
                if not index % _EVENTS_A_SLICE:
                    yield self._moment / max(last, 1)

    def _move_queens(self, board: QueenBoard, event: Event) -> None:
        """Record the queens that have been placed or taken back, if this event shows any."""
        if event[0] == protocol.SHARED:
            self._shared |= event[1]
        if event[0] in (protocol.LINE, protocol.SHARED) and event[-1]:
            for cell, value in board.update(
                self._shared | self._stack[-1][1], len(self._stack) - 1
            ):
                self.recorder.wrote(cell, value)

    def _call(self, event: Event, following: list[Event]) -> None:
        walk, recorder, calls = self._walk, self.recorder, self._walk.calls
        function = (
            Function("solve", 0, ()) if event[1] == WRAPPER else walk.code.functions[event[1]]
        )
        is_counted = self._count < len(calls) and calls.began[self._count] == self._moment
        call = self._count if is_counted else -1
        self._count += is_counted
        if self._stack:
            self._stand_at(event[2])
        self._stack.append((call, self._arguments(function, event, following)))
        cell = calls.cells[call] if is_counted else None
        recorder.call(
            function.name, cell, _packed(self._stack[-1][1]), self._number(function.place)
        )

    def _arguments(self, function: Function, call: Event, following: list[Event]) -> dict[str, str]:
        """Return a call's arguments, as a dict from each parameter's name to its value as text.

        The full text comes from the event for the call's first line, if there is one.
        """
        if not self.recorder.detailed:
            return {}
        texts = following[0][2] if following and following[0][0] == protocol.LINE else {}
        return {
            name: texts[name] if name in texts else _text(value, self._language)
            for name, value in zip(function.parameters, call[FIRST_ARGUMENT:], strict=False)
            if name in texts or isinstance(value, int | float)
        }

    def _return(self, event: Event) -> None:
        call, _ = self._stack.pop()
        self._stand_at(event[1])
        if event[0] == protocol.RAISE:
            self.recorder.returned(OTHER, event[2])
            return
        value = event[2]
        answer = self._walk.calls.answers[call] if call >= 0 else answer_of(value)
        if (
            not self.recorder.trace.ground.is_maze
            and value is not None
            and not isinstance(value, bool)
        ):
            answer = OTHER  # with no maze, a list is no path and 1 is no yes
        shown = event[3] if event[3:] and event[3] else _text(value, self._language)
        self.recorder.returned(answer, shown)

    def _stand_at(self, place: int) -> None:
        if (number := self._number(place)) != self.recorder.latest_line:
            self.recorder.line(number)


def _packed(variables: dict[str, str]) -> Variables:
    return tuple(variables), tuple(variables.values())


def _text(value: Any, language: Language) -> str:
    if isinstance(value, list):
        return f"[{', '.join(_text(item, language) for item in value)}]"
    if isinstance(value, dict):
        return f"{value['length']} items" if "length" in value else "an object"
    return word_for(value, language)
