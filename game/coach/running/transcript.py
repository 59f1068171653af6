"""Collects the messages from one start of a student's program: its calls, output and errors."""

import json
import re
from collections.abc import Container, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Any

from game.coach.running.language import Language, Message, SourceFile
from game.coach.running.protocol import CALL, LINES

Event = list[Any]

_EVENTS = re.compile(rb'\{"type":"events","id":(\d+),"events":')
_decode = lru_cache(1)(json.loads)  # a run's first chunk is read several times in a row


@dataclass(frozen=True)
class Function:
    name: str
    place: int
    parameters: Sequence[str]
    answers: bool = True  # it has a `return` with a value
    loop: bool = False  # it stands for one pass of a loop
    full_name: str = ""  # which is its alone, though another may be called `solve` too
    nth_search: int = 1  # in that function, which may have several loops

    @property
    def search(self) -> tuple[str, int]:
        """Which recursion or loop of the program this is, even after an edit has moved it."""
        return self.full_name, self.nth_search

    @property
    def key(self) -> tuple[str, bool]:
        """The name and the `loop` flag, which say in any child which calls have a position.

        The function's number would not do, since that may differ from one child to the next.
        """
        return self.name, self.loop


@dataclass(frozen=True)
class Slip:
    """A line of code that probably does not do what its author meant, such as `==` for `=`."""

    place: int
    kind: str  # see protocol.py
    message: str


@dataclass
class Code:
    """The source files and functions of the student's program that have been reported so far."""

    language: Language
    entry: Path
    sources: list[SourceFile] = field(default_factory=list)
    functions: list[Function] = field(default_factory=list)
    dropped: list[tuple[int, int, str]] = field(default_factory=list)  # see protocol.py
    returns: set[int] = field(default_factory=set)
    definitions: dict[str, int] = field(default_factory=dict)
    slips: list[Slip] = field(default_factory=list)

    def locate(self, place: int) -> tuple[str, int]:
        """Return the file name and the line that a `place` (one number for both) stands for."""
        source, line = divmod(place, LINES)
        return (self.sources[source].name, line) if line and source < len(self.sources) else ("", 0)

    @property
    def recursive(self) -> list[Function]:
        """The functions that can call themselves. Loops and their functions are left out."""
        loops = {function.name for function in self.functions if function.loop}
        return [function for function in self.functions if function.name not in loops]

    def is_dropped(self, place: int, name: str) -> bool:
        """Tell whether the program ignores the result of its call of `name` at this place."""
        return any(first <= place <= last and name == it for first, last, it in self.dropped)


@dataclass(frozen=True)
class Error:
    kind: str
    message: str = ""
    place: int = 0
    traceback: str = ""
    raised: bool = False  # on purpose, by a `raise`, `throw` or `assert` in the program's own code
    cause: str = ""  # see protocol.py, which also says when the next two are given
    name: str = ""
    runtime: str = ""

    def __str__(self) -> str:
        return f"{self.kind}: {self.message}" if self.message else self.kind


@dataclass(frozen=True)
class Ending:
    answer: bool | None = None
    shown: str = ""
    is_generator: bool = False
    grid: list[Any] = field(default_factory=list)
    error: Error | None = None
    unloaded: bool = False
    exited: bool = False
    stand_ins: bool = False
    unpressed: bool = False
    spawned: bool = False
    limit: str = ""
    was_calling: bool = False
    place: int = 0
    last: bool = False
    death: str = ""  # how the child ended, if it could not say so itself


@dataclass
class ReportedRun:
    """The events of one search: a first call and all under it, or a loop and its iterations."""

    place: int = 0
    grids: list[Message] = field(default_factory=list)
    number: int = 0  # in the order that they began
    values: list[Any] = field(default_factory=list)  # of its variables, as it began
    # Kept as they came, since decoded events take ten times the room.
    chunks: list[bytes | list[Event]] = field(default_factory=list)
    grids_after: list[Message] = field(default_factory=list)
    result: Any = None
    has_printed: bool = False  # while it ran
    error: Error | None = None  # which ended its thread, though the program lived on
    has_exited: bool = False
    last_part: "ReportedRun | None" = None  # if we have joined several runs to make this one

    @cached_property
    def first_call(self) -> Event:
        return next(event for batch in self.batches() for event in batch if event[0] == CALL)

    def repeats(self, earlier: "ReportedRun") -> bool:
        """Whether only the marks that `earlier` left make this run begin differently from it."""
        before, left, met = (
            [grid["rows"] for grid in grids]
            for grids in (earlier.grids, earlier.grids_after, self.grids)
        )
        return self.values == earlier.values and before != left == met

    def turn_across(self) -> None:
        """Note that the first index of each of the run's grids is the column."""
        for grid in *self.grids, *self.grids_after:
            grid["across"] = True

    def batches(self) -> Iterator[list[Event]]:
        """Yield the events, a list at a time. They may be shared, so do not change them."""
        return (_decode(chunk) if isinstance(chunk, bytes) else chunk for chunk in self.chunks)


