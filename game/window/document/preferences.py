"""How the user wants things shown."""

from dataclasses import dataclass

from game.window.ui.theme import ARCADE, Theme


@dataclass
class Preferences:
    theme: Theme = ARCADE
    zoom: float = 1
    code: bool = True
    stack: bool = True
    bumps: bool = True
    shortest: bool = False
