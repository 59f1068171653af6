"""Logs each call and return of a student's functions, by way of `sys.settrace`."""

import sys
import zlib
from collections.abc import Callable
from types import CodeType, FrameType
from typing import Any

from game.coach.child.protocol import CALL, READ, RETURN

FALSE, TRUE, NONE, OTHER = range(4)

MAX_NUMBERS = 10
_LARGEST = 2**31 - 1
_SUSPENDS = 0x20 | 0x80 | 0x200  # the code flags of generators and coroutines


def numbers_in(value: object, depth: int = 0) -> list[int]:
    """The whole numbers in an argument: itself, a pair, or the fields of an object."""
    if type(value) is int:
        return [value] if abs(value) <= _LARGEST else []
    parts: Any = ()
    if isinstance(value, tuple | list):
        # A list may be a growing path or the maze; only a pair of numbers can be a cell.
        if len(value) <= 4 if isinstance(value, tuple) else list(map(type, value[:3])) == [int] * 2:
            parts = value
    elif slots := getattr(type(value), "__slots__", None):
        parts = [getattr(value, name, None) for name in slots]
    elif not callable(value):
        parts = getattr(value, "__dict__", {}).values()
    return [n for part in parts for n in numbers_in(part, depth + 1)] if depth < 2 else []


def answer_code(value: object) -> int:
    if value is None:
        return NONE
    if isinstance(value, bool | list):  # a list is a path, or the lack of one
        return TRUE if value else FALSE
    return OTHER


class Spy:
    def __init__(
        self,
        log: memoryview,
        limits: dict[str, int],
        filename: str,
        is_students: Callable[[str], bool],
        stop: Callable[[str], None],
    ) -> None:
        self.log, self.filename, self.is_students, self.stop = log, filename, is_students, stop
        self.log_end = log[0] + limits["words"]
        self.max_depth = limits["depth"]
        self.depth = 0
        self.functions: dict[CodeType, int] = {}  # numbered alike in every run; 0 to ignore
        self.names_itself = False  # one of them has its own name in its body
        self.raised_in: FrameType | None = None
        self.unwound = 0  # frames left by an exception that nobody has caught yet

    def line_in(self, frame: FrameType | None) -> int:
        return (frame.f_lineno or 0) if frame and frame.f_code.co_filename == self.filename else 0

    def on_read(self, row: int, col: int) -> None:
        self._write(READ, self.line_in(sys._getframe(2)), row, col)

    def on_call(self, frame: FrameType, event: str, _: object) -> Any:
        code = frame.f_code
        function = self.functions.get(code)
        if function is None:
            function = self.functions[code] = self._number(code)
        if not function:
            return None
        if self.unwound:
            self._settle()
        numbers = self._arguments(frame, code)
        line = self.line_in(frame.f_back) or self.line_in(frame)
        self._write(CALL, line, function, len(numbers), *numbers)
        self.depth += 1
        if self.depth > self.max_depth:
            self.stop("depth")
        frame.f_trace_lines = False
        return self._on_event

    def _on_event(self, frame: FrameType, event: str, value: object) -> Any:
        if event == "return":
            self.depth -= 1
            if frame is self.raised_in and value is None:
                self.unwound += 1  # not logged yet: after a crash, the stack stays as it was
            else:
                if self.unwound:
                    self._settle()
                self._write(RETURN, self.line_in(frame), answer_code(value))
        else:  # a further line in a frame that saw an exception means that it was caught
            frame.f_trace_lines = event == "exception"
            self.raised_in = frame if event == "exception" else None
        return self._on_event

    def _number(self, code: CodeType) -> int:
        plain = not code.co_flags & _SUSPENDS and not code.co_name.endswith(("comp>", "module>"))
        if not (plain and self.is_students(code.co_filename)):
            return 0
        self.names_itself |= code.co_name in code.co_names + code.co_freevars
        return (
            zlib.crc32(ascii((code.co_filename, code.co_firstlineno, code.co_name)).encode())
            % _LARGEST
            + 1
        )

    def _arguments(self, frame: FrameType, code: CodeType) -> list[int]:
        numbers: list[int] = []
        values = frame.f_locals
        for name in code.co_varnames[: code.co_argcount + code.co_kwonlyargcount]:
            value = values.get(name)
            if type(value) is int and -_LARGEST <= value <= _LARGEST:
                numbers.append(value)
            elif name not in ("self", "maze", "visited"):  # the usual names of what is no cell
                numbers += numbers_in(value)
        if len(numbers) < 2:  # then the cell may be kept in the object itself
            numbers += numbers_in(values.get("self"))
        return numbers[:MAX_NUMBERS]

    def _settle(self) -> None:
        """The exception was caught, so the frames that it left are gone for good."""
        for _ in range(self.unwound):
            self._write(RETURN, 0, OTHER)
        self.unwound = 0

    def _write(self, *words: int) -> None:
        log = self.log
        used = log[0]
        if used + len(words) > self.log_end:
            self.stop("events")
        for word in words:
            log[used] = word
            used += 1
        log[0] = used
