"""Sends each event to the dialog, the text box or the command that it is meant for."""

from functools import partial

import pygame

from game.window.context import Context
from game.window.dialogs import opening, quitting
from game.window.platform.clipboard import clipboard_text
from game.window.scenes.parts.shared_commands import all_commands
from game.window.shell.drawing import draw_window
from game.window.ui.text_box import TextBox

_MOUSE_EVENTS = pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP, pygame.MOUSEWHEEL


class Events:
    def __init__(self, context: Context) -> None:
        self._context = context
        self._was_shortcut = False  # then its letter is not for the box that it has opened

    def handle(self, event: pygame.event.Event) -> None:
        context = self._context
        if event.type in _MOUSE_EVENTS:
            self._handle_mouse(event)
        elif event.type in (pygame.KEYDOWN, pygame.KEYUP):
            self._was_shortcut = False
            context.keyboard.handle(event)
            if event.type == pygame.KEYDOWN:
                was_full_screen = context.display.is_full_screen
                self._press(context.keyboard.held)
                if was_full_screen and not context.display.is_full_screen:
                    context.keyboard.let_go()  # the key's release goes to a window that is gone
        elif event.type == pygame.TEXTINPUT:
            if (box := self._focused_box()) and not self._was_shortcut:
                box.type(event.text)
        elif event.type == pygame.DROPFILE:
            context.dialog = context.notice = None
            opening.open_file(context, event.file)
        elif event.type == pygame.WINDOWLEAVE and not context.mouse.held:
            context.mouse.at = -1, -1
        elif event.type == pygame.VIDEORESIZE and not context.display.is_full_screen:
            context.display.keep_least_size()
        elif event.type == pygame.QUIT:
            quitting.leave(context)
        context.needs_drawing = True

    def _handle_mouse(self, event: pygame.event.Event) -> None:
        context = self._context
        if event.type == pygame.MOUSEBUTTONUP:  # sooner, and the scene would move mid-click
            context.notice = None
        if context.needs_drawing and event.type in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEWHEEL):
            draw_window(context)  # an earlier event may have moved what lies under the mouse
        context.mouse.handle(event)
        if event.type == pygame.MOUSEBUTTONDOWN and not context.file_box.covers(event.pos):
            context.file_box.focused = False

    def _focused_box(self) -> TextBox | None:
        if dialog := self._context.dialog:
            return dialog.focused_box
        file_box = self._context.file_box
        return file_box.box if file_box.focused else None

    def _press(self, key: str) -> None:
        context, dialog, box = self._context, self._context.dialog, self._focused_box()
        if context.keyboard.is_repeating and key in ("Enter", "Esc"):
            return
        if key == "Esc" and (dialog or box or context.notice):
            context.dialog, context.notice, context.file_box.focused = None, None, False
        elif key == "Esc" and context.tasks.current:
            context.tasks.cancel()
        elif key == "Ctrl+V" and box:
            box.type(clipboard_text())
        elif box and not dialog:
            context.notice = None
            context.file_box.press(key, partial(opening.open_file, context))
        elif not (dialog and dialog.press(key, context.choose)):
            self._run_shortcut(key)

    def _run_shortcut(self, key: str) -> None:
        context = self._context
        for command in all_commands(context):
            is_due = command.repeats or not context.keyboard.is_repeating
            if key in command.keys and command.enabled and is_due:
                context.dialog = context.notice = None
                self._was_shortcut = len(key) == 1
                command.action()
                return
