"""The commands that work in every scene, and the menus that they open."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from game.coach.lessons import lessons
from game.maze.bundled import COURSE_LEVELS, levels
from game.search.algorithms import TITLES
from game.window import opening, saving
from game.window.random_options import random_options
from game.window.scenes.editor import Editor
from game.window.scenes.play import Play
from game.window.scenes.race import RaceView
from game.window.theme import ARCADE, PROJECTOR
from game.window.ui.canvas import scale_for
from game.window.ui.commands import Command, Commands, choice
from game.window.ui.dialog import Column, Dialog

if TYPE_CHECKING:
    from game.window.app import App

_ZOOM_STEP, _LEAST_ZOOM = 1.1, 0.7


def everywhere(app: App) -> Commands:
    desk, liked = app.desk, app.preferences

    def flip(name: str) -> Callable[[], None]:
        return lambda: setattr(liked, name, not getattr(liked, name))

    def ask(make: Callable[[App], Dialog]) -> Callable[[], None]:
        return lambda: app.ask(make(app))

    def with_maze(action: Callable[..., object], *arguments: object) -> Callable[[], None]:
        return partial(app.scene.when_maze_is_ready, partial(action, *arguments))

    def swap_theme() -> None:
        liked.theme = PROJECTOR if liked.theme is ARCADE else ARCADE

    def flip_solvable() -> None:
        desk.recipe = replace(desk.recipe, solvable=not desk.recipe.solvable)

    def watch_and_export() -> None:
        app.watch()
        if (command := app.commands()["export"]).enabled:
            command.action()

    def type_a_name() -> None:
        app.typing = app.file_box.selected = True

    paged = len(desk.mazes) > 1
    return {
        **{
            name: Command(f"Open {name}", partial(opening.open_level, app, name), (str(number),))
            for number, name in enumerate(COURSE_LEVELS, 1)
        },
        "levels": Command("Levels and lessons", ask(_levels), ("V",)),
        "open": Command("Type a file name", type_a_name, ("Ctrl+O",)),
        "previous": Command("Previous in file", partial(opening.turn_page, app, -1), ("[",), paged),
        "next": Command("Next in file", partial(opening.turn_page, app, 1), ("]",), paged),
        "random": Command("Random maze", partial(opening.make_random, app), ("N",)),
        "random options": Command("Style and size", ask(random_options), ("G",)),
        "solvable": Command("Only mazes with a path", flip_solvable, on=desk.recipe.solvable),
        "edit": Command("Edit the maze", with_maze(app.show, Editor), ("E",)),
        "play": Command("Play: be the recursion", partial(app.show, Play), ("P",)),
        "race": Command("Race two searches", with_maze(app.show, RaceView), ("A",)),
        "save": Command("Save the maze", with_maze(saving.save, app), ("Ctrl+S",)),
        "save as": Command("Save as", with_maze(saving.save_as, app), ("Ctrl+Shift+S",)),
        "export": Command("Export a picture", with_maze(watch_and_export), ("Ctrl+E",)),
        "code": Command("Code panel", flip("code"), ("C",), on=liked.code),
        "stack": Command("Stack panel", flip("stack"), ("K",), on=liked.stack),
        "bumps": Command("Show bumps", flip("bumps"), ("B",), on=liked.bumps),
        "theme": Command("Projector theme", swap_theme, ("T",), on=liked.theme is PROJECTOR),
        "sound": Command("Sound", app.sound.toggle, ("M",), on=not app.sound.muted),
        "larger": Command("Larger text", partial(_zoom, app, _ZOOM_STEP), ("Ctrl++", "Ctrl+=")),
        "smaller": Command("Smaller text", partial(_zoom, app, 1 / _ZOOM_STEP), ("Ctrl+-",)),
        "full screen": Command("Full screen", app.display.toggle_full_screen, ("F11",)),
        "tools": Command("More tools", ask(_tools), ("Tab",)),
        "help": Command("All the keys", ask(_help), ("?", "F1", "H")),
        "quit": Command("Quit", partial(opening.leave, app), ("Q", "Ctrl+Q")),
    }


def _zoom(app: App, factor: float) -> None:
    """Zoom no further than the layout has room for, so that zooming back responds at once."""
    size = app.display.surface.get_size()
    most = scale_for(size, float("inf")) / scale_for(size)
    if factor > 1 and app.preferences.zoom >= most:
        app.tell("That is as large as fits. Hiding a panel, with C or K, gives the rest more room.")
    app.preferences.zoom = max(_LEAST_ZOOM, min(min(app.preferences.zoom, most) * factor, most))


def _in_columns(rows: Column, count: int) -> list[Column]:
    length = -(-len(rows) // count)
    return [rows[start : start + length] for start in range(0, len(rows), length)]


def _help(app: App) -> Dialog:
    def columns() -> list[Column]:
        own = app.scene.commands()
        shared = (command for name, command in everywhere(app).items() if name not in own)
        return _in_columns([c for c in (*own.values(), *shared) if c.keys], 3)

    return Dialog("Keys", app.scene.mouse_help, columns)


def _levels(app: App) -> Dialog:
    mazes: Column = [Command(name, partial(opening.open_level, app, name)) for name in levels()]
    solvers: Column = [
        Command(title, partial(opening.open_level, app, lesson.level, lesson))
        for title, lesson in lessons().items()
    ]
    return Dialog("Levels", "", lambda: [["Mazes", *mazes], ["Lessons: find the bug", *solvers]])


def _tools(app: App) -> Dialog:
    desk = app.desk

    def use(algorithm: str) -> None:
        desk.algorithm, desk.student, desk.is_lesson = algorithm, None, False
        app.watch()

    def columns() -> list[Column]:
        commands = app.commands()

        def rows(*names: str) -> list[Command]:
            return [commands[name] for name in names if name in commands]

        searches = [
            choice(title, partial(use, name), name == desk.algorithm and not desk.student)
            for name, title in TITLES.items()
        ]
        own = Command("Your own solver", partial(app.ask, Dialog("Your own solver", _OWN_SOLVER)))
        view = "code", "stack", "bumps", "follow", "larger", "smaller", "full screen"
        return [
            ["Do", *rows("edit", "play", "race", "export", "save", "save as", "quit")],
            ["Search", *searches, own, *rows("order", "shortest")],
            ["View", *rows(*view)],
        ]

    return Dialog("Tools", "", columns)


_OWN_SOLVER = """\
Make a starter file in a terminal:

    python -m game template > mine.py

Then drop mine.py on this window, or type its name in the box at the top. \
It runs again each time that you save it."""
