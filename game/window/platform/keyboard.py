"""Turns pygame's key events into names such as "Ctrl+Z", and tracks which key is held down."""

import pygame

_NAMED_KEYS = {
    pygame.K_RETURN: "Enter",
    pygame.K_KP_ENTER: "Enter",
    pygame.K_SPACE: "Space",
    pygame.K_ESCAPE: "Esc",
    pygame.K_BACKSPACE: "Backspace",
    pygame.K_DELETE: "Delete",
    pygame.K_TAB: "Tab",
    pygame.K_HOME: "Home",
    pygame.K_END: "End",
    pygame.K_PAGEUP: "PageUp",
    pygame.K_PAGEDOWN: "PageDown",
    pygame.K_LEFT: "Left",
    pygame.K_RIGHT: "Right",
    pygame.K_UP: "Up",
    pygame.K_DOWN: "Down",
    pygame.K_F1: "F1",
    pygame.K_F5: "F5",
    pygame.K_F11: "F11",
}
ARROWS = {"Up": "N", "Down": "S", "Right": "E", "Left": "W"}  # and the direction of each
_KEYPAD = {pygame.K_KP_PLUS: "+", pygame.K_KP_MINUS: "-"}


def key_name(event: pygame.event.Event) -> str:
    """Return the name of the key in a key event, such as "R", "+" or "Ctrl+Z".

    The name comes from the character that was typed, so that every keyboard layout works.
    """
    typed, held = getattr(event, "unicode", ""), getattr(event, "mod", 0)
    if event.key in _NAMED_KEYS:
        name = _NAMED_KEYS[event.key]
    elif typed and typed.isascii() and typed.isprintable():
        name = typed.upper()
    else:  # Ctrl hides the character
        name = _KEYPAD.get(event.key) or (chr(event.key).upper() if 0 < event.key < 127 else "")
    if held & (pygame.KMOD_CTRL | pygame.KMOD_META) and not held & pygame.KMOD_ALT:  # not AltGr
        shifted = name.isalpha() and held & pygame.KMOD_SHIFT
        return f"Ctrl+Shift+{name}" if shifted else f"Ctrl+{name}"
    return name


class Keyboard:
    def __init__(self) -> None:
        self.held = ""  # the name of the last key to go down, until it comes up
        self.is_repeating = False
        self._held_code = 0

    def handle(self, event: pygame.event.Event) -> None:
        if event.type == pygame.KEYDOWN:
            self.is_repeating = event.key == self._held_code
            self.held, self._held_code = key_name(event), event.key
        elif event.key == self._held_code:
            self.let_go()

    def let_go(self) -> None:
        self.held, self._held_code, self.is_repeating = "", 0, False
