"""The box in the header that opens a file by its name."""

from collections.abc import Callable

from pygame import Rect

from game.window.ui.text_box import TextBox
from game.window.ui.widgets import Ui

Opener = Callable[[str], None]


class FileBox:
    def __init__(self) -> None:
        self.box = TextBox("File", hint="type a file name")
        self.focused = False

    def focus(self) -> None:
        self.focused = self.box.selected = True

    def press(self, key: str, open_file: Opener) -> None:
        if key == "Enter":
            self.focused = False
            open_file(self.box.text)
        else:
            self.box.press(key)

    def draw(self, ui: Ui, rect: Rect, open_file: Opener) -> None:
        """It is drawn after the scene, so it may reach outside `rect`."""
        self.box.draw(ui, rect, self.focused, self.focus)
