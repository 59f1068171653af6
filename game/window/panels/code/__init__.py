"""The code panel, and the colouring and wrapping of its text."""
