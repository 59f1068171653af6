"""The user's display settings, and which of them are stored for the next start."""

from dataclasses import dataclass
from typing import Any

from game.window.document.remembered import Remembered
from game.window.ui.theme import ARCADE, THEMES, Theme

_SIDES = range(200, 16385)  # pixels
_LEAST_ZOOM, _MOST_ZOOM = 0.25, 10


@dataclass
class Preferences:
    theme: Theme = ARCADE
    zoom: float = 1
    sound: bool = False
    size: tuple[int, int] | None = None  # of the window; None suits the screen

    # The rest start afresh each time.
    code: bool = True
    stack: bool = True
    bumps: bool = True
    shortest: bool = False
    marks: bool = False
    tree: bool = False
    presenting: bool = False
    tests: bool = True  # a program is tested on other mazes without being asked

    def to_stored(self) -> dict[str, Any]:
        return {"theme": self.theme.name, "zoom": self.zoom, "sound": self.sound, "size": self.size}

    @classmethod
    def at_start(cls, theme: str | None) -> "Preferences":
        """Return the remembered preferences. If `theme` is given, it replaces the stored theme."""
        return cls.from_stored(Remembered().preferences | ({"theme": theme} if theme else {}))

    @classmethod
    def from_stored(cls, stored: dict[str, Any]) -> "Preferences":
        """Return the preferences in `stored`, using the default for any value that is not valid."""
        preferences = cls()
        for setting in stored.items():
            match setting:
                case "theme", str(name) if name in THEMES:
                    preferences.theme = THEMES[name]
                case "zoom", int(zoom) | float(zoom) if _LEAST_ZOOM <= zoom <= _MOST_ZOOM:
                    preferences.zoom = zoom
                case "sound", bool(sound):
                    preferences.sound = sound
                case "size", [int(width), int(height)] if width in _SIDES and height in _SIDES:
                    preferences.size = width, height
        return preferences
