"""The window: the only part of Backtrack that imports pygame."""
