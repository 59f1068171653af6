"""What a scene may touch, and what is asked of a scene."""

from game.window.context.context import Context
from game.window.context.scene import Scene

__all__ = ["Context", "Scene"]
