"""The state that scenes share (`Context`), and their base class (`Scene`)."""

from game.window.context.context import Context
from game.window.context.scene import Scene

__all__ = ["Context", "Scene"]
