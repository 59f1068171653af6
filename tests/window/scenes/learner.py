"""A student in the course or at a puzzle."""

from itertools import combinations
from unittest.mock import patch

from pygame import Rect

from game.window.ui.canvas import Canvas
from tests.window.arcade.shown import shown
from tests.window.user import User


class Learner(User):
    @property
    def scene(self):
        return self.context.scene

    @property
    def controls(self):
        return {spot.name for spot in self.context.mouse.spots}

    def watch(self):
        """Until the run stands still."""
        playback = getattr(self.scene, "show", None) or self.scene.view
        while playback.playback.playing:
            self.app.tick(1)
        self.wait()

    def reads(self, words):
        """Spaces do not count, since a sentence is drawn in pieces."""
        return words.replace(" ", "") in "".join(shown(self)).replace(" ", "")

    def clashes(self):
        """Pieces of text that overlap, are cut short, or leave the window."""
        boxes, write = [], Canvas.text

        def spy(canvas, words, at, size=14, colour=None, anchor="midleft", width=2000):
            box = Rect(0, 0, len(words.strip()) * canvas.advance(size), 0.8 * size)
            setattr(box, anchor, at)
            box.x += canvas.advance(size) * words.startswith(" ")
            fits = canvas.area.contains(box) and len(words) * canvas.advance(size) <= width
            if words.strip():
                boxes.append((words, box.inflate(-2, 0), fits))
            return write(canvas, words, at, size, colour, anchor, width)

        with patch.object(Canvas, "text", spy):
            self.point_at((0, 0))
        pairs = [(a[0], b[0]) for a, b in combinations(boxes, 2) if a[1].colliderect(b[1])]
        return pairs + [words for words, _, fits in boxes if not fits]
