"""Something that the user can do. One command serves its key, its button and its line of help."""

from collections.abc import Callable
from typing import NamedTuple

import pygame


class Command(NamedTuple):
    label: str
    action: Callable[[], object]
    keys: tuple[str, ...] = ()
    enabled: bool = True
    on: bool | None = None  # for a toggle or a choice
    repeats: bool = False  # while its key is held
    is_choice: bool = False  # one of several, rather than a toggle


def choice(label: str, action: Callable[[], object], chosen: bool, enabled: bool = True) -> Command:
    return Command(label, action, (), enabled, chosen, is_choice=True)


Commands = dict[str, Command]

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
    pygame.K_F11: "F11",
}
_KEYPAD = {pygame.K_KP_PLUS: "+", pygame.K_KP_MINUS: "-"}


def key_name(event: pygame.event.Event) -> str:
    """A name such as "R", "+" or "Ctrl+Z". It goes by the character, which suits every layout."""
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
