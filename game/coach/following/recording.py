"""Turns a walk into a recording that the window can play."""

from io import StringIO
from typing import Any

from game.coach.following.calls import OTHER, WRAPPER, answer_of
from game.coach.following.grids import word_for
from game.coach.following.positions import FIRST_ARGUMENT
from game.coach.following.walk import Walk
from game.coach.running import protocol
from game.coach.running.language import Language
from game.coach.running.transcript import Code, Event, Function
from game.jobs import Work
from game.replay.algorithm import student_program
from game.replay.detail import Variables
from game.replay.ground import NO_GROUND, Ground
from game.replay.listing import Listing, Source
from game.replay.recorder import Recorder
from game.replay.recording import Recording
from game.replay.trace import Trace

_EVENTS_A_SLICE = 500


def listing_of(code: Code) -> Listing | None:
    """A printed trace has none."""
    if not any(source.text for source in code.sources):
        return None
    lines = (tuple(source.text.expandtabs(4).rstrip().split("\n")) for source in code.sources)
    pairs = zip(code.sources, lines, strict=True)
    return Listing(tuple(Source(source.name, text, code.language.name) for source, text in pairs))


def record(walk: Walk, before: str, output: str) -> Recording[None]:
    """With what the program printed before the recursion began, and what it printed since."""
    board, listing = walk.board, listing_of(walk.code)
    ground = Ground(board.grid, board.start, board.finish) if board else NO_GROUND
    trace = Trace(ground, student_program(listing))
    return Recording(trace, _Writer(walk, Recorder(trace), listing).write(before, output))


class _Writer:
    def __init__(self, walk: Walk, recorder: Recorder, listing: Listing | None) -> None:
        self._walk, self._recorder, self._listing = walk, recorder, listing
        self._language = walk.code.language
        self._numbers: dict[int, int] = {}
        self._stack: list[tuple[int, dict[str, str]]] = []  # each call's number and variables
        self._count = self._moment = 0

    def write(self, before: str, output: str) -> Work[None]:
        self._output = StringIO(output, newline="")
        self._print(before)
        yield from self._write_events()
        self._print(self._output.read())

    def _write_events(self) -> Work[None]:
        recorder, last = self._recorder, self._walk.calls.moments
        for batch in self._walk.reported.batches():
            for index, event in enumerate(batch):
                kind = event[0]
                if kind <= protocol.RAISE:
                    if self._moment == last:  # a crash leaves the stack as it was
                        return
                    self._moment += 1
                    if kind == protocol.CALL:
                        self._call(event, batch[index + 1 : index + 2])
                    else:
                        self._return(event)
                elif kind == protocol.LINE and recorder.detailed:
                    self._stack[-1][1].update(event[2])
                    recorder.line(self._number(event[1]), self._variables() if event[2] else None)
                elif kind == protocol.WRITE:
                    self._write(*event[1:])
                elif kind == protocol.PRINT:
                    self._print(self._output.read(len(event[1])))
                elif kind == protocol.NO_MORE_DETAIL:
                    recorder.end_detail()
                if not index % _EVENTS_A_SLICE:
                    yield self._moment / max(last, 1)

    def _print(self, text: str) -> None:
        if text:
            self._recorder.printed(text)

    def _call(self, event: Event, following: list[Event]) -> None:
        walk, recorder, calls = self._walk, self._recorder, self._walk.calls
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
        recorder.call(function.name, cell, self._variables(), self._number(function.place))

    def _arguments(self, function: Function, call: Event, following: list[Event]) -> dict[str, str]:
        """A call's event has them cut short, but that of its first line has them as text."""
        if not self._recorder.detailed:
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
            self._recorder.returned(OTHER, event[2])
            return
        value = event[2]
        answer = self._walk.calls.answers[call] if call >= 0 else answer_of(value)
        if not self._walk.board and value is not None and not isinstance(value, bool):
            answer = OTHER  # with no maze, a list is no path and 1 is no yes
        shown = event[3] if event[3:] and event[3] else _text(value, self._language)
        self._recorder.returned(answer, shown)

    def _stand_at(self, place: int) -> None:
        if (number := self._number(place)) != self._recorder.latest_line:
            self._recorder.line(number)

    def _write(self, number: int, row: int, col: int, value: Any) -> None:
        """In any of its grids: a table of visited cells holds its marks as much as the maze."""
        board, position, grid = (
            self._walk.board,
            self._walk.position,
            self._walk.reported.grids[number],
        )
        margin = position.margin if position and board and board.is_given else 0
        cell = (col, row) if grid.get("across") else (row - margin, col - margin)
        if board and board.is_inside(cell):
            self._recorder.wrote(cell, word_for(value, self._language))

    def _variables(self) -> Variables:
        variables = self._stack[-1][1]
        return tuple(variables), tuple(variables.values())

    def _number(self, place: int) -> int:
        if place not in self._numbers:
            source, line = divmod(place, protocol.LINES)
            listing = self._listing
            is_listed = listing and source < len(listing.sources)
            self._numbers[place] = listing.number(source, line) if listing and is_listed else 0
        return self._numbers[place]


def _text(value: Any, language: Language) -> str:
    if isinstance(value, list):
        return f"[{', '.join(_text(item, language) for item in value)}]"
    if isinstance(value, dict):
        return f"{value['length']} items" if "length" in value else "an object"
    return word_for(value, language)
