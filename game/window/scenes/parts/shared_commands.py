"""The commands that work in every scene."""

import sys
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from game.maze.bundled import COURSE_LEVELS
from game.window import dialogs
from game.window.context import Context, modes
from game.window.dialogs import opening, quitting, saving
from game.window.dialogs.more import show_more
from game.window.scenes.parts.presenting import change_zoom, toggle_presenting
from game.window.ui.commands import Command, CommandSet, Group, toggle
from game.window.ui.theme import ARCADE, PROJECTOR

# The first is the one that is shown, and a Mac keeps F11 for itself.
_FULL_SCREEN = ("Ctrl+F", "F11") if sys.platform == "darwin" else ("F11", "Ctrl+F")


class SharedCommands(CommandSet):
    def __init__(self, context: Context) -> None:
        document, preferences = context.document, context.preferences
        paged, everything = len(document.mazes) > 1, partial(all_commands, context)

        def do(action: Callable[..., object], *arguments: object) -> Callable[[], object]:
            return partial(action, context, *arguments)

        def with_maze(action: Callable[[], object]) -> Callable[[], None]:
            return partial(context.scene.when_maze_is_ready, action)

        mazes = partial(Command, group=Group.MAZES)
        self.first_level, self.second_level, self.third_level = (
            mazes(f"Open {name}", do(opening.open_level, name), (str(number),))
            for number, name in enumerate(COURSE_LEVELS, 1)
        )
        self.levels = mazes(
            "Levels and puzzles", lambda: dialogs.levels.show_levels(context), ("V",)
        )
        self.open = mazes(
            "Open a file", lambda: dialogs.browser.show_browser(context), ("Ctrl+Shift+O",)
        )
        self.type_name = mazes("Type a file name", context.file_box.focus, ("Ctrl+O",))
        self.previous_page = mazes("Previous in file", do(opening.turn_page, -1), ("[",), paged)
        self.next_page = mazes("Next in file", do(opening.turn_page, 1), ("]",), paged)
        self.random = mazes("Random maze", do(opening.make_random), ("N",))
        self.random_options = mazes(
            "Random: style and size",
            lambda: dialogs.random_options.show_random_options(context),
            ("G",),
        )
        self.solvable = mazes(
            "Random: solvable only", do(_flip_solvable), on=document.recipe.solvable
        )

        self.learn = Command(
            "Learn recursion",
            lambda: dialogs.course.open_course(context),
            ("Ctrl+L",),
            group=Group.MODES,
        )
        self.edit = _mode_switch(context, "Edit the maze", "E", modes.Editor(), needs_maze=True)
        self.play = _mode_switch(context, "Play: beat the recursion", "P", modes.Play())
        self.race = _mode_switch(context, "Race two searches", "A", modes.Race(), needs_maze=True)

        files = partial(Command, group=Group.FILES)
        self.save = files("Save the maze", with_maze(do(saving.save)), ("Ctrl+S",))
        self.save_as = files("Save as", with_maze(do(saving.save_as)), ("Ctrl+Shift+S",))
        self.export = files(
            "Export a picture", with_maze(lambda: dialogs.exporting.export(context)), ("Ctrl+E",)
        )

        view = partial(Command, group=Group.VIEW)
        self.code = view("Code panel", toggle(preferences, "code"), ("C",), on=preferences.code)
        self.stack = view("Stack panel", toggle(preferences, "stack"), ("K",), on=preferences.stack)
        self.tree = view("Call tree", do(_swap_tree), ("Y",), on=preferences.tree)
        self.marks = view(
            "The program's marks", toggle(preferences, "marks"), ("*",), on=preferences.marks
        )
        self.bumps = view("Show bumps", toggle(preferences, "bumps"), ("B",), on=preferences.bumps)

        window, light = partial(Command, group=Group.WINDOW), preferences.theme is PROJECTOR
        self.theme = window("Projector theme", do(_swap_theme), ("T",), on=light)
        self.sound = window("Sound", context.sound.toggle, ("M",), on=not context.sound.muted)
        self.larger = window("Larger text", do(change_zoom, 1), ("Ctrl++", "Ctrl+="))
        self.smaller = window("Smaller text", do(change_zoom, -1), ("Ctrl+-",))
        self.full_screen = window("Full screen", context.display.toggle_full_screen, _FULL_SCREEN)
        keys = "F5", "Ctrl+P", *["Esc"] * preferences.presenting
        self.present = window("Present", do(toggle_presenting), keys, on=preferences.presenting)
        self.help = window("All the commands", do(show_more, everything), ("?", "Tab", "F1", "H"))
        self.quit = window("Quit", do(quitting.leave), ("Q", "Ctrl+Q"))


def all_commands(context: Context) -> list[Command]:
    """List the scene's commands, then the shared ones. If both use a key, the scene gets it."""
    own = context.scene.commands()
    taken = {key for command in own for key in command.keys} | {*context.scene.ignored_keys}
    return own + [
        command._replace(keys=tuple(key for key in command.keys if key not in taken))
        for command in SharedCommands(context)
    ]


def _mode_switch(
    context: Context, label: str, key: str, mode: modes.Mode, needs_maze: bool = False
) -> Command:
    """Return a command that switches to `mode`, or back to the maze if already in that mode."""
    is_there = type(context.mode) is type(mode)

    def go() -> None:
        context.close_dialog()
        if needs_maze and not is_there:
            context.scene.when_maze_is_ready(partial(context.go, mode))
        else:
            context.go(modes.Watch() if is_there else mode)

    return Command(label, go, (key,), on=is_there or None, group=Group.MODES)


def _swap_tree(context: Context) -> None:
    """Switch between showing the stack and the call tree, and unhide the panel that they share."""
    context.preferences.tree, context.preferences.stack = not context.preferences.tree, True


def _swap_theme(context: Context) -> None:
    context.preferences.theme = PROJECTOR if context.preferences.theme is ARCADE else ARCADE


def _flip_solvable(context: Context) -> None:
    recipe = context.document.recipe
    context.document.recipe = replace(recipe, solvable=not recipe.solvable)