class Transcript:
    def __init__(self, code: Code) -> None:
        self.code = code
        self.output = ""
        self.opened: list[str] = []  # the files that it read
        self.is_asking = False
        self.is_waiting = False  # for a user to do something in a window of its own
        self.runs: list[ReportedRun] = []  # in the order that they ended
        self.settled = 0  # so many of them have had the time to print their result
        self.ending: Ending | None = None
        self.ignored: set[int] = set()  # the numbers of loops that proved to be no search
        self.output_breaks: list[int] = []  # where in the output each run began
        self._running: dict[int, ReportedRun] = {}

    def take_line(self, line: bytes) -> bool:
        """Parse and store one line from the program's process. Return whether it was valid."""
        try:
            if events := _EVENTS.match(line):
                self._running[int(events[1])].chunks.append(line[events.end() :].rstrip()[:-1])
            elif line.startswith(b'{"type"'):  # anything else is from a program that it started
                self.take(json.loads(line))
        except (ValueError, LookupError, TypeError, AttributeError):
            return False
        return True

    def take(self, message: Message) -> None:
        fields = {name: value for name, value in message.items() if name != "type"}
        match message["type"]:
            case "source":
                text = re.sub("\r\n?", "\n", fields["text"])
                self.code.sources.append(SourceFile(self._short(fields["name"]), text))
            case "function":
                self.code.functions.append(Function(**fields))
            case "facts":
                self.code.dropped += map(tuple, fields["dropped"])
                self.code.returns.update(fields["returns"])
                self.code.definitions |= fields["definitions"]
                self.code.slips += (Slip(**slip) for slip in fields["slips"])
            case "opened":
                self.opened.append(fields["name"])
            case "begin":
                number = len(self.output_breaks)
                run = ReportedRun(fields["place"], fields["grids"], number, fields["values"])
                self._running[fields["id"]] = run
                self.output_breaks.append(len(self.output))
            case "events":
                self._running[fields["id"]].chunks.append(fields["events"])
            case "finish":
                self.runs.append(run := self._running.pop(fields["id"]))
                run.has_printed = len(self.output) > self.output_breaks[run.number]
                run.grids_after = fields["grids"]
                run.result = fields.get("result")
                run.error = _error_in(fields)
            case "alive":
                self.is_waiting = bool(fields.get("waiting"))
                self.settled = len(self.runs)
            case "output":
                self.output += fields["text"]
            case "input":
                self.is_asking, self.settled = True, len(self.runs)
            case "end":
                fields["error"] = _error_in(fields)
                self.end(Ending(**fields))

    def end(self, ending: Ending) -> None:
        cut_off = [run for run in reversed(self._running.values()) if run.chunks]
        for run in cut_off:
            run.has_exited = ending.exited
        self.runs += cut_off
        self.ending, self.settled = ending, len(self.runs)

    def search_of(self, run: ReportedRun) -> tuple[str, int]:
        """Return which recursion or loop of the program made this run."""
        return self.code.functions[run.first_call[1]].search

    def next_search(self, run: ReportedRun, rivals: Container[object]) -> ReportedRun | None:
        """Return the first later run of the same search or of one of its `rivals`, or None."""
        run = run.last_part or run
        later = (each for each in self._searches(run, rivals) if each.number > run.number)
        return min(later, key=lambda each: each.number, default=None)

    def follows_silently(self, run: ReportedRun, rivals: Container[object]) -> bool:
        """Whether such a search began before this run, and nothing was printed in between."""
        breaks = self.output_breaks
        earlier = (each for each in self._searches(run, rivals) if each.number < run.number)
        return any(breaks[each.number] == breaks[run.number] for each in earlier)

    def _searches(self, run: ReportedRun, rivals: Container[object]) -> Iterator[ReportedRun]:
        for each in self.runs:
            if each.first_call[1] == run.first_call[1] or self.search_of(each) in rivals:
                yield each

    def _short(self, name: str) -> str:
        entry, path = self.code.entry, Path(name)
        folder = entry if entry.is_dir() else entry.parent
        return (path.relative_to(folder) if path.is_relative_to(folder) else path).as_posix()


def _error_in(message: Message) -> Error | None:
    return Error(**message["error"]) if message.get("error") else None
