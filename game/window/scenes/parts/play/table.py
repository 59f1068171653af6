"""Draws the table of high scores."""

from collections.abc import Sequence

from pygame import Rect

from game.window.document.remembered import HighScore
from game.window.document.remembered.store import MOST_HIGH_SCORES
from game.window.ui.canvas import cut
from game.window.ui.widgets import Ui

TABLE_WIDTH = 330
INITIALS = 3


def place_for(points: int, scores: Sequence[HighScore]) -> int | None:
    """Find a score's place in the table, from 0, or None. A tie goes to the earlier score."""
    place = sum(score.points >= points for score in scores)
    return place if points and place < MOST_HIGH_SCORES else None


def draw_table(
    ui: Ui,
    rect: Rect,
    scores: Sequence[HighScore],
    lit: int | None = None,
    title: str = "High scores",
) -> None:
    theme = ui.theme
    ui.panel(rect)
    inside = rect.inflate(-20, -16)
    ui.lettering(title, cut(inside, "top", 34, 0).center, 2.8, theme.accent, "center")
    heads = cut(inside, "top", 20, 0)
    name_at, points_at, stage_at = heads.left + 52, heads.right - 68, heads.right - 10
    ui.text("NAME", (name_at, heads.centery), 12, theme.faint)
    ui.text("SCORE", (points_at, heads.centery), 12, theme.faint, "midright")
    ui.text("STAGE", (stage_at, heads.centery), 12, theme.faint, "midright")
    pitch = inside.height // MOST_HIGH_SCORES
    for place in range(MOST_HIGH_SCORES):
        row = cut(inside, "top", pitch, 0)
        ink = theme.faint if place >= len(scores) else theme.text if place else theme.thread
        if place == lit:
            ui.box(row, theme.raised, 6)
            ui.box(row, theme.path, 6, outline=2)
            ink = theme.path
        if scores and not place:
            ui.piece("crown", (row.left + 26, row.centery), min(26, pitch))
        else:
            ui.lettering(str(place + 1), (row.left + 34, row.centery), 2, ink, "midright")
        if place >= len(scores):
            ui.lettering("-" * INITIALS, (name_at, row.centery), 2, ink)
            continue
        score = scores[place]
        ui.lettering(score.name.ljust(INITIALS, "-")[:INITIALS], (name_at, row.centery), 2, ink)
        ui.lettering(str(score.points), (points_at, row.centery), 2, ink, "midright")
        ui.lettering(str(score.stage), (stage_at, row.centery), 2, ink, "midright")
