"""The keys of the current mode."""

from collections.abc import Callable

from game.window.context import Context
from game.window.ui.commands import Command
from game.window.ui.dialog import Column, Dialog


def show_help(context: Context, commands: Callable[[], list[Command]]) -> None:
    def columns() -> list[Column]:
        rows: Column = [command for command in commands() if command.keys]
        length = -(-len(rows) // 3)
        return [rows[start : start + length] for start in range(0, len(rows), length)]

    context.ask(Dialog("Keys", context.scene.mouse_help, columns))
