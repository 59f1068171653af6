"""Makes the commands with which a student answers a question, by key or by button."""

from collections.abc import Callable
from functools import partial

from game.coach.course.questions import Pick, Question, Reply
from game.maze.directions import NAMES, step
from game.window.platform.keyboard import ARROWS
from game.window.ui.commands import Command

_MOST_BY_NUMBER = 9


def reply_commands(
    question: Question, calls: int, give: Callable[[Reply], object]
) -> list[Command]:
    """Return a command for each possible reply to a question. Each passes its reply to `give`.

    `calls` is the number of calls on the stack.
    """

    def command(label: str, reply: Reply, key: object) -> Command:
        return Command(label, partial(give, reply), (str(key),))

    if question.pick is Pick.CELL:
        cells = {key: (NAMES[way], step(question.caller, way)) for key, way in ARROWS.items()}
        return [command(f"The cell to the {way}", cell, key) for key, (way, cell) in cells.items()]
    if question.pick is Pick.CALL:
        return [command(f"Call {n + 1}", n, n + 1) for n in range(min(calls, _MOST_BY_NUMBER))]
    return [command(words, words, n) for n, words in enumerate(question.choices, 1)]
