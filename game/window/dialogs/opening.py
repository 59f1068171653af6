"""Opens a file, a level or a random maze in the window, asking first if edits would be lost."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from game.generate.recipe import CLASSIC, Recipe, fresh_seed
from game.jobs import in_thread, run_to_end
from game.maze.bundled import levels
from game.maze.errors import BacktrackError
from game.maze.model import Maze
from game.maze.reading import read_file, read_mazes
from game.maze.reading.sheet import Reading, UndecidedError
from game.maze.reading.source import STDIN
from game.search.algorithms import solve
from game.window.context import Context, modes
from game.window.dialogs import saving
from game.window.document.files import own_file, typed_name
from game.window.ui.commands import Command
from game.window.ui.dialog import Dialog

_OFFERED = "offer/course"


def after_saving(context: Context, action: Callable[[], object]) -> None:
    context.scene.commit()
    if not context.document.unsaved:
        action()
        return
    buttons = [
        Command("Save", partial(saving.save, context, action)),
        Command("Discard", action),
        Command("Cancel", lambda: None),
    ]
    context.ask(
        Dialog("Unsaved edits", f"Save your changes to {context.document.name}?", buttons=buttons)
    )


def show_mazes(
    context: Context,
    name: str,
    mazes: list[Maze],
    path: Path | None = None,
    page: int = 0,
    inferred: str = "",
) -> None:
    context.scene.commit()
    context.document.open(name, mazes, path, page, inferred)
    context.panels.board.camera.fit()
    context.file_box.focused = False
    context.go(modes.Watch())
    tell_inferred(context)


def tell_inferred(context: Context) -> None:
    if context.document.inferred:
        context.tell(f"{context.document.name}: {context.document.inferred}")


def offer_course(context: Context) -> None:
    """Suggest the Learn button, once ever, and only if no other notice is showing."""
    if not (
        context.remembered.is_done(_OFFERED) or context.notice or context.preferences.presenting
    ):
        context.remembered.mark_done(_OFFERED)
        context.tell("New to recursion? Press Learn for a ten-minute course.")


def open_file(context: Context, typed: str) -> None:
    from game.window.dialogs import programs  # slow to import, like the generators below

    name = typed_name(typed)
    if name and programs.is_program(name):
        programs.confirm_running(context, programs.student_for(name))
    elif name:
        name = f"./{name}" if name == STDIN else name

        context.tasks.start(
            f"Loading {Path(name).name}",
            in_thread(partial(read_file, name)),
            partial(show_reading, context, Path(name).name, own_file(name)),
        )


def show_reading(context: Context, name: str, path: Path | None, reading: Reading) -> None:
    after_saving(
        context, partial(show_mazes, context, name, reading.mazes, path, 0, reading.inferred)
    )


def open_level(context: Context, name: str) -> None:
    after_saving(context, partial(show_mazes, context, name, read_mazes(str(levels()[name]))))


def turn_page(context: Context, by: int) -> None:
    document = context.document
    page = (document.page + by) % len(document.mazes)
    after_saving(
        context, partial(show_mazes, context, document.name, document.mazes, document.path, page)
    )


def make_random(context: Context, keeps_seed: bool = False) -> None:
    from game.replay.generating import record_generation

    chosen = context.document.recipe if keeps_seed else _with_fresh_seed(context.document.recipe)

    def start() -> None:
        context.tasks.start(
            "Drawing a maze",
            record_generation(chosen),
            lambda recording: context.go(modes.Generation(chosen, recording)),
        )

    after_saving(context, start)


def _with_fresh_seed(recipe: Recipe) -> Recipe:
    """Return a recipe like this one, but with a new random seed.

    For a solvable classic maze of the usual size, the seed is one with which `--seed` alone makes
    the same maze.
    """
    from game.generate.styles import generate

    if not (recipe.solvable and recipe.style == CLASSIC and recipe.size is None):
        return replace(recipe, seed=fresh_seed())
    while True:
        plain = Recipe(seed=fresh_seed())
        if solve(run_to_end(generate(plain)), "bfs"):
            return plain


def refused(context: Context, error: BacktrackError) -> None:
    """Show why a file could not be opened, or ask for its start and finish if they are unclear."""
    if isinstance(error, UndecidedError):
        after_saving(context, partial(context.go, modes.PickEnds(error)))
    else:
        context.tell(str(error), is_problem=True)
        # The user will want to correct the name, and its letters must not become shortcuts.
        if error.source and error.source == typed_name(context.file_box.submitted):
            context.file_box.reopen()
