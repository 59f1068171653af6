"""Changing the maze on the desk. Whatever would drop unsaved edits asks first."""

from __future__ import annotations

import os
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from game.coach.lessons import Lesson
from game.coach.student import Script
from game.generate.recipe import Recipe, fresh_seed
from game.generate.tracing import trace_generation
from game.jobs import in_thread
from game.maze.bundled import levels, locate
from game.maze.errors import MazeError
from game.maze.model import Maze
from game.maze.reading import read_mazes
from game.maze.reading.ends import MissingEndsError
from game.maze.reading.source import STDIN, read_bytes
from game.window import saving
from game.window.scenes.ends import PickEnds
from game.window.scenes.making import Making
from game.window.ui.commands import Command
from game.window.ui.dialog import Dialog

if TYPE_CHECKING:
    from game.window.app import App


def after_saving(app: App, action: Callable[[], object]) -> None:
    app.scene.commit()
    if not app.desk.unsaved:
        action()
        return
    buttons = [
        Command("Save", partial(saving.save, app, action)),
        Command("Discard", action),
        Command("Cancel", lambda: None),
    ]
    app.ask(Dialog("Unsaved edits", f"Save your changes to {app.desk.name}?", buttons=buttons))


def leave(app: App) -> None:
    after_saving(app, partial(setattr, app, "running", False))


def show_mazes(
    app: App, name: str, mazes: list[Maze], path: Path | None = None, page: int = 0
) -> None:
    app.scene.commit()
    app.desk.open(name, mazes, path, page)
    app.stage.board.camera.fit()
    app.watch()


def open_file(app: App, typed: str) -> None:
    name = saving.typed_name(typed)
    if name.endswith(".py") and _defines_solve(name):
        _confirm_solver(app, Script.read(name))
    elif name:
        name = f"./{name}" if name == STDIN else name

        def show(mazes: list[Maze]) -> None:
            after_saving(app, lambda: show_mazes(app, Path(name).name, mazes, own_file(name)))

        app.tasks.start(f"Loading {Path(name).name}", in_thread(partial(read_mazes, name)), show)


def own_file(name: str) -> Path | None:
    """Where edits to a maze would be saved. The bundled levels are not ours to change."""
    path = locate(name).absolute()
    return path if os.path.isfile(path) and path not in levels().values() else None  # noqa: PTH113


def open_level(app: App, name: str, lesson: Lesson | None = None) -> None:
    def show() -> None:
        show_mazes(app, name, read_mazes(str(levels()[name])))
        if lesson:
            app.desk.student, app.desk.is_lesson = Script.read(str(lesson.path)), True
            app.watch()

    after_saving(app, show)


def turn_page(app: App, by: int) -> None:
    desk = app.desk
    page = (desk.page + by) % len(desk.mazes)
    after_saving(app, partial(show_mazes, app, desk.name, desk.mazes, desk.path, page))


def make_random(app: App, recipe: Recipe | None = None) -> None:
    chosen = app.desk.recipe = recipe or replace(app.desk.recipe, seed=fresh_seed())

    def start() -> None:
        app.tasks.start(
            "Drawing a maze",
            trace_generation(chosen),
            lambda trace: app.show(partial(Making, recipe=chosen, trace=trace)),
        )

    after_saving(app, start)


def refused(app: App, error: MazeError) -> None:
    """Say why, unless two clicks can mend it."""
    if isinstance(error, MissingEndsError):
        after_saving(app, partial(app.show, partial(PickEnds, lacking=error)))
    else:
        app.tell(str(error), is_problem=True)
        # The user will want to correct the name, and its letters must not become shortcuts.
        app.typing |= bool(error.source) and error.source == saving.typed_name(app.file_box.text)


def _defines_solve(name: str) -> bool:
    """A Python file may also be a maze, written as a literal."""
    return os.path.isfile(locate(name)) and b"def " in read_bytes(name)  # noqa: PTH113


def _confirm_solver(app: App, script: Script) -> None:
    def run() -> None:
        app.desk.student, app.desk.is_lesson = script, False
        app.watch()

    message = (
        f"Run {script.path.name} as the solver? It runs with your rights, so it can read and "
        "change your files. Run it only if you trust it."
    )
    buttons = [Command("Cancel", lambda: None), Command("Run it", run)]
    app.ask(Dialog("Run this code?", message, buttons=buttons))
