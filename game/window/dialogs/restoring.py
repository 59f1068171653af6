"""Asks the user whether to restore maze edits that were unsaved when Backtrack last stopped."""

from functools import partial

from game.window.context import Context, modes
from game.window.dialogs import opening
from game.window.document.kept_edits import EditsBackup, KeptEdits
from game.window.ui.commands import Command
from game.window.ui.dialog import Dialog


def offer_edits(context: Context, waiting: list[KeptEdits], backup: EditsBackup) -> None:
    if not waiting:
        return
    kept, *others = waiting
    offer_next = partial(offer_edits, context, others, backup)

    def restore() -> None:
        opening.show_mazes(context, kept.name, [kept.as_opened], kept.path)
        context.document.edit(kept.edited)
        context.go(modes.Editor())
        if backup.update(context.document):
            kept.delete()

    def discard() -> None:
        kept.delete()
        offer_next()

    buttons = [
        Command("Restore", restore),
        Command("Discard", discard),
        Command("Later", offer_next),
    ]
    message = f"Backtrack was stopped before your changes to {kept.name} were saved."
    context.ask(Dialog("Restore your edits?", message, buttons=buttons))
