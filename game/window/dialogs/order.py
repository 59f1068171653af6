"""The dialog that chooses the order in which directions are tried."""

from functools import partial
from itertools import permutations

from game.maze.directions import COMPASS, NAMES
from game.search.algorithms import solve
from game.window.context import Context, modes
from game.window.ui.commands import Command, choice
from game.window.ui.dialog import Column, Dialog

_QUICK_TO_SOLVE = 2500  # cells


def ask_for_order(context: Context, at_end: bool) -> None:
    """Ask the user in which order the search should try the four directions.

    With `at_end`, the new run is shown at its end, to compare with the old run.
    """
    document, maze = context.document, context.document.maze

    def choose(order: str) -> None:
        document.order = order
        context.close_dialog()
        context.go(modes.Watch(at_end=at_end))

    def row(order: str) -> Command:
        label = " ".join(NAMES[letter] for letter in order)
        if maze.rows * maze.cols <= _QUICK_TO_SOLVE:
            found = solve(maze, document.algorithm, order)
            label += f" {found.calls:>3} calls" if found.calls else f" {found.explored:>3} cells"
            label += f", {found.steps} steps" if found else ""
        return choice(label, partial(choose, order), order == document.order)

    rows: Column = [row("".join(order)) for order in permutations(COMPASS)]
    message = "The order in which the four directions are tried."
    context.ask(Dialog("Order", message, lambda: [rows[:12], rows[12:]], column_width=380))
