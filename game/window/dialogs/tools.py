"""The menu of everything that has no button."""

from collections.abc import Callable
from functools import partial

from game.invocation import own_command
from game.replay.searching import SEARCHES
from game.window.context import Context, places
from game.window.ui.commands import Command, Group, choice
from game.window.ui.dialog import Column, Dialog

_OWN_PROGRAM = f"""\
Drop a Python or Java program on this window, just as you wrote it, or choose it with Open. \
You see its own recursion on its own maze, and it runs again each time that you save it.

To write a solver from the beginning, start with:

    {own_command()} template -o mine.py"""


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
            "Your own program", partial(context.ask, Dialog("Your own program", _OWN_PROGRAM))
        )
        of_scene = [command for command in rows(Group.THIS_MODE) if command.enabled]
        is_watched = document.student and isinstance(context.place, places.Watch)
        program: list[Column] = [["Your program", *of_scene]] if is_watched else []
        return [
            ["Maze", *rows(Group.MODES, Group.MAZES), "Save", *rows(Group.FILES)],
            ["Search", *searches, own, *rows(Group.SEARCH), "Step", *rows(Group.STEP)],
            ["Show", *rows(Group.VIEW, Group.BOARD), "Window", *rows(Group.WINDOW)],
            *program,
        ]

    context.ask(Dialog("More", "", columns))
