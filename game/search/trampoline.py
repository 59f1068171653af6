"""Recursion that can pause anywhere, because it does without Python's call stack.

The function is a generator that *yields* the arguments of each call to itself:

    answer = yield self, row - 1, col

The trampoline makes that call, and sends its answer back in. Meanwhile the callers wait in a
plain list. Nested `yield from` would wake every one of them at each step, which is quadratic.
"""

from collections.abc import Callable, Generator
from typing import Any

from game.jobs import Steps

Call = Generator[Any, Any, Any]


def trampoline(
    function: Callable[..., Call],
    arguments: tuple[Any, ...],
    waiting: list[Call],
    on_call: Callable[..., None] | None = None,
    on_return: Callable[[Any], None] | None = None,
) -> Steps[Any]:
    """Pauses after each call and each return. `on_call` hears arguments, `on_return` answers."""
    try:
        while True:
            if on_call:
                on_call(*arguments)
            call, answer = function(*arguments), None
            while True:  # until somebody makes a call
                yield
                try:
                    arguments = call.send(answer)
                    waiting.append(call)
                    break
                except StopIteration as returned:
                    answer = returned.value
                if on_return:
                    on_return(answer)
                if not waiting:
                    return answer
                call = waiting.pop()
    finally:
        waiting.clear()  # if memory has run out, this leaves some to report it with
