"""The dialogs that show what a student's program has printed, and take its input."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from game.window.context import Context
from game.window.ui.commands import Command
from game.window.ui.dialog import Choose, Dialog
from game.window.ui.scrolling import Scrolling
from game.window.ui.text_box import TextBox
from game.window.ui.widgets import Ui

_SIZE, _PITCH, _WIDTH, _MOST_LINES = 13, 17, 860, 24


class Console:
    """Text as a terminal would show it, scrolled to its end."""

    def __init__(self, text: str) -> None:
        self._text = text.strip("\n").expandtabs()
        self._scrolling = Scrolling()
        self._goes_to_end = True
        count = sum(1 + len(line) // 100 for line in self._text.split("\n"))
        self.size = _WIDTH, min(count, _MOST_LINES) * _PITCH + 12

    def draw(self, ui: Ui, rect: Rect, choose: Choose) -> None:
        ui.box(rect, ui.theme.floor, 6)
        ui.box(rect, ui.theme.edge, 6, outline=1)
        inside = rect.inflate(-16, -12)
        lines = ui.wrap(self._text, inside.width - 14, _SIZE)
        if self._goes_to_end:
            self._scrolling.show(len(lines) - 1)
            self._goes_to_end = False
        for number, row in self._scrolling.rows(ui, inside, len(lines), _PITCH):
            ui.text(lines[number], row.midleft, _SIZE)

    def press(self, key: str, choose: Choose) -> bool:
        """Ignore every key, and return False. The console is scrolled with the mouse wheel."""
        return False


def ask_for_input(
    context: Context, output: str, begun: str, answer: Callable[[str | None], object]
) -> None:
    box = TextBox("Your answer", begun)
    buttons = [
        Command("Send", lambda: answer(box.text)),
        Command("No more input", partial(answer, None)),
        Command("Later", lambda: None),
    ]
    console = Console(output) if output.strip() else None
    message = "" if console else "It waits for a line, and has printed no question."
    context.ask(Dialog("Your program asks", message, fields=[box], buttons=buttons, body=console))


def show_text(context: Context, title: str, text: str) -> None:
    context.ask(Dialog(title, body=Console(text)))
