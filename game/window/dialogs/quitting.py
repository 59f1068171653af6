"""Closes the window, after asking the user about any unfinished exports and unsaved edits."""

from functools import partial

from game.window.context import Context
from game.window.dialogs.opening import after_saving
from game.window.ui.commands import Command
from game.window.ui.dialog import Dialog


def leave(context: Context) -> None:
    tasks = context.tasks
    close = partial(after_saving, context, partial(setattr, context, "running", False))
    if not tasks.background:
        close()
        return

    def close_if(all_saved: bool) -> None:
        if all_saved:
            close()

    def finish() -> None:
        tasks.start("Saving, then quitting", tasks.finish_background(), close_if)

    def abandon() -> None:
        tasks.cancel_all()
        close()

    buttons = [
        Command("Finish, then quit", finish),
        Command("Quit now", abandon),
        Command("Cancel", lambda: None),
    ]
    work = "; ".join(task.label for task in tasks.background)
    context.ask(Dialog("Still saving", f"{work}. Quitting now would drop that.", buttons=buttons))
