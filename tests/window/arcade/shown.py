"""What a player can read in the window."""

from unittest.mock import patch

from game.window.ui.canvas import Canvas


def shown(user):
    """Every piece of text in the next frame, arcade capitals included."""
    words = []

    def spy_on(name):
        draw = getattr(Canvas, name)

        def spy(canvas, text, *rest, **named):
            words.append(text)
            return draw(canvas, text, *rest, **named)

        return patch.object(Canvas, name, spy)

    with spy_on("text"), spy_on("lettering"), spy_on("paragraph"):
        user.point_at((0, 0))
    return words
