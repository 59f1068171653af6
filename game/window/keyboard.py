"""Sends each key to the dialog, the text box or the command that it is meant for."""

from __future__ import annotations

from typing import TYPE_CHECKING

import pygame

from game.window import opening
from game.window.ui.commands import key_name
from game.window.ui.text_box import TextBox

if TYPE_CHECKING:
    from game.window.app import App

KEY_EVENTS = pygame.KEYDOWN, pygame.KEYUP, pygame.TEXTINPUT


class Keyboard:
    def __init__(self, app: App) -> None:
        self._app = app
        self._held = 0
        self._was_shortcut = False  # then its letter is not for the box that it has opened

    def handle(self, event: pygame.event.Event) -> None:
        if event.type == pygame.TEXTINPUT:
            if (box := self._focused_box()) and not self._was_shortcut:
                box.type(event.text)
            return
        is_down = event.type == pygame.KEYDOWN
        repeated = is_down and event.key == self._held and pygame.key.get_pressed()[event.key]
        self._held, self._was_shortcut = event.key if is_down else 0, False
        key = key_name(event)
        if is_down and not (repeated and key in ("Enter", "Esc")):
            self._press(key, repeated)

    def _focused_box(self) -> TextBox | None:
        if dialog := self._app.dialog:
            return dialog.fields[dialog.focus] if dialog.fields else None
        return self._app.file_box if self._app.typing else None

    def _press(self, key: str, repeated: bool) -> None:
        app, dialog, box = self._app, self._app.dialog, self._focused_box()
        if key == "Esc" and (dialog or box or app.notice):
            app.dialog, app.notice, app.typing = None, None, False
        elif key == "Esc" and app.tasks.current:
            app.tasks.cancel()
        elif key == "Enter" and dialog and dialog.buttons:
            app.choose(dialog.buttons[0])
        elif key == "Enter" and box:
            app.notice, app.typing = None, False
            opening.open_file(app, box.text)
        elif key == "Tab" and dialog and box:
            dialog.move_focus(dialog.focus + 1)
        elif box:
            box.press(key)
        elif not (dialog and dialog.buttons):  # a question waits for its answer; a menu gives way
            self._run_shortcut(key, repeated)

    def _run_shortcut(self, key: str, repeated: bool) -> None:
        for command in self._app.commands().values():
            if key in command.keys and command.enabled and (command.repeats or not repeated):
                self._app.dialog = self._app.notice = None
                self._was_shortcut = len(key) == 1
                command.action()
                return
