"""The menu of everything that has no button."""

from collections.abc import Callable
from functools import partial

from game.replay.searching import SEARCHES
from game.window.context import Context, places
from game.window.ui.commands import Command, Group, choice
from game.window.ui.dialog import Column, Dialog

_OWN_SOLVER = """\
Make a starter file in a terminal:

    python -m game template -o mine.py

Then drop mine.py on this window, or type its name in the box at the top. \
It runs again each time that you save it."""


def show_tools(context: Context, commands: Callable[[], list[Command]]) -> None:
    document = context.document

    def use(algorithm: str) -> None:
        document.algorithm, document.student = algorithm, None
        context.go(places.Watch())

    def rows(*groups: Group) -> list[Command]:
        wanted = [command for command in commands() if "Tab" not in command.keys]
        return [command for group in groups for command in wanted if command.group is group]

    def columns() -> list[Column]:
        searches = [
            choice(
                search.algorithm.title,
                partial(use, name),
                name == document.algorithm and not document.student,
            )
            for name, search in SEARCHES.items()
        ]
        own = Command(
            "Your own solver", partial(context.ask, Dialog("Your own solver", _OWN_SOLVER))
        )
        return [
            ["Maze", *rows(Group.MODES, Group.MAZES), "Save", *rows(Group.FILES)],
            ["Search", *searches, own, *rows(Group.SEARCH), "Step", *rows(Group.STEP)],
            ["Show", *rows(Group.VIEW, Group.BOARD), "Window", *rows(Group.WINDOW)],
        ]

    context.ask(Dialog("More", "", columns))
