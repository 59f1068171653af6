"""The More menu, which lists everything that the user can do on this screen, and the keys."""

from collections.abc import Callable
from functools import partial
from itertools import combinations_with_replacement

from game.invocation import own_command
from game.replay.searching import SEARCHES
from game.window.context import Context, modes
from game.window.ui.commands import Command, Group
from game.window.ui.dialog import Column, Dialog

_OWN_PROGRAM = f"""\
Drop a Python or Java program on this window, just as you wrote it, or choose it with Open. \
You see its own recursion on its own maze, and it runs again each time that you save it.

To write a solver from the beginning, start with:

    {own_command()} template -o mine.py"""


def show_more(context: Context, commands: Callable[[], list[Command]]) -> None:
    def columns() -> list[Column]:
        listed = [
            command
            for command in [*_searches(context), *commands()]
            if "?" not in command.keys and (command.enabled or command.keys)
        ]
        return _in_three_columns(listed)

    context.ask(Dialog("More", context.scene.mouse_help, columns, column_width=290))


def _searches(context: Context) -> list[Command]:
    """Make the menu's rows for choosing a search: each of ours, and the user's own program."""
    if not context.scene.has_header:
        return []
    document = context.document
    chosen = None if document.student else document.algorithm

    def use(algorithm: str) -> None:
        document.algorithm = algorithm
        document.set_student_aside()
        context.go(modes.Watch())

    row = partial(Command, group=Group.SEARCH)
    return [
        *(
            row(search.algorithm.title, partial(use, name), on=name == chosen, is_choice=True)
            for name, search in SEARCHES.items()
        ),
        row("Your own program", partial(context.ask, Dialog("Your own program", _OWN_PROGRAM))),
    ]


def _in_three_columns(commands: list[Command]) -> list[Column]:
    """Lay out the groups of commands in three columns, as evenly as whole groups allow."""
    groups: list[Column] = []
    for group in Group:
        if rows := [command for command in commands if command.group is group]:
            groups.append([group.value, *rows])

    def split(cuts: tuple[int, ...]) -> list[Column]:
        parts = groups[: cuts[0]], groups[cuts[0] : cuts[1]], groups[cuts[1] :]
        return [[row for group in part for row in group] for part in parts if part]

    ways = map(split, combinations_with_replacement(range(len(groups)), 2))
    return min(ways, key=lambda columns: max(map(len, columns)))
