"""The menu of everything that has no button."""

from collections.abc import Callable
from functools import partial

from game.replay.searching import SEARCHES
from game.window.context import Context, places
from game.window.ui.commands import Command, Group, choice
from game.window.ui.dialog import Column, Dialog

_OWN_SOLVER = """\
Make a starter file in a terminal:

    python -m game template > mine.py

Then drop mine.py on this window, or type its name in the box at the top. \
It runs again each time that you save it."""


def show_tools(context: Context, commands: Callable[[], list[Command]]) -> None:
    document = context.document

    def use(algorithm: str) -> None:
        document.algorithm, document.student, document.is_lesson = algorithm, None, False
        context.go(places.Watch())

    def rows(*groups: Group) -> list[Command]:
        return [command for command in commands() if command.group in groups]

    def columns() -> list[Column]:
        searches = [
            choice(
                search.algorithm.title,
                partial(use, name),
                name == document.algorithm and not document.student,
            )
            for name, search in SEARCHES.items()
        ]
        explain = partial(context.ask, Dialog("Your own solver", _OWN_SOLVER))
        return [
            ["Do", *rows(Group.MODES, Group.FILES)],
            ["Search", *searches, Command("Your own solver", explain), *rows(Group.SEARCH)],
            ["View", *rows(Group.VIEW, Group.WINDOW)],
        ]

    context.ask(Dialog("Tools", "", columns))
