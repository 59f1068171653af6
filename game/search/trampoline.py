"""Recursion that can pause anywhere, because it does without Python's call stack.

The function is a generator that *yields* each of its calls to itself:

    answer = yield explore(maze, row - 1, col)

The trampoline runs the yielded call, and sends its answer back in. Meanwhile the callers wait in
a plain list. Nested `yield from` would wake every one of them at each step, which is quadratic.
"""

from collections.abc import Callable, Generator
from typing import Any

from game.jobs import Steps

Call = Generator[Any, Any, Any]  # yields further calls, is sent their answers, returns its own


def trampoline(
    call: Call, waiting: list[Call], on_return: Callable[[Any], None] | None = None
) -> Steps[Any]:
    """Run a recursion to its end, pausing after each call and each return."""
    answer = None
    try:
        while True:
            try:
                callee = call.send(answer)
            except StopIteration as returned:
                answer = returned.value
                if on_return:
                    on_return(answer)
                if not waiting:
                    return answer
                call = waiting.pop()
            else:
                waiting.append(call)
                call, answer = callee, None
            yield
    finally:
        waiting.clear()  # if memory has run out, this leaves some to report it with
