"""Stores progress, high scores, recent files and preferences between starts."""

from game.window.document.remembered.contents import HighScore
from game.window.document.remembered.store import Remembered

__all__ = ["HighScore", "Remembered"]
