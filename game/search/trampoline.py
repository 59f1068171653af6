"""Recursion of any depth, without Python's call stack.

A recursive function is written as a generator that *yields* each of its recursive calls:

    answer = yield self.explore(row - 1, col)

The trampoline runs the yielded call, and sends its answer back in. The callers that wait
meanwhile sit in a plain list, which can grow as long as memory allows.
"""

import gc
from collections.abc import Callable, Generator
from itertools import repeat
from typing import Any, Generic, TypeVar

T = TypeVar("T")

Call = Generator[Any, T, T]  # yields further calls, is sent their answers, returns its own


class Trampoline(Generic[T]):
    def __init__(self, call: Call[T], on_return: Callable[[T], None] | None = None) -> None:
        self.stack = [call]
        self.calls = 1
        self.answer: Any = None  # on its way to the innermost call; at the end, the result
        self._on_return = on_return

    def advance(self, turns: int) -> bool:
        """Make up to `turns` calls and returns. Answer whether there is more to do."""
        stack, calls, answer, on_return = self.stack, self.calls, self.answer, self._on_return
        # Frames hold no cycles, and the collector would walk all of them again and again.
        collecting = gc.isenabled()
        gc.disable()
        try:
            call = stack.pop()
            for _ in repeat(None, turns):
                try:
                    callee = call.send(answer)
                except StopIteration as returned:
                    answer = returned.value
                    if on_return:
                        on_return(answer)
                    if not stack:
                        return False
                    call = stack.pop()
                else:
                    stack.append(call)
                    call, answer = callee, None
                    calls += 1
            stack.append(call)
            return True
        except MemoryError:
            stack.clear()  # or there is no memory left to report it with
            raise
        finally:
            self.calls, self.answer = calls, answer
            if collecting:
                gc.enable()
