"""The keys of the current mode, grouped by what they are for."""

from collections.abc import Callable
from itertools import combinations_with_replacement

from game.window.context import Context
from game.window.ui.commands import Command, Group
from game.window.ui.dialog import Column, Dialog


def show_help(context: Context, commands: Callable[[], list[Command]]) -> None:
    context.ask(Dialog("Keys", context.scene.mouse_help, lambda: _columns(commands())))


def _columns(commands: list[Command]) -> list[Column]:
    """Three that are as even as they can be with no group split."""
    groups: list[Column] = []
    for group in Group:
        if rows := [command for command in commands if command.group is group and command.keys]:
            groups.append([group.value, *rows])

    def split(cuts: tuple[int, ...]) -> list[Column]:
        parts = groups[: cuts[0]], groups[cuts[0] : cuts[1]], groups[cuts[1] :]
        return [[row for group in part for row in group] for part in parts if part]

    ways = map(split, combinations_with_replacement(range(len(groups)), 2))
    return min(ways, key=lambda columns: max(map(len, columns)))
