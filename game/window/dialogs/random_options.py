"""The dialog that chooses the style and the size of random mazes."""

from functools import partial

from game.generate.recipe import CLASSIC, STYLES, Recipe
from game.maze.errors import MazeError
from game.maze.model import parse_size
from game.window.context import Context
from game.window.dialogs import opening
from game.window.ui.commands import Command, choice
from game.window.ui.dialog import Column, Dialog
from game.window.ui.text_box import TextBox

_SIZES = "", "11x15", "21x31", "41x61", "101x151", "1001x1001"
_BRAIDS = {"none": 0.0, "a few": 0.2, "many": 0.6, "no dead ends": 1.0}


def show_random_options(context: Context) -> None:
    recipe = context.document.recipe
    style, braid, solvable = recipe.style, recipe.braid, recipe.solvable
    size = TextBox(
        "Rows x columns", "{}x{}".format(*recipe.size) if recipe.size else "", "the usual size"
    )
    seed = TextBox("Seed", hint="a new one")

    def choose(new_style: str, new_braid: float) -> None:
        nonlocal style, braid
        style, braid = new_style, 0.0 if new_style == CLASSIC else new_braid

    def flip_solvable() -> None:
        nonlocal solvable
        solvable = not solvable

    def columns() -> list[Column]:
        styles = (choice(name, partial(choose, name, braid), name == style) for name in STYLES)
        sizes = (choice(s or "usual", partial(size.set, s), s == size.text) for s in _SIZES)
        loops = (
            choice(words, partial(choose, style, share), share == braid, style != CLASSIC)
            for words, share in _BRAIDS.items()
        )
        is_classic = style == CLASSIC  # the other styles always have a path
        tick = Command("solvable", flip_solvable, (), is_classic, solvable or not is_classic)
        return [["Style", *styles], ["Size", *sizes], ["Extra loops", *loops, "Path", tick]]

    def generate() -> None:
        number = seed.text.strip()
        if number and not (number.isdecimal() and len(number) < 19):
            raise MazeError("a seed is a whole number of up to 18 digits")
        context.document.recipe = Recipe(
            style,
            parse_size(size.text) if size.text.strip() else None,
            int(number or 0),
            braid,
            solvable,
        )
        opening.make_random(context, keeps_seed=bool(number))

    buttons = [Command("Generate", generate), Command("Cancel", lambda: None)]
    context.ask(Dialog("Random mazes", "", columns, [size, seed], buttons))
