"""The levels and lessons that come with Backtrack."""

from functools import partial

from game.coach.lessons import lessons
from game.maze.bundled import levels
from game.window.context import Context
from game.window.dialogs import opening
from game.window.ui.commands import Command
from game.window.ui.dialog import Column, Dialog


def show_levels(context: Context) -> None:
    mazes: Column = [Command(name, partial(opening.open_level, context, name)) for name in levels()]
    solvers: Column = [
        Command(title, partial(opening.open_level, context, lesson.level, lesson))
        for title, lesson in lessons().items()
    ]
    columns: list[Column] = [["Mazes", *mazes], ["Lessons: find the bug", *solvers]]
    context.ask(Dialog("Levels", "", lambda: columns))
